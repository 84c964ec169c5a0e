"""The tables that let a board of one size be held as bit sets."""

from functools import cache

from critical_path.engine.tiles import DOWN, LEFT, RIGHT, UP


class Grid:
    """Packs a board's pipe ends into one integer, laid out so that a single AND finds every join.

    A *link* is the border between two tiles. Link `i` is to the right of tile `i`, and link
    `count + i` is below it. The low `2 * count` bits say which links have an end from the left or
    above; the high bits say which have one from the right or below. Ends at a wall have no bit.
    """

    __slots__ = ("all_tiles", "around", "count", "ends", "far_side", "height", "source", "width")

    def __init__(self, width: int, height: int) -> None:
        count = width * height
        self.width = width
        self.height = height
        self.count = count
        self.all_tiles = (1 << count) - 1
        self.far_side = 2 * count
        self.source = 1 << height // 2 * width + width // 2
        self.ends = [[self._ends(tile, mask) for mask in range(16)] for tile in range(count)]
        # Each tile with its neighbours. At a side wall it wraps to one more, which at worst costs a needless `spread`.
        self.around = [(1 | 7 << width - 1 | 1 << 2 * width) << tile >> width for tile in range(count)]

    def __reduce__(self) -> tuple[type["Grid"], tuple[int, int]]:
        return Grid, (self.width, self.height)

    def _ends(self, tile: int, mask: int) -> int:
        width, count = self.width, self.count
        bits = 0
        if mask & RIGHT and tile % width < width - 1:
            bits |= 1 << tile
        if mask & DOWN and tile + width < count:
            bits |= 1 << count + tile
        if mask & LEFT and tile % width > 0:
            bits |= 1 << self.far_side + tile - 1
        if mask & UP and tile >= width:
            bits |= 1 << self.far_side + count + tile - width
        return bits

    def spread(self, lit: int, joins: int) -> int:
        """Everything that `joins` connects to the tiles in `lit`."""
        across = joins & self.all_tiles
        down = joins >> self.count
        width = self.width
        while True:
            grown = lit | (lit & across) << 1 | lit >> 1 & across
            grown |= (grown & down) << width | grown >> width & down
            if grown == lit:
                return lit
            lit = grown


@cache
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
