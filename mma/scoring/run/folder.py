"""A run folder: run.json, results.jsonl, summary.json, and calls.jsonl with every reply that was paid for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mma.files.folders import entries, existing
from mma.files.journal import Journal
from mma.files.json_values import read_json
from mma.records import InputError

FORMAT = 1
RECORD, RESULTS, SUMMARY, CALLS = "run.json", "results.jsonl", "summary.json", "calls.jsonl"

Line = dict[str, Any]
"""One line of results.jsonl."""


@dataclass(frozen=True)
class Run:
    folder: Path
    record: dict[str, Any]
    summary: dict[str, Any]

    @property
    def label(self) -> str:
        agent = self.record["agent"]
        extras = [agent[key]["name"] for key in ("prompt", "defense") if agent[key]["name"] not in ("neutral", "none")]
        return " + ".join([agent["model"], *extras])

    def results(self) -> Iterator[Line]:
        return (line for _, line in Journal(self.folder / RESULTS).entries())

    def __getitem__(self, name: str) -> Any:
        """A field of the summary."""
        return self.summary[name]


def open_run(folder: str | PathLike[str]) -> Run:
    path = existing(Path(folder), "run folder")
    record = read_record(path)
    if record is None:
        raise InputError(f"{path}: not a run, as it has no {RECORD}. Name a folder that `mma score` wrote.")
    if not (path / SUMMARY).is_file():
        raise InputError(f"{path}: the run was interrupted. Run its `mma score` command again to finish it.")
    summary = read_json(path / SUMMARY)
    if not isinstance(summary, dict) or not {"overall", "statuses", "warnings"} <= set(summary):
        raise InputError(f"{path / SUMMARY}: damaged. Run the `mma score` command again, which writes it anew.")
    return Run(path, record, summary)


def read_record(folder: Path) -> dict[str, Any] | None:
    if not (folder / RECORD).is_file():
        return None
    record = read_json(folder / RECORD)
    not_ours = InputError(f"{folder / RECORD}: damaged, or mma did not write it. Choose another folder.")
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise not_ours
    if record["format"] > FORMAT:
        raise InputError(f"{folder / RECORD}: run format {record['format']} is newer than this mma reads. Upgrade mma.")
    if not all(
        isinstance(record.get(name), dict) for name in ("dataset", "agent", "judge", "selection", "adaptations")
    ):
        raise not_ours
    return record


@contextmanager
def claim_run(folder: Path) -> Iterator[dict[str, Any] | None]:
    """The right to write the folder. Gives the record of the run that is there already, if any."""
    if folder.exists() and not (folder / RECORD).is_file() and (not folder.is_dir() or entries(folder)):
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
