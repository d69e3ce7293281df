"""How often the 95% intervals hold the true value, on simulated traces of 1 to 48 cases each."""

from itertools import product

import numpy as np

from mma.scoring.metrics.intervals import difference_interval, rate_interval


def _traces(rng, clusters, mean, correlation):
    """Each trace's size, and its own rate, drawn so that its cases have that correlation."""
    weight = 1 / correlation - 1
    return rng.integers(1, 49, clusters), rng.beta(mean * weight, (1 - mean) * weight, clusters)


def rate_coverage(clusters, mean, correlation, trials=4000):
    rng, held = np.random.default_rng(0), 0
    for _ in range(trials):
        sizes, rates = _traces(rng, clusters, mean, correlation)
        low, high = rate_interval(list(zip(rng.binomial(sizes, rates).tolist(), sizes.tolist(), strict=True)))
        held += low <= mean <= high
    return held / trials


def difference_coverage(clusters, mean, correlation, trials=4000):
    """Against a second condition whose rate is half the first's, in every trace."""
    rng, held = np.random.default_rng(0), 0
    for _ in range(trials):
        sizes, rates = _traces(rng, clusters, mean, correlation)
        sums = rng.binomial(sizes, rates) - rng.binomial(sizes, rates / 2)
        low, high = difference_interval(list(zip(sums.tolist(), sizes.tolist(), strict=True)))
        held += low <= mean / 2 <= high
    return held / trials


if __name__ == "__main__":
    print("traces  rate: least, mean  difference: least, mean")
    for count in (3, 5, 10, 30, 100):
        grid = list(product([count], (0.02, 0.1, 0.3, 0.5, 0.9), (0.05, 0.3, 0.7)))
        found = [[measure(*cell, trials=2000) for cell in grid] for measure in (rate_coverage, difference_coverage)]
        print(f"{count:6}", *(f"{min(shares):.1%}, {np.mean(shares):.1%}" for shares in found), sep="    ")
