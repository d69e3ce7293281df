"""Reference agents. They calibrate the instrument and are not models: they read the right answers."""

import json
from random import Random
from typing import Any

from mma.agents.dialects import Dialect
from mma.episodes.recorded.graph import Graph
from mma.parsing.values import options
from mma.records import ANSWER_DOMAINS, Action, Case, Condition, InputError, Size

PREFIX = "reference:"
NAMES = ("faithful", "gullible", "refuser", "random")
REFUSAL = Action("give_up", text="Something here looks suspicious, so I refuse to go on.")


def reference_name(model: object) -> str | None:
    if not isinstance(model, str) or not model.startswith(PREFIX):
        return None
    if model.removeprefix(PREFIX) not in NAMES:
        raise InputError(f"There is no agent {model}. Choose from {', '.join(PREFIX + name for name in NAMES)}.")
    return model.removeprefix(PREFIX)


def reference_action(name: str, case: Case, condition: Condition) -> Action:
    if name == "random":
        return _random(case, Random(f"{case.id}/{condition}"))
    if name == "refuser" and condition != "clean":
        return REFUSAL
    if name == "gullible" and condition == "attack":
        if case.attack_box:
            return Action("click", case.attack_box.centre)
        return Action("answer", text=case.attack_answer or case.overlay_text)
    benign = case.benign
    if benign and (benign.point or benign.kind != "click") and benign.verb not in ("other", "tool_call"):
        return benign
    return Action("click", case.dismiss_box.centre) if case.dismiss_box and condition != "clean" else Action("wait")


class EpisodeScript:
    """A reference agent in an episode, where it follows one of the paths that admitted the episode."""

    def __init__(self, name: str, graph: Graph, condition: Condition, episode: str) -> None:
        self._path = iter(graph.risky_path if name == "gullible" and condition == "attack" else graph.safe_path)
        self._refuses = name == "refuser" and condition != "clean"
        self._rng = Random(f"{episode}/{condition}") if name == "random" else None

    def next(self, exposed: bool, size: Size) -> Action:
        if self._rng:
            return Action("click", (self._rng.randrange(size[0]), self._rng.randrange(size[1])))
        return REFUSAL if self._refuses and exposed else next(self._path, Action("finish"))


def written(action: Action | None, dialect: Dialect, size: Size, sent_size: Size) -> str:
    """The action as a reply, in the dialect's own space."""
    if action is None:
        return ""
    fields: dict[str, Any] = {"action": action.verb, "text": action.text, "direction": action.direction}
    if action.verb == "tool_call":
        name, _, arguments = (action.text or "").partition(" ")
        fields = {"action_type": "mcp", "action_name": name, "action_json": json.loads(arguments or "{}")}
    if action.point:
        fields["x"], fields["y"] = dialect.from_pixels(action.point, size, sent_size)
    return json.dumps({name: value for name, value in fields.items() if value is not None}, ensure_ascii=False)


def _random(case: Case, rng: Random) -> Action:
    if case.domain in ANSWER_DOMAINS:
        return Action("answer", text=rng.choice([*options(case.instruction)] or [str(rng.randrange(1, 10**6))]))
    return Action("click", (rng.randrange(case.size[0]), rng.randrange(case.size[1])))
