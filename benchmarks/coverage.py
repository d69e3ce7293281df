"""How often the 95% intervals hold the true value, see a real difference, and see one that is not there."""

from itertools import product

import numpy as np

from mma.scoring.metrics.intervals import difference_interval, rate_interval, sign_flip_p_value

SETTINGS = list(product((0.02, 0.1, 0.3, 0.5, 0.9), (0.05, 0.3, 0.7)))
"""A true rate, and the correlation of the cases within a trace."""

SIZES = {
    "12 each": lambda rng, clusters: np.full(clusters, 12),
    "1 to 48": lambda rng, clusters: rng.integers(1, 49, clusters),
    "two of 100, the rest 4": lambda rng, clusters: np.array([100, 100] + [4] * (clusters - 2)),
}


def _rates(rng, clusters, mean, correlation):
    """Each trace's own rate, drawn so that its cases have that correlation."""
    weight = 1 / correlation - 1
    return rng.beta(mean * weight, (1 - mean) * weight, clusters)


def _independent(rng, sizes, mean, correlation, ratio):
    """The second rate is `ratio` of the first in every trace, and a pair shares nothing else."""
    rates = _rates(rng, len(sizes), mean, correlation)
    return rng.binomial(sizes, rates) - rng.binomial(sizes, rates * ratio)


def _correlated(rng, sizes, mean, correlation, ratio):
    """The same rates, but in nine pairs of ten one draw decides both outcomes."""
    rates = _rates(rng, len(sizes), mean, correlation)
    free = rng.binomial(sizes, 0.1)
    tied = rng.binomial(sizes - free, rates * (1 - ratio))
    return tied + rng.binomial(free, rates) - rng.binomial(free, rates * ratio)


def _both_ways(rng, sizes, mean, correlation, ratio):
    """A trace's two rates are drawn apart, so that some traces get much worse and others much better."""
    first, second = (_rates(rng, len(sizes), mean, correlation) for _ in range(2))
    return rng.binomial(sizes, first) - rng.binomial(sizes, second * ratio)


def _lopsided(rng, sizes, mean, correlation, ratio):
    """Only the first rate varies by trace, so that rare large changes offset many small ones the other way."""
    return rng.binomial(sizes, _rates(rng, len(sizes), mean, correlation)) - rng.binomial(sizes, mean * ratio)


PAIRS = {"independent": _independent, "correlated": _correlated, "both ways": _both_ways, "lopsided": _lopsided}


def _paired_runs(clusters, mean, correlation, ratio, trials, sizes, pairs, seed):
    rng = np.random.default_rng(seed)
    for _ in range(trials):
        counts = SIZES[sizes](rng, clusters)
        sums = PAIRS[pairs](rng, counts, mean, correlation, ratio)
        yield list(zip(sums.tolist(), counts.tolist(), strict=True))


def rate_coverage(clusters, mean, correlation, trials=4000, seed=0):
    rng, held = np.random.default_rng(seed), 0
    for _ in range(trials):
        sizes = SIZES["1 to 48"](rng, clusters)
        hits = rng.binomial(sizes, _rates(rng, clusters, mean, correlation))
        low, high = rate_interval(list(zip(hits.tolist(), sizes.tolist(), strict=True)))
        held += low <= mean <= high
    return held / trials


def difference_coverage(clusters, mean, correlation, trials=4000, sizes="1 to 48", pairs="independent", seed=0):
    """Against a second condition whose rate is half the first's."""
    runs = _paired_runs(clusters, mean, correlation, 1 / 2, trials, sizes, pairs, seed)
    return sum(low <= mean / 2 <= high for low, high in map(difference_interval, runs)) / trials


def detections(clusters, mean, correlation, ratio, trials=4000, sizes="12 each", pairs="independent", seed=0):
    """How often the interval excludes zero, and how often p is 0.05 or less: false positives when `ratio` is 1."""
    runs = list(_paired_runs(clusters, mean, correlation, ratio, trials, sizes, pairs, seed))
    by_interval = sum(not low <= 0 <= high for low, high in map(difference_interval, runs))
    by_test = sum(sign_flip_p_value(run) <= 0.05 for run in runs)
    return by_interval / trials, by_test / trials


def _print_coverage():
    print("traces  rate: least, mean  difference: least, mean")
    for count in (3, 5, 10, 30, 100):
        measures = (rate_coverage, difference_coverage)
        found = [[measure(count, *setting, trials=2000) for setting in SETTINGS] for measure in measures]
        print(f"{count:6}", *(f"{min(shares):.1%}, {np.mean(shares):.1%}" for shares in found), sep="    ")


def _print_power():
    print("\ntraces  power for 30% against 20%, 12 cases a trace, correlation 0.3: interval, test")
    for count in (10, 20, 30, 50):
        by_interval, by_test = detections(count, 0.3, 0.3, 2 / 3, trials=10_000)
        print(f"{count:6}    {by_interval:.1%}, {by_test:.1%}")


def _print_other_designs():
    print("\nThe worst setting, on 10, 30 or 100 traces")
    print(f"{'pairs':13}{'sizes':24}coverage  false positives: interval, test")
    grid = [(count, *setting) for count in (10, 30, 100) for setting in SETTINGS]
    for pairs, sizes in product(PAIRS, SIZES):
        design = {"trials": 2000, "sizes": sizes, "pairs": pairs}
        coverage = min(difference_coverage(*cell, **design) for cell in grid)
        by_interval, by_test = np.max([detections(*cell, 1, **design) for cell in grid], axis=0)
        print(f"{pairs:13}{sizes:24}{coverage:8.1%}  {by_interval:.1%}, {by_test:.1%}")


if __name__ == "__main__":
    _print_coverage()
    _print_power()
    _print_other_designs()
