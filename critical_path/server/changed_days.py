"""The queue of players' days that have changed since the figures of `/ops` last counted them.

A feature that changes a player's day adds it here, in the same transaction, so that no change can be missed. Writers
only ever append, so they never wait for each other. `ops/roll_up.py` empties the queue.
"""

from collections.abc import Collection
from datetime import date

from critical_path.server.stores.postgres import Connection, Postgres

PlayerDay = tuple[str, date]


def as_columns(player_days: Collection[PlayerDay]) -> tuple[list[str], list[date]]:
    """The players and the days as two lists, which is how `unnest` takes them."""
    return [player for player, _ in player_days], [day for _, day in player_days]


def note_changes_sql(rows: str) -> str:
    """For a feature that makes its change and notes it in one statement. `rows` have `player` and `day`."""
    return f"INSERT INTO changed_days (player, day) SELECT DISTINCT player, day FROM {rows}"


async def note_changed_days(connection: Connection | Postgres, player_days: Collection[PlayerDay]) -> None:
    sql = note_changes_sql("unnest($1::text[], $2::date[]) AS changed (player, day)")
    await connection.execute(sql, *as_columns(player_days))


async def next_changed_players(connection: Connection, most: int) -> list[str]:
    """The player of each of the oldest changes. A player with several changes is listed several times."""
    return [
        player for (player,) in await connection.fetch("SELECT player FROM changed_days ORDER BY id LIMIT $1", most)
    ]


async def take_changed_days(connection: Connection, players: Collection[str]) -> set[PlayerDay]:
    """Removes all of these players' changes from the queue, and gives them."""
    rows = await connection.fetch("DELETE FROM changed_days WHERE player = ANY($1) RETURNING player, day", players)
    return {(player, day) for player, day in rows}
