"""Picks the wrong tile that is easiest to explain from what the player could know."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from typing import Literal

from critical_path.engine.attempt import Attempt
from critical_path.engine.board import Board
from critical_path.engine.deduction import Deduction, deduce
from critical_path.engine.events import Event
from critical_path.engine.knowledge import TECHNIQUES, TURNS, Technique, borders_of
from critical_path.engine.reasons import RuledOut, fault_of, relied_on, rule_out
from critical_path.engine.solver import solve

_SHAPES = bytes(TURNS[mask % 16][0] for mask in range(256))  # For `translate`: every turn of a shape gives one mask.
_Proof = tuple[Deduction, ...]  # The steps that prove tiles which were dealt right, and last the one for a wrong tile.


@dataclass(frozen=True, slots=True)
class Hint:
    """Turn `tile` to `mask`. Every tile in `because` is right as it stands. `ruled_out` explains the rest.

    `first` proves, in order, the tiles that were dealt right and that this hint leans on. `settled` has the
    `(tile, mask)` of each tile that the reasons use. Only for a wrong pin can that be a tile outside `because`.
    """

    tile: int
    mask: int
    technique: Technique | Literal["wrong_pin"]
    because: tuple[int, ...]
    # Programs compare and print hints by the four fields above.
    ruled_out: tuple[RuledOut, ...] = field(default=(), compare=False, repr=False)
    first: tuple["Hint", ...] = field(default=(), compare=False, repr=False)
    settled: tuple[tuple[int, int], ...] = field(default=(), compare=False, repr=False)


def find_hint(board: Board, pins: int, *, dealt: Board | None = None) -> Hint:
    """The hint for a position. `pins` is a bit set, with tile `i` as bit `i`.

    A tile that is right only because it was `dealt` so is no reason until it has been proved. Without `dealt`, the
    player is taken to know every tile that is right.

    Raises ValueError if the board is solved, has other than one solution, or needs a guess.
    """
    solution = _solution_of(board)
    wrong = _wrong_tiles(board)
    if not wrong:
        raise ValueError("the board is already solved")
    known = {
        tile: mask
        for tile, mask in enumerate(board.tiles)
        if tile not in wrong and (dealt is None or dealt.tiles[tile] != mask or pins >> tile & 1)
    }
    known |= _proved_by_edges(board, known, wrong)
    if wrong_pins := [tile for tile in wrong if pins >> tile & 1]:
        return _pin_hint(board, solution, known, wrong_pins)
    # A hint that relies on settled tiles alone is the easiest to follow, and every daily board has one.
    for partial in (False, True):
        if proofs := next(_proofs(board, known, wrong, partial=partial), None):
            return _explained(board, min(proofs, key=_effort))
    raise ValueError("the board needs a guess")


def hint_for(dealt: Board, events: Sequence[Event]) -> Hint | None:
    """The answer to a log that ends with a hint event, or None for any other log."""
    if not events or events[-1][0] != "hint":
        return None
    moved = len(events)
    while moved and events[moved - 1][0] in ("hint", "pin"):
        moved -= 1
    attempt = Attempt.replay(dealt, events[:moved])
    pins_when_asked = []
    for event in events[moved:]:
        attempt.apply(event)
        if event[0] == "hint":
            pins_when_asked.append(attempt.pins)
    return _hint_among(dealt, attempt.board, pins_when_asked)


def _hint_among(dealt: Board, board: Board, pins_when_asked: Sequence[int]) -> Hint:
    """The latest answer to a player who has asked one or more times, with no turn or reset in between.

    Asking again is free, so it gets the same hint. A wrong pin made meanwhile does come first, but only once:
    otherwise a player could pin each tile in turn, and read off the solution for nothing.
    """
    wrong = sum(1 << tile for tile in _wrong_tiles(board))
    pins = next((pins for pins in pins_when_asked if pins & wrong), pins_when_asked[0])
    return find_hint(board, pins, dealt=dealt)


def _proved_by_edges(board: Board, known: Mapping[int, int], wrong: Collection[int]) -> dict[int, int]:
    """The tiles that are right as they stand, and that `edges` proves without the help of any that is not."""
    proved: dict[int, int] = {}
    for step in deduce(board, known):
        if any(each.technique != "edges" for each in step):
            break
        for each in step:
            if each.tile not in wrong and all(other in known or other in proved for other in each.because):
                proved[each.tile] = each.mask
    return proved


def _proofs(board: Board, known: Mapping[int, int], wrong: Collection[int], *, partial: bool) -> Iterator[list[_Proof]]:
    """For each step of the solve, the proofs of its wrong tiles that lean on no other wrong tile."""
    needs: dict[int, _Proof] = dict.fromkeys(known, ())
    for step in deduce(board, known, partial=partial):
        usable = set(needs)
        found = []
        for each in (_shortened(board, each, usable) for each in step if usable.issuperset(each.because)):
            proof = (*dict.fromkeys(earlier for other in each.because for earlier in needs[other]), each)
            if each.tile in wrong:
                found.append(proof)
            else:
                needs[each.tile] = proof
        if found:
            yield found


def _effort(proof: _Proof) -> tuple[int, int, int]:
    """The fewest steps are best, then the easiest technique, then the fewest reasons."""
    return len(proof), TECHNIQUES.index(proof[-1].technique), len(proof[-1].because)


def _explained(board: Board, proof: _Proof) -> Hint:
    *first, last = (
        Hint(
            each.tile,
            each.mask,
            each.technique,
            each.because,
            rule_out(board, each.tile, each.mask, each.because),
            settled=tuple((other, board.tiles[other]) for other in each.because),
        )
        for each in proof
    )
    return replace(last, first=tuple(first))


def _pin_hint(board: Board, solution: Board, known: Mapping[int, int], wrong_pins: list[int]) -> Hint:
    """Proves the right turn of a pinned tile if that can be done yet, and otherwise says why its present turn fails."""
    for proofs in _proofs(board, known, _wrong_tiles(board), partial=False):
        if pinned := [proof for proof in proofs if proof[-1].tile in wrong_pins]:
            return replace(_explained(board, min(pinned, key=_effort)), technique="wrong_pin")
    # The solve goes on until a pin is seen to fail. So the reason may use a tile that the player has yet to turn.
    settled = set(known)
    steps = deduce(board, known)
    while True:
        for tile in wrong_pins:
            if fault := fault_of(solution, tile, board.tiles[tile], settled - {tile}):
                used = relied_on(board, tile, [fault], settled - {tile})
                because = tuple(other for other in used if other in known)
                masks = tuple((other, solution.tiles[other]) for other in used)
                return Hint(tile, solution.tiles[tile], "wrong_pin", because, (fault,), settled=masks)
        if not (step := next(steps, None)):
            return Hint(wrong_pins[0], solution.tiles[wrong_pins[0]], "wrong_pin", ())
        settled.update(each.tile for each in step)


def _shortened(board: Board, deduction: Deduction, right: Collection[int]) -> Deduction:
    """A proof names the neighbour that refuses a turn, even where it would be enough that it is a dead end."""
    if deduction.technique == "dead_ends":
        near = sorted(other for _, other, _ in borders_of(board.width, board.height)[deduction.tile] if other in right)
        for fewer in (each for count in range(len(deduction.because)) for each in combinations(near, count)):
            reasons = rule_out(board, deduction.tile, deduction.mask, fewer)
            if reasons and not any(each.tiles for each in reasons):
                return replace(deduction, because=fewer)
    return deduction


def _wrong_tiles(board: Board) -> list[int]:
    return [tile for tile, mask in enumerate(_solution_of(board).tiles) if board.tiles[tile] != mask]


def _solution_of(board: Board) -> Board:
    return _solve_shapes(Board(board.width, board.height, board.tiles.translate(_SHAPES)))


@lru_cache(maxsize=512)
def _solve_shapes(shapes: Board) -> Board:
    """Keyed by the shapes alone, so that all positions of one puzzle share an entry."""
    result = solve(shapes)
    if result.count != 1 or result.solution is None:
        raise ValueError("a hint needs a board with exactly one solution")
    return result.solution
