"""A host's players, found or made by their `sub`."""

from collections.abc import Collection
from datetime import datetime

from critical_path.server.accounts.sessions import Player, new_player_id
from critical_path.server.stores.postgres import Connection, Postgres

LONGEST_SUB = 512

# Takes their IDs, their subs and the time, and gives the ID of each who is new.
# The name is the one that a hand-off gives when it has none. The player's first hand-off replaces it.
ADD_PLAYERS_SQL = """
INSERT INTO players (id, host_subject, name, created_at)
SELECT id, sub, 'Player', $3 FROM unnest($1::text[], $2::text[]) AS given (id, sub) ORDER BY sub
ON CONFLICT DO NOTHING RETURNING id
"""
_IDS = "SELECT host_subject, id FROM players WHERE host_subject = ANY($1)"
_LOCKED_IDS = "SELECT host_subject, id FROM players WHERE host_subject = ANY($1) ORDER BY id FOR NO KEY UPDATE"


async def player_with_sub(postgres: Postgres, sub: str) -> Player | None:
    row = await postgres.fetchrow("SELECT id, name FROM players WHERE host_subject = $1", sub)
    return None if row is None else Player(row["id"], row["name"], local=False)


async def subs_of(store: Postgres | Connection, players: Collection[str]) -> dict[str, str]:
    """Leaves out local players, who have none."""
    sql = "SELECT id, host_subject FROM players WHERE id = ANY($1) AND host_subject IS NOT NULL"
    return {row[0]: row[1] for row in await store.fetch(sql, players)}


async def ids_by_sub(connection: Connection, subs: Collection[str]) -> dict[str, str]:
    return {row[0]: row[1] for row in await connection.fetch(_IDS, subs)}


async def add_and_lock(connection: Connection, subs: Collection[str], now: datetime) -> dict[str, str]:
    """Makes those who are new, and gives each one's ID by `sub`. Nobody can erase them until the transaction ends.

    Both statements take their rows in order, so that two callers cannot deadlock.
    """
    await connection.execute(ADD_PLAYERS_SQL, [new_player_id() for _ in subs], subs, now)
    return {row[0]: row[1] for row in await connection.fetch(_LOCKED_IDS, subs)}
