"""What every command shares: the consoles, the progress bar and the exit statuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from rich.console import Console

from mma.records import Progress
from mma.records.printable import printable

# Markup and emoji codes are off, because much of what is printed comes from traces and models.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    UNUSABLE_INPUT = 2
    SOME_WITHOUT_VERDICT = 3


def say(message: str) -> None:
    out.print(printable(message), soft_wrap=True)


def warn(message: str) -> None:
    err.print(printable(f"warning: {message}"), style="yellow", soft_wrap=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One bar for each label, on standard error. Nothing is drawn where that is not a terminal."""
    from rich import progress as bars

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
    )
    tasks: dict[str, bars.TaskID] = {}
    with bars.Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as display:

        def advance(label: str, done: int, total: int | None) -> None:
            if label not in tasks:
                tasks[label] = display.add_task(printable(label), total=total)
            display.update(tasks[label], completed=done, total=total)

        yield advance
