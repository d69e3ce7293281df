"""JSON, JSON Lines and JSON arrays, read one value at a time so that a large file needs little memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from mma.files.text import encoding_error, open_text
from mma.records import InputError

MAX_VALUE_CHARS = 256_000_000
_CHUNK = 1 << 20
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_DECODER = json.JSONDecoder()
# The longest token that a chunk's end can cut so that the error is reported before the end: an escaped pair.
_CUT_TOKEN = 16


class Value(NamedTuple):
    where: str
    value: Any


def read_json(path: Path) -> Any:
    """Read a file that holds one value. Raises InputError."""
    with open_text(path) as file:
        try:
            text = file.read(MAX_VALUE_CHARS + 1)
        except UnicodeError as error:
            raise encoding_error(path) from error
    value = _parse(text, str(path))
    if isinstance(value, InputError):
        raise value
    return value.value


def json_values(path: Path) -> Iterator[Value | InputError]:
    """Yield the lines of a JSON Lines file, an array's items, or each object. A bad line costs only itself."""
    try:
        with open_text(path) as file:
            start = file.read(4096).lstrip()
            file.seek(0)
            in_array = start.startswith("[")
            pretty_printed = re.match(r"\{\s*\n", start)
            if path.suffix.lower() == ".json" or in_array or pretty_printed:
                yield from _items(file, path, in_array)
            else:
                yield from _lines(file, path)
    except UnicodeError:
        yield encoding_error(path)
    except InputError as error:
        yield error


def _lines(file: TextIO, path: Path) -> Iterator[Value | InputError]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_VALUE_CHARS + 1), ""), 1):
        if len(line) > MAX_VALUE_CHARS:
            raise _too_large(f"{path}, line {number}")
        if line.strip():
            yield _parse(line.lstrip("\ufeff"), f"{path}, line {number}")


def _items(file: TextIO, path: Path, in_array: bool) -> Iterator[Value]:
    text, at, ended, count = file.read(_CHUNK).lstrip(), int(in_array), False, 0
    while True:
        where = f"{path}, item {count + 1}" if in_array or count else str(path)
        at = _BETWEEN.match(text, at).end()  # type: ignore[union-attr]
        if (in_array and text[at : at + 1] == "]") or (ended and not in_array and at == len(text)):
            return
        try:
            value, end = _DECODER.raw_decode(text, at)
            if ended or end < len(text) - _CUT_TOKEN:
                yield Value(where, value)
                at, count = end, count + 1
                continue
        except (ValueError, RecursionError) as error:
            if ended or not _needs_more(error, text):
                raise _invalid(where, error) from error
        if len(text) - at > MAX_VALUE_CHARS:
            raise _too_large(where)
        more = file.read(max(_CHUNK, len(text) - at))
        text, at, ended = text[at:] + more, 0, not more


def _needs_more(error: Exception, text: str) -> bool:
    return isinstance(error, json.JSONDecodeError) and (
        error.msg.startswith("Unterminated") or error.pos >= len(text) - _CUT_TOKEN
    )


def _parse(text: str, where: str) -> Value | InputError:
    if len(text) > MAX_VALUE_CHARS:
        return _too_large(where)
    try:
        return Value(where, json.loads(text))
    except (ValueError, RecursionError) as error:
        return _invalid(where, error)


def _invalid(where: str, error: Exception) -> InputError:
    if isinstance(error, RecursionError):
        return InputError(f"{where}: the JSON is nested too deeply (the limit is about 900 levels). Flatten it.")
    cause = getattr(error, "msg", str(error)).removesuffix(" starting at")
    return InputError(f"{where}: not valid JSON, or cut off ({cause}). Mend it or copy the file again.")


def _too_large(where: str) -> InputError:
    return InputError(f"{where}: one JSON record is over {MAX_VALUE_CHARS // 10**6} MB. Split it into several.")
