"""Finds a solved board with a given character, by moving one pipe at a time and keeping what comes closer."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from critical_path.engine.board import Board
from critical_path.engine.characters import EARLY, WAY_IN, Character, settled_by_walls
from critical_path.engine.crux import hard_steps
from critical_path.engine.deduction import deduce, is_hard_moment
from critical_path.engine.generator import GenerationError, SeededRandom, grow_tree, may_be_daily
from critical_path.engine.knowledge import DEAD_ENDS, EDGES, TECHNIQUES, Border, Knowledge, borders_of
from critical_path.engine.tiles import turned

_MOVES_A_TRY = 300
_UPHILL_ODDS = 25  # One move in this many is kept though it is a little worse, to get out of a rut.
_PATIENCE = 600  # Tries with no gain, before starting from a new tree.
# Where each kind of shortfall starts.
_TOO_EASY, _TOO_HARD, _NO_OPEN_PAIR, _LACKS_LOOK, _UNWEIGHED = 56, 100, 200, 1_000, 10_000


def find_with_character(character: Character, rng: SeededRandom, budget: int) -> Board:
    """Raises GenerationError once it has weighed boards of `budget` tiles in all."""
    size = character.size
    tries = budget // (size * size)
    for board, shortfall in islice(_climbs(character, rng), tries):
        if shortfall == 0:
            return board
    raise GenerationError(f"no {size}x{size} board that needs {character.technique} turned up in {tries:,} tries")


def _climbs(character: Character, rng: SeededRandom) -> Iterator[tuple[Board, int]]:
    """Every board that is tried, with its shortfall. A climb that stops gaining gives way to one from a new tree."""
    while True:
        if not (held := grow_tree(character.size, rng)):
            continue
        held_short = record = _UNWEIGHED
        stale = 0
        while stale < _PATIENCE:
            board = _with_look(held, character, rng)
            shortfall = _shortfall(board, character)
            yield board, shortfall
            if _is_kept(shortfall - held_short, 3, rng):
                held, held_short = board, shortfall
            stale = 0 if shortfall < record else stale + 1
            record = min(record, shortfall)


def _is_kept(worse_by: int, slack: int, rng: SeededRandom) -> bool:
    return worse_by <= 0 or (worse_by <= slack and rng.below(_UPHILL_ODDS) == 0)


def _with_look(board: Board, character: Character, rng: SeededRandom) -> Board:
    """A board a few moves away that has the character's look, or the nearest to it that was reached."""
    misfit = _misfit(board, character)
    for _ in range(_MOVES_A_TRY):
        if moved := _move_a_pipe(board, rng):
            worse_by = _misfit(moved, character) - misfit
            if _is_kept(worse_by, 1, rng):
                board, misfit = moved, misfit + worse_by
                if misfit == 0:
                    break
    return board


def _misfit(board: Board, character: Character) -> int:
    return character.misfit(board) + max(0, WAY_IN - settled_by_walls(board))


def _move_a_pipe(board: Board, rng: SeededRandom) -> Board | None:
    """Lays a pipe, and lifts another from the loop that this closes. None if that leaves a four-way tile."""
    borders = borders_of(board.width, board.height)
    tile = rng.below(len(borders))
    free = [border for border in borders[tile] if not board.tiles[tile] & border[0]]
    if not free:
        return None
    laid = free[rng.below(len(free))]
    loop = _pipes_between(board, tile, laid[1])
    tiles = bytearray(board.tiles)
    for near, (side, far, back) in ((tile, laid), loop[rng.below(len(loop))]):
        tiles[near] ^= side
        tiles[far] ^= back
    return None if 15 in tiles else Board(board.width, board.height, bytes(tiles))


def _pipes_between(board: Board, start: int, goal: int) -> list[tuple[int, Border]]:
    borders, tiles = borders_of(board.width, board.height), board.tiles
    came_by: dict[int, tuple[int, Border]] = {}
    reached = [(start, 0)]
    for tile, entered_at in reached:
        if goal in came_by:
            break
        onward = tiles[tile] ^ entered_at
        for border in borders[tile]:
            if onward & border[0]:
                came_by[border[1]] = tile, border
                reached.append(border[1:])
    pipes = [came_by[goal]]
    while pipes[-1][0] != start:
        pipes.append(came_by[pipes[-1][0]])
    return pipes


def _shortfall(board: Board, character: Character) -> int:
    """How far the board is from being the day's. Each test counts only once those before it are passed."""
    if misfit := _misfit(board, character):
        return _LACKS_LOOK + misfit
    level, count = TECHNIQUES.index(character.technique), len(board.tiles)
    if level == DEAD_ENDS and character.hard_moments > 1 and (lack := _lack_of_open_pair(board)):
        return _NO_OPEN_PAIR + lack
    moments, settled_before, unsettled = _trace(board, level)
    too_few = max(0, character.hard_moments - moments) if character.is_hard_early else 0
    if unsettled:
        return _TOO_HARD + unsettled
    if level > EDGES and settled_before == count:
        return _TOO_EASY + too_few
    late_by = max(0, settled_before - int(EARLY * count)) if character.is_hard_early else 0
    # A hint speaks only of tiles that are right, so settled tiles alone must carry the solve.
    plain = Knowledge(board, partial=False)
    plain.deduce(level)
    stuck = len(plain.unsettled())
    if lacking := 5 * too_few + late_by + (3 + stuck // 5 if stuck else 0):
        return character.size + lacking
    if sum(map(is_hard_moment, deduce(board))) < character.hard_moments:
        return character.size
    # The review draws the crux, so the hardest technique must have a step with a reason that can be drawn.
    has_crux = level == EDGES or any(each.technique == character.technique for each in hard_steps(board))
    return int(not has_crux or not may_be_daily(board) or is_pinwheel(board))


def _lack_of_open_pair(board: Board) -> int:
    """0 if two neighbouring lamps are both still unsettled once `dead_ends` has parted them, and more when further off.

    `dead_ends` rules out all that it can at once. So only such a pair can make a second hard moment, and it is rare.
    """
    known = Knowledge(board)
    known.deduce(EDGES)
    parted = {
        (tile, other)
        for tile, side, _ in known.ruled_out(DEAD_ENDS)
        if (other := board.neighbour(tile, side)) is not None
    }
    partners = Counter(tile for tile, _ in parted)
    still_open = {tile for tile, count in partners.items() if len(known.options[tile]) - count > 1}
    if any(still_open.issuperset(pair) for pair in parted):
        return 0
    return 4 - min(3, len(still_open)) if parted else 6


def is_pinwheel(board: Board) -> bool:
    """Whether three pipes in four stay in place when the whole board is turned. That can look like a hate symbol."""
    size, kept = board.width, 0
    for tile, mask in enumerate(board.tiles):
        row, column = divmod(tile, size)
        kept += (turned(mask) & board.tiles[column * size + size - 1 - row]).bit_count()
    return 4 * kept >= 3 * sum(mask.bit_count() for mask in board.tiles)


def _trace(board: Board, level: int) -> tuple[int, int, int]:
    """Solves with the techniques up to `level`.

    Gives how often `edges` ran dry, how many tiles were settled before `level` was needed, and how many never were.
    """
    known = Knowledge(board)
    known.deduce(EDGES)
    count = len(board.tiles)
    settled_before = count
    dry_at = set()
    while unsettled := len(known.unsettled()):
        ruled_out = known.ruled_out(level) if level > EDGES else []
        easiest = min((each for _, _, each in ruled_out), default=level)
        if easiest == level:
            settled_before = min(settled_before, count - unsettled)
        if not ruled_out:
            break
        dry_at.add(unsettled)
        dropped = [(tile, mask) for tile, mask, each in ruled_out if each == easiest]
        for tile, mask in dropped:
            known.drop(tile, mask)
        known.deduce(EDGES, [tile for tile, _ in dropped])
    return len(dry_at), settled_before, unsettled
