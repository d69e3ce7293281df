"""One cap on every call: model, judge, guard and proposer, retries and failures included."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mma.agents.endpoint import RunStoppedError
from mma.files.journal import Journal


class ShareSpentError(RunStoppedError):
    """The call was not made."""


class Budget:
    """Each call is written down before it is made, so that no kill can make the count too low."""

    def __init__(self, path: Path, total: int) -> None:
        self.total, self._journal = total, Journal(path)
        self.spent = Counter(entry["phase"] for _, entry in self._journal.entries())
        self._lock, self._thread = threading.Lock(), threading.local()

    @property
    def left(self) -> int:
        return max(0, self.total - self.spent.total())

    @contextmanager
    def charging(self, phase: str, share: int) -> Iterator[list[int]]:
        """This thread's calls count against the phase's share. The list's one number is how many it has made."""
        self._thread.account = phase, share, (made := [0])
        yield made

    def spend(self) -> None:
        phase, share, made = self._thread.account
        with self._lock:
            if not self.left or self.spent[phase] >= share:
                raise ShareSpentError("The budget is spent.")
            self._journal.append({"phase": phase})
            self.spent[phase] += 1
        made[0] += 1

    def close(self) -> None:
        self._journal.close()
