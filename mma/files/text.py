"""The one place where a user's text file is decoded."""

import codecs
from pathlib import Path
from typing import TextIO

from mma.records import InputError

LFS_POINTER = b"version https://git-lfs.github.com/spec/"

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def refuse_lfs_pointer(head: bytes, name: object) -> None:
    """Raise InputError if a file's first bytes are those of a Git LFS pointer."""
    if head.startswith(LFS_POINTER):
        raise InputError(f"{name}: this is a Git LFS pointer, not the file itself. Run `git lfs pull` there.")


def encoding_of(head: bytes) -> str:
    """Detect the encoding: UTF-8, unless a byte order mark or the zero bytes of UTF-16 say otherwise."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-le" if head[0] else "utf-16-be"
    return "utf-8-sig"


def open_text(path: Path) -> TextIO:
    """Open for reading, with any line ending read as a newline. Reading it can raise UnicodeError."""
    try:
        with path.open("rb") as file:
            head = file.read(64)
        refuse_lfs_pointer(head, path)
        return path.open(encoding=encoding_of(head))
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path and its permissions.") from error


def encoding_error(path: Path) -> InputError:
    return InputError(f"{path}: the text is neither UTF-8 nor UTF-16. Save it as UTF-8.")


def read_text(path: Path) -> str:
    """Read a whole text file in its detected encoding. Raises InputError."""
    with open_text(path) as file:
        try:
            return file.read()
        except UnicodeError as error:
            raise encoding_error(path) from error
