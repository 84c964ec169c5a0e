"""Reading, exporting and deleting players. Nothing here reads a credential."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypedDict

from asyncpg import Record

from critical_path.server.days import Days
from critical_path.server.errors import SignInNeededError
from critical_path.server.stores.postgres import Connection, Postgres, as_json

_PLAYERS = "SELECT id, name, host_subject, created_at FROM players"
_SAVE_LANGUAGES = """
UPDATE players SET chosen_language = CASE WHEN $2 THEN $3 ELSE chosen_language END,
                   shown_language = CASE WHEN $4 THEN $5 ELSE shown_language END
WHERE id = $1
RETURNING chosen_language AS chosen, claimed_language AS claimed, shown_language AS shown
"""
# What a request may need of its player. Other features join their own rows to it, under the name `account`.
ACCOUNT = """
id, name, password_hash IS NOT NULL AS local, host_subject, recovery_code_due, chosen_language, claimed_language,
shown_language, time_zone, zone_from_host, day_zone, left_zone, skipped_to
"""
_BY_ID = f"SELECT * FROM (SELECT {ACCOUNT} FROM players WHERE id = $1) AS account "


class AccountLanguage(TypedDict):
    chosen: str | None
    claimed: str | None
    shown: str | None


class Preferences(NamedTuple):
    recovery_code_due: bool  # The player has yet to see their recovery code.
    language: AccountLanguage
    time_zone: str | None
    zone_from_host: bool


async def players_by_id(postgres: Postgres, ids: Sequence[str]) -> dict[str, dict[str, object]]:
    rows = as_json(await postgres.fetch(f"{_PLAYERS} WHERE id = ANY($1)", ids))
    return {str(row["id"]): row for row in rows}


async def read_account(postgres: Postgres, player: str, joins: str = "", *args: object) -> list[Record]:
    """Gives at least one row. The parameters of `joins` begin at $2."""
    rows = await postgres.fetch(_BY_ID + joins, player, *args)
    if not rows:  # They were erased just now.
        raise SignInNeededError
    return rows


def preferences_in(account: Record) -> Preferences:
    language = AccountLanguage(
        chosen=account["chosen_language"], claimed=account["claimed_language"], shown=account["shown_language"]
    )
    return Preferences(account["recovery_code_due"], language, account["time_zone"], account["zone_from_host"])


async def save_languages(postgres: Postgres, player: str, changes: Mapping[str, str | None]) -> AccountLanguage:
    """`changes` may have `chosen` and `shown`. What it leaves out stays as it is."""
    values = ("chosen" in changes, changes.get("chosen"), "shown" in changes, changes.get("shown"))
    row = await postgres.fetchrow(_SAVE_LANGUAGES, player, *values)
    if row is None:
        raise SignInNeededError
    return {"chosen": row["chosen"], "claimed": row["claimed"], "shown": row["shown"]}


async def language_wishes(connection: Connection, players: Sequence[str]) -> dict[str, Sequence[str | None]]:
    """For each player, the languages to try for a message, best first."""
    sql = "SELECT id, ARRAY[shown_language, chosen_language, claimed_language] FROM players WHERE id = ANY($1)"
    return {row[0]: row[1] for row in await connection.fetch(sql, players)}


async def lock_players(connection: Connection, players: Collection[str]) -> dict[str, str | None]:
    """Makes the transaction the only one that changes these players' sessions, devices or completions.

    Gives the `sub` of each who exists, which is None for a local player.
    """
    # In order, so that two callers cannot deadlock.
    sql = "SELECT id, host_subject FROM players WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE"
    return {row["id"]: row["host_subject"] for row in await connection.fetch(sql, list(players))}


def hold_players_sql(players: str, *, wait: bool) -> str:
    """Keeps these players from being erased until the transaction ends, and selects the `id` of those who still exist.

    Unlike `lock_players`, it holds up none of their wins. Without `wait`, it leaves out any who is being erased.
    """
    return f"SELECT id FROM players WHERE id = ANY({players}) FOR KEY SHARE {'' if wait else 'SKIP LOCKED'}"


async def hold_players(connection: Connection, players: Collection[str], *, wait: bool = True) -> set[str]:
    return {row["id"] for row in await connection.fetch(hold_players_sql("$1", wait=wait), players)}


async def delete_player(connection: Connection, player: str) -> str | None:
    """Every table that names a player cascades from this, except the feed. Gives their `sub`, if they had one."""
    sub: str | None = await connection.fetchval("DELETE FROM players WHERE id = $1 RETURNING host_subject", player)
    return sub


async def export(postgres: Postgres, days: Days, player: str) -> dict[str, object]:
    account = (await players_by_id(postgres, [player])).get(player)
    if account is None:
        raise SignInNeededError
    sessions = await postgres.fetch(
        "SELECT created_at, expires_at FROM sessions WHERE player = $1 ORDER BY created_at", player
    )
    (row,) = await read_account(postgres, player)
    chosen = preferences_in(row)
    return {
        "player": account,
        "sessions": as_json(sessions),
        "language": chosen.language,
        "time_zone": chosen.time_zone,
        "earlier_time_zone": days.calendar(row).left_zone,
    }
