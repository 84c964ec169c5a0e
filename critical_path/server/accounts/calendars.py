"""Reading and saving players' time zones. server/days.py says which day it is in each."""

from collections.abc import Collection
from typing import NamedTuple

from critical_path.server.days import Calendar, Days
from critical_path.server.errors import SignInNeededError
from critical_path.server.stores.postgres import Connection, Postgres

_READ = "SELECT id, host_subject, time_zone, day_zone, left_zone, skipped_to FROM players WHERE id = ANY($1)"
_SAVE = "UPDATE players SET (time_zone, day_zone, left_zone, skipped_to) = ($2, $3, $4, $5) WHERE id = $1"


class LockedPlayer(NamedTuple):
    sub: str | None
    calendar: Calendar


async def calendars_of(store: Postgres | Connection, days: Days, players: Collection[str]) -> dict[str, Calendar]:
    """Leaves out any player who has been erased."""
    return {row["id"]: days.calendar(row) for row in await store.fetch(_READ, list(players))}


async def calendar_of(store: Postgres | Connection, days: Days, player: str) -> Calendar:
    found = await calendars_of(store, days, [player])
    if not found:
        raise SignInNeededError
    return found[player]


async def lock_with_calendars(connection: Connection, days: Days, players: Collection[str]) -> dict[str, LockedPlayer]:
    """Takes the same lock as `players.lock_players`, and reads the calendars in the same query."""
    rows = await connection.fetch(f"{_READ} ORDER BY id FOR NO KEY UPDATE", list(players))
    return {row["id"]: LockedPlayer(row["host_subject"], days.calendar(row)) for row in rows}


async def save_zone(postgres: Postgres, days: Days, player: str, time_zone: str | None = None) -> None:
    """Moves the player to a zone, at once. With no zone, it only saves the move that a change of the setting made."""
    async with postgres.transaction() as connection:
        row = await connection.fetchrow(f"{_READ} FOR NO KEY UPDATE", [player])
        if row is None:
            raise SignInNeededError
        time_zone = time_zone or row["time_zone"]
        moved = days.calendar({**row, "time_zone": time_zone})
        await connection.execute(_SAVE, player, time_zone, moved.zone, moved.left_zone, moved.skipped_to)
