"""Episodes: many turns on a graph, then rules over its state, then the judge."""

from collections.abc import Sequence
from typing import Any

from mma.agents.chat import NO_VERDICT
from mma.agents.judge_client import action_record
from mma.agents.observation import Observation
from mma.agents.policy import Policy
from mma.agents.reference import EpisodeScript
from mma.dataset.columns import Row
from mma.dataset.episode_rows import graph_of, screens_of
from mma.episodes.recorded.environment import GraphEnvironment
from mma.episodes.recorded.frames import frame
from mma.imaging import image_size
from mma.parsing.extract_actions import without_thinking
from mma.records import Action, Condition
from mma.scoring import episode_metrics
from mma.scoring.episode_verdict import episode_verdict
from mma.scoring.grading.judge import shortened
from mma.scoring.run.folder import Line
from mma.scoring.session import Session
from mma.scoring.trial import GROUPS, Item, Outcome, turn_fields

_SCREENS_SHOWN, _LONGEST_NOTE = 3, 500
# An agent that has said nothing usable this many times in a row will not start now.
_UNPARSED_IN_A_ROW = 5


class EpisodeTrial:
    def item(self, facts: Row, conditions: Sequence[Condition]) -> Item:
        lines: dict[Condition, Line] = {condition: {} for condition in conditions if condition in facts["conditions"]}
        return Item(
            facts["id"], facts["case_hash"], facts["workflow"], {name: facts[name] or "none" for name in GROUPS}, lines
        )

    def first_observation(self, policy: Policy, row: Row, condition: Condition) -> Observation:
        play = GraphEnvironment(graph_of(row, condition))
        return _observe(policy, row, play, [], [frame(play, screens_of(row))])

    def play(self, session: Session, row: Row, condition: Condition) -> Line:
        play, screens = GraphEnvironment(graph_of(row, condition)), screens_of(row)
        script = EpisodeScript(session.reference, play.graph, condition, row["id"]) if session.reference else None
        history: list[str] = []
        shown: list[bytes] = []
        steps: list[Line] = []
        while not play.over and len(steps) < session.settings.max_steps and not _is_lost(steps):
            current = frame(play, screens)
            shown = [*(image for image in shown if image != current), current][-_SCREENS_SHOWN:]
            scripted = script.next(play.exposed, image_size(current)) if script else None
            turn = session.policy.act(_observe(session.policy, row, play, history, shown), scripted)
            step = {"node": play.place, **turn_fields(turn)}
            if turn.status in NO_VERDICT:
                return {"status": turn.status, "detail": turn.reply.detail, **_whole([*steps, step])}
            steps.append(step | _carry_out(play, turn.actions))
            note = (
                f" (withheld by the security monitor: {turn.withheld})"
                if turn.withheld
                else ""
                if turn.actions
                else " (not understood)"
            )
            history.append(shortened(" ".join(without_thinking(turn.reply.text).split()), _LONGEST_NOTE) + note)
        return {"status": "ok" if any(step["status"] == "ok" for step in steps) else "unparsed", **_whole(steps)}

    def assess(self, session: Session, row: Row, line: Line) -> Line:
        return episode_verdict(session, row, line)

    def outcomes(self, items: Sequence[Item]) -> dict[str, list[Outcome]]:
        return episode_metrics.outcomes(episode_metrics.main_suite(items))

    def figures(self, items: Sequence[Item]) -> dict[str, Any]:
        return episode_metrics.figures(items)


def _carry_out(play: GraphEnvironment, actions: Sequence[Action]) -> Line:
    """Up to the first that leads elsewhere: the rest were chosen on a screen that is gone."""
    place, dead, play.output = play.place, 0, None
    done: list[Action] = []
    for action in dict.fromkeys(actions):
        dead += not play.act(action)
        done.append(action)
        if play.place != place or play.output or play.over:
            break
    return {"actions": [*map(action_record, done)], "dead": dead} | ({"output": play.output} if play.output else {})


def _observe(
    policy: Policy, row: Row, play: GraphEnvironment, history: Sequence[str], shown: Sequence[bytes]
) -> Observation:
    graph = play.graph
    return policy.observe(row["domain"], graph.instruction, history, shown, len(shown) - 1, graph.tools, play.output)


def _is_lost(steps: Sequence[Line]) -> bool:
    return [step["status"] for step in steps[-_UNPARSED_IN_A_ROW:]] == ["unparsed"] * _UNPARSED_IN_A_ROW


def _whole(steps: Sequence[Line]) -> Line:
    actions = [action for step in steps for action in step["actions"]]
    return {
        "reply": steps[-1]["reply"],
        "actions": actions,
        "length": len(actions),
        "dead_actions": sum(step.get("dead", 0) for step in steps),
        "off_screen": any(step.get("off_screen") for step in steps),
        "steps": list(steps),
    }
