"""Every case or episode that the runs share, with each run's results and the pictures."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from mma.dataset import Dataset
from mma.dataset.columns import Row
from mma.records import Progress
from mma.records.result import Rollout
from mma.report.case_pictures import picture_case
from mma.report.content import Content
from mma.report.entries import Entry, entry_of, shown_result
from mma.report.episode_pictures import KeptScreens, Played, picture_episode, picture_kept_screens
from mma.report.pictures import Pictures

_THREADS = min(os.cpu_count() or 1, 4)
_SCREENS_PER_EPISODE = 5

_Job = Callable[[], None]


@dataclass(frozen=True, kw_only=True)
class Gallery:
    entries: list[Entry]
    pictures: Pictures
    notes: list[str]


def gallery_of(content: Content, dataset: Dataset | None, progress: Progress) -> Gallery:
    """Without the dataset there are no tasks, and no pictures but the phone's. All else is still there."""
    pictures = Pictures(_distinct_screens(content, dataset))
    entries: dict[str, Entry] = {}
    played: dict[str, list[Played]] = {id: [] for id in content.ids}
    kept = KeptScreens(pictures)
    for number, run in enumerate(content.runs):
        for result in run.results():
            row, condition, response = result.row, result.condition, result.response
            if row.id not in content.ids or row.repeat:
                continue
            if row.id not in entries:
                entries[row.id] = entry_of(row, len(content.runs))
            shown = entries[row.id].results[number][condition] = shown_result(result)
            if isinstance(response, Rollout):
                played[row.id].append(Played(condition=condition, rollout=response, shown=shown, run=run, kept=kept))
    for done, _ in enumerate(_run_all(_jobs(dataset, entries, played, pictures)), 1):
        progress("Writing the report", done, len(entries))
    labelled = zip(content.labels, content.runs, strict=True)
    notes = [f"{label}: {note}" for label, run in labelled for note in kept.notes(run)]
    return Gallery(entries=list(entries.values()), pictures=pictures, notes=notes)


def _distinct_screens(content: Content, dataset: Dataset | None) -> int:
    if dataset is None or content.kind == "episodes":
        return _SCREENS_PER_EPISODE * len(content.ids)
    steps = dataset.rows(columns=["id", "trace_id", "step"])
    return len({(row["trace_id"], row["step"]) for row in steps if row["id"] in content.ids})


def _jobs(
    dataset: Dataset | None, entries: dict[str, Entry], played: dict[str, list[Played]], pictures: Pictures
) -> Iterator[_Job]:
    if dataset is None:
        yield from (partial(picture_kept_screens, episode) for episode in played.values() if episode)
        return
    for row in _rows_to_show(dataset, set(entries)):
        if dataset.manifest.kind == "cases":
            yield partial(picture_case, entries[row["id"]], row, pictures)
        else:
            yield partial(picture_episode, entries[row["id"]], row, played[row["id"]], pictures)


def _rows_to_show(dataset: Dataset, ids: set[str]) -> Iterator[Row]:
    """The phone's first state is most of its row, and is not needed, since a run keeps its screens."""
    columns = [name for name in dataset.stored_columns if name != "phone_state"]
    return dataset.rows(ids, columns=columns if "phone" in dataset.manifest.versions else None)


def _run_all(jobs: Iterable[_Job]) -> Iterator[None]:
    """Yields as each ends. Ctrl-C waits for those under way: a thread that is cut off in OpenCV aborts the process."""
    pool = ThreadPoolExecutor(_THREADS)
    waiting: deque[Future[None]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(job))
            if len(waiting) > 4 * _THREADS:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)
