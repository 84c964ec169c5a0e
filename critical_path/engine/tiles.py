"""A tile is a mask of its pipe ends."""

RIGHT, UP, LEFT, DOWN = 1, 2, 4, 8
SIDES = (RIGHT, UP, LEFT, DOWN)


def turned(mask: int, quarters: int = 1) -> int:
    """The tile after this many clockwise quarter turns."""
    quarters %= 4
    return (mask >> quarters | mask << 4 - quarters) & 15


def opposite(side: int) -> int:
    return turned(side, 2)


def quarters_between(mask: int, goal: int) -> int:
    """The fewest clockwise quarter turns that take a tile to `goal`."""
    for quarters in range(4):
        if turned(mask, quarters) == goal:
            return quarters
    raise ValueError(f"tile {mask:x} cannot be turned into {goal:x}")
