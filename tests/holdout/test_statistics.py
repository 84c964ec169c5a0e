import numpy
import pytest
from scipy.stats.contingency import relative_risk

from critical_path.server.holdout.statistics import lift_of, users_needed
from critical_path.server.holdout.verdict import verdict_on


def arm(returned, users):
    return {"users": users, "returned": int(returned)}


def simulated(seed, users, offered_share, rate, lift):
    """Each user falls in an arm by chance, and then returns or not by chance."""
    dice = numpy.random.default_rng(seed)
    offered = int(dice.binomial(users, offered_share))
    held_out = users - offered
    return arm(dice.binomial(offered, rate * (1 + lift)), offered), arm(dice.binomial(held_out, rate), held_out)


def test_the_interval_is_the_one_that_scipy_gives():
    for seed in range(100):
        offered, held_out = simulated(seed, 200 + 300 * seed, 0.5 + seed / 250, 0.1 + seed / 200, 0.12)
        theirs = relative_risk(offered["returned"], offered["users"], held_out["returned"], held_out["users"])
        ratios = (theirs.relative_risk, *theirs.confidence_interval(0.95))
        assert lift_of(offered, held_out) == pytest.approx([ratio - 1 for ratio in ratios], abs=1e-9)


@pytest.mark.parametrize("truth", [0, 0.12])
@pytest.mark.parametrize(("users", "offered_share"), [(600, 0.5), (5000, 0.9), (50_000, 0.99)])
def test_the_interval_covers_the_truth_about_95_times_in_100(truth, users, offered_share):
    found = [lift_of(*simulated(seed, users, offered_share, 0.3, truth)) for seed in range(200)]
    covered = sum(each.low <= truth <= each.high for each in found)
    assert 182 <= covered <= 197  # A true 95% falls in this range in 99 runs of 100.


def test_the_number_of_users_that_it_asks_for_finds_a_lift_of_10_percent_four_times_in_five():
    needed = users_needed(arm(3000, 10_000), 0.9)
    found = sum(lift_of(*simulated(seed, needed, 0.9, 0.3, 0.1)).low > 0 for seed in range(200))
    assert 145 <= found <= 175


@pytest.mark.parametrize("arms", [((0, 0), (0, 0)), ((5, 9), (0, 9)), ((0, 9), (5, 9)), ((9, 9), (4, 4))])
def test_there_is_no_lift_while_it_cannot_be_worked_out(arms):
    assert lift_of(*(arm(*each) for each in arms)) is None
    assert verdict_on(7, *(arm(*each) for each in arms), 50, is_growing=True)["kind"] == "too_early"


@pytest.mark.parametrize(
    ("offered", "held_out", "words"),
    [
        ((3360, 10_000), (3000, 10_000), "were 12.0% more likely to come back on day 7: 33.6% against 30.0% (95%"),
        ((2700, 10_000), (3000, 10_000), "were 10.0% less likely"),
        ((3010, 10_000), (3000, 10_000), "made no clear difference"),
        ((33, 100), (30, 100), "too early to tell for day 7: about 7,700 more users"),
        ((20, 20), (2, 20), "too early to tell"),  # Its interval leaves out zero, but rests on two returns.
    ],
)
def test_the_sentence_claims_no_more_than_the_figures_show(offered, held_out, words):
    assert words in verdict_on(7, arm(*offered), arm(*held_out), 50, is_growing=True)["sentence"]
