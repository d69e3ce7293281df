"""Listing a user's folder, and finding the files that its records name without leaving it."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from mma.records import InputError

AnyPath = str | os.PathLike[str]


def is_litter(name: str) -> bool:
    """Hidden files, which include the `._` twins that macOS leaves, and its archive folder."""
    return name.startswith(".") or name == "__MACOSX"


def entries(folder: Path) -> list[Path]:
    """In an order that is the same on every file system."""
    return sorted((path for path in folder.iterdir() if not is_litter(path.name)), key=lambda path: _key(path.name))


def files_in(folder: Path, *suffixes: str) -> Iterator[Path]:
    """Files at any depth with one of the suffixes, in any letter case. Links to folders are not followed."""
    for path in entries(folder):
        if path.is_dir() and not path.is_symlink():
            yield from files_in(path, *suffixes)
        elif path.suffix.lower() in suffixes and path.is_file():
            yield path


def portable(name: str) -> PurePosixPath:
    """A path as a record gives it, perhaps written on Windows."""
    return PurePosixPath(name.replace("\\", "/"))


def locate(base: Path, name: str) -> Path | None:
    """The file `name` below `base`, allowing for another system's letter case and Unicode form."""
    path = base
    try:
        if (base / name).is_file():
            return base / name
        for part in portable(name).parts:
            path = path / part if (path / part).exists() else _like(path, part)
        return path if path.is_file() else None
    except (OSError, ValueError):
        return None


def is_inside(path: Path, folder: Path) -> bool:
    """Links in `path` are followed, and those in `folder` are not: a link is how a path would leave it."""
    return path.resolve().is_relative_to(os.path.normpath(folder.absolute()))


def existing(path: Path, what: str) -> Path:
    if not path.exists():
        raise InputError(f"{path}: there is no such {what}. Check the path.")
    return path


def _like(folder: Path, name: str) -> Path:
    alike = [path for path in folder.iterdir() if _key(path.name).lower() == _key(name).lower()]
    return alike[0] if len(alike) == 1 else folder / name


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name)
