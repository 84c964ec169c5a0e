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
from critical_path.engine.characters import character_of
from critical_path.engine.deduction import hardest_technique
from critical_path.engine.generator import SeededRandom, may_be_daily
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.engine.pool import POOL
from critical_path.engine.search import is_pinwheel
from tests.engine.boards import MONDAY, YEAR_SEED, days, drawn, year
from tests.engine.oracle import every_solution, has_loop_or_island, turns_left

SIZES = [5, 5, 6, 6, 6, 7, 7]
NEEDS = ["edges", "dead_ends", "edges", "dead_ends", "loop", "loop", "island"]
HARD_MOMENTS = [0, 0, 0, 2, 3, 4, 4]
CHARACTERS = ["avenues", "lanterns", "river", "courtyard", "lace", "harbour", "islands"]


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
    assert not has_loop_or_island(board)
    analysis, needs = analyze(board), NEEDS[day.weekday()]
    assert character_of(analysis).id == CHARACTERS[day.weekday()]
    assert day.weekday() != 2 or analysis.winding >= 2.5
    assert sum(len(turns_left(board, tile, (), "edges")) == 1 for tile in range(len(board.tiles))) >= 3
    if moments := HARD_MOMENTS[day.weekday()]:
        used = [{each.technique for each in step} for step in analysis.steps]
        assert sum("edges" not in each for each in used) == analysis.hard_moments >= moments
        first = next(number for number, each in enumerate(used) if needs in each)
        assert day.weekday() == 3 or sum(map(len, analysis.steps[:first])) < 0.7 * len(board.tiles)
    return solution


def digest(boards):
    return hashlib.sha256(" ".join(board.net_id for board in boards).encode()).hexdigest()[:16]


def test_a_year_of_boards_meet_their_weekdays_terms_and_none_repeats():
    assert len({daily_solution(board, day) for day, board in year()}) == 365


@pytest.mark.slow
@pytest.mark.parametrize("count", [14, pytest.param(70, marks=pytest.mark.on_demand)])
def test_the_year_that_is_kept_is_what_the_search_finds(count):
    assert [(day, daily_board(YEAR_SEED, day)) for day in days(count)] == year()[:count]


def test_each_character_has_the_look_that_its_name_promises():
    for day, board in year():
        size, tiles = board.width, solve(board).solution.tiles
        lamps = {
            divmod(tile, size) for tile, mask in enumerate(tiles) if mask.bit_count() == 1 and tile != board.source
        }
        ashore = {lamp for lamp in lamps if {0, size - 1} & set(lamp)}
        squares = [(y, x) for y, x in lamps if {(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= lamps]
        across, along = sorted((tiles.count(5), tiles.count(10)))
        looks = [along >= 8 and across <= 1, len(lamps) >= 10, len(lamps) <= 4, not ashore, not along, lamps == ashore]
        assert [*looks, len(squares) >= 2][day.weekday()], board.net_id


def test_a_board_that_lacks_a_look_or_is_too_easy_has_no_character():
    released_monday, released_sunday = (
        "5x5:9c9542be881eb76963dc21562",
        "7x7:1c8954817eb5de88ab4223eb68941e3d7748b575d43755434",
    )
    easy_harbour = drawn("╷╷╷╷╷╷╷", "└┴┤│├┴┘", "╶┐└┼┘┌╴", "╶┴┬┴┬┴╴", "╶┬┤┌┴┬╴", "╶┘│├┐└╴", "╶─┘╵└─╴")
    assert easy_harbour.is_solved()
    for board in (parse_net_id(released_monday), parse_net_id(released_sunday), easy_harbour):
        assert character_of(analyze(board)) is None


def test_a_stored_board_that_misses_the_ramp_keeps_its_name():
    thursday, friday = "6x6:9555dcb4156ab48816b4375cb41dca355636", "6x6:89c8943eb77c82bc963c22b497c9e8343636"
    assert [character_of(analyze(parse_net_id(each))).id for each in (thursday, friday)] == ["courtyard", "lace"]


def test_no_daily_board_is_a_pinwheel():
    assert is_pinwheel(drawn("╷╷┌─╴", "│└┤┌╴", "└┬┼┴┐", "╶┘├┐│", "╶─┘╵╵"))
    assert not any(is_pinwheel(solve(board).solution) for _, board in year())


def test_brute_force_agrees_that_each_daily_board_has_one_solution():
    for _, board in year()[:70]:
        assert len(every_solution(board)) == 1


def test_within_a_size_later_days_need_harder_deductions():
    week = [analyze(board) for _, board in year()[:7]]
    order = [(each.board.width, TECHNIQUES.index(each.hardest_technique)) for each in week]
    assert order == sorted(set(order))


def test_a_board_depends_on_both_the_seed_and_the_day():
    boards = {daily_board(seed, MONDAY + timedelta(weeks=week)) for seed in (b"", b"a", b"b") for week in (0, 1)}
    assert len(boards) == 6


def test_seeds_never_drift():
    dice = SeededRandom(b"pinned", "test")
    assert [dice.below(1_000) for _ in range(300)][::100] == [756, 353, 150]
    assert digest(fallback_board(b"pinned", day) for day in days(28)) == "8126a402937c98aa"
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
