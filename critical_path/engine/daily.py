"""The board of the day: its size and difficulty follow the weekday, and all else follows the seed."""

from datetime import date

from critical_path.engine.board import Board
from critical_path.engine.generator import SeededRandom, deal, find_solution
from critical_path.engine.knowledge import Technique
from critical_path.engine.net_id import parse_net_id
from critical_path.engine.pool import POOL

# From Monday: the size, and the hardest technique that the board needs.
_WEEK: tuple[tuple[int, Technique], ...] = (
    (5, "edges"),
    (5, "dead_ends"),
    (6, "edges"),
    (6, "dead_ends"),
    (6, "loop"),
    (7, "loop"),
    (7, "island"),
)
# About 5,000 tries on a Sunday, the hardest day to fill, when one try in 120 or so succeeds.
_TILE_BUDGET = 250_000


def daily_size(day: date) -> int:
    return _WEEK[day.weekday()][0]


def daily_board(seed: bytes, day: date, *, budget: int = _TILE_BUDGET) -> Board:
    """The dealt board for a day. Raises GenerationError once it has laid `budget` tiles without finding one."""
    size, technique = _WEEK[day.weekday()]
    rng = SeededRandom(seed, f"daily {day.toordinal()}")
    return deal(find_solution(size, technique, rng, daily=True, budget=budget), rng)


def fallback_board(seed: bytes, day: date) -> Board:
    """A board from the pool for that weekday. Under one seed, none comes round again until all have been used."""
    pool = POOL[day.weekday()]
    place = SeededRandom(seed, "fallback").below(len(pool)) + day.toordinal() // 7
    return deal(parse_net_id(pool[place % len(pool)]), SeededRandom(seed, f"fallback {day.toordinal()}"))
