"""Finds and counts a board's solutions: deduce as far as possible, then try each turn of one tile."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from critical_path.engine.board import Board
from critical_path.engine.knowledge import ISLAND, Knowledge, Networks

STEP_BUDGET = 500_000


class BudgetError(Exception):
    """The search ran past its step budget, so the number of solutions is unknown."""


@dataclass(frozen=True, slots=True)
class Solutions:
    """`count` is 0, 1, or 2 for two or more. `solution` is one of them: the board itself, if that is solved."""

    count: int
    solution: Board | None


def solve(board: Board, *, budget: int = STEP_BUDGET) -> Solutions:
    """Raises BudgetError after `budget` steps. A step is one look at one tile."""
    found = list(islice(all_solutions(board, budget=budget), 2))
    if not found:
        return Solutions(0, None)
    return Solutions(len(found), board if len(found) > 1 and board.is_solved() else found[0])


def all_solutions(board: Board, *, budget: int = STEP_BUDGET) -> Iterator[Board]:
    """Every solved arrangement of the board, once each. Raises BudgetError after `budget` steps."""
    if not _ends_can_pair_up(board):
        return
    spent = 0
    branches: list[tuple[Knowledge, list[int] | None]] = [(Knowledge(board), None)]
    while branches:
        known, changed = branches.pop()
        consistent = known.deduce(ISLAND, changed)
        possible = consistent and not Networks(known).are_impossible()
        spent += known.work
        if spent > budget:
            raise BudgetError(f"the search gave up after {budget:,} steps, so the number of solutions is unknown")
        if not possible:
            continue
        if unsettled := known.unsettled():
            branches += _guesses(known, min(unsettled, key=lambda tile: len(known.options[tile])))
        else:
            yield Board(board.width, board.height, bytes(options[0] for options in known.options))


def _ends_can_pair_up(board: Board) -> bool:
    """Every join links a light square of the chessboard to a dark one, and `n` tiles need `n - 1` joins."""
    ends = [0, 0]
    for tile, mask in enumerate(board.tiles):
        ends[sum(divmod(tile, board.width)) % 2] += mask.bit_count()
    return ends[0] == ends[1] >= len(board.tiles) - 1


def _guesses(known: Knowledge, tile: int) -> Iterator[tuple[Knowledge, list[int]]]:
    for mask in known.options[tile]:
        guess = known.fork()
        guess.options[tile] = (mask,)
        yield guess, [tile]
