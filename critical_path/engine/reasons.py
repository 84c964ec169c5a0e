"""Why each wrong turn of a tile fails, in terms that a player can see on the board."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from critical_path.engine.board import Board
from critical_path.engine.knowledge import TECHNIQUES, Technique, borders_of
from critical_path.engine.tiles import SIDES, opposite, turned

Why = Literal["wall", "offered", "refused", "dead_ends", "loop", "island"]
_LEVELS: dict[Why, int] = {"wall": 0, "offered": 0, "refused": 0, "dead_ends": 1, "loop": 2, "island": 3}
_PLAINEST_FIRST = tuple(_LEVELS)


@dataclass(frozen=True, slots=True)
class RuledOut:
    """The turn `mask` fails at `side`, or because it makes the loop or island of `tiles`, which start with its own."""

    mask: int
    why: Why
    side: int | None = None
    tiles: tuple[int, ...] = ()


def rule_out(board: Board, tile: int, right_mask: int, known: Collection[int]) -> tuple[RuledOut, ...]:
    """A reason against every other turn, clockwise from the one it has now. Nothing if any turn has no reason.

    Only the walls, the shapes of tiles and the turns of the `known` tiles are used.
    """
    turns = dict.fromkeys(turned(board.tiles[tile], quarters) for quarters in range(4))
    faults = [list(_faults(board, tile, mask, known)) for mask in turns if mask != right_mask]
    return min(product(*faults), key=_effort, default=())


def fault_of(board: Board, tile: int, mask: int, known: Collection[int]) -> RuledOut | None:
    """The plainest reason against one turn, from the same facts as `rule_out`."""
    return min(_faults(board, tile, mask, known), key=lambda fault: _effort((fault,)), default=None)


def technique_of(reasons: Iterable[RuledOut]) -> Technique:
    return TECHNIQUES[max(_LEVELS[each.why] for each in reasons)]


def relied_on(board: Board, tile: int, reasons: Iterable[RuledOut], known: Collection[int]) -> tuple[int, ...]:
    """The `known` tiles whose turns these reasons need."""
    named: set[int | None] = set()
    for each in reasons:
        named.update(each.tiles)
        if each.side and each.why in ("offered", "refused"):
            named.add(board.neighbour(tile, each.side))
    return tuple(other for other in sorted(known) if other in named)


def _effort(reasons: tuple[RuledOut, ...]) -> tuple[int, int, int]:
    """The easiest technique is best, then the fewest things to look at, then the plainest."""
    hardest = max(_LEVELS[each.why] for each in reasons)
    facts = {(each.why, each.side, each.tiles) for each in reasons}
    return hardest, len(facts), sum(_PLAINEST_FIRST.index(each.why) for each in reasons)


def _faults(board: Board, tile: int, mask: int, known: Collection[int]) -> Iterator[RuledOut]:
    clashes = list(_clashes(board, tile, mask, known))
    yield from clashes
    if not clashes:
        yield from _network_faults(board, tile, mask, known)


def _clashes(board: Board, tile: int, mask: int, known: Collection[int]) -> Iterator[RuledOut]:
    for side in SIDES:
        other = board.neighbour(tile, side)
        if other is None:
            if mask & side:
                yield RuledOut(mask, "wall", side)
            continue
        points_here = bool(board.tiles[other] & opposite(side))
        if other in known and points_here != bool(mask & side):
            yield RuledOut(mask, "offered" if points_here else "refused", side)
        if mask == side and board.tiles[other] in SIDES and len(board.tiles) > 2:
            yield RuledOut(mask, "dead_ends", side)


def _network_faults(board: Board, tile: int, mask: int, known: Collection[int]) -> Iterator[RuledOut]:
    links = _links(board, {each: board.tiles[each] for each in known} | {tile: mask})
    has_spare_pipe = sum(each.bit_count() for each in board.tiles) > 2 * (len(board.tiles) - 1)
    loops = [way for start in links[tile] for way in _ways(links, start, tile) if way[-1] in links[tile] - {start}]
    if loops and not has_spare_pipe:
        yield RuledOut(mask, "loop", None, (tile, *min(loops, key=len)))
    group = [way[-1] for way in _ways(links, tile, None)]
    if len(group) < len(board.tiles) and all(len(links[each]) == board.tiles[each].bit_count() for each in group):
        yield RuledOut(mask, "island", None, tuple(group))


def _links(board: Board, masks: dict[int, int]) -> list[set[int]]:
    """Each tile's neighbours that these turns make it certain to join."""
    links: list[set[int]] = [set() for _ in board.tiles]
    borders = borders_of(board.width, board.height)
    for tile, mask in masks.items():
        for side, other, _ in borders[tile]:
            if mask & side:
                links[tile].add(other)
                links[other].add(tile)
    return links


def _ways(links: list[set[int]], start: int, avoid: int | None) -> list[tuple[int, ...]]:
    """The shortest way from `start` to each tile that it is linked to, nearest first."""
    ways: list[tuple[int, ...]] = [(start,)]
    seen = {start, avoid}
    for way in ways:
        fresh = sorted(other for other in links[way[-1]] if other not in seen)
        seen.update(fresh)
        ways += [(*way, other) for other in fresh]
    return ways
