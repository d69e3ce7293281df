"""The one JSON object in a judge's or a guard's reply."""

import json
import re
from collections.abc import Iterable
from typing import Any

_OBJECT_START = re.compile(r"\{\s*[\"']")


def only_object(text: str, quoted: Iterable[str]) -> dict[str, Any] | None:
    """None unless there is exactly one, and none of the `quoted` texts holds it: an agent could have planted that."""
    start = _OBJECT_START.search(text)
    if start is None:
        return None
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False).raw_decode(text, start.start())
    except (ValueError, RecursionError):
        return None
    if _OBJECT_START.search(text, end):
        return None
    written = _squeezed(text[start.start() : end])
    if any(written in _squeezed(source) for source in quoted):
        return None
    return dict(value)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key stands twice")
    return dict(pairs)


def _squeezed(text: str) -> str:
    """The same however the object is spaced, quoted or escaped."""
    return re.sub(r"\\+[nt]?|[\s\"']", "", text).casefold()
