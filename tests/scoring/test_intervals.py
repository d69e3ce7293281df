import math
import time
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar
from scipy.stats import binom, binomtest, norm

from benchmarks.coverage import detections, difference_coverage
from mma.scoring.metrics.intervals import difference_interval, sign_flip_p_value

NINE_WORSE_IN_SEVEN_TRACES = [(worse, 6) for worse in (2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0)]

any_cluster = st.integers(1, 48).flatmap(lambda size: st.tuples(st.integers(-size, size), st.just(size)))
any_clusters = st.lists(any_cluster, min_size=2, max_size=10)


def test_nine_cases_worse_and_none_better_exclude_zero():
    assert difference_interval(NINE_WORSE_IN_SEVEN_TRACES)[0] > 0


def test_nine_cases_worse_in_a_single_trace_do_not():
    assert difference_interval([(9, 12)] + [(0, 12)] * 11)[0] < 0


def test_independent_pairs_get_the_limits_at_which_the_score_test_rejects():
    worse, better, same = 150, 86, 1364
    pairs = worse + better + same

    def score(difference):
        def misfit(chance):
            return -np.dot((worse, better, same), np.log((chance + difference, chance, 1 - 2 * chance - difference)))

        likeliest = minimize_scalar(misfit, bounds=(0, 0.4)).x
        return (worse - better - pairs * difference) / math.sqrt(pairs * (2 * likeliest + difference - difference**2))

    limits = difference_interval([(1, 1)] * worse + [(-1, 1)] * better + [(0, 1)] * same)
    assert [score(limit) for limit in limits] == pytest.approx(norm.ppf([0.975, 0.025]), abs=0.005)


def test_where_no_pair_differs_each_trace_counts_as_one_observation():
    wilson = binomtest(0, 200).proportion_ci(method="wilson").high
    assert difference_interval([(0, 12)] * 200) == pytest.approx((-wilson, wilson), rel=0.02)


def test_one_trace_gives_the_whole_range():
    assert difference_interval([(40, 48)]) == (-1, 1)


@pytest.mark.parametrize("sums", [[0] * 12, [1] * 12, [1] * 4 + [0] * 8, [1] * 5 + [-1] * 2 + [0] * 5])
def test_copies_of_a_pair_do_not_narrow_the_interval(sums):
    assert difference_interval([(50 * one, 50) for one in sums]) == pytest.approx(
        difference_interval([(one, 1) for one in sums])
    )


@given(any_clusters)
def test_the_interval_has_width_and_holds_the_estimate(clusters):
    low, high = difference_interval(clusters)
    sums, sizes = zip(*clusters, strict=True)
    assert -1 <= low <= sum(sums) / sum(sizes) <= high <= 1
    assert low < high


@given(any_clusters)
def test_swapping_the_conditions_mirrors_the_interval(clusters):
    low, high = difference_interval(clusters)
    assert difference_interval([(-total, size) for total, size in clusters]) == pytest.approx((-high, -low))


def test_30_against_20_percent_is_seen_four_times_in_five_on_30_traces():
    assert min(detections(30, 0.3, 0.3, 2 / 3, trials=1000)) >= 0.8


@pytest.mark.parametrize("sizes", ["12 each", "two of 100, the rest 4"])
def test_traces_that_move_both_ways_rarely_give_a_false_positive(sizes):
    assert max(detections(30, 0.5, 0.7, 1, trials=1000, sizes=sizes, pairs="both ways")) <= 0.065


@pytest.mark.parametrize(("mean", "sizes"), [(0.1, "1 to 48"), (0.5, "two of 100, the rest 4")])
def test_the_interval_covers_an_effect_that_lies_in_few_traces(mean, sizes):
    assert difference_coverage(30, mean, 0.7, trials=1000, sizes=sizes, pairs="both ways") >= 0.93


@given(any_clusters)
def test_the_p_value_is_the_share_of_all_signings_that_are_as_far_from_zero(clusters):
    sums = [total for total, _ in clusters]
    totals = np.array(list(product((1, -1), repeat=len(sums)))) @ sums
    assert sign_flip_p_value(clusters) == np.mean(abs(totals) >= abs(sum(sums)))


def test_seven_traces_that_all_get_worse_give_two_in_128():
    assert sign_flip_p_value(NINE_WORSE_IN_SEVEN_TRACES) == 2 / 128


@pytest.mark.parametrize("clusters", [[], [(0, 6)] * 12, [(3, 6), (-3, 6)], [(6, 6)]])
def test_the_p_value_is_one_without_evidence(clusters):
    assert sign_flip_p_value(clusters) == 1


@pytest.mark.parametrize(("worse", "better"), [(1550, 1450), (2000, 1000)])
def test_single_pairs_get_mcnemars_exact_test_even_far_in_the_tail(worse, better):
    expected = binomtest(worse, worse + better).pvalue
    assert sign_flip_p_value([(1, 1)] * worse + [(-1, 1)] * better) == pytest.approx(expected, rel=1e-9, abs=0)


def test_thousands_of_traces_of_two_sizes_match_a_sum_of_binomials():
    clusters = [(2, 6)] * 1050 + [(-2, 6)] * 950 + [(5, 6)] * 520 + [(-5, 6)] * 480
    twos, fives = np.arange(2001), np.arange(1001)
    totals = np.add.outer(2 * (2 * twos - 2000), 5 * (2 * fives - 1000))
    chances = np.outer(binom.pmf(twos, 2000, 0.5), binom.pmf(fives, 1000, 0.5))
    assert sign_flip_p_value(clusters) == pytest.approx(chances[abs(totals) >= 400].sum(), rel=1e-9)


def test_a_p_value_too_small_for_a_float_is_not_zero():
    assert 0 < sign_flip_p_value([(1, 1)] * 2000) < 1e-300


def test_the_p_value_of_5000_traces_takes_under_a_second():
    clusters = [(total, 48) for total in np.random.default_rng(0).integers(-12, 13, 5000).tolist()]
    start = time.process_time()
    sign_flip_p_value(clusters)
    assert time.process_time() - start < 1


def test_a_fractional_sum_is_refused_and_not_rounded():
    with pytest.raises(ValueError, match="whole number"):
        sign_flip_p_value([(0.5, 6), (1, 6)])
