"""Where a time stands among a day's. The counts are kept by triggers; see migrations/003_results.sql."""

from datetime import date

from critical_path.server.core.postgres import Postgres
from critical_path.server.results import rules


async def rank(postgres: Postgres, day: date, seconds: int) -> tuple[int, int]:
    """How many ranked players the day has, and how many of them took more whole seconds than this."""
    (row,) = await postgres.fetch("SELECT crowd, slower FROM rank_among($1, $2)", day, seconds)
    return row[0], row[1]


async def percentile(postgres: Postgres, day: date, seconds: int, *, ranked: bool) -> int | None:
    """None while the day has too few players."""
    players, slower = await rank(postgres, day, seconds)
    return rules.percentile(players, slower, ranked=ranked)
