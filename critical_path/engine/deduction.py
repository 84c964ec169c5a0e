"""Solves as a careful player would, easiest technique first, and records why each tile is settled."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from critical_path.engine.board import Board
from critical_path.engine.events import Event
from critical_path.engine.knowledge import DEAD_ENDS, EDGES, ISLAND, LOOP, TECHNIQUES, TURNS, Knowledge, Technique
from critical_path.engine.tiles import quarters_between

_MS_A_TURN = 1_000
_Reason = tuple[int, int]  # The hardest level used, and the bit set of the settled tiles relied on.
_WALL: _Reason = (EDGES, 0)


@dataclass(frozen=True, slots=True)
class Deduction:
    """`tile` must be turned to `mask`, by `technique`, given the shapes on the board and the tiles in `because`."""

    tile: int
    mask: int
    technique: Technique
    because: tuple[int, ...]


def hardest_technique(board: Board, *, partial: bool = True) -> Technique | None:
    """The hardest technique that a board with a solution needs, or None if the four do not settle it."""
    known = Knowledge(board, partial=partial)
    for level, technique in enumerate(TECHNIQUES):
        if not known.deduce(level, None if level == EDGES else ()):
            return None
        if not known.unsettled():
            return technique
    return None


def deduce(board: Board, given: Mapping[int, int] | None = None, *, partial: bool = True) -> Iterator[list[Deduction]]:
    """The steps of a solve, each a list of all that can be settled next, until the board is done or needs a guess.

    The board must have a solution that agrees with `given`, which maps tiles to their masks.
    """
    proof = _Proof(board, given or {}, partial)
    while step := proof.next_step():
        yield step


def is_hard_moment(step: Iterable[Deduction]) -> bool:
    """Whether `edges` settles nothing in this step."""
    return all(each.technique != "edges" for each in step)


def witness(board: Board) -> list[Event]:
    """The proof that a board can be solved Perfect: a log that turns each tile once, in an order that can be deduced.

    The board must have a solution. The log stops short of a win if the board needs a guess.
    """
    events: list[Event] = []
    for step in deduce(board):
        for each in step:
            if quarters := quarters_between(board.tiles[each.tile], each.mask):
                seq = len(events) + 1
                events.append(("turn", seq, seq * _MS_A_TURN, each.tile, quarters))
    return events


class _Proof:
    """Knowledge, with the reason for each piece of it."""

    def __init__(self, board: Board, given: Mapping[int, int], partial: bool) -> None:
        self._known = Knowledge(board, partial=partial)
        self._shapes = board.tiles
        self._unsettled = [tile for tile in range(len(board.tiles)) if tile not in given]
        self._walls = self._known.blanks[:]
        self._settled = 0
        self._side_reasons: dict[
            tuple[int, int], _Reason
        ] = {}  # By (tile, side): why the neighbour there is sure of it.
        self._drop_reasons: dict[tuple[int, int], _Reason] = {}  # By (tile, mask), for the techniques past `edges`.
        for tile, mask in given.items():
            self._known.options[tile] = (mask,)
        self._tell(given)
        self._first_round = True

    def next_step(self) -> list[Deduction]:
        while self._unsettled and (narrowed := self._narrow()):
            step = [self._deduction(tile) for tile in narrowed if len(self._known.options[tile]) == 1]
            self._tell(narrowed)
            if step:
                self._unsettled = [tile for tile in self._unsettled if not self._settled >> tile & 1]
                return step
        return []

    def _narrow(self) -> list[int]:
        """Apply the easiest technique that gives anything, to all tiles at once. Returns the tiles that it changed."""
        known = self._known
        narrowed = []
        for tile in self._unsettled:
            fitting = known.fitting(tile)
            # The first round counts every tile as changed, or a four-way tile, with one option, would never be settled.
            if self._first_round or fitting != known.options[tile]:
                known.options[tile] = fitting
                narrowed.append(tile)
        self._first_round = False
        if narrowed:
            return narrowed
        ruled_out = known.ruled_out(ISLAND)
        easiest = min((level for _, _, level in ruled_out), default=None)
        for tile, mask, level in ruled_out:
            if level == easiest:
                self._drop_reasons[tile, mask] = self._reason_to_drop(tile, mask, level)
                known.drop(tile, mask)
                narrowed.append(tile)
        return sorted(set(narrowed))

    def _tell(self, tiles: Collection[int]) -> None:
        """Passes what is now certain about these tiles to their neighbours, with the reasons."""
        known = self._known
        side_reasons = {}
        for tile in tiles:
            settled = len(known.options[tile]) == 1
            self._settled |= settled << tile
            pipes, blanks = known.certain_sides(tile)
            for side, other, back in known.borders[tile]:
                if settled:
                    side_reasons[other, back] = (EDGES, 1 << tile)
                elif (pipes | blanks) & side and (other, back) not in self._side_reasons:
                    against = [mask for mask in TURNS[self._shapes[tile]] if (mask ^ pipes) & side]
                    side_reasons[other, back] = self._best_reason(tile, against)
        # Recorded only now, so that no reason from this round relies on another from the same round.
        self._side_reasons |= side_reasons
        for tile in tiles:
            known.tell_neighbours(tile)

    def _deduction(self, tile: int) -> Deduction:
        (mask,) = self._known.options[tile]
        level, tiles = self._best_reason(tile, [other for other in TURNS[mask] if other != mask])
        return Deduction(tile, mask, TECHNIQUES[level], _members(tiles))

    def _best_reason(self, tile: int, masks: list[int]) -> _Reason:
        """The reason against all of `masks` with the easiest technique, and then the fewest tiles."""
        choices = product(*(self._reasons_against(tile, mask) for mask in masks))
        return min(map(_combined, choices), key=lambda reason: (reason[0], reason[1].bit_count()))

    def _reasons_against(self, tile: int, mask: int) -> list[_Reason]:
        if mask & self._walls[tile]:
            return [_WALL]
        known = self._known
        clashes = known.pipes[tile] & ~mask | known.blanks[tile] & mask
        reasons = [self._side_reasons.get((tile, side)) for side, _, _ in known.borders[tile] if side & clashes]
        return [reason for reason in (*reasons, self._drop_reasons.get((tile, mask))) if reason]

    def _reason_to_drop(self, tile: int, mask: int, level: int) -> _Reason:
        if level == DEAD_ENDS:
            return (DEAD_ENDS, 0)
        ends = [other for side, other, _ in self._known.borders[tile] if side & mask]
        routes = [self._routes_from(end, tile) for end in ends]
        if level == LOOP:
            loops = [route[end] for place, route in enumerate(routes) for end in ends[:place] if end in route]
            return _combined([(LOOP, 0), min(loops, key=lambda reason: reason[1].bit_count())])
        return _combined([(ISLAND, 0), *(reason for route in routes for reason in route.values())])

    def _routes_from(self, start: int, avoid: int) -> dict[int, _Reason]:
        """Each tile that known pipes join to `start` without passing `avoid`, with the reason for the whole way."""
        known = self._known
        routes = {start: (EDGES, self._settled & 1 << start)}
        reached = [start]
        for tile in reached:
            for side, other, back in known.borders[tile]:
                if known.pipes[tile] & side and other != avoid and other not in routes:
                    ends = self._settled & (1 << tile | 1 << other)
                    link = (
                        (EDGES, ends)
                        if ends
                        else self._side_reasons.get((tile, side)) or self._side_reasons[other, back]
                    )
                    routes[other] = _combined([routes[tile], link])
                    reached.append(other)
        return routes


def _combined(reasons: Iterable[_Reason]) -> _Reason:
    hardest = together = 0
    for level, tiles in reasons:
        hardest = max(hardest, level)
        together |= tiles
    return hardest, together


def _members(tiles: int) -> tuple[int, ...]:
    return tuple(tile for tile in range(tiles.bit_length()) if tiles >> tile & 1)
