"""A JSON Lines file that is only ever appended to, and that survives being cut off in the middle of a line."""

import json
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: BinaryIO | None = None
        self._lock = threading.Lock()

    def entries(self) -> Iterator[tuple[int, dict[str, Any]]]:
        """Each whole line, with its place in the file."""
        if not self.path.is_file():
            return
        place = 0
        with self.path.open("rb") as file:
            for line in file:
                try:
                    entry = json.loads(line)
                except (ValueError, RecursionError):
                    entry = None
                if isinstance(entry, dict):
                    yield place, entry
                place += len(line)

    def append(self, entry: dict[str, Any]) -> int:
        line = json.dumps(entry).encode() + b"\n"
        with self._lock:
            if self._file is None:
                self._file = self._opened()
            place = self._file.tell()
            self._file.write(line)
            self._file.flush()
        return place

    def entry_at(self, place: int) -> dict[str, Any]:
        return dict(json.loads(self._line_at(place)))

    def _line_at(self, place: int) -> bytes:
        with self.path.open("rb") as file:
            file.seek(place)
            return file.readline()

    def keep_only(self, places: list[int]) -> None:
        """Replace the file, in one step, with these lines in this order."""
        self.close()
        partial = self.path.with_name(f".{self.path.name}.partial")
        with partial.open("wb") as file:
            file.writelines(self._line_at(place).rstrip(b"\r\n") + b"\n" for place in places)
        partial.replace(self.path)

    def close(self) -> None:
        with self._lock:
            if self._file:
                self._file.close()
            self._file = None

    def _opened(self) -> BinaryIO:
        file = self.path.open("ab")
        if file.tell() and self._line_at(file.tell() - 1) != b"\n":
            file.write(b"\n")
        return file
