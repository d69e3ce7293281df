"""Zip and tar archives, unpacked once into the cache so that they can be read as folders."""

import hashlib
import lzma
import os
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from mma.files.folders import is_litter, portable
from mma.files.text import refuse_lfs_pointer
from mma.records import InputError

MAX_UNPACKED_BYTES = 200 * 10**9
MAX_GROWTH = 1000
"""Times the archive's own size. Screenshots hardly shrink, so only a crafted archive comes near it."""

_ENDINGS = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, RuntimeError)


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | None]


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mma"
    return Path(os.environ.get("MMA_CACHE") or default).resolve()


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(_ENDINGS) and path.is_file()


def names_in(archive: Path) -> list[str]:
    with _members(archive) as members:
        return [member.name for member in members]


def unpacked(archive: Path) -> Path:
    """A folder, named like the archive, with its regular files."""
    with archive.open("rb") as file:
        home = cache_folder() / "archives" / hashlib.file_digest(file, "sha256").hexdigest()[:24]
    ending = max((ending for ending in _ENDINGS if archive.name.lower().endswith(ending)), key=len)
    folder = home / (archive.name[: -len(ending)] or "archive")
    if not folder.is_dir():
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home, prefix=".") as scratch:
            _unpack(archive, Path(scratch) / "files")
            if not folder.is_dir():
                (Path(scratch) / "files").rename(folder)
    return folder


def _unpack(archive: Path, folder: Path) -> None:
    folder.mkdir()
    with _members(archive) as members:
        limit = min(MAX_UNPACKED_BYTES, max(MAX_GROWTH * archive.stat().st_size, 10**8))
        if sum(member.size for member in members) > limit:
            raise InputError(f"{archive}: it unpacks to over {limit // 10**6} MB. If you trust it, unpack it yourself.")
        for member in members:
            path = portable(member.name)
            if path.is_absolute() or ".." in path.parts or ":" in member.name[:2]:
                raise InputError(f"{archive}: {member.name} points outside the archive. Pack it with relative paths.")
            if not any(map(is_litter, path.parts)) and (source := member.open()):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with source, (folder / path).open("wb") as target:
                    shutil.copyfileobj(source, target)


@contextmanager
def _members(archive: Path) -> Iterator[list[_Member]]:
    with archive.open("rb") as file:
        refuse_lfs_pointer(file.read(64), archive)
    try:
        if archive.suffix.lower() == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                files = [info for info in zipped.infolist() if not info.filename.endswith(("/", "\\"))]
                yield [_Member(_zip_name(info), info.file_size, partial(zipped.open, info)) for info in files]
        else:
            with tarfile.open(archive) as tar:
                kept = [info for info in tar if info.isfile() or info.islnk()]
                yield [_Member(info.name, info.size, partial(tar.extractfile, info)) for info in kept]
    except _DAMAGE as error:
        raise InputError(f"{archive}: damaged, cut off or encrypted ({error}). Unpack it yourself.") from error


def _zip_name(info: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without setting the flag that says so."""
    try:
        return info.filename if info.flag_bits & 0x800 else info.filename.encode("cp437").decode()
    except UnicodeError:
        return info.filename
