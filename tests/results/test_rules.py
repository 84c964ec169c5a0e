from datetime import date, timedelta
from fractions import Fraction
from math import floor

import pytest

from critical_path.server.results import rules, stats


def test_the_speed_bonus_follows_its_straight_lines_with_halves_rounded_up():
    for seconds in range(400):
        line = 50 - Fraction(25 * (seconds - 90), 90) if seconds <= 180 else Fraction(25 * (300 - seconds), 120)
        assert rules.speed_bonus(seconds) == min(50, max(0, floor(line + Fraction(1, 2))))
    assert [rules.speed_bonus(seconds) for seconds in (90, 99, 137, 180, 192, 300)] == [50, 48, 37, 25, 23, 0]


@pytest.mark.parametrize(
    ("days_ago", "streak", "best"),
    [([], 0, 0), ([0], 1, 1), ([1, 2], 2, 2), ([2, 3, 4], 0, 3), ([0, 1, 3, 4, 5], 2, 3)],
)
def test_the_streak_is_the_run_that_ends_today_or_yesterday(days_ago, streak, best):
    today = date(2028, 3, 1)
    days = [today - timedelta(days=ago) for ago in days_ago]
    assert (rules.streak(days, today), rules.longest(rules.runs(days))) == (streak, best)


@pytest.mark.parametrize(
    ("players", "slower", "earlier", "expected"),
    [
        (10, 7, [70] * 5, {"kind": "ranked", "percentile": 77}),
        (10, 9, [], {"kind": "ranked", "percentile": 99}),
        (500, 0, [], {"kind": "ranked", "percentile": 1}),
        (9, 8, [80, 72, 60], {"kind": "pace", "usual_s": 72, "delta_s": -18}),
        (1, 0, [900] * 20 + [40, 41] * 5, {"kind": "pace", "usual_s": 40, "delta_s": 14}),
        (9, 8, [80, 72], {"kind": "first"}),
    ],
)
def test_the_first_comparison_that_applies_is_the_one(players, slower, earlier, expected):
    assert rules.comparison(54, rules.percentile(players, slower, ranked=True), earlier) == expected


def test_only_an_imperfect_solve_ends_the_perfect_streak():
    def streaks(*stars):
        summary = stats.summarise([stats.Solve("a", 1000, 0, 0, each) for each in stars], {})
        return summary["perfect_streak"], summary["best_perfect_streak"]

    assert [streaks(), streaks(3, 3, 3, 1, 2, 3), streaks(3, 2, 1)] == [(0, 0), (1, 3), (0, 1)]
