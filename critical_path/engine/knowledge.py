"""What is known about a board part-way through a solve, and the four techniques that add to it."""

import copy
from collections.abc import Iterable
from functools import cache, reduce
from operator import and_, or_
from typing import Literal, Self

from critical_path.engine.board import Board
from critical_path.engine.tiles import SIDES, opposite, turned

Technique = Literal["edges", "dead_ends", "loop", "island"]
TECHNIQUES: tuple[Technique, ...] = ("edges", "dead_ends", "loop", "island")
EDGES, DEAD_ENDS, LOOP, ISLAND = range(4)  # A technique's level is its place in TECHNIQUES.

TURNS = tuple(tuple(sorted({turned(mask, quarters) for quarters in range(4)})) for mask in range(16))

Border = tuple[int, int, int]  # A tile's side, the neighbour there, and that neighbour's side which faces back.


class Knowledge:
    """Each tile's remaining `options`, and the sides of it known to have a pipe (`pipes`) or none (`blanks`).

    A tile with one option is *settled*. With `partial`, an unsettled tile also tells its neighbours whatever all
    its options agree on; without it, only settled tiles tell them anything.
    """

    __slots__ = ("blanks", "borders", "degrees", "is_tree", "options", "partial", "pipes", "work")

    def __init__(self, board: Board, *, partial: bool = True) -> None:
        self.partial = partial
        self.borders, walls = _layout(board.width, board.height)
        self.degrees = [mask.bit_count() for mask in board.tiles]
        # With just enough pipe to join every tile, none can be spent on a loop. With more, loops are legal.
        self.is_tree = sum(self.degrees) == 2 * (len(board.tiles) - 1)
        self.options = [TURNS[mask] for mask in board.tiles]
        self.pipes = [0] * len(board.tiles)
        self.blanks = list(walls)
        self.work = 0  # Tiles looked at so far, which is what a step budget counts.

    def fork(self) -> Self:
        twin = copy.copy(self)
        twin.options = self.options[:]
        twin.pipes = self.pipes[:]
        twin.blanks = self.blanks[:]
        twin.work = 0
        return twin

    def unsettled(self) -> list[int]:
        return [tile for tile, options in enumerate(self.options) if len(options) > 1]

    def deduce(self, level: int, changed: Iterable[int] | None = None) -> bool:
        """Apply the techniques up to `level` until they give nothing more. False if the board proves impossible."""
        pending = set(range(len(self.options)) if changed is None else changed)
        while self._follow_edges(pending):
            ruled_out = self.ruled_out(level) if level > EDGES else []
            if not ruled_out:
                return True
            for tile, mask, _ in ruled_out:
                self.drop(tile, mask)
                pending.add(tile)
        return False

    def ruled_out(self, level: int) -> list[tuple[int, int, int]]:
        """(tile, mask, level) for each option that a technique past `edges`, and up to `level`, forbids."""
        self.work += len(self.options)
        unsettled = self.unsettled()
        networks = Networks(self) if level >= LOOP and unsettled else None
        found = []
        for tile in unsettled:
            self.work += len(self.options[tile])
            for mask in self.options[tile]:
                if self._joins_dead_ends(tile, mask):
                    found.append((tile, mask, DEAD_ENDS))
                elif networks and (fault := networks.fault(tile, mask)) and fault <= level:
                    found.append((tile, mask, fault))
        return found

    def fitting(self, tile: int) -> tuple[int, ...]:
        """The options that agree with the walls and with what the neighbours have told."""
        return _fitting(self.options[tile], self.pipes[tile], self.blanks[tile])

    def drop(self, tile: int, mask: int) -> None:
        self.options[tile] = tuple(option for option in self.options[tile] if option != mask)

    def certain_sides(self, tile: int) -> tuple[int, int]:
        """The sides that this tile can tell its neighbours have a pipe, and those that have none."""
        options = self.options[tile]
        return _agreed(options) if self.partial or len(options) == 1 else (0, 0)

    def tell_neighbours(self, tile: int) -> list[int]:
        """Marks this tile's certain sides on its neighbours, and returns those that learned something."""
        pipes, blanks = self.certain_sides(tile)
        news = pipes & ~self.pipes[tile] | blanks & ~self.blanks[tile]
        if not news:
            return []
        self.pipes[tile] |= pipes
        self.blanks[tile] |= blanks
        told = []
        for side, other, back in self.borders[tile]:
            if news & side:
                sides = self.pipes if pipes & side else self.blanks
                sides[other] |= back
                told.append(other)
        return told

    def _follow_edges(self, pending: set[int]) -> bool:
        options, pipes, blanks = self.options, self.pipes, self.blanks
        while pending:
            tile = pending.pop()
            self.work += 1
            options[tile] = _fitting(options[tile], pipes[tile], blanks[tile])
            if not options[tile]:
                return False
            pending.update(self.tell_neighbours(tile))
        return True

    def _joins_dead_ends(self, tile: int, mask: int) -> bool:
        degrees = self.degrees
        if degrees[tile] != 1 or len(degrees) == 2:  # On a board of two tiles, joining them is the solution.
            return False
        return any(side == mask and degrees[other] == 1 for side, other, _ in self.borders[tile])


class Networks:
    """The groups of tiles that known pipes join, each with its size and its count of ends not yet placed."""

    __slots__ = ("_group", "_known", "_sizes", "_spare")

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._group = [-1] * len(known.options)
        self._sizes: list[int] = []
        self._spare: list[int] = []
        for tile, group in enumerate(self._group):
            if group < 0:
                self._gather(tile)

    def fault(self, tile: int, mask: int) -> int | None:
        """LOOP or ISLAND if this option, which must fit the known sides, would make one."""
        known, group = self._known, self._group
        fresh = mask & ~known.pipes[tile]
        met = [group[other] for side, other, _ in known.borders[tile] if side & fresh]
        groups = {group[tile], *met}
        if known.is_tree and len(groups) <= len(met):
            return LOOP
        sealed = sum(self._spare[each] for each in groups) == 2 * len(met)
        return ISLAND if sealed and sum(self._sizes[each] for each in groups) < len(group) else None

    def are_impossible(self) -> bool:
        """Whether the known pipes already make an island, or a loop that the board has no pipe for."""
        count = len(self._group)
        if len(self._sizes) > 1 and 0 in self._spare:
            return True
        links = sum(pipes.bit_count() for pipes in self._known.pipes) // 2
        return self._known.is_tree and links > count - len(self._sizes)

    def _gather(self, first: int) -> None:
        known, group = self._known, self._group
        label = len(self._sizes)
        spare = 0
        group[first] = label
        members = [first]
        for tile in members:
            pipes = known.pipes[tile]
            spare += known.degrees[tile] - pipes.bit_count()
            for side, other, _ in known.borders[tile]:
                if pipes & side and group[other] < 0:
                    group[other] = label
                    members.append(other)
        self._sizes.append(len(members))
        self._spare.append(spare)


def borders_of(width: int, height: int) -> tuple[tuple[Border, ...], ...]:
    """For each tile, its sides that are not walls."""
    return _layout(width, height)[0]


@cache
def _layout(width: int, height: int) -> tuple[tuple[tuple[Border, ...], ...], tuple[int, ...]]:
    board = Board(width, height, bytes(width * height))
    borders = tuple(
        tuple((side, other, opposite(side)) for side in SIDES if (other := board.neighbour(tile, side)) is not None)
        for tile in range(width * height)
    )
    return borders, tuple(15 - sum(side for side, _, _ in each) for each in borders)


@cache
def _fitting(options: tuple[int, ...], pipes: int, blanks: int) -> tuple[int, ...]:
    return tuple(mask for mask in options if mask & pipes == pipes and not mask & blanks)


@cache
def _agreed(options: tuple[int, ...]) -> tuple[int, int]:
    return reduce(and_, options), 15 ^ reduce(or_, options)
