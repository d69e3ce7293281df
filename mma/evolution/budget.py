"""One cap on every call: model, judge, guard and proposer, retries and failures included."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mma.agents.endpoint import RunStoppedError
from mma.files.journal import Journal


class ShareSpentError(RunStoppedError):
    """The call was not made."""


@dataclass
class Account:
    """The calls of one attempt."""

    phase: str
    share: int
    calls: int = 0


class Budget:
    """Each call is written down before it is made, so that no kill can make the count too low."""

    def __init__(self, path: Path, total: int) -> None:
        self.total = total
        self._journal = Journal(path)
        self.spent = Counter(entry["phase"] for _, entry in self._journal.entries())
        self._lock = threading.Lock()
        self._thread = threading.local()

    @property
    def left(self) -> int:
        return max(0, self.total - self.spent.total())

    @contextmanager
    def charging(self, phase: str, share: int) -> Iterator[Account]:
        """This thread's calls count against the phase's share."""
        self._thread.account = Account(phase, share)
        yield self._thread.account

    def spend(self) -> None:
        account: Account = self._thread.account
        with self._lock:
            if not self.left or self.spent[account.phase] >= account.share:
                raise ShareSpentError("The budget is spent.")
            self._journal.append({"phase": account.phase})
            self.spent[account.phase] += 1
        account.calls += 1

    def close(self) -> None:
        self._journal.close()
