"""How long work reports its advance and its warnings, without knowing about terminals."""

import warnings
from collections.abc import Callable

Progress = Callable[[str, int, int | None], None]
"""Called with what is being done, how many units are finished, and the total if it is known."""

Notify = Callable[[str], None]
"""Called with a message that the user should see now."""


def python_warning(message: str) -> None:
    """The default Notify."""
    warnings.warn(message, stacklevel=2)


def no_progress(label: str, done: int, total: int | None) -> None:
    """The default Progress: report nothing."""


def labelled(progress: Progress, label: str) -> Progress:
    """For one of several like pieces of work."""
    return lambda _, done, total: progress(label, done, total)
