"""How long work reports its advance, without knowing about terminals."""

from collections.abc import Callable

Progress = Callable[[str, int, int | None], None]
"""Called with what is being done, how many units are finished, and the total if it is known."""


def no_progress(label: str, done: int, total: int | None) -> None:
    """The default Progress: report nothing."""


def labelled(progress: Progress, label: str) -> Progress:
    """For one of several like pieces of work."""
    return lambda _, done, total: progress(label, done, total)
