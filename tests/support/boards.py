"""Quick daily boards for servers in the tests' own process. A weekend's real search takes a second, in a child."""

from functools import cache

from critical_path.engine import daily_board, fallback_board

_searched = cache(daily_board)


async def quick_search(seed, day):
    """The real board on a Monday or Tuesday. On other days it is one from the pool, which has the same character."""
    return _searched(seed, day) if day.weekday() < 2 else fallback_board(seed, day)
