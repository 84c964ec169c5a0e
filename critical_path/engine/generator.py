"""Makes boards: grow a random tree of pipes, keep it if it can be deduced, and deal it."""

import hashlib
import struct
from collections.abc import Iterator
from itertools import count

from critical_path.engine.board import Board
from critical_path.engine.deduction import hardest_technique
from critical_path.engine.knowledge import TECHNIQUES, Technique, borders_of
from critical_path.engine.net_id import MAX_SIDE
from critical_path.engine.tiles import turned

MIN_SIZE = 3
MAX_PLAYED_SIZE = 9
TILE_BUDGET = 1_000_000  # Tiles laid in the search for one board.
_BLOCK = struct.Struct("<256I")


class GenerationError(Exception):
    """No board of the kind asked for was found within the budget."""


class SeededRandom:
    """Random numbers that are the same on every platform and every version of Python.

    They are SHAKE-256 in counter mode, so the boards that players have seen say nothing about the next one.
    """

    __slots__ = ("_words",)

    def __init__(self, seed: bytes, purpose: str) -> None:
        self._words = _words(hashlib.sha256(seed).digest() + purpose.encode())

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`. The bias, under `limit` in 2**32, is too small to matter."""
        return next(self._words) % limit


def _words(key: bytes) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(hashlib.shake_256(key + block.to_bytes(8)).digest(_BLOCK.size))


def generate(size: int, seed: bytes, technique: Technique | None = None) -> Iterator[Board]:
    """Dealt boards without end, none of which can ever be a daily board. `technique` is the hardest that each needs.

    Raises ValueError for a size or technique that is not offered. Drawing a board may raise GenerationError.
    """
    if not MIN_SIZE <= size <= MAX_SIDE:
        raise ValueError(f"the size must be from {MIN_SIZE} to {MAX_SIDE}, not {size}")
    if technique is not None and technique not in TECHNIQUES:
        raise ValueError(f"the technique must be one of {', '.join(TECHNIQUES)}, not {technique!r}")
    rng = SeededRandom(seed, f"generate {size}")
    return iter(lambda: deal(_find_solution(size, technique, rng), rng), None)


def _find_solution(size: int, technique: Technique | None, rng: SeededRandom) -> Board:
    """A solved board that is the only solution of its tiles, and that can be reached with no guess."""
    tries = TILE_BUDGET // (size * size)
    for _ in range(tries):
        tree = grow_tree(size, rng)
        if tree and not may_be_daily(tree) and _is_fair(tree, technique):
            return tree
    needing = f" that needs {technique}" if technique else ""
    raise GenerationError(f"no {size}x{size} board{needing} turned up in {tries:,} tries")


def may_be_daily(solution: Board) -> bool:
    """Three solutions in four are kept for the daily game and the rest for catalogs, so the two never meet."""
    return hashlib.sha256(solution.tiles).digest()[0] % 4 > 0


def deal(solution: Board, rng: SeededRandom) -> Board:
    """Turns every tile at random, again and again until at least 60% of them are wrong."""
    while True:
        dealt = scramble(solution, rng)
        if is_mostly_wrong(dealt, solution):
            return dealt


def scramble(solution: Board, rng: SeededRandom) -> Board:
    return Board(solution.width, solution.height, bytes(turned(mask, rng.below(4)) for mask in solution.tiles))


def is_mostly_wrong(dealt: Board, solution: Board) -> bool:
    wrong = sum(mask != right for mask, right in zip(dealt.tiles, solution.tiles, strict=True))
    return 5 * wrong >= 3 * len(dealt.tiles)


def _is_fair(tree: Board, technique: Technique | None) -> bool:
    hardest = hardest_technique(tree)
    if hardest is None or technique not in (None, hardest):
        return False
    # A board that people play must be deducible from settled tiles alone, so that each hint is one simple step.
    return tree.width > MAX_PLAYED_SIZE or hardest_technique(tree, partial=False) == hardest


def grow_tree(size: int, rng: SeededRandom) -> Board | None:
    """Grows outward from the source, by a random border each time. None if avoiding four-way tiles left a gap."""
    borders = borders_of(size, size)
    tiles = bytearray(size * size)
    source = size // 2 * (size + 1)
    frontier = [(source, border) for border in borders[source]]
    while frontier:
        chosen = rng.below(len(frontier))
        tile, (side, other, back) = frontier.pop(chosen)
        if not tiles[other] and tiles[tile] | side != 15:
            tiles[tile] |= side
            tiles[other] = back
            for border in borders[other]:
                if not tiles[border[1]]:
                    frontier.append((other, border))
    return Board(size, size, bytes(tiles)) if all(tiles) else None
