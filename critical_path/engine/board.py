"""A board as it stands, and its network found by a simple search."""

from collections.abc import Iterator
from dataclasses import dataclass

from critical_path.engine.tiles import DOWN, LEFT, RIGHT, SIDES, UP, opposite

_STEPS = {RIGHT: (1, 0), UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1)}


@dataclass(frozen=True, slots=True)
class Board:
    """A grid of tiles, one mask a byte, numbered from 0 row by row."""

    width: int
    height: int
    tiles: bytes

    def __post_init__(self) -> None:
        if self.width < 1 or self.height < 1:
            raise ValueError("a board needs at least one row and one column")
        if len(self.tiles) != self.width * self.height:
            raise ValueError(
                f"a {self.width}x{self.height} board has {self.width * self.height} tiles, not {len(self.tiles)}"
            )
        if max(self.tiles) > 15:
            raise ValueError("a tile is a mask from 0 to 15")

    @property
    def source(self) -> int:
        return self.height // 2 * self.width + self.width // 2

    @property
    def net_id(self) -> str:
        return f"{self.width}x{self.height}:{self.tiles.hex()[1::2]}"

    def neighbour(self, tile: int, side: int) -> int | None:
        """The tile on that side, or None at a wall."""
        dx, dy = _STEPS[side]
        x, y = tile % self.width + dx, tile // self.width + dy
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def joined(self, tile: int) -> Iterator[int]:
        """The neighbours whose ends meet this tile's."""
        for side in SIDES:
            other = self.neighbour(tile, side)
            if other is not None and self.tiles[tile] & side and self.tiles[other] & opposite(side):
                yield other

    def lit(self) -> set[int]:
        """The tiles that are joined to the source."""
        reached, frontier = {self.source}, [self.source]
        while frontier:
            fresh = set(self.joined(frontier.pop())) - reached
            reached |= fresh
            frontier += fresh
        return reached

    def open_ends(self) -> int:
        return sum(mask.bit_count() - len(list(self.joined(tile))) for tile, mask in enumerate(self.tiles))

    def is_solved(self) -> bool:
        return self.open_ends() == 0 and len(self.lit()) == len(self.tiles)
