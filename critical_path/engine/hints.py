"""Picks the one wrong tile that is easiest to explain from what the player already has right."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from typing import Literal

from critical_path.engine.attempt import Attempt
from critical_path.engine.board import Board
from critical_path.engine.chain import effort
from critical_path.engine.deduction import Deduction, deduce
from critical_path.engine.events import Event
from critical_path.engine.knowledge import TURNS, Technique, borders_of
from critical_path.engine.reasons import RuledOut, rule_out
from critical_path.engine.solver import solve
from critical_path.engine.tally import up_to_hint

_SHAPES = bytes(TURNS[mask % 16][0] for mask in range(256))  # For `translate`: every turn of a shape gives one mask.


@dataclass(frozen=True, slots=True)
class Hint:
    """Turn `tile` to `mask`. Every tile in `because` is right as it stands. `ruled_out` explains the rest."""

    tile: int
    mask: int
    technique: Technique | Literal["wrong_pin"]
    because: tuple[int, ...]
    # Programs compare and print hints by the four fields above.
    ruled_out: tuple[RuledOut, ...] = field(default=(), compare=False, repr=False)


def find_hint(board: Board, pins: int) -> Hint:
    """The hint for a position. `pins` is a bit set, with tile `i` as bit `i`.

    Raises ValueError if the board is solved, has other than one solution, or needs a guess.
    """
    solution = _solution(Board(board.width, board.height, board.tiles.translate(_SHAPES)))
    right = {tile: mask for tile, mask in enumerate(board.tiles) if mask == solution[tile]}
    if len(right) == len(solution):
        raise ValueError("the board is already solved")
    # A hint that relies on settled tiles alone is the easiest to follow, and every daily board has one.
    found = next(deduce(board, right, partial=False), None) or next(deduce(board, right), [])
    found = sorted((_shortened(board, each, right) for each in found), key=effort)
    if wrong_pins := [tile for tile in range(len(solution)) if pins >> tile & 1 and tile not in right]:
        explained = [(each.tile, each.because) for each in found if each.tile in wrong_pins]
        tile, because = explained[0] if explained else (wrong_pins[0], ())
        return Hint(tile, solution[tile], "wrong_pin", because, rule_out(board, tile, solution[tile], because))
    if not found:
        raise ValueError("the board needs a guess")
    easiest = found[0]
    ruled_out = rule_out(board, easiest.tile, easiest.mask, easiest.because)
    return Hint(easiest.tile, easiest.mask, easiest.technique, easiest.because, ruled_out)


def hint_for(dealt: Board, events: Sequence[Event]) -> Hint | None:
    """The answer to a log that ends with a hint event, or None for any other log."""
    # Asking again is free, so it gets the answer for the board as it was when the hint was paid for.
    if not (paid_for := up_to_hint(events)):
        return None
    asked = Attempt.replay(dealt, paid_for)
    return find_hint(asked.board, asked.pins)


def _shortened(board: Board, deduction: Deduction, right: Collection[int]) -> Deduction:
    """A proof names the neighbour that refuses a turn, even where it would be enough that it is a dead end."""
    if deduction.technique == "dead_ends":
        near = sorted(other for _, other, _ in borders_of(board.width, board.height)[deduction.tile] if other in right)
        for fewer in (each for count in range(len(deduction.because)) for each in combinations(near, count)):
            reasons = rule_out(board, deduction.tile, deduction.mask, fewer)
            if reasons and not any(each.tiles for each in reasons):
                return replace(deduction, because=fewer)
    return deduction


@lru_cache(maxsize=512)
def _solution(shapes: Board) -> bytes:
    """Keyed by the shapes alone, so that all positions of one puzzle share an entry."""
    result = solve(shapes)
    if result.count != 1 or result.solution is None:
        raise ValueError("a hint needs a board with exactly one solution")
    return result.solution.tiles
