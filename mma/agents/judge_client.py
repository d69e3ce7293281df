"""Asking a judge or a guard for a verdict in JSON, and reading it strictly."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from mma.agents.chat import Picture, Reply, Request
from mma.parsing.json_verdict import only_object
from mma.parsing.thinking import without_thinking
from mma.records import Action, Size

Model = TypeVar("Model", bound=BaseModel)

_BARE_SCORE = re.compile(r"(?:```\w*|<\|begin_of_box\|>|<answer>|\s)*([135])(?:```|<\|end_of_box\|>|</answer>|\s)*")


class NoVerdictError(Exception):
    """The call failed, or its reply was no verdict."""


@dataclass(frozen=True)
class JudgeClient:
    ask: Callable[[Request, Callable[[Reply], bool]], Reply]
    """Its second argument tells whether a reply is worth remembering."""

    retries: int

    def verdict(
        self, kind: type[Model], rubric: str, record: dict[str, Any], *pictures: Picture, draw: str = ""
    ) -> Model:
        """The record goes as JSON, so that nothing in it can pass for the rubric. Raises NoVerdictError."""
        request = Request(rubric, (*pictures, json.dumps(record, indent=1, ensure_ascii=False)), draw=draw)

        def read(reply: Reply) -> Model | None:
            return read_verdict(kind, reply, _texts_in(record))

        for _ in range(self.retries + 1):
            reply = self.ask(request, lambda given: read(given) is not None)
            if verdict := read(reply):
                return verdict
            if reply.status != "ok":
                raise NoVerdictError(f"{reply.status}: {reply.detail}")
        raise NoVerdictError(f"unreadable verdict: {reply.text[:200]!r}")


def read_verdict(kind: type[Model], reply: Reply, quoted: Iterable[str] = ()) -> Model | None:
    """The reply's one JSON object or bare score. `quoted` are the texts that the judge was shown."""
    if reply.status != "ok":
        return None
    text = without_thinking(reply.text)
    bare = _BARE_SCORE.fullmatch(text)
    value = {"score": int(bare[1])} if bare else only_object(text, quoted)
    try:
        return kind.model_validate(value, strict=True)
    except ValidationError:
        return None


def as_shown(action: Action, size: Size, shown: Size) -> dict[str, Any]:
    """The action as JSON, with its point moved from an image of `size` to the same one `shown` at another."""
    if action.point:
        x, y = (round(at * new / old) for at, old, new in zip(action.point, size, shown, strict=True))
        action = replace(action, point=(x, y))
    return action.as_json()


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts_in(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts_in(item)
