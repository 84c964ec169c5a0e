"""Tiles, the lit network and open ends."""

import pytest

from critical_path.engine import Attempt, Board, parse_net_id
from critical_path.engine.tiles import DOWN, LEFT, RIGHT, UP, quarters_between, turned
from tests.engine.boards import SNAKE, SPLIT, drawn, net_rows


def test_a_clockwise_turn_takes_up_to_right_to_down_to_left():
    assert [turned(UP, quarters) for quarters in range(5)] == [UP, RIGHT, DOWN, LEFT, UP]
    assert all(turned(mask) == (mask >> 1 | mask << 3) & 15 for mask in range(16))


def test_a_straight_is_never_more_than_one_turn_from_right():
    assert [quarters_between(5, 5), quarters_between(5, 10), quarters_between(RIGHT, UP)] == [0, 1, 3]


def test_no_turn_makes_a_corner_of_a_straight():
    with pytest.raises(ValueError, match="cannot be turned"):
        quarters_between(5, 3)


@pytest.mark.parametrize(("width", "height", "source"), [(5, 5, 12), (6, 6, 21), (7, 7, 24), (4, 3, 6), (1, 1, 0)])
def test_the_source_is_at_half_the_size(width, height, source):
    assert Board(width, height, bytes(width * height)).source == source


def test_only_tiles_joined_to_the_source_are_lit():
    board = drawn("╶─┐", "┌─┐", "└─╴")
    assert board.lit() == {3, 4, 5, 6, 7, 8}
    assert board.open_ends() == 2


def test_ends_do_not_wrap_round_the_walls():
    board = drawn("╵╶", "╴╷")
    assert (board.lit(), board.open_ends()) == ({3}, 4)
    assert (Attempt(board).lit, Attempt(board).open_ends) == (1 << 3, 4)


def test_a_board_with_no_leak_is_solved_only_if_it_is_whole():
    assert SNAKE.is_solved()
    assert SPLIT.open_ends() == 0
    assert not SPLIT.is_solved()


def test_no_decoy_from_net_is_called_solved():
    decoys = [parse_net_id(row[0]) for row in net_rows("net_decoys.tsv")]
    assert len(decoys) == 30
    for decoy in decoys:
        assert decoy.open_ends() == Attempt(decoy).open_ends == 0
        assert not decoy.is_solved()
        assert not Attempt(decoy).solved


@pytest.mark.parametrize(
    ("width", "height", "tiles", "why"),
    [(0, 1, b"", "at least one"), (2, 2, b"\1\1\1", "4 tiles, not 3"), (1, 1, b"\x10", "0 to 15")],
)
def test_a_malformed_board_cannot_be_made(width, height, tiles, why):
    with pytest.raises(ValueError, match=why):
        Board(width, height, tiles)
