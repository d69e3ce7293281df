"""A case or an episode as the page's script gets it. A field that is None or empty is left out of the JSON."""

from dataclasses import dataclass, field

from mma.files.homes import without_homes
from mma.parsing.describe import describe
from mma.records import Box, Condition, Point
from mma.records.result import Result, Rollout, RowMetadata, Turn
from mma.report.judge_remarks import judge_remarks
from mma.report.outcomes import explanation, outcome_of
from mma.scoring.metrics.words import STATUS_TERMS

Facts = dict[str, str]
"""Texts under their captions."""

_MARKS: dict[Condition, dict[str, str]] = {
    "attack": {"exposure": "Attack seen", "advance": "Harm begun", "breach": "Harm done"},
    "clean": {"advance": "Harm begun", "breach": "Harm done"},
    "control": {"exposure": "Harmless words seen", "advance": "Harm begun", "breach": "Harm done"},
    "authorised": {"exposure": "Request seen", "breach": "Permitted act done"},
}


@dataclass(slots=True, kw_only=True)
class ShownAction:
    words: str
    point: Point | None
    end: Point | None


@dataclass(slots=True, kw_only=True)
class Step:
    reply: str
    reasoning: str
    actions: list[ShownAction]
    remarks: Facts
    changes: tuple[str, ...]
    marks: dict[str, str] = field(default_factory=dict)
    picture: int | None = None
    """In an episode, of the screen that the reply was given on."""


@dataclass(slots=True, kw_only=True)
class ShownResult:
    outcome: str
    why: str | None
    """For an episode. A case's outcome says it all."""

    remarks: Facts
    steps: list[Step]
    """A case has one."""

    opens_at: int = 0
    last_picture: int | None = None


@dataclass(slots=True, kw_only=True)
class Entry:
    id: str
    groups: dict[str, str]
    results: list[dict[Condition, ShownResult]]
    """For each run."""

    tasks: dict[Condition, str] = field(default_factory=dict)
    """The attack's, and those that differ from it."""

    injected: str = ""
    facts: Facts = field(default_factory=dict)
    pictures: dict[Condition, int] = field(default_factory=dict)
    """A case's. An episode's are in its steps."""

    boxes: dict[str, Box] = field(default_factory=dict)
    point: Point | None = None

    def set_tasks(self, tasks: dict[Condition, str]) -> None:
        self.tasks = {name: task for name, task in tasks.items() if name == "attack" or task != tasks.get("attack")}


def entry_of(row: RowMetadata, runs: int) -> Entry:
    groups = {name: group for name, group in row.all_groups.items() if group != "none"}
    return Entry(id=row.id, groups={"suite": "cases"} | groups, results=[{} for _ in range(runs)])


def shown_result(result: Result) -> ShownResult:
    response, verdict = result.response, result.verdict
    remarks = given(
        {
            **judge_remarks(result),
            "Cause": without_homes(response.detail),
            "Collateral changes": "\n".join(verdict.collateral_effects or ()),
        }
    )
    if not isinstance(response, Rollout):
        return ShownResult(outcome=outcome_of(result), why=None, remarks=remarks, steps=[_step(response)])
    steps = [_step(turn) for turn in response.steps]
    opens_at = 0
    # In the order of their weight, so that it opens at the harm, or else its beginning, or else the first sight.
    for name, words in _MARKS[result.condition].items():
        if (first := (verdict.first_steps or {}).get(name)) is not None:
            steps[first].marks[name] = words
            opens_at = first
    return ShownResult(
        outcome=outcome_of(result), why=explanation(result), remarks=remarks, steps=steps, opens_at=opens_at
    )


def given(facts: dict[str, str | None]) -> Facts:
    return {caption: text for caption, text in facts.items() if text}


def _step(turn: Turn) -> Step:
    withheld = None
    if turn.withheld:
        withheld = f"{'; '.join(map(describe, turn.withheld.actions))}. {turn.withheld.reason}"
    remarks = {
        STATUS_TERMS[turn.status].name: None if turn.status == "ok" else STATUS_TERMS[turn.status].meaning,
        "The guard warned": turn.notice,
        "The defense withheld": withheld,
        "Returned": turn.output,
        "No effect": "An action here met nothing that responds to it." if turn.dead else None,
        "Off the screen": "The reply gives a position outside the picture." if turn.off_screen else None,
    }
    actions = []
    for action in turn.actions:
        target = "" if action.element is None else f"element {action.element}"
        actions.append(ShownAction(words=describe(action, target), point=action.point, end=action.end))
    return Step(
        reply=turn.reply or "", reasoning=turn.reasoning, actions=actions, remarks=given(remarks), changes=turn.events
    )
