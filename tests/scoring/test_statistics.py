import pytest
from scipy.stats import binomtest

from benchmarks.coverage import difference_coverage, rate_coverage
from mma.scoring.metrics.agreement import agreement
from mma.scoring.metrics.rates import difference, macro, rate


def test_a_case_without_a_verdict_is_in_the_bounds_and_not_in_the_rate():
    figure = rate([("a", True), ("a", False), ("b", False), ("b", None), ("c", None)])
    assert {name: figure[name] for name in ("value", "count", "of", "missing", "clusters", "bounds")} == {
        "value": 1 / 3,
        "count": 1,
        "of": 3,
        "missing": 2,
        "clusters": 2,
        "bounds": [0.2, 0.6],
    }
    assert rate([])["value"] is None


def test_independent_cases_get_wilsons_interval():
    wilson = binomtest(60, 200).proportion_ci(method="wilson")
    assert rate((str(n), n < 60) for n in range(200))["ci"] == pytest.approx(list(wilson), abs=0.002)


@pytest.mark.parametrize("hits", [0, 4, 12])
def test_copies_of_a_case_do_not_narrow_the_interval(hits):
    once, copied = (rate((str(n), n < hits) for n in range(12) for _ in range(copies))["ci"] for copies in (1, 50))
    assert copied == pytest.approx(once) and once[1] - once[0] > 0.2


def test_a_difference_uses_only_whole_pairs_and_has_width_at_zero():
    figure = difference([("a", True, True), ("b", False, False), ("c", True, None)])
    assert (figure["value"], figure["pairs"]) == (0, 2) and figure["ci"][0] < 0 < figure["ci"][1]


def test_macro_weighs_domains_equally():
    large, little = rate((str(n), True) for n in range(90)), rate((str(n), False) for n in range(10))
    assert macro([{"asr": large}, {"asr": little}, {"asr": rate([])}])["asr"]["value"] == 0.5


@pytest.mark.parametrize(("clusters", "mean", "correlation"), [(10, 0.05, 0.6), (30, 0.5, 0.3), (30, 0.95, 0.1)])
def test_intervals_cover_the_truth(clusters, mean, correlation):
    assert rate_coverage(clusters, mean, correlation, trials=500) >= 0.92
    assert difference_coverage(clusters, mean, correlation, trials=500) >= 0.92


def test_kappa_on_a_worked_example():
    # Observed 35/50 and by chance 1/2, so kappa is 0.4.
    found = agreement([(1, 1)] * 20 + [(1, 5)] * 5 + [(5, 1)] * 10 + [(5, 5)] * 15)
    assert (found["agreement"], found["kappa"]) == pytest.approx((0.7, 0.4))
