"""The board of the day: its character follows the weekday, and all else follows the seed."""

from datetime import date

from critical_path.engine.board import Board
from critical_path.engine.characters import character_for
from critical_path.engine.crux import hard_steps
from critical_path.engine.generator import TILE_BUDGET, GenerationError, SeededRandom, is_mostly_wrong, scramble
from critical_path.engine.net_id import parse_net_id
from critical_path.engine.pool import POOL
from critical_path.engine.search import find_with_character

_MOST_DEALS = 1_000  # About one deal in four will do.
_DAILY_BUDGET = 4 * TILE_BUDGET  # A Thursday takes very many tries, though quick ones.


def daily_size(day: date) -> int:
    return character_for(day).size


def daily_board(seed: bytes, day: date, *, budget: int = _DAILY_BUDGET) -> Board:
    """The dealt board for a day. Raises GenerationError once it has laid `budget` tiles without finding one."""
    solution = find_with_character(character_for(day), SeededRandom(seed, f"daily {day.toordinal()}"), budget)
    return clean_deal(solution, SeededRandom(seed, f"deal {day.toordinal()}"))


def fallback_board(seed: bytes, day: date) -> Board:
    """A board from the pool for that weekday. Under one seed, none comes round again until all have been used."""
    pool = POOL[day.weekday()]
    place = SeededRandom(seed, "fallback").below(len(pool)) + day.toordinal() // 7
    return clean_deal(parse_net_id(pool[place % len(pool)]), SeededRandom(seed, f"fallback {day.toordinal()}"))


def clean_deal(solution: Board, rng: SeededRandom) -> Board:
    """A deal with at least 60% of its tiles wrong, and no loop or island that the player could be blamed for.

    The hardest step is on a tile that is dealt wrong, so that the deal never does it for the player.
    """
    hardest = hard_steps(solution)[:1]
    for _ in range(_MOST_DEALS):
        dealt = scramble(solution, rng)
        keeps_crux = all(dealt.tiles[step.tile] != step.mask for step in hardest)
        if keeps_crux and is_mostly_wrong(dealt, solution) and not _has_loop_or_island(dealt):
            return dealt
    raise GenerationError("the board cannot be dealt with 60% of its tiles wrong and no loop or island")


def _has_loop_or_island(board: Board) -> bool:
    left = set(range(len(board.tiles)))
    while left:
        group = [left.pop()]
        joined_ends = 0
        for tile in group:
            joined = list(board.joined(tile))
            joined_ends += len(joined)
            group += left.intersection(joined)
            left.difference_update(joined)
        if joined_ends >= 2 * len(group) or joined_ends == sum(board.tiles[tile].bit_count() for tile in group):
            return True
    return False
