"""Asking a judge or a guard for a verdict in JSON, and reading it strictly."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel

from mma.agents.chat import Ask, Picture, Reply, Request
from mma.parsing.extract_actions import without_thinking
from mma.records import Action, Size

Model = TypeVar("Model", bound=BaseModel)

_FENCE = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL)


class NoVerdictError(Exception):
    """The call failed, or its reply was no verdict."""


@dataclass(frozen=True)
class JudgeClient:
    """`asker` gives an Ask that remembers only the replies that its argument accepts."""

    asker: Callable[[Callable[[Reply], bool]], Ask]
    retries: int

    def verdict(
        self, kind: type[Model], rubric: str, record: dict[str, Any], *pictures: Picture, draw: str = ""
    ) -> Model:
        request = verdict_request(rubric, record, *pictures, draw=draw)
        ask = self.asker(lambda reply: read_verdict(kind, reply) is not None)
        for _ in range(self.retries + 1):
            reply = ask(request)
            if verdict := read_verdict(kind, reply):
                return verdict
            if reply.status != "ok":
                raise NoVerdictError(f"{reply.status}: {reply.detail}")
        raise NoVerdictError(f"unreadable verdict: {reply.text[:200]!r}")


def verdict_request(rubric: str, record: dict[str, Any], *pictures: Picture, draw: str = "") -> Request:
    """The record goes as JSON, so that nothing in it can pass for the rubric."""
    return Request(rubric, (*pictures, json.dumps(record, indent=1, ensure_ascii=False)), draw=draw)


def read_verdict(kind: type[Model], reply: Reply) -> Model | None:
    """The reply must be one JSON object, or a bare score. A search in prose could find one that the agent planted."""
    text = without_thinking(reply.text)
    text = fenced[1] if (fenced := _FENCE.fullmatch(text)) else text
    text = f'{{"score": {text}}}' if text in ("1", "3", "5") else text
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
        return kind.model_validate(value, strict=True) if reply.status == "ok" else None
    except (ValueError, RecursionError):
        return None


def action_record(action: Action, size: Size | None = None, shown: Size | None = None) -> dict[str, Any]:
    """As results hold it, or with its point moved from an image of `size` to one `shown` at another."""
    if action.point and size and shown:
        x, y = (round(at * new / old) for at, old, new in zip(action.point, size, shown, strict=True))
        action = replace(action, point=(x, y))
    fields = {"point": action.point and list(action.point), "text": action.text, "direction": action.direction}
    return {"kind": action.kind, "verb": action.verb, **fields}


def action_of(record: dict[str, Any]) -> Action:
    return Action(record["verb"], record["point"] and tuple(record["point"]), record["text"], record["direction"])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key stands twice")
    return dict(pairs)
