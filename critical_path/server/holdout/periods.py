"""The periods of the hold-out. Each change of the flag begins one, so that no figure mixes two settings."""

from datetime import datetime
from typing import NamedTuple

from critical_path.server.stores.postgres import Connection, Postgres

_PERIODS = """
SELECT id, percent, began_at, lead(began_at) OVER (ORDER BY id),
       (SELECT min(began_at) FROM holdout_periods AS later WHERE later.id > own.id AND later.percent > own.percent)
FROM holdout_periods AS own ORDER BY id DESC
"""


class Period(NamedTuple):
    id: int
    percent: int
    began_at: datetime
    ended_at: datetime | None  # From then on, new users join the next period.
    raised_at: datetime | None  # From then on, some of its held-out users have the game, so its arms no longer compare.


async def begin_period(connection: Connection, percent: int, now: datetime) -> None:
    await connection.execute("INSERT INTO holdout_periods (percent, began_at) VALUES ($1, $2)", percent, now)


async def measured_periods(postgres: Postgres) -> list[Period]:
    """Newest first. A period at 100% holds nobody out, and is left out."""
    return [Period(*row) for row in await postgres.fetch(_PERIODS) if row["percent"] < 100]
