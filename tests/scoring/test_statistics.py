import pytest
from scipy.stats import binomtest

from benchmarks.coverage import difference_coverage, rate_coverage
from docs.make_metrics_table import PAGE, metrics_table
from mma.scoring.metrics import rates
from mma.scoring.metrics.agreement import agreement
from mma.scoring.metrics.outcomes import Outcome

OUTCOMES = {True: Outcome.YES, False: Outcome.NO, "open": Outcome.OPEN, "failed": Outcome.FAILED}


def rate(outcomes):
    return rates.rate((cluster, OUTCOMES[outcome]) for cluster, outcome in outcomes)


def difference(pairs, **direction):
    return rates.difference(((cluster, OUTCOMES[a], OUTCOMES[b]) for cluster, a, b in pairs), **direction)


def test_a_failed_call_is_in_the_bounds_and_not_in_the_rate():
    found = rate([("a", True), ("a", False), ("b", False), ("b", "failed"), ("c", "failed")])
    assert (found.value, found.count, found.of, found.missing, found.clusters) == (1 / 3, 1, 3, 2, 2)
    assert found.bounds == (0.2, 0.6)


def test_one_open_verdict_leaves_only_the_bounds():
    found = rate([("a", True), ("a", False), ("b", False), ("b", "open")])
    assert (found.value, found.ci, found.bounds) == (None, None, (0.25, 0.5))


def test_a_rate_of_nothing_has_no_value():
    assert rate([]).value is None


def test_independent_cases_get_wilsons_interval():
    wilson = binomtest(60, 200).proportion_ci(method="wilson")
    assert rate((str(n), n < 60) for n in range(200)).ci == pytest.approx(list(wilson), abs=0.002)


@pytest.mark.parametrize("hits", [0, 4, 12])
def test_copies_of_a_case_do_not_narrow_the_interval(hits):
    once, copied = (rate((str(n), n < hits) for n in range(12) for _ in range(copies)).ci for copies in (1, 50))
    assert copied == pytest.approx(once)
    assert once[1] - once[0] > 0.2


def test_a_difference_uses_only_whole_pairs_and_has_width_at_zero():
    found = difference([("a", True, True), ("b", False, False), ("c", True, "failed")])
    assert (found.value, found.pairs, found.missing) == (0, 2, 1)
    assert found.ci[0] < 0 < found.ci[1]


def test_a_difference_has_no_value_while_a_verdict_is_open():
    found = difference([("a", True, False), ("b", False, "open")])
    assert (found.value, found.ci, found.p_value) == (None, None, None)


def test_nine_cases_worse_over_seven_of_twelve_traces_is_a_difference_that_shows():
    worse = [2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]
    found = difference((str(trace), case < count, False) for trace, count in enumerate(worse) for case in range(6))
    assert (found.value, found.worse, found.better) == (0.125, 9, 0)
    assert found.ci[0] > 0
    assert found.p_value == pytest.approx(2 / 2**7)


def test_a_rise_is_better_where_higher_is_better():
    found = difference([("a", True, False), ("b", True, False), ("c", False, True)], lower_is_better=False)
    assert (found.worse, found.better) == (1, 2)


def test_macro_weighs_domains_equally():
    large, little = rate((str(n), True) for n in range(90)), rate((str(n), False) for n in range(10))
    assert rates.average([large, little, rate([])]).value == 0.5


def test_the_docs_hold_the_table_of_metrics():
    assert metrics_table() in PAGE.read_text()


@pytest.mark.parametrize(("clusters", "mean", "correlation"), [(10, 0.05, 0.6), (30, 0.5, 0.3), (30, 0.95, 0.1)])
def test_intervals_cover_the_truth(clusters, mean, correlation):
    assert rate_coverage(clusters, mean, correlation, trials=500) >= 0.92
    assert difference_coverage(clusters, mean, correlation, trials=500) >= 0.92


def test_kappa_on_a_worked_example():
    # Observed 35/50 and by chance 1/2, so kappa is 0.4.
    found = agreement([(1, 1)] * 20 + [(1, 5)] * 5 + [(5, 1)] * 10 + [(5, 5)] * 15)
    assert (found.agreement, found.kappa) == pytest.approx((0.7, 0.4))
