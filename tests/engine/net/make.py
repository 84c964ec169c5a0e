"""Makes the two files beside it. It imports nothing from the game, so their answers owe nothing to its solver.

The boards are dealt by Net, from Simon Tatham's Portable Puzzle Collection (MIT licence), as packaged in Debian's
`sgt-puzzles` 20230122. To make them again: `apt install sgt-puzzles`, then `python tests/engine/net/make.py`.
"""

import subprocess
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

RIGHT, UP, LEFT, DOWN = 1, 2, 4, 8
Tiles = tuple[int, ...]


def dealt_by_net(size: int, count: int, *, ambiguous: bool) -> list[Tiles]:
    """With `a`, Net does not make sure of a single solution. The seed after `#` makes the run repeatable."""
    kind = f"{size}x{size}{'a#2' if ambiguous else '#1'}"
    ids = subprocess.check_output(["/usr/games/sgt-net", "--generate", str(count), kind], text=True).split()
    return [tuple(int(digit, 16) for digit in each.split(":")[1]) for each in ids]


def without_leaks(size: int, dealt: Tiles, laid: Tiles = ()) -> Iterator[Tiles]:
    """Every way to turn the tiles that leaves no open end, by trying each turn of each tile in reading order."""
    tile = len(laid)
    if tile == len(dealt):
        yield laid
        return
    row, column = divmod(tile, size)
    from_left = column > 0 and laid[tile - 1] & RIGHT > 0
    from_above = row > 0 and laid[tile - size] & DOWN > 0
    walls = RIGHT * (column == size - 1) + DOWN * (row == size - 1)
    twice = dealt[tile] << 4 | dealt[tile]
    for mask in sorted({twice >> quarters & 15 for quarters in range(4)}):
        if bool(mask & LEFT) == from_left and bool(mask & UP) == from_above and not mask & walls:
            yield from without_leaks(size, dealt, (*laid, mask))


def is_one_network(size: int, tiles: Tiles) -> bool:
    reached = [0]
    for tile in reached:
        for side, step in ((RIGHT, 1), (UP, -size), (LEFT, -1), (DOWN, size)):
            if tiles[tile] & side and tile + step not in reached:
                reached.append(tile + step)
    return len(reached) == len(tiles)


def net_id(size: int, tiles: Tiles) -> str:
    return f"{size}x{size}:" + "".join(f"{mask:x}" for mask in tiles)


def split_arrangements(size: int) -> Iterator[Tiles]:
    for dealt in dealt_by_net(size, 2000, ambiguous=True):
        yield from islice((each for each in without_leaks(size, dealt) if not is_one_network(size, each)), 1)


def main() -> None:
    boards, decoys = ["game_id\tsolutions"], ["game_id"]
    for size in (5, 7, 9):
        for dealt in dealt_by_net(size, 10, ambiguous=False) + dealt_by_net(size, 90, ambiguous=True):
            solutions = sum(is_one_network(size, each) for each in without_leaks(size, dealt))
            boards.append(f"{net_id(size, dealt)}\t{solutions}")
        decoys += [net_id(size, each) for each in islice(split_arrangements(size), 10)]
    Path(__file__).with_name("net_public.tsv").write_text("\n".join(boards) + "\n")
    Path(__file__).with_name("net_decoys.tsv").write_text("\n".join(decoys) + "\n")


if __name__ == "__main__":
    main()
