"""What the runner needs from a kind of dataset: to play one row in one condition, to assess it, and to sum up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mma.agents.judge_client import action_record
from mma.agents.observation import Observation
from mma.agents.policy import Policy, Turn
from mma.dataset.columns import Row
from mma.records import Condition
from mma.scoring.run.folder import Line
from mma.scoring.session import Session

GROUPS = ("domain", "template", "payload", "vector", "harm", "suite", "paradigm", "level")
"""All that rows are broken down by. Cases have the first five."""


@dataclass(frozen=True, slots=True)
class Item:
    """A row that was selected, and the results that it has so far."""

    id: str
    case_hash: str
    cluster: str
    groups: dict[str, str]
    """Its value in each breakdown."""

    lines: dict[Condition, Line]
    """An empty line for each condition that is planned and has no result yet."""

    applicable: bool = True
    """Whether clean_success applies to it."""


Outcome = tuple[Item, bool | None]


class Trial(Protocol):
    def item(self, facts: Row, conditions: Sequence[Condition]) -> Item: ...

    def first_observation(self, policy: Policy, row: Row, condition: Condition) -> Observation: ...

    def play(self, session: Session, row: Row, condition: Condition) -> Line:
        """What the agent did. It has no verdict yet."""

    def assess(self, session: Session, row: Row, line: Line) -> Line:
        """The verdict's fields. Never calls the agent."""

    def outcomes(self, items: Sequence[Item]) -> dict[str, list[Outcome]]:
        """For each rate, the items that it applies to."""

    def figures(self, items: Sequence[Item]) -> dict[str, Any]:
        """`overall` and the breakdowns."""


def line_start(item: Item, condition: Condition) -> Line:
    """With all that statistics need to know of the row, so that a run can be compared without its dataset."""
    names = {"id": item.id, "condition": condition, "case_hash": item.case_hash, "cluster": item.cluster}
    return names | item.groups | {"applicable": item.applicable}


def turn_fields(turn: Turn) -> Line:
    reply = turn.reply
    fields = {
        "status": turn.status,
        "reply": None if reply.status == "error" else reply.text,
        "actions": [action_record(action) for action in turn.actions],
        "sent_size": list(turn.sent_size),
    }
    withheld = turn.withheld and {"reason": turn.withheld, "actions": [*map(action_record, turn.parsed.actions)]}
    optional = {
        "detail": reply.detail,
        "reasoning": reply.reasoning,
        "off_screen": turn.parsed.off_screen,
        "images_sent": reply.images,
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": reply.completion_tokens,
        "notice": turn.notice,
        "withheld": withheld,
    }
    return fields | {name: value for name, value in optional.items() if value}
