"""Daily boards, the fallback pool and boards made to order."""

import hashlib
from datetime import timedelta
from itertools import islice

import pytest

from critical_path.engine import (
    GenerationError,
    analyze,
    daily_board,
    daily_size,
    fallback_board,
    generate,
    parse_net_id,
    solve,
)
from critical_path.engine.deduction import hardest_technique
from critical_path.engine.generator import SeededRandom, may_be_daily
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.engine.pool import POOL
from tests.engine.boards import MONDAY, days
from tests.engine.oracle import every_solution

SIZES = [5, 5, 6, 6, 6, 7, 7]
NEEDS = ["edges", "dead_ends", "edges", "dead_ends", "loop", "loop", "island"]


def fair_solution(board):
    """Asserts what every generated board promises."""
    result = solve(board)
    assert result.count == 1, board.net_id
    assert hardest_technique(board) is not None
    assert 15 not in board.tiles
    assert sum(mask != right for mask, right in zip(board.tiles, result.solution.tiles, strict=True)) >= 0.6 * len(
        board.tiles
    )
    return result.solution


def daily_solution(board, day):
    assert board.width == board.height == daily_size(day) == SIZES[day.weekday()]
    assert hardest_technique(board) == hardest_technique(board, partial=False) == NEEDS[day.weekday()]
    solution = fair_solution(board)
    assert may_be_daily(solution)
    return solution


def digest(boards):
    return hashlib.sha256(" ".join(board.net_id for board in boards).encode()).hexdigest()[:16]


@pytest.mark.slow
def test_ten_years_of_boards_are_fair_and_none_repeats():
    solutions = {daily_solution(daily_board(b"ten years", day), day) for day in days(3_653)}
    assert len(solutions) == 3_653


def test_brute_force_agrees_that_each_daily_board_has_one_solution():
    for day in days(70):
        assert len(every_solution(daily_board(b"brute force", day))) == 1


def test_within_a_size_later_days_need_harder_deductions():
    week = [analyze(daily_board(b"week", day)) for day in days(7)]
    order = [(each.board.width, TECHNIQUES.index(each.hardest_technique)) for each in week]
    assert order == sorted(set(order))


def test_a_board_depends_on_both_the_seed_and_the_day():
    boards = {daily_board(seed, MONDAY + timedelta(weeks=week)) for seed in (b"", b"a", b"b") for week in (0, 1)}
    assert len(boards) == 6


def test_seeds_never_drift():
    dice = SeededRandom(b"pinned", "test")
    assert [dice.below(1_000) for _ in range(300)][::100] == [756, 353, 150]
    assert daily_board(b"pinned", MONDAY).net_id == "5x5:2ea592915d9baad5a1694cc62"
    assert digest(daily_board(b"pinned", day) for day in days(28)) == "6c9ac3f1608f1c1d"
    assert digest(fallback_board(b"pinned", day) for day in days(28)) == "b73c62a82fec46a9"
    assert digest(next(generate(size, b"pinned")) for size in range(3, 26)) == "d0c48f0a987fa12a"


def test_a_search_that_overruns_its_budget_fails():
    with pytest.raises(GenerationError, match="no 7x7 board that needs island turned up in 2 tries"):
        daily_board(b"pinned", MONDAY + timedelta(6), budget=100)


def test_every_board_in_the_fallback_pool_is_fit_for_its_weekday_and_all_are_used_before_one_returns():
    solutions = [daily_solution(fallback_board(b"seed", day), day) for day in days(sum(map(len, POOL)))]
    assert len(set(solutions)) == len(solutions)
    assert set(solutions) == {parse_net_id(net_id) for weekday in POOL for net_id in weekday}


def test_a_fallback_board_is_dealt_by_the_seed():
    assert len({fallback_board(bytes([seed]), MONDAY) for seed in range(50)}) == 50


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 9, 12, 25])
def test_boards_made_to_order_are_fair_and_can_never_be_a_daily_board(size):
    for board in islice(generate(size, b"order"), 10 if size < 10 else 2):
        assert board.width == board.height == size
        assert not may_be_daily(fair_solution(board))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_board_can_be_ordered_by_its_hardest_technique(technique):
    assert {analyze(board).hardest_technique for board in islice(generate(7, b"", technique), 3)} == {technique}


@pytest.mark.parametrize(
    ("size", "technique", "why"), [(2, None, "from 3 to 25"), (26, None, "from 3 to 25"), (5, "luck", "one of edges")]
)
def test_an_order_that_is_not_offered_is_refused_before_any_search(size, technique, why):
    with pytest.raises(ValueError, match=why):
        generate(size, b"", technique)
