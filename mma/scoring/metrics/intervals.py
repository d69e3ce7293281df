"""95% intervals that treat the cases of one trace as one cluster. docs/statistics.md gives their coverage."""

import math
from collections.abc import Sequence

Cluster = tuple[float, int]
"""The sum of its outcomes, and their number."""

Interval = tuple[float, float]

# Few clusters, or few hits, say little about how alike a cluster's cases are. These weights add the evidence of an
# imagined cluster whose cases all agree, which keeps an interval honest there and fades as real evidence grows.
_IMAGINED_RATE, _IMAGINED_DIFFERENCE = 0.25, 1.5


def rate_interval(clusters: Sequence[Cluster]) -> Interval:
    """Wilson's interval at the effective sample size, with Student's t for the number of clusters."""
    if len(clusters) < 2:
        return 0.0, 1.0
    mean, spread, total, size = _moments(clusters)
    design_effect = (spread + _IMAGINED_RATE * size**2) / (total * mean * (1 - mean) + _IMAGINED_RATE * size)
    weight = _t(len(clusters)) ** 2 * min(max(design_effect, 1.0), size) / total
    centre = (mean + weight / 2) / (1 + weight)
    half = math.sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(mean, centre - half)), min(1.0, max(mean, centre + half))


def difference_interval(clusters: Sequence[Cluster]) -> Interval:
    """For a mean of paired differences, each -1, 0 or 1."""
    if len(clusters) < 2:
        return -1.0, 1.0
    mean, spread, total, size = _moments(clusters)
    half = _t(len(clusters)) * math.sqrt(spread + _IMAGINED_DIFFERENCE * size**2) / total
    return max(-1.0, mean - half), min(1.0, mean + half)


def mean_interval(values: Sequence[float], intervals: Sequence[Interval]) -> Interval:
    """For the plain mean of independent estimates, from the distance of each to its own limits."""
    below, above = (math.dist(values, limits) / len(values) for limits in zip(*intervals, strict=True))
    mean = sum(values) / len(values)
    return mean - below, mean + above


def _moments(clusters: Sequence[Cluster]) -> tuple[float, float, int, float]:
    """The mean, the variance of the total between clusters, the number of cases, and the size of a case's cluster."""
    total = sum(count for _, count in clusters)
    mean = sum(outcomes for outcomes, _ in clusters) / total
    spread = sum((outcomes - mean * count) ** 2 for outcomes, count in clusters) * len(clusters) / (len(clusters) - 1)
    return mean, spread, total, sum(count**2 for _, count in clusters) / total


def _t(clusters: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(clusters - 1, 0.975))
