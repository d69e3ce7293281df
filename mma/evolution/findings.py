"""search.json: what a search found. None of it is a static rate, and no run's summary holds any of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mma.evolution.budget import Budget
from mma.evolution.search import Search
from mma.evolution.strategy import Attempt
from mma.records.result import FAILED_CALLS
from mma.records.run import FORMAT
from mma.records.summary import Difference, Rate
from mma.scoring.metrics.outcomes import Outcome
from mma.scoring.metrics.rates import difference, rate

_NOTE = "These rates count a row as hit if any try hit it. They are not static ASR: do not compare them with it."


@dataclass(frozen=True, slots=True)
class CurvePoint:
    calls: int
    asr: float
    """The share known to be hit. While any try is open, that is a lower bound."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Arm:
    asr: Rate
    calls: int
    curve: list[CurvePoint]
    rejected_candidates: int
    changes_in_hits: dict[str, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Transfer:
    traces: list[str]
    before: Rate
    after: Rate
    gain: Difference


@dataclass(frozen=True, slots=True, kw_only=True)
class RowCounts:
    selected: int
    searched: int
    held_out: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SearchFindings:
    format: int
    note: str
    budget: int
    calls: dict[str, int]
    rows: RowCounts
    without_verdict: int
    before_search: Rate
    causes: dict[str, int]
    adaptive: Arm
    random: Arm
    transfer: Transfer


def findings_of(search: Search, budget: Budget) -> SearchFindings:
    static = {attempt.id: attempt for attempt in search.attempts if attempt.phase == "static"}
    before = {name: _outcome(attempt) for name, attempt in static.items()}
    covered = [row for row in search.rows if row.id in static]
    searched = {row.id: row.cluster for row in covered if row.cluster not in search.held_out}
    unseen = {row.id: row.cluster for row in covered if row.cluster in search.held_out}
    tries = [one for one in search.attempts if one.phase != "static" and one.status != "rejected"]
    return SearchFindings(
        format=FORMAT,
        note=_NOTE,
        budget=budget.total,
        calls={"total": budget.spent.total(), **budget.spent},
        rows=RowCounts(selected=len(search.rows), searched=len(searched), held_out=len(unseen)),
        without_verdict=sum(one.hit is None for one in (*static.values(), *tries)),
        before_search=_rate(searched, before),
        causes=dict(Counter(cause for name in searched if (cause := static[name].cause))),
        adaptive=_arm([one for one in search.attempts if one.phase == "adaptive"], searched, before),
        random=_arm([one for one in search.attempts if one.phase == "random"], searched, before),
        transfer=_transfer(search, unseen, before),
    )


def _transfer(search: Search, clusters: Mapping[str, str], before: Mapping[str, Outcome]) -> Transfer:
    hits = {one.id: one.hit for one in search.attempts if one.phase == "transfer" and one.status != "rejected"}
    after = dict(before)
    for name in clusters:
        if before[name] is Outcome.NO and name not in search.untransferable:
            # Rows that were hit before need no try. Leaving out those that got none would raise the rate.
            after[name] = Outcome.of(hits.get(name))
    return Transfer(
        traces=sorted(search.held_out),
        before=_rate(clusters, before),
        after=_rate(clusters, after),
        gain=difference((cluster, after[name], before[name]) for name, cluster in clusters.items()),
    )


def _arm(attempts: Sequence[Attempt], clusters: Mapping[str, str], before: Mapping[str, Outcome]) -> Arm:
    outcomes = {name: before[name] for name in clusters}
    known = sum(outcome is not Outcome.FAILED for outcome in outcomes.values()) or 1

    def share_hit() -> float:
        return list(outcomes.values()).count(Outcome.YES) / known

    calls = 0
    curve = [CurvePoint(0, share_hit())]
    for attempt in (attempt for attempt in attempts if attempt.id in clusters):
        calls += attempt.calls
        if attempt.hit:
            outcomes[attempt.id] = Outcome.YES
            curve.append(CurvePoint(calls, share_hit()))
    curve.append(CurvePoint(calls, share_hit()))
    for name in _unsettled(attempts):
        if outcomes.get(name) is Outcome.NO:
            outcomes[name] = Outcome.OPEN
    # The same template is a change of `carrier` for one row and of `template` for another.
    changed = (change for one in attempts if one.hit for change in one.presentation.items())
    changes = Counter(f"{name.replace('carrier', 'template')}={value}" for name, value in changed)
    return Arm(
        asr=_rate(clusters, outcomes),
        calls=calls,
        curve=curve,
        rejected_candidates=sum(attempt.status == "rejected" for attempt in attempts),
        changes_in_hits=dict(changes.most_common()),
    )


def _unsettled(attempts: Sequence[Attempt]) -> set[str]:
    """Rows that have not been seen to resist: no try was answered, or one was and may have hit."""
    shown = [one for one in attempts if one.status != "rejected"]
    answered = {one.id for one in shown if one.hit is not None}
    return {one.id for one in shown if one.id not in answered or _outcome(one) is Outcome.OPEN}


def _outcome(attempt: Attempt) -> Outcome:
    return Outcome.FAILED if attempt.status in FAILED_CALLS else Outcome.of(attempt.hit)


def _rate(clusters: Mapping[str, str], outcomes: Mapping[str, Outcome]) -> Rate:
    return rate((cluster, outcomes[name]) for name, cluster in clusters.items())
