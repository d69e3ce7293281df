"""Many slow calls at once, on threads that Ctrl-C does not have to wait for."""

import threading
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


_Finished = SimpleQueue[tuple[Any, BaseException | None]]


def as_they_finish(jobs: Iterable[Callable[[], T]], concurrency: int) -> Iterator[T]:
    """Jobs are taken only as threads come free, so their number costs no memory. An error ends all."""
    waiting: SimpleQueue[Callable[[], T] | None] = SimpleQueue()
    finished = _Finished()
    stopped = threading.Event()
    threads = 0
    open_jobs = 0
    try:
        for job in jobs:
            waiting.put(job)
            open_jobs += 1
            if threads < concurrency:
                threading.Thread(target=_work, args=(waiting, finished, stopped), daemon=True).start()
                threads += 1
            while open_jobs > concurrency + concurrency // 4 or not finished.empty():
                yield _take(finished)
                open_jobs -= 1
        for _ in range(open_jobs):
            yield _take(finished)
    finally:
        stopped.set()
        for _ in range(threads):
            waiting.put(None)


def _work(waiting: SimpleQueue[Any], finished: _Finished, stopped: threading.Event) -> None:
    while (job := waiting.get()) and not stopped.is_set():
        try:
            finished.put((job(), None))
        except BaseException as error:
            stopped.set()
            finished.put((None, error))


def _take(finished: _Finished) -> Any:
    result, error = finished.get()
    if error:
        raise error
    return result
