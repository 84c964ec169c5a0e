"""What the events say about one player's day: how far they got, and whether their win was confirmed."""

from collections.abc import Collection
from typing import NamedTuple

from critical_path.server.analytics.schema import COMPLETED, GRANTED, STARTED, TILE_TAPPED
from critical_path.server.changed_days import PlayerDay, as_columns
from critical_path.server.stores.postgres import Connection

_VISITS = """
SELECT player, day, ARRAY(
    SELECT DISTINCT name FROM analytics_events
    WHERE player = asked.player AND day = asked.day AND name = ANY($3)
      AND (name <> $4 OR properties -> 'is_played_today' = 'false')
)
FROM unnest($1::text[], $2::date[]) AS asked (player, day)
"""


class Visit(NamedTuple):
    tapped: bool  # They tapped the tile while the day's board was still unsolved.
    started: bool
    granted: bool  # Their device granted a provisional win.
    completed: bool  # The server confirmed a win.


async def visits_on(connection: Connection, player_days: Collection[PlayerDay]) -> dict[PlayerDay, Visit]:
    steps = (TILE_TAPPED, STARTED, GRANTED, COMPLETED)
    rows = await connection.fetch(_VISITS, *as_columns(player_days), steps, TILE_TAPPED)
    return {(player, day): Visit(*(step in names for step in steps)) for player, day, names in rows}
