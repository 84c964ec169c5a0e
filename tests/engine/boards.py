"""Boards that the engine's and the lab's tests share."""

from datetime import date, timedelta
from pathlib import Path

from critical_path.engine import Board, parse_net_id
from critical_path.engine.tiles import turned

NET_BOARDS = Path(__file__).with_name("net")
# Of Net's 253 boards with one solution, the only one that the four techniques cannot finish.
NET_NEEDS_A_GUESS = "9x9:9823c41acd7dc6db5b283385c1582bbaa216ebddeeed8215587b98186a34a24c981cad3b1bda5575c"
MONDAY = date(2027, 1, 4)
YEAR_SEED = b"a year"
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


def year():
    """Each of 365 days with a board that meets its terms, kept in a file since they take minutes to find.

    The first ten weeks are `daily_board(YEAR_SEED, day)`.
    """
    net_ids = Path(__file__).with_name("year.txt").read_text().split()
    return list(zip(days(365), map(parse_net_id, net_ids), strict=True))


def hopeless_search():
    """No solution, and no quick way to see it: inner junctions pair off like dominoes, and each half has an odd one."""
    inner = ["┼" + "┬" * 11, *["┬" * 12] * 7, "┼" * 12, *["┬" * 12] * 7, "┬┼" + "┬" * 10]
    return drawn("┌" + "┬" * 12 + "┐", *(f"├{row}┤" for row in inner), "└" + "┴" * 12 + "┘")


def with_many_solutions():
    return drawn("┌" + "┬" * 12 + "┐", *["├" + "┬" * 12 + "┤"] * 12, "└" + "┴" * 12 + "┘")


def net_rows(name):
    """The rows of a file of boards made by Simon Tatham's Net. `net/make.py` says how they were made."""
    return [line.split("\t") for line in (NET_BOARDS / name).read_text().splitlines()[1:]]
