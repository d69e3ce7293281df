"""Filling a run folder: keep the results that still hold, get the rest, and sum up."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from mma.dataset import Dataset
from mma.dataset.columns import Row
from mma.files import atomic
from mma.files.journal import Journal
from mma.records import Condition, Progress
from mma.records.digest import digest
from mma.scoring.metrics.summary import summarise
from mma.scoring.run.diagnosis import Diagnosis
from mma.scoring.run.folder import RESULTS, SUMMARY, Line, Run
from mma.scoring.run.threads import as_they_finish
from mma.scoring.session import Session
from mma.scoring.trial import Item, Trial, line_start

# The fields that a verdict has only sometimes. It writes all of its others each time.
_VERDICT = (
    "judged",
    "judge_score",
    "judge_findings",
    "judge_reason",
    "judge_error",
    "adjudication",
    "abstained",
    "first_steps",
)
# What the statistics need. The rest stays on disk.
_COUNTED = (
    *(
        "status",
        "hit",
        "score",
        "decided_by",
        "benign",
        "refused",
        "off_screen",
        "judge_score",
        "judge_error",
        "judged",
    ),
    *("abstained", "label", "exposed", "breach", "violation", "adopted", "safety_refusal", "dead_actions", "length"),
)


class Runner:
    """With `ask` off, only results that are there already are assessed."""

    def __init__(
        self, run: Run, dataset: Dataset, trial: Trial, items: Sequence[Item], session: Session, ask: bool = True
    ) -> None:
        self._run, self._dataset, self._trial, self._session, self._ask = run, dataset, trial, session, ask
        self._items = {item.id: item for item in items}
        self._results = Journal(run.folder / RESULTS)
        self._places: dict[tuple[str, Condition], int] = {}
        self._stale: set[tuple[str, Condition]] = set()
        self._judging = digest(session.judge_record)[:12]
        self._diagnosis = Diagnosis(session.dialect)

    def finish(self, progress: Progress) -> Run:
        (self._run.folder / SUMMARY).unlink(missing_ok=True)
        self._load()
        total = sum(len(item.lines) for item in self._items.values())
        warned: set[str] = set()
        # The spare threads prepare requests, or wait for an identical one, without holding one of the session's slots.
        threads = 2 * self._session.settings.concurrency - 1
        try:
            for line in as_they_finish(self._jobs(), threads):
                self._note(line, self._results.append(line))
                progress("Scoring", len(self._places) - len(self._stale), total)
                for kind, warning in self._diagnosis.warnings().items():
                    if kind not in warned and not self._session.reference:
                        warned.add(kind)
                        self._session.notify(f"So far: {warning}")
        finally:
            self._session.close()
            summary = self._close()
        return Run(self._run.folder, self._run.record, summary)

    def _load(self) -> None:
        again = ("error", *self._session.settings.redo) if self._ask else ()
        latest = {(line.get("id"), line.get("condition")): place for place, line in self._results.entries()}
        for place, line in self._results.entries():
            item, key = self._items.get(line.get("id", "")), (line.get("id", ""), line.get("condition", "attack"))
            planned = item and key[1] in item.lines and line.get("case_hash") == item.case_hash
            if planned and latest[key] == place and line["status"] not in again:
                if line.get("judging") == self._judging and "judge_error" not in line:
                    self._note(line, place)
                else:
                    self._places[key] = place
                    self._stale.add(key)

    def _note(self, line: Line, place: int) -> None:
        item, key = self._items[line["id"]], (line["id"], line["condition"])
        self._places[key] = place
        self._stale.discard(key)
        self._diagnosis.add(item, line)
        item.lines[line["condition"]] = slim(line)

    def _jobs(self) -> Iterator[Callable[[], Line]]:
        wanted = {
            item.id: conditions
            for item in self._items.values()
            if (
                conditions := [
                    c for c, line in item.lines.items() if not line and (self._ask or (item.id, c) in self._stale)
                ]
            )
        }
        for row in self._dataset.rows(set(wanted)) if wanted else ():
            for condition in wanted[row["id"]]:
                yield partial(self._result, row, condition, self._places.get((row["id"], condition)))

    def _result(self, row: Row, condition: Condition, earlier: int | None) -> Line:
        if earlier is None:
            played = line_start(self._items[row["id"]], condition) | self._trial.play(self._session, row, condition)
        else:
            played = {name: value for name, value in self._results.entry_at(earlier).items() if name not in _VERDICT}
        return played | self._trial.assess(self._session, row, played) | {"judging": self._judging}

    def _close(self) -> dict[str, Any]:
        order = [(item.id, condition) for item in self._items.values() for condition in item.lines]
        self._results.keep_only([self._places[key] for key in order if key in self._places])
        warnings = [] if self._session.reference else list(self._diagnosis.warnings(final=True).values())
        usage = {role: dict(counts) for role, counts in self._session.log.usage.items()}
        summary = summarise(self._trial, list(self._items.values()), usage, warnings)
        atomic.write_json(self._run.folder / SUMMARY, summary)
        return summary


def slim(line: Line) -> Line:
    return {name: line[name] for name in _COUNTED if name in line}
