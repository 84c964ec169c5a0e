"""Measures a board. docs/reference/lab.md defines each measure."""

from collections import Counter
from dataclasses import dataclass, replace

from critical_path.engine.board import Board
from critical_path.engine.deduction import Deduction, deduce, is_hard_moment
from critical_path.engine.knowledge import TECHNIQUES, Technique
from critical_path.engine.solver import STEP_BUDGET, BudgetError, all_solutions
from critical_path.engine.tiles import DOWN, LEFT, RIGHT, UP, quarters_between

_SHAPES = ("blank", "dead_end", "corner", "junction", "four_way")  # By the number of ends.
_TILE_MIX = ("dead_end", "straight", "corner", "junction", "four_way", "blank")


@dataclass(frozen=True, slots=True)
class Analysis:
    """Facts about a board. `steps` is the solve by deduction, as far as that goes; None is a measure with no value."""

    board: Board
    tile_mix: dict[str, int]
    solutions: int
    guess_free: bool
    hardest_technique: Technique | None
    techniques: dict[Technique, int]
    steps: tuple[tuple[Deduction, ...], ...]
    depth: int
    largest_cascade: int
    max_reach: int
    mean_reach: float
    winding: float | None
    min_taps: int | None

    @property
    def hard_moments(self) -> int:
        """The steps in which `edges` settles nothing."""
        return sum(map(is_hard_moment, self.steps))


def analyze(board: Board, *, budget: int = STEP_BUDGET) -> Analysis:
    """Raises BudgetError if `budget` steps cannot tell whether the board has no solution, one or more."""
    solutions, found_all = _search(board, budget)
    steps = tuple(map(tuple, deduce(board))) if solutions else ()
    deductions = [each for step in steps for each in step]
    guess_free = len(deductions) == len(board.tiles)
    used = Counter(each.technique for each in deductions)
    shapes = Counter(map(_shape, board.tiles))
    reaches = [_distance(board, each.tile, reason) for each in deductions for reason in each.because]
    return Analysis(
        board=board,
        tile_mix={shape: shapes[shape] for shape in _TILE_MIX},
        solutions=min(len(solutions), 2),
        guess_free=guess_free,
        hardest_technique=max(used, key=TECHNIQUES.index) if guess_free else None,
        techniques={technique: used[technique] for technique in TECHNIQUES},
        steps=steps,
        depth=_depth(deductions),
        largest_cascade=_largest_cascade(deductions),
        max_reach=max(reaches, default=0),
        mean_reach=round(sum(reaches) / len(reaches), 2) if reaches else 0.0,
        winding=winding(solutions[0]) if len(solutions) == 1 else None,
        min_taps=min(_taps(board, each) for each in solutions) if solutions and found_all else None,
    )


def solution_of(analysis: Analysis) -> Board | None:
    """The board as deduction leaves it, if that needs no guess."""
    if not analysis.guess_free:
        return None
    masks = {each.tile: each.mask for step in analysis.steps for each in step}
    return replace(analysis.board, tiles=bytes(masks[tile] for tile in sorted(masks)))


def _search(board: Board, budget: int) -> tuple[list[Board], bool]:
    """The solutions that the budget reaches, and whether those are all."""
    found: list[Board] = []
    try:
        found.extend(all_solutions(board, budget=budget))
    except BudgetError:
        if len(found) < 2:
            raise
        return found, False
    return found, True


def _shape(mask: int) -> str:
    return "straight" if mask in (LEFT | RIGHT, UP | DOWN) else _SHAPES[mask.bit_count()]


def _distance(board: Board, tile: int, other: int) -> int:
    (row, column), (other_row, other_column) = divmod(tile, board.width), divmod(other, board.width)
    return abs(row - other_row) + abs(column - other_column)


def _depth(deductions: list[Deduction]) -> int:
    depths: dict[int, int] = {}
    for each in deductions:
        depths[each.tile] = 1 + max((depths[reason] for reason in each.because), default=0)
    return max(depths.values(), default=0)


def _largest_cascade(deductions: list[Deduction]) -> int:
    followers: dict[int, int] = {each.tile: 0 for each in deductions}  # Bit sets.
    for each in reversed(deductions):
        for reason in each.because:
            followers[reason] |= followers[each.tile] | 1 << each.tile
    return max((tiles.bit_count() for tiles in followers.values()), default=0)


def winding(solution: Board) -> float:
    along_pipes = {solution.source: 0}
    reached = [solution.source]
    for tile in reached:
        for other in solution.joined(tile):
            if other not in along_pipes:
                along_pipes[other] = along_pipes[tile] + 1
                reached.append(other)
    direct = sum(_distance(solution, solution.source, tile) for tile in reached)
    return round(sum(along_pipes.values()) / direct, 2) if direct else 1.0


def _taps(board: Board, solution: Board) -> int:
    return sum(map(quarters_between, board.tiles, solution.tiles))
