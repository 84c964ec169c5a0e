"""Slow, plain versions of the rules, which share no logic with the solver and the techniques that they check."""

from critical_path.engine import Board
from critical_path.engine.tiles import DOWN, LEFT, RIGHT, SIDES, UP, opposite, turned


def turns_of(mask):
    return {turned(mask, quarters) for quarters in range(4)}


def every_solution(board):
    """Lays the tiles in reading order, each matching those above and to the left of it."""
    layouts = [()]
    for tile, shape in enumerate(board.tiles):
        layouts = [(*laid, mask) for laid in layouts for mask in turns_of(shape) if _fits(board, laid, tile, mask)]
    boards = (Board(board.width, board.height, bytes(laid)) for laid in layouts)
    return {each for each in boards if each.is_solved()}


def _fits(board, laid, tile, mask):
    for side in (LEFT, UP):
        other = board.neighbour(tile, side)
        if bool(mask & side) != (other is not None and bool(laid[other] & opposite(side))):
            return False
    return not any(mask & side and board.neighbour(tile, side) is None for side in (RIGHT, DOWN))


def random_network(width, height, rng, loops=0.0):
    """A solved board, four-way tiles and all. `loops` is the chance of a join that closes one."""
    empty = Board(width, height, bytes(width * height))
    tiles, group = bytearray(width * height), list(range(width * height))
    joins = [(tile, side) for tile in range(len(tiles)) for side in (RIGHT, DOWN) if empty.neighbour(tile, side)]
    rng.shuffle(joins)
    for tile, side in joins:
        other = empty.neighbour(tile, side)
        if group[tile] != group[other] or rng.random() < loops:
            group = [group[tile] if each == group[other] else each for each in group]
            tiles[tile] |= side
            tiles[other] |= opposite(side)
    return Board(width, height, bytes(tiles))


def turns_left(board, tile, fixed, technique):
    """The turns of a tile that survive a technique and the easier ones, seeing only shapes and the `fixed` tiles."""
    checks = [_clashes, _joins_dead_ends, _closes_loop, _seals_island]
    checks = checks[: ["edges", "dead_ends", "loop", "island"].index(technique) + 1]
    known = {each: board.tiles[each] for each in fixed}
    return {
        mask
        for mask in turns_of(board.tiles[tile])
        if not any(check(board, tile, known | {tile: mask}) for check in checks)
    }


def _clashes(board, tile, known):
    for side in SIDES:
        other = board.neighbour(tile, side)
        if other is None and known[tile] & side:
            return True
        if other in known and bool(known[tile] & side) != bool(known[other] & opposite(side)):
            return True
    return False


def _joins_dead_ends(board, tile, known):
    return known[tile] in SIDES and board.tiles[board.neighbour(tile, known[tile])] in SIDES


def _closes_loop(board, tile, known):
    members, joins = _network(board, tile, known)
    return len(joins) >= len(members)


def _seals_island(board, tile, known):
    members, joins = _network(board, tile, known)
    ends = sum(board.tiles[each].bit_count() for each in members)
    return ends == 2 * len(joins) and len(members) < len(board.tiles)


def _network(board, tile, known):
    joins = {frozenset((each, board.neighbour(each, side))) for each in known for side in SIDES if known[each] & side}
    members = {tile}
    while (grown := members.union(*(join for join in joins if join & members))) != members:
        members = grown
    return members, [join for join in joins if join & members]


def has_loop_or_island(board):
    """Whether joined pipes close a loop, or make a group with no open end."""
    joins = {frozenset((tile, other)) for tile in range(len(board.tiles)) for other in board.joined(tile)}
    groups = [{tile} for tile in range(len(board.tiles))]
    for join in joins:
        met = [group for group in groups if group & join]
        if len(met) == 1:
            return True
        groups = [*(group for group in groups if group not in met), met[0] | met[1]]
    return any(sum(board.tiles[tile].bit_count() for tile in group) == 2 * (len(group) - 1) for group in groups)


def check_reason(board, tile, right, reason):
    """Whether a hint's reason is true as the protocol words it, seeing only shapes and the `right` tiles."""
    known = {each: board.tiles[each] for each in right} | {tile: reason.mask}
    if reason.why in ("loop", "island"):
        members, joins = _network(board, tile, known)
        ring = {frozenset(pair) for pair in zip(reason.tiles, (*reason.tiles[1:], tile), strict=True)}
        is_loop = reason.tiles[0] == tile and len(set(reason.tiles)) == len(ring) >= 4 and ring <= set(joins)
        is_island = sorted(reason.tiles) == sorted(members) and _seals_island(board, tile, known)
        return reason.side is None and (is_loop if reason.why == "loop" else is_island)
    other, has_end = board.neighbour(tile, reason.side), bool(reason.mask & reason.side)
    if other is None:
        return reason.why == "wall" and has_end
    points_here = bool(board.tiles[other] & opposite(reason.side))
    return {
        "wall": False,
        "offered": other in right and points_here and not has_end,
        "refused": other in right and not points_here and has_end,
        "dead_ends": reason.mask == reason.side and board.tiles[other] in SIDES,
    }[reason.why]
