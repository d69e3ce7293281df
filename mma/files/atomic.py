"""Writing a file so that a crash leaves the old version or the new one, never a part."""

import json
import os
from collections.abc import Iterable
from pathlib import Path


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step with this text, as UTF-8."""
    write_parts(path, [text])


def write_parts(path: Path, parts: Iterable[str]) -> None:
    """Like `write_text`, for a text too large to be put together first."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        # A lone surrogate, which JSON from a trace or a model can hold, is written as its escape.
        with partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.writelines(parts)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_json(path: Path, value: object) -> None:
    """Replace the file in one step with this value, as indented JSON."""
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n")
