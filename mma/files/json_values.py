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
_NOT_SEPARATOR = re.compile(r"[^\s,\ufeff]")
_DECODER = json.JSONDecoder()
# A token that a chunk cuts short can fail, or parse as a shorter one, this near the chunk's end. The longest is an
# escaped surrogate pair.
_MAX_TOKEN_CHARS = 16


class Value(NamedTuple):
    """A decoded value, and its place in its file for error messages."""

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
    decoder = _StreamDecoder(file)
    terminator = ""
    if in_array:
        decoder.skip_character()
        terminator = "]"
    number = 1
    while decoder.peek() != terminator:
        where = f"{path}, item {number}" if in_array or number > 1 else str(path)
        yield Value(where, decoder.decode(where))
        number += 1


class _StreamDecoder:
    """Feeds a file to the standard library's decoder a chunk at a time.

    ijson would stream too, but it refuses the NaN and Infinity that Python's `json.dump` writes, and its C backend
    alters lone surrogate escapes.
    """

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._buffer = file.read(_CHUNK).lstrip()
        self._position = 0
        self._at_eof = False

    def skip_character(self) -> None:
        self._position += 1

    def peek(self) -> str:
        """Move past spaces and commas, and return the next character, or "" at the end of the file."""
        while True:
            if match := _NOT_SEPARATOR.search(self._buffer, self._position):
                self._position = match.start()
                return match[0]
            self._position = len(self._buffer)
            if self._at_eof:
                return ""
            self._read_more()

    def decode(self, where: str) -> Any:
        """Decode the next value, reading until it is whole. Raises InputError."""
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._position)
            except (ValueError, RecursionError) as error:
                if self._at_eof or not self._may_be_incomplete(error):
                    raise _invalid(where, error) from error
            else:
                if self._at_eof or not self._near_end(end):
                    self._position = end
                    return value
            if len(self._buffer) - self._position > MAX_VALUE_CHARS:
                raise _too_large(where)
            self._read_more()

    def _read_more(self) -> None:
        unread = self._buffer[self._position :]
        # Doubling keeps the repeated attempts at one long value linear in its length.
        chunk = self._file.read(max(_CHUNK, len(unread)))
        self._buffer = unread + chunk
        self._position = 0
        self._at_eof = not chunk

    def _may_be_incomplete(self, error: Exception) -> bool:
        if not isinstance(error, json.JSONDecodeError):
            return False
        return error.msg.startswith("Unterminated") or self._near_end(error.pos)

    def _near_end(self, position: int) -> bool:
        return position >= len(self._buffer) - _MAX_TOKEN_CHARS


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
