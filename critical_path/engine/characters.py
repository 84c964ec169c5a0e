"""The seven characters of the daily boards: how each looks, and what its solve asks."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import takewhile
from typing import Literal

from critical_path.engine.analyzer import Analysis, solution_of, winding
from critical_path.engine.board import Board
from critical_path.engine.knowledge import Knowledge, Technique, borders_of
from critical_path.engine.tiles import DOWN, LEFT, RIGHT, SIDES, UP

CharacterId = Literal["avenues", "lanterns", "river", "courtyard", "lace", "harbour", "islands"]
EARLY = 0.7  # From Friday, the hardest technique is needed before this share of the tiles is settled.
WAY_IN = 3  # The walls alone settle at least this many tiles of a daily board.


@dataclass(frozen=True, slots=True)
class Character:
    """`misfit` says how far a solved board is from the look, and is 0 when it has it."""

    id: CharacterId
    size: int
    technique: Technique
    misfit: Callable[[Board], int]
    hard_moments: int = 0

    @property
    def name(self) -> str:
        return self.id.capitalize()

    @property
    def is_hard_early(self) -> bool:
        return self.technique in ("loop", "island")


def _avenues(board: Board) -> int:
    """Nearly all the straights run one way."""
    across, along = sorted(map(board.tiles.count, (LEFT | RIGHT, UP | DOWN)))
    return max(0, 8 - along) + max(0, across - 1) + max(0, 6 - len(_lamps(board)))


def _lanterns(board: Board) -> int:
    return max(0, 10 - len(_lamps(board)))


def _river(board: Board) -> int:
    return max(0, len(_lamps(board)) - 4) + (winding(board) < 2.5)


def _courtyard(board: Board) -> int:
    lamps, rim = _lamps(board), _rim(board.width)
    return len(lamps & rim) + max(0, 8 - len(lamps))


def _lace(board: Board) -> int:
    return _straights(board) + max(0, len(_lamps(board)) - 9)


def _harbour(board: Board) -> int:
    lamps, rim = _lamps(board), _rim(board.width)
    return len(lamps - rim) + max(0, 12 - len(lamps))


def _islands(board: Board) -> int:
    """Two squares of four lamps, and no lamp on its own."""
    lamps, borders = _lamps(board), borders_of(board.width, board.height)
    alone = sum(not any(other in lamps for _, other, _ in borders[tile]) for tile in lamps)
    first, *rest = sorted(_squares(board.width), key=lambda square: len(square - lamps))
    second = next(square for square in rest if not square & first)
    return alone + len((first | second) - lamps)


def settled_by_walls(board: Board) -> int:
    """How many tiles have only one turn that points into no wall."""
    return sum(board.tiles[tile] in masks for tile, masks in _forced_by_walls(board.width))


@cache
def _forced_by_walls(size: int) -> list[tuple[int, set[int]]]:
    """Each tile of the rim, with the masks of the shapes that the walls would settle there."""
    filled = [Knowledge(Board(size, size, bytes([mask]) * size * size)) for mask in range(16)]
    return [(tile, {mask for mask in range(16) if len(filled[mask].fitting(tile)) == 1}) for tile in _rim(size)]


def _straights(board: Board) -> int:
    return board.tiles.count(LEFT | RIGHT) + board.tiles.count(UP | DOWN)


def _lamps(board: Board) -> set[int]:
    return {tile for tile, mask in enumerate(board.tiles) if mask in SIDES} - {board.source}


@cache
def _rim(size: int) -> frozenset[int]:
    return frozenset(tile for tile, borders in enumerate(borders_of(size, size)) if len(borders) < 4)


@cache
def _squares(size: int) -> list[frozenset[int]]:
    corners = (row * size + column for row in range(size - 1) for column in range(size - 1))
    return [frozenset((tile, tile + 1, tile + size, tile + size + 1)) for tile in corners]


# From Monday.
WEEK = (
    Character("avenues", 5, "edges", _avenues),
    Character("lanterns", 5, "dead_ends", _lanterns),
    Character("river", 6, "edges", _river),
    Character("courtyard", 6, "dead_ends", _courtyard, hard_moments=2),
    Character("lace", 6, "loop", _lace, hard_moments=3),
    Character("harbour", 7, "loop", _harbour, hard_moments=4),
    Character("islands", 7, "island", _islands, hard_moments=4),
)


def character_for(day: date) -> Character:
    return WEEK[day.weekday()]


def character_of(analysis: Analysis) -> Character | None:
    """The character whose look and technique the board has, if there is one.

    The search also asks for a way in, and for Thursday's hard moments. A stored board keeps its name without those.
    """
    board, solution = analysis.board, solution_of(analysis)
    for each in WEEK:
        if (board.width, board.height, analysis.hardest_technique) == (each.size, each.size, each.technique):
            return each if solution and not each.misfit(solution) and _is_hard_enough(analysis, each) else None
    return None


def _is_hard_enough(analysis: Analysis, character: Character) -> bool:
    before = takewhile(lambda step: all(each.technique != character.technique for each in step), analysis.steps)
    is_early = sum(map(len, before)) < EARLY * len(analysis.board.tiles)
    return not character.is_hard_early or (is_early and analysis.hard_moments >= character.hard_moments)
