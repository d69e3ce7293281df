"""A run folder: run.json, results.jsonl, summary.json, and calls.jsonl with every reply that was paid for."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mma.dataset import Dataset, open_dataset
from mma.dataset.verify import check_files
from mma.files.folders import AnyPath, list_folder, require_path
from mma.files.homes import found_path
from mma.files.json_values import read_json
from mma.phone.screens.store import ScreenStore
from mma.records import InputError
from mma.records.result import Result
from mma.records.run import FORMAT, RunRecord
from mma.records.summary import Summary
from mma.scoring.run.shared_names import with_shareable_names
from mma.scoring.run.stored_json import Json, record_from, result_from, summary_from

RECORD, RESULTS, SUMMARY, CALLS = "run.json", "results.jsonl", "summary.json", "calls.jsonl"

_MEND = f"Copy the run again, or run its `mma score` command, which restores it from {CALLS}"


@dataclass(frozen=True)
class FinishedRun:
    """A run folder's content, as typed records."""

    folder: Path
    record: RunRecord
    summary: Summary

    @property
    def label(self) -> str:
        return self.record.label

    def results(self) -> Iterator[Result]:
        """Raises InputError if results.jsonl is damaged or cut off."""
        for number, line in enumerate(_lines(self.folder, self.summary.statuses), 1):
            try:
                yield result_from(line)
            except ValueError as error:
                raise InputError(f"{self.folder / RESULTS}, result {number}: a field is wrong. {_MEND}.") from error

    def dataset(self, moved_to: AnyPath | None = None) -> Dataset:
        """The one that it was scored on. Raises InputError if that is not found, and MmaError if it is damaged."""
        recorded = self.record.dataset
        try:
            dataset = open_dataset(moved_to or found_path(recorded.name).as_posix())
        except InputError as error:
            raise InputError(
                f"{self.folder}: its dataset cannot be opened ({error}) Say where it is with --dataset."
            ) from error
        if dataset.content_hash != recorded.content_hash:
            raise InputError(
                f"{dataset.folder} is not the dataset that {self.folder} was scored on. Name that one with --dataset."
            )
        check_files(dataset)
        return dataset


@dataclass(frozen=True)
class Run:
    """A run folder's content as programs get it: `record` is run.json, and `summary` is summary.json."""

    folder: Path
    record: Json
    summary: Json

    @property
    def label(self) -> str:
        return record_from(RunRecord, self.record).label

    def results(self) -> Iterator[Json]:
        """Each line of results.jsonl. Raises InputError if the file is damaged or cut off."""
        return _lines(self.folder, read_json(self.folder / SUMMARY)["statuses"])

    def __getitem__(self, name: str) -> Any:
        """A field of the summary."""
        return self.summary[name]


def screens_in(folder: Path) -> ScreenStore:
    """Where a run keeps the screens that the phone showed."""
    return ScreenStore(folder / "screens")


def open_run(folder: AnyPath) -> Run:
    path = read_run(folder).folder
    return Run(path, read_json(path / RECORD), read_json(path / SUMMARY))


def read_run(folder: AnyPath) -> FinishedRun:
    path = require_path(Path(folder), "run folder")
    record = read_record(path)
    if record is None:
        raise InputError(f"{path}: not a run, as it has no {RECORD}. Name a folder that `mma score` wrote.")
    if not (path / SUMMARY).is_file():
        raise InputError(
            f"{path}: the run was interrupted. Run its `mma score` or `mma judge` command again to finish it."
        )
    try:
        return FinishedRun(path, record, summary_from(read_json(path / SUMMARY)))
    except ValueError as error:
        raise InputError(
            f"{path / SUMMARY}: damaged. Run the `mma score` command again, which writes it anew."
        ) from error


def read_record(folder: Path) -> RunRecord | None:
    if not (folder / RECORD).is_file():
        return None
    value = read_json(folder / RECORD)
    version = value.get("format") if isinstance(value, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"{folder / RECORD}: run format {version} is newer than this mma reads. Upgrade mma.")
    try:
        return with_shareable_names(record_from(RunRecord, value))
    except ValueError as error:
        raise InputError(f"{folder / RECORD}: damaged, or mma did not write it. Choose another folder.") from error


@contextmanager
def claim_run(folder: Path) -> Iterator[RunRecord | None]:
    """The right to write the folder. Gives the record of the run that is there already, if any."""
    if folder.exists() and not (folder / RECORD).is_file() and (not folder.is_dir() or list_folder(folder)):
        raise InputError(f"{folder} holds files that are not a run. Choose another --out.")
    with locked(folder):
        yield read_record(folder)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock", timeout=0).acquire()
    except Timeout as error:
        raise InputError(f"{folder}: another run is writing here. Wait for it, or choose another --out.") from error
    with lock:
        yield


def _lines(folder: Path, statuses: dict[str, int]) -> Iterator[Json]:
    path = folder / RESULTS
    if not path.is_file():
        raise InputError(f"{path} is missing. {_MEND}.")
    count = 0
    with path.open("rb") as file:
        for number, text in enumerate(file, 1):
            if not text.strip():
                continue
            try:
                line = dict(json.loads(text))
            except (ValueError, TypeError, RecursionError) as error:
                raise InputError(f"{path}, line {number}: damaged or cut off. {_MEND}.") from error
            count += 1
            yield line
    expected = sum(number for status, number in statuses.items() if status != "absent")
    if count < expected:
        raise InputError(f"{path}: cut off, with {count} of the {expected} results that {SUMMARY} counts. {_MEND}.")
