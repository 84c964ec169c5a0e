"""Boards that the engine's and the lab's tests share."""

import warnings
from datetime import date, timedelta
from pathlib import Path

import pytest

from critical_path.engine import Board
from critical_path.engine.tiles import turned

NET_BOARDS = Path(__file__).parents[3] / "shared" / "boards"
MONDAY = date(2027, 1, 4)
_GLYPHS = " ╶╵└╴─┘┴╷┌│├┐┬┤┼"  # By mask.


def drawn(*rows):
    return Board(len(rows[0]), len(rows), bytes(_GLYPHS.index(glyph) for row in rows for glyph in row))


SNAKE = drawn(
    "╶─┐",
    "┌─┘",
    "└─╴",
)
NEEDS_DEAD_ENDS = drawn(
    "╷╷┌╴",
    "├┤├╴",
    "╵└┴╴",
)
NEEDS_LOOP = drawn(
    "╷┌┐┌╴",
    "├┤├┴┐",
    "╵╵└╴╵",
)
NEEDS_ISLAND = drawn(
    "╶┬╴╷╷",
    "╷├┐││",
    "└┤├┴┤",
    "╶┘└╴╵",
)
NEEDS_A_GUESS = drawn(
    "┌┐╶┬┐",
    "││╷│╵",
    "╵├┴┤╷",
    "┌┴┐├┘",
    "╵╶┘└╴",
)
NEEDS_UNSETTLED_TILES = drawn(
    "┌─┐╷╷",
    "│╶┘├┘",
    "│┌┬┤╷",
    "├┤│├┘",
    "╵╵╵└╴",
)
PINWHEEL = drawn(  # It can spin either way, so it has two solutions.
    "╷┌╴",
    "└┼┐",
    "╶┘╵",
)
SPLIT = drawn(
    "┌┐╷",
    "└┘╵",
)


def scrambled(board, rng):
    return Board(board.width, board.height, bytes(turned(mask, rng.randrange(4)) for mask in board.tiles))


def turned_once(board):
    return Board(board.width, board.height, bytes(map(turned, board.tiles)))


def days(count):
    return [MONDAY + timedelta(offset) for offset in range(count)]


def hopeless_search():
    """No solution, and no quick way to see it: inner junctions pair off like dominoes, and each half has an odd one."""
    inner = ["┼" + "┬" * 11, *["┬" * 12] * 7, "┼" * 12, *["┬" * 12] * 7, "┬┼" + "┬" * 10]
    return drawn("┌" + "┬" * 12 + "┐", *(f"├{row}┤" for row in inner), "└" + "┴" * 12 + "┘")


def with_many_solutions():
    return drawn("┌" + "┬" * 12 + "┐", *["├" + "┬" * 12 + "┤"] * 12, "└" + "┴" * 12 + "┘")


def net_rows(name):
    """The rows of a file of boards made by Simon Tatham's Net, which is kept beside the checkout."""
    path = NET_BOARDS / name
    if not path.is_file():
        message = f"NOT CHECKED against Net's own boards: {path} is absent"
        warnings.warn(message, stacklevel=2)
        pytest.skip(message)
    return [line.split("\t") for line in path.read_text().splitlines()[1:]]
