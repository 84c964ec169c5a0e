"""Each measure, on boards small enough to work out on paper."""

import pytest

from critical_path.engine import BudgetError, analyze, parse_net_id
from tests.engine import boards
from tests.engine.boards import NEEDS_DEAD_ENDS, NEEDS_ISLAND, NEEDS_LOOP, SNAKE, drawn, turned_once


def graph(board):
    return [{each.tile: each.because for each in step} for step in analyze(turned_once(board)).steps]


def test_the_tile_mix_counts_shapes_however_they_are_turned():
    mix = analyze(drawn("╶╷─│─", "└┬┤┼ ")).tile_mix
    assert mix == {"dead_end": 2, "straight": 3, "corner": 1, "junction": 2, "four_way": 1, "blank": 1}


def test_a_corner_on_a_wall_settles_the_straight_beside_it_before_it_is_settled_itself():
    assert graph(SNAKE) == [{1: (), 2: (), 6: (), 7: ()}, {0: (1,), 3: (6,), 4: (), 5: (2,), 8: (7,)}]


def test_the_steps_go_as_far_as_edges_allow_before_they_use_dead_ends():
    assert graph(NEEDS_DEAD_ENDS) == [
        {4: (), 10: ()},
        {0: (4,), 8: (4,), 9: (10,), 11: (10,)},
        {3: (), 7: (11,)},
        {2: (3,), 6: (7, 10)},
        {1: (0, 2), 5: (6,)},
    ]


def test_a_loop_and_an_island_rest_on_the_settled_tiles_in_them():
    assert graph(NEEDS_LOOP)[8] == {6: (1, 2, 5), 7: (1, 2)}
    assert graph(NEEDS_ISLAND)[3] == {13: (3, 4, 8, 9, 14, 19), 18: (3, 4, 8, 9, 14, 19)}


@pytest.mark.parametrize(
    ("board", "hardest", "counts"),
    [
        (SNAKE, "edges", [9, 0, 0, 0]),
        (NEEDS_DEAD_ENDS, "dead_ends", [10, 2, 0, 0]),
        (NEEDS_LOOP, "loop", [13, 0, 2, 0]),
        (NEEDS_ISLAND, "island", [18, 0, 0, 2]),
    ],
)
def test_every_tile_is_counted_under_the_technique_that_settles_it(board, hardest, counts):
    analysis = analyze(board)
    assert (analysis.solutions, analysis.guess_free, analysis.hardest_technique) == (1, True, hardest)
    assert analysis.techniques == dict(zip(["edges", "dead_ends", "loop", "island"], counts, strict=True))


@pytest.mark.parametrize(
    ("board", "depth", "cascade"),
    [
        (drawn("╶─╴"), 1, 0),  # The walls settle all three.
        (SNAKE, 2, 1),
        (NEEDS_DEAD_ENDS, 5, 5),  # The chain is 10, 11, 7, 6, 5. Tile 9 also follows from 10.
        (NEEDS_LOOP, 9, 14),  # The chain is 5, 0, 1, 2, 3, 4, 9, 14, 13, and all else follows from 5 too.
    ],
)
def test_depth_is_the_longest_chain_and_the_cascade_is_the_most_that_follows_from_one_tile(board, depth, cascade):
    assert (analyze(board).depth, analyze(board).largest_cascade) == (depth, cascade)


@pytest.mark.parametrize(
    ("board", "longest", "mean"),
    [
        (drawn("╶─╴"), 0, 0),
        (SNAKE, 1, 1),
        (NEEDS_LOOP, 2, 22 / 20),  # Of 20 reasons, two lie across a diagonal.
        (NEEDS_ISLAND, 4, 1.44),  # Tile 18 is three rows and a column from tile 4.
    ],
)
def test_reach_is_the_rows_plus_columns_between_a_tile_and_its_reasons(board, longest, mean):
    assert (analyze(board).max_reach, analyze(board).mean_reach) == (longest, mean)


@pytest.mark.parametrize(
    ("board", "winding"),
    [
        (drawn(" "), 1),
        (drawn("╶┐", "╶┘"), 4 / 4),
        (drawn("┌┐", "╵╵"), 6 / 4),
        (SNAKE, 1.67),
        (NEEDS_DEAD_ENDS, 30 / 20),
    ],
)
def test_winding_is_the_way_along_the_pipes_over_the_direct_way(board, winding):
    assert analyze(turned_once(board)).winding == winding


def test_the_fewest_taps_are_clockwise_and_a_straight_needs_at_most_one():
    assert analyze(drawn("╵│╵")).min_taps == 1 + 1 + 3
    assert analyze(SNAKE).min_taps == 0


def test_with_two_solutions_the_fewest_taps_lead_to_the_nearer():
    assert analyze(drawn("╷┌╴", "└┼┐", "╶┘╴")).min_taps == 1
    assert analyze(drawn("╶┐╷", "┌┼┘", "╵└╷")).min_taps == 1


@pytest.mark.parametrize(("board", "solutions", "settled"), [(boards.PINWHEEL, 2, 1), (boards.NEEDS_A_GUESS, 1, 15)])
def test_a_board_that_needs_a_guess_is_measured_as_far_as_deduction_goes(board, solutions, settled):
    analysis = analyze(board)
    assert (analysis.solutions, analysis.guess_free, analysis.hardest_technique) == (solutions, False, None)
    assert sum(map(len, analysis.steps)) == settled


def test_an_impossible_board_has_no_steps_winding_or_taps():
    analysis = analyze(boards.SPLIT)
    assert (analysis.solutions, analysis.guess_free, analysis.steps) == (0, False, ())
    assert (analysis.winding, analysis.min_taps) == (None, None)


def test_with_too_many_solutions_to_list_the_fewest_taps_are_left_out():
    analysis = analyze(boards.with_many_solutions(), budget=50_000)
    assert (analysis.solutions, analysis.min_taps) == (2, None)


def test_a_search_that_settles_nothing_within_its_budget_is_refused():
    with pytest.raises(BudgetError):
        analyze(boards.hopeless_search(), budget=10_000)


def test_no_ambiguous_board_from_net_is_called_guess_free_and_all_others_but_one_are():
    for net_id, count in boards.net_rows("net_public.tsv"):
        assert analyze(parse_net_id(net_id)).guess_free == (count == "1" and net_id != boards.NET_NEEDS_A_GUESS), net_id
