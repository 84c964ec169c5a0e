"""Reading, exporting and deleting players. Nothing here reads a credential."""

from collections.abc import Sequence

from critical_path.server.accounts.names import loose_key
from critical_path.server.errors import SignInNeededError
from critical_path.server.stores.postgres import Connection, Postgres, as_json

_PLAYERS = "SELECT id, name, host_subject, created_at FROM players"
_LANGUAGE = """
SELECT chosen_language AS chosen, claimed_language AS claimed, shown_language AS shown FROM players WHERE id = $1
"""
_WITHOUT_LOOSE_KEY = "SELECT id, name_key FROM players WHERE name_key ~ '[^ -~]' AND loose_key IS NULL LIMIT 500"
_SET_LOOSE_KEYS = """
UPDATE players SET loose_key = key FROM unnest($1::text[], $2::text[]) AS filled (player, key) WHERE id = player
"""


async def players_by_id(postgres: Postgres, ids: Sequence[str]) -> dict[str, dict[str, object]]:
    rows = as_json(await postgres.fetch(f"{_PLAYERS} WHERE id = ANY($1)", ids))
    return {str(row["id"]): row for row in rows}


async def fill_loose_keys(postgres: Postgres) -> None:
    """For accounts that a release without them made."""
    while rows := await postgres.fetch(_WITHOUT_LOOSE_KEY):
        ids, keys = zip(*rows, strict=True)
        await postgres.execute(_SET_LOOSE_KEYS, ids, list(map(loose_key, keys)))


async def hosts_players_among(connection: Connection, players: Sequence[str]) -> set[str]:
    rows = await connection.fetch("SELECT id FROM players WHERE id = ANY($1) AND host_subject IS NOT NULL", players)
    return {row["id"] for row in rows}


async def lock_player(connection: Connection, player: str) -> None:
    """Makes the transaction the only one that changes this player's sessions or devices."""
    await connection.execute("SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE", player)


async def delete_player(connection: Connection, player: str) -> None:
    """Every table that names a player cascades from this."""
    await connection.execute("DELETE FROM players WHERE id = $1", player)


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    account = (await players_by_id(postgres, [player])).get(player)
    if account is None:
        raise SignInNeededError
    sessions = await postgres.fetch(
        "SELECT created_at, expires_at FROM sessions WHERE player = $1 ORDER BY created_at", player
    )
    language = await postgres.fetchrow(_LANGUAGE, player)
    return {"player": account, "sessions": as_json(sessions), "language": dict(language or {})}
