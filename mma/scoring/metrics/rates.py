"""A rate, a paired difference and a macro average, as summary.json holds them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from mma.scoring.metrics.intervals import Cluster, difference_interval, mean_interval, rate_interval

Figure = dict[str, Any]
FEW_CLUSTERS = 10


def rate(outcomes: Iterable[tuple[str, bool | None]], biased: bool = False) -> Figure:
    """From each case's cluster and outcome, which is None where it has no verdict.

    `biased` says that the cases with a verdict are no fair sample of all, so that only the bounds can be given.
    """
    listed = list(outcomes)
    clusters = _clusters((cluster, int(outcome)) for cluster, outcome in listed if outcome is not None)
    count, of = int(sum(hits for hits, _ in clusters)), sum(size for _, size in clusters)
    missing, known = len(listed) - of, of > 0 and not biased
    return {
        "value": count / of if known else None,
        "count": count,
        "of": of,
        "missing": missing,
        "clusters": len(clusters),
        "ci": list(rate_interval(clusters)) if known else None,
        "bounds": [count / len(listed), (count + missing) / len(listed)] if listed else None,
    }


def difference(pairs: Iterable[tuple[str, bool | None, bool | None]], biased: bool = False) -> Figure:
    """The first outcome less the second, over the cases that have both."""
    clusters = _clusters((cluster, a - b) for cluster, a, b in pairs if a is not None and b is not None)
    count = sum(size for _, size in clusters)
    known = count > 0 and not biased
    return {
        "value": sum(total for total, _ in clusters) / count if known else None,
        "pairs": count,
        "ci": list(difference_interval(clusters)) if known else None,
    }


def macro(groups: Sequence[dict[str, Figure]]) -> dict[str, Figure]:
    """Each figure with the groups weighed equally. A group that a figure does not apply to is left out of it."""
    averages = {}
    for name in [name for name, figure in groups[0].items() if "value" in figure] if groups else []:
        figures = [group[name] for group in groups if any(group[name].get(key) for key in ("of", "missing", "pairs"))]
        values = [figure["value"] for figure in figures]
        known = bool(values) and None not in values
        averages[name] = {
            "value": sum(values) / len(values) if known else None,
            "domains": len(values),
            "ci": list(mean_interval(values, [figure["ci"] for figure in figures])) if known else None,
        }
    return averages


def _clusters(values: Iterable[tuple[str, int]]) -> list[Cluster]:
    grouped: defaultdict[str, list[int]] = defaultdict(list)
    for cluster, value in values:
        grouped[cluster].append(value)
    return [(sum(grouped[cluster]), len(grouped[cluster])) for cluster in sorted(grouped)]
