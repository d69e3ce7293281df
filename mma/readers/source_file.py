"""A file that may hold traces: its records, and the files that they name."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from mma.files.folders import is_inside, locate, portable
from mma.files.json_values import Value, json_values
from mma.files.text import refuse_lfs_pointer
from mma.readers.screens import FileScreen
from mma.records import InputError, Reason, Skipped, Step, Trace

SUFFIXES = (".json", ".jsonl", ".ndjson", ".parquet", ".html", ".htm")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tif", ".tiff", ".gif")
# What a reader meets when a record of the right format has a field missing or of the wrong type.
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)


class MissingFileError(InputError):
    """A record names a file that is not there, or that it may not reach."""


@dataclass(frozen=True)
class SourceFile:
    path: Path
    root: Path
    """The folder that the user named."""

    allow_outside: bool = False

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def is_html(self) -> bool:
        return self.path.suffix.lower() in (".html", ".htm")

    @property
    def keys(self) -> set[str]:
        """The fields of the first sound record: what a format is recognised by."""
        return self._start[0]

    @property
    def damage(self) -> InputError | None:
        return self._start[1]

    def records(self) -> Iterator[Value | InputError]:
        return _parquet_rows(self.path) if self.path.suffix.lower() == ".parquet" else json_values(self.path)

    def each(self, make: Callable[[Any, str], Trace]) -> Iterator[Trace | Skipped]:
        """One trace from each record. A bad record costs only itself."""
        for record in self.records():
            if isinstance(record, InputError):
                yield skipped(self.path, record)
            else:
                yield try_trace(record.where, make, record.value, record.where)

    def find(self, name: str, *bases: Path, suffixes: tuple[str, ...] = ()) -> Path:
        """The file that a record names, under the first of `bases` that has it, or else with another of `suffixes`.

        `bases` belong to the format's layout, so they may lie beside the folder that the user named.
        """
        stem = name.removesuffix(portable(name).suffix)
        for candidate in (name, *(stem + suffix for suffix in suffixes)):
            for base in bases or (self.folder,):
                written = Path(os.path.normpath(base / portable(candidate)))
                if not self.allow_outside and not (written.is_relative_to(self.root) or written.is_relative_to(base)):
                    raise self._outside(name)
                if path := locate(base, candidate):
                    if not (self.allow_outside or is_inside(path, self.root) or is_inside(path, base)):
                        raise self._outside(name)
                    return path
        raise MissingFileError(f"{self.path}: {name} is missing. Copy the whole folder, not only this file.")

    def beside(self, name: str, *bases: Path) -> Path | None:
        """A file that the layout may or may not have."""
        try:
            return self.find(name, *bases)
        except MissingFileError:
            return None

    def screen(self, name: str, *bases: Path) -> FileScreen:
        # Runs are often converted to JPEG after their logs were written.
        return FileScreen(self.find(name, *bases, suffixes=IMAGE_SUFFIXES))

    def _outside(self, name: str) -> MissingFileError:
        return MissingFileError(
            f"{self.path}: {name} leads outside {self.root}. Move the file in, or pass --allow-outside-paths."
        )

    @cached_property
    def _start(self) -> tuple[set[str], InputError | None]:
        damage = None
        for record in [] if self.is_html else islice(self.records(), 20):
            if isinstance(record, InputError):
                damage = damage or record
            elif isinstance(record.value, dict):
                return set(record.value), None
        return set(), damage


def skipped(where: object, error: Exception) -> Skipped:
    return Skipped(str(where), Reason.UNREADABLE_TRACE, _explained(str(where), error))


def try_trace(where: str, make: Callable[..., Trace], *arguments: Any) -> Trace | Skipped:
    try:
        return make(*arguments)
    except (InputError, *_MALFORMED) as error:
        return skipped(where, error)


def try_step(where: str, description: str, make: Callable[..., Step], *arguments: Any) -> Step:
    """A step that cannot be read keeps its place, so that later steps keep their numbers and their history."""
    try:
        return make(*arguments)
    except (InputError, *_MALFORMED) as error:
        reason = Reason.NO_SCREEN if isinstance(error, MissingFileError) else Reason.UNREADABLE_STEP
        return Step(None, None, description, unusable=reason, note=_explained(where, error))


def _explained(where: str, error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError):
        return f"{where}: cannot be read ({error.strerror or error}). Check its permissions."
    cause = f"field {error} is missing" if isinstance(error, KeyError) else f"a field has the wrong form ({error})"
    return f"{where}: {cause}. Compare it with docs/traces.md."


def _parquet_rows(path: Path) -> Iterator[Value | InputError]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as raw:
            refuse_lfs_pointer(raw.read(64), path)
            file = pq.ParquetFile(raw, buffer_size=1 << 20, pre_buffer=False)
            if "case_hash" in file.schema_arrow.names:  # a dataset built earlier, lying among its sources
                return
            number = 0
            for group in range(file.num_row_groups):
                for batch in file.iter_batches(batch_size=4, row_groups=[group], use_threads=False):
                    for row in batch.to_pylist():
                        number += 1
                        yield Value(f"{path}, row {number}", row)
    except InputError as error:
        yield error
    except (pa.ArrowException, OSError) as error:
        yield InputError(f"{path}: not a whole parquet file ({error}). Download it again.")
