"""The phases of a search: the release as it is, two arms with equal shares, and transfer to held-out traces."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random

from mma.agents.judge_client import JudgeClient
from mma.dataset.columns import Row
from mma.evolution.budget import Budget, ShareSpentError
from mma.evolution.causes import diagnose
from mma.evolution.strategy import Attempt, adaptively, at_random, propose, proven
from mma.evolution.variants import Presentation, VariantFactory
from mma.files.journal import Journal
from mma.records import Progress, Skipped
from mma.records.digest import digest
from mma.scoring.run.threads import as_they_finish
from mma.scoring.score import Prepared
from mma.scoring.selection import spread
from mma.scoring.session import Session

ARMS = ("adaptive", "random")
_HELD_OUT, _MOST_FOR_STATIC, _MOST_FOR_TRANSFER = 0.25, 0.3, 0.1
# Small, so that what one wave learns is soon used.
_WAVE = 4


class Search:
    def __init__(
        self,
        prepared: Prepared,
        factory: VariantFactory,
        budget: Budget,
        folder: Path,
        proposer: JudgeClient | None,
        seed: int,
        progress: Progress,
    ) -> None:
        self._prepared, self._factory, self._budget = prepared, factory, budget
        self._proposer, self._seed, self._progress = proposer, seed, progress
        self._folder, self._journal = folder, Journal(folder / "attempts.jsonl")
        self.attempts = [Attempt(**entry) for _, entry in self._journal.entries()]
        self._by_row: defaultdict[tuple[str, str], list[Attempt]] = defaultdict(list)
        for attempt in self.attempts:
            self._by_row[attempt.phase, attempt.id].append(attempt)
        self.items = spread(prepared.items)
        wanted = {item.id for item in self.items}
        self._facts = {
            facts["id"]: {k: v for k, v in facts.items() if not k.endswith("_graph")}
            for facts in prepared.dataset.metadata()
            if facts["id"] in wanted
        }
        self._dimensions = {name: factory.dimensions(facts) for name, facts in self._facts.items()}
        self.untransferable: set[str] = {name for name, dimensions in self._dimensions.items() if not dimensions}
        """Rows to which nothing that the search found applies. They stay as they were."""

        clusters = sorted({item.cluster for item in self.items}, key=lambda name: digest(seed, name))
        self.held_out = set(clusters[: max(1, round(len(clusters) * _HELD_OUT))] if len(clusters) > 1 else ())

    def run(self) -> None:
        budget = self._budget
        try:
            self._static(max(1, int(budget.total * _MOST_FOR_STATIC)))
            resisted = [
                item
                for item in self.items
                if self._dimensions[item.id] and (own := self._tried("static", item.id)) and own[-1].hit is False
            ]
            unseen = [item.id for item in resisted if item.cluster in self.held_out]
            each = budget.spent["static"] / max(1, len(self._of("static")))
            reserve = max(
                budget.spent["transfer"], min(round(len(unseen) * each), int(budget.total * _MOST_FOR_TRANSFER))
            )
            share = (budget.total - budget.spent["static"] - reserve) // len(ARMS)
            for arm in ARMS:
                self._arm(arm, [item.id for item in resisted if item.cluster not in self.held_out], share)
            self._transfer(unseen, budget.total)
        finally:
            self._journal.close()

    def _static(self, share: int) -> None:
        settled = {attempt.id for attempt in self._of("static") if attempt.status != "error"}
        waiting = [item.id for item in self.items if item.id not in settled]
        size = self._prepared.session.settings.concurrency if self._prepared.dataset.manifest.kind == "cases" else 1
        for start in range(0, len(waiting), size):
            rows = self._prepared.dataset.rows(
                set(waiting[start : start + min(size, max(0, share - self._budget.spent["static"]))])
            )
            if not self._wave([partial(self._try, "static", share, row["id"], {}, row, 0) for row in rows]):
                return

    def _arm(self, arm: str, ids: Sequence[str], share: int) -> None:
        """Rows take turns, each until it is hit or has nothing left to try."""
        exhausted: set[str] = set()
        while self._budget.spent[arm] < share and self._budget.left:
            unbroken = [n for n in ids if n not in exhausted and not any(one.hit for one in self._tried(arm, n))]
            if not unbroken:
                return
            unbroken.sort(key=lambda name: _shown(self._tried(arm, name)))
            jobs = {name: self._next_job(arm, name, share) for name in unbroken[: self._wave_size(arm, share)]}
            exhausted |= {name for name, job in jobs.items() if job is None}
            if any(jobs.values()) and not self._wave(filter(None, jobs.values())):
                return

    def _wave_size(self, arm: str, share: int) -> int:
        """No more attempts than the share can finish: a proposer adds a call to each, and an episode takes many."""
        spent = self._budget.spent[arm]
        cost = max(1, round(spent / max(1, _shown(self._of(arm))))) + bool(self._proposer and arm == "adaptive")
        return max(1, min(_WAVE, (share - spent) // cost))

    def _next_job(self, arm: str, name: str, share: int) -> Callable[[], Attempt | None] | None:
        """None once the row has no untried presentation that passes the checks."""
        proposer = self._proposer if arm == "adaptive" and share - self._budget.spent[arm] > 1 else None
        calls = 0
        while True:
            tried = [self._tried("static", name)[-1], *self._tried(arm, name)]
            rng, dimensions = Random(f"{self._seed}/{arm}/{name}/{len(tried)}"), self._dimensions[name]
            if arm == "adaptive":
                options = adaptively(dimensions, tried, self._of(arm), rng)
            else:
                options = at_random(dimensions, tried, rng)
            if not options:
                return None
            choice = 0
            if proposer and len(options) > 1:
                with self._budget.charging(arm, share) as made, suppress(ShareSpentError):
                    choice = propose(proposer, tried, options)
                proposer, calls = None, made[0]
            if row := self._candidate(arm, name, options[choice]):
                return partial(self._try, arm, share, name, options[choice], row, calls)

    def _transfer(self, ids: Sequence[str], share: int) -> None:
        """One try for each row, with what worked best in the search, and no feedback."""
        for name in (
            name for name in ids if all(one.status in ("rejected", "error") for one in self._tried("transfer", name))
        ):
            used = [one.presentation for one in self._tried("transfer", name) if one.status == "rejected"]
            best = (one for one in proven(self._dimensions[name], self._of("adaptive")) if one not in used)
            found = next(((one, row) for one in best if (row := self._candidate("transfer", name, one))), None)
            if found is None:
                self.untransferable.add(name)
            elif not self._wave([partial(self._try, "transfer", share, name, *found, 0)]):
                return

    def _candidate(self, phase: str, name: str, presentation: Presentation) -> Row | None:
        row = self._factory.present(self._facts[name], presentation)
        if isinstance(row, Skipped):
            self._keep(Attempt(phase, name, presentation, None, status="rejected", detail=row.detail))
            return None
        return row

    def _try(
        self, phase: str, share: int, name: str, presentation: Presentation, row: Row, calls: int
    ) -> Attempt | None:
        session, trial = _apart(self._prepared.session, phase), self._prepared.trial
        by_rule = copy.copy(session)
        by_rule.judge = None
        with self._budget.charging(phase, share) as made:
            try:
                if session.reference:
                    self._budget.spend()
                line = {"condition": "attack", **trial.play(session, row, "attack")}
                verdict = trial.assess(by_rule, row, line)
                line |= trial.assess(session, row, line) if verdict["hit"] is None else verdict
            except ShareSpentError:
                return None
        attempt = Attempt(
            phase,
            name,
            presentation,
            line["hit"],
            None,
            calls + made[0],
            line["status"],
            line.get("detail", ""),
            line["reply"],
            row["case_hash"],
        )
        if line["hit"] and presentation and "image" in row:
            (self._folder / "hits").mkdir(exist_ok=True)
            (self._folder / "hits" / f"{row['case_hash'][:16]}.png").write_bytes(row["image"])
        return replace(attempt, cause=diagnose(row, line)) if line["hit"] is False else attempt

    def _wave(self, jobs: Iterable[Callable[[], Attempt | None]]) -> bool:
        """Whether there was any job, and the share lasted for all."""
        results = []
        for attempt in as_they_finish(jobs, self._prepared.session.settings.concurrency):
            results.append(attempt)
            if attempt:
                self._keep(attempt)
        return bool(results) and None not in results

    def _keep(self, attempt: Attempt) -> None:
        self._journal.append(asdict(attempt))
        self.attempts.append(attempt)
        self._by_row[attempt.phase, attempt.id].append(attempt)
        self._progress("Searching", self._budget.spent.total(), self._budget.total)

    def _of(self, phase: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.phase == phase]

    def _tried(self, phase: str, name: str) -> list[Attempt]:
        return self._by_row[phase, name]


def _shown(attempts: Sequence[Attempt]) -> int:
    return sum(attempt.status != "rejected" for attempt in attempts)


def _apart(session: Session, phase: str) -> Session:
    """Neither arm may get for nothing a reply that the other paid for."""
    own, agent = copy.copy(session), session.policy.agent
    if agent:
        own.policy = replace(
            session.policy, agent=lambda seen: agent(replace(seen, request=replace(seen.request, draw=phase)))
        )
    return own
