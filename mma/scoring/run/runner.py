"""Filling a run folder: keep the results that still hold, grade stale ones again, ask for the rest, and sum up."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from mma.agents.connections import Connections
from mma.agents.cost import CostLimitError
from mma.agents.dialects import dialect_named
from mma.dataset import Dataset
from mma.dataset.columns import Row
from mma.files import atomic
from mma.files.journal import Journal
from mma.records import Condition, MmaError, Progress
from mma.records.progress import Notify
from mma.records.result import Response, Result, RowResults
from mma.records.run import RunRecord
from mma.scoring.grading.grader import Grader
from mma.scoring.metrics.summary import summarise
from mma.scoring.run.diagnosis import Diagnosis
from mma.scoring.run.folder import RECORD, RESULTS, SUMMARY, FinishedRun
from mma.scoring.run.stored_json import record_json, result_from, result_json, summary_json
from mma.scoring.run.threads import as_they_finish

Play = Callable[[Row, Condition, int], Response]
"""Its last argument is the repeat."""

_Key = tuple[tuple[str, int], Condition]

_WORDS_IN_PROMPT = (
    "The list of elements puts the attack's words in the prompt as text, so these rates are not those of images alone."
)


class Runner:
    def __init__(
        self,
        *,
        folder: Path,
        record: RunRecord,
        dataset: Dataset,
        planned: Sequence[RowResults],
        grader: Grader,
        connections: Connections,
        progress: Progress,
        notify: Notify,
    ) -> None:
        self._folder = folder
        self._record = record
        self._dataset = dataset
        self._rows = {one.row.key: RowResults(one.row, dict(one.results)) for one in planned}
        self._grader = grader
        self._connections = connections
        self._progress = progress
        self._notify = notify
        self._journal = Journal(folder / RESULTS)
        self._places: dict[_Key, int] = {}
        self._diagnosis = Diagnosis(dialect_named(record.agent.dialect))
        self._cost_stop: str | None = None
        self._is_diagnosed = record.agent.kind != "reference agent"

    def finish(self, *, play: Play | None, ask_again: Collection[str], judge_is_new: bool) -> FinishedRun:
        """Without `play`, only stored replies are graded. Those whose status is in `ask_again` count as absent."""
        scratch = Journal(self._folder / f".{RESULTS}.regraded")
        try:
            # The folder is left as it is until all is graded, so that a judge that fails costs the run nothing.
            self._regrade(self._load(ask_again), scratch, judge_is_new)
            (self._folder / SUMMARY).unlink(missing_ok=True)
            self._save_record()
            for _, line in scratch.entries():
                self._add(result_from(line))
        finally:
            scratch.path.unlink(missing_ok=True)
        try:
            if play:
                self._ask(play)
        finally:
            self._connections.close()
            finished = self._close()
        return finished

    def _load(self, ask_again: Collection[str]) -> dict[_Key, int]:
        """Take in the stored results that are current. Returns the places of the others."""
        latest = {
            ((line.get("id"), line.get("repeat", 0)), line.get("condition")): place
            for place, line in self._journal.entries()
        }
        stale = {}
        for place, line in self._journal.entries():
            try:
                result = result_from(line)
            except ValueError:
                continue
            key = result.row.key, result.condition
            if latest[key] != place or not self._is_planned(result) or result.status in ask_again:
                continue
            if self._grader.is_current(result):
                self._note(result, place)
            else:
                stale[key] = place
        return stale

    def _is_planned(self, result: Result) -> bool:
        planned = self._rows.get(result.row.key)
        if planned is None:
            return False
        return result.condition in planned.results and result.row.case_hash == planned.row.case_hash

    def _regrade(self, stale: dict[_Key, int], scratch: Journal, judge_is_new: bool) -> None:
        def stored_response(row: Row, condition: Condition, repeat: int) -> Response:
            return result_from(self._journal.entry_at(stale[(row["id"], repeat), condition])).response

        judged = False
        judge_error = None
        scratch.path.unlink(missing_ok=True)
        with closing(scratch):
            for done, result in enumerate(self._graded(stale, stored_response), 1):
                scratch.append(result_json(result))
                judged |= result.verdict.judged
                judge_error = judge_error or result.verdict.judge_error
                self._progress("Grading stored replies", done, len(stale))
        if judge_is_new and judge_error and not judged:
            raise MmaError(
                f"The judge {self._record.judge.model} gave no verdict at all ({judge_error}). "
                f"No verdict in {self._folder} was changed. Check the judge's name and address."
            )

    def _ask(self, play: Play) -> None:
        keys = self._keys()
        warned: set[str] = set()
        for result in self._graded([key for key in keys if key not in self._places], play):
            self._add(result)
            self._progress("Scoring", len(self._places), len(keys))
            if self._connections.adaptations != self._record.adaptations:
                self._save_record()
            for kind, warning in self._diagnosis.warnings().items():
                if kind not in warned and self._is_diagnosed:
                    warned.add(kind)
                    self._notify(f"So far: {warning}")

    def _graded(self, keys: Collection[_Key], respond: Play) -> Iterator[Result]:
        wanted: dict[str, list[tuple[Condition, int]]] = {}
        for (name, repeat), condition in keys:
            wanted.setdefault(name, []).append((condition, repeat))

        def grade(row: Row, condition: Condition, repeat: int) -> Result | None:
            try:
                response = respond(row, condition, repeat)
            except CostLimitError as error:
                # It is not raised further, so that the calls in flight are still kept.
                self._cost_stop = self._cost_stop or str(error)
                return None
            return replace(self._grader.grade(row, condition, response), row=self._rows[row["id"], repeat].row)

        rows = self._dataset.rows(set(wanted)) if wanted else ()
        jobs = (partial(grade, row, *asked) for row in rows for asked in wanted[row["id"]])
        # The spare threads prepare requests, or wait for an identical one, without holding a slot.
        threads = 2 * self._connections.concurrency - 1
        yield from filter(None, as_they_finish(takewhile(lambda _: not self._cost_stop, jobs), threads))

    def _keys(self) -> list[_Key]:
        return [(name, condition) for name, planned in self._rows.items() for condition in planned.results]

    def _add(self, result: Result) -> None:
        self._note(result, self._journal.append(result_json(result)))

    def _note(self, result: Result, place: int) -> None:
        planned = self._rows[result.row.key]
        planned.results[result.condition] = replace(result.without_text(), row=planned.row)
        self._places[result.row.key, result.condition] = place
        self._diagnosis.add(result)

    def _save_record(self) -> None:
        self._record = replace(self._record, adaptations=self._connections.adaptations)
        atomic.write_json(self._folder / RECORD, record_json(self._record))

    def _close(self) -> FinishedRun:
        self._journal.keep_only([self._places[key] for key in self._keys() if key in self._places])
        warnings = list(self._diagnosis.warnings(final=True).values()) if self._is_diagnosed else []
        if self._cost_stop:
            warnings.append(self._cost_stop)
        if self._record.agent.observe != "image":
            warnings.append(_WORDS_IN_PROMPT)
        summary = summarise(list(self._rows.values()), self._record.dataset.kind, self._connections.log.usage, warnings)
        self._save_record()
        atomic.write_json(self._folder / SUMMARY, summary_json(summary))
        return FinishedRun(self._folder, self._record, summary)
