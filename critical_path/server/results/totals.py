"""Each player's XP and completed days, kept in one row so that a visit need not add up their completions."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from critical_path.server.stores.postgres import Connection

_ADD = """
INSERT INTO totals (player, xp, days)
SELECT player, sum(xp), range_agg(daterange(day, day + 1))
FROM unnest($1::text[], $2::date[], $3::integer[]) AS gain (player, day, xp) GROUP BY player
ON CONFLICT (player) DO UPDATE SET xp = totals.xp + excluded.xp, days = totals.days + excluded.days
"""
_TAKE_BACK = "UPDATE totals SET xp = xp - $3, days = days - multirange(daterange($2, $2::date + 1)) WHERE player = $1"


class Gain(NamedTuple):
    player: str
    day: date
    xp: int


async def begin(connection: Connection, player: str) -> None:
    """Gives the player a row of zeros. Their completions are read only if they have a row."""
    await connection.execute("INSERT INTO totals VALUES ($1, 0, '{}') ON CONFLICT DO NOTHING", player)


async def add(connection: Connection, gains: Sequence[Gain]) -> None:
    await connection.execute(_ADD, *zip(*gains, strict=True))


async def take_back(connection: Connection, gain: Gain) -> None:
    await connection.execute(_TAKE_BACK, *gain)
