"""The record of operators' actions: who did what and why, and who undid it."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple, TypedDict, cast

from asyncpg import Record

from critical_path.server.changed_days import PlayerDay, as_columns
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.stores.postgres import Connection, Postgres, as_json

HIGHEST_NUMBER = 999_999_999
EXCLUDE_SUSPECTS = "exclude_suspects"  # The one kind of action that has parts.
MANY_PARTS_WITHIN_S = 120

_LONGEST_REASON = 500
_EXPORTED = ("kind", "day", "reason", "done_at", "undo_reason", "undone_at")  # Not the operators' names.
_ONE_AT_A_TIME = "SELECT pg_advisory_xact_lock(1129337420, 0)"  # So that the record's order is the order of events.
_LATER = """
SELECT max(id) FROM operator_actions
WHERE id > $1 AND undone_at IS NULL AND (player, day, flag) IS NOT DISTINCT FROM ($2::text, $3::date, $4::text)
"""
_UNDONE = """
UPDATE operator_actions SET (undone_at, undo_actor, undo_reason, undo_request_key) = ($2, $3, $4, $5) WHERE id = $1
RETURNING *
"""
_ADD_PARTS = """
INSERT INTO operator_actions (kind, player, day, reason, done_at, actor, part_of)
SELECT 'exclude', part.player, part.day, reason, done_at, actor, id
FROM operator_actions, unnest($2::text[], $3::date[]) AS part (player, day) WHERE id = $1
"""
_UNDO_PARTS = """
UPDATE operator_actions AS part SET (undone_at, undo_actor, undo_reason) = ($2, $3, $4)
WHERE part_of = $1 AND undone_at IS NULL AND NOT EXISTS (
    SELECT FROM operator_actions WHERE player = part.player AND day = part.day AND id > part.id AND undone_at IS NULL
)
RETURNING player, day
"""
# A part shows in its player's own record. The whole record shows only the action that it belongs to.
_LATEST = """
SELECT * FROM operator_actions WHERE ($1::text IS NULL AND part_of IS NULL) OR player = $1 ORDER BY id DESC LIMIT $2
"""


class Action(TypedDict):
    """It leaves out the Net ID of a changed board, because support reads the record and may not see a coming board."""

    id: int
    kind: str
    player: str | None
    day: str | None
    flag: str | None
    percent: int | None
    percent_before: int | None
    parts: int | None
    actor: str | None
    reason: str
    done_at: str
    undo_actor: str | None
    undo_reason: str | None
    undone_at: str | None


class ChangeRequest(NamedTuple):
    """Who asks for a change, and why. A request that repeats a `key` gets the first one's answer, and does nothing."""

    actor: str | None
    reason: str
    key: str | None = None

    def checked(self, *, needs_reason: bool = True) -> "ChangeRequest":
        reason = self.reason.strip()
        if len(reason) > _LONGEST_REASON or (needs_reason and not reason):
            raise bad_request(f"reason must have 1 to {_LONGEST_REASON} characters.")
        return self._replace(reason=reason)


@asynccontextmanager
async def changing(postgres: Postgres, within_s: float | None = None) -> AsyncIterator[Connection]:
    """The transaction of a change and its record."""
    async with postgres.transaction(within_s) as connection:
        await connection.execute(_ONE_AT_A_TIME)
        yield connection


async def already_done(store: Connection | Postgres, change: ChangeRequest, **what: object) -> Action | None:
    row = await store.fetchrow("SELECT * FROM operator_actions WHERE request_key = $1", change.key)
    if row and any(row[column] != value for column, value in what.items()):
        raise key_used(row["id"])
    return as_action(row) if row else None


async def add(connection: Connection, now: datetime, change: ChangeRequest, **what: object) -> Action:
    """`what` names columns of `operator_actions`."""
    row = what | {"done_at": now, "actor": change.actor, "reason": change.reason, "request_key": change.key}
    places = ", ".join(f"${place}" for place in range(1, len(row) + 1))
    sql = f"INSERT INTO operator_actions ({', '.join(row)}) VALUES ({places}) RETURNING *"
    (added,) = await connection.fetch(sql, *row.values())
    return as_action(added)


async def add_parts(connection: Connection, number: int, times: Collection[PlayerDay]) -> None:
    await connection.execute(_ADD_PARTS, number, *as_columns(times))


async def undo_parts(connection: Connection, number: int, now: datetime, change: ChangeRequest) -> list[PlayerDay]:
    """Marks the parts as undone, and gives their times. One that an operator has since decided by itself stands."""
    rows = await connection.fetch(_UNDO_PARTS, number, now, change.actor, change.reason)
    return [(player, day) for player, day in rows]


async def numbered(connection: Connection, number: int) -> Record:
    row = await connection.fetchrow("SELECT * FROM operator_actions WHERE id = $1", number)
    if row is None:
        raise no_such_action()
    return row


async def later_change(connection: Connection, action: Record) -> int | None:
    """The newest later action on the same thing that has not been undone."""
    later: int | None = await connection.fetchval(_LATER, action["id"], action["player"], action["day"], action["flag"])
    return later


async def mark_undone(connection: Connection, number: int, now: datetime, change: ChangeRequest) -> Action:
    (row,) = await connection.fetch(_UNDONE, number, now, *change)
    return as_action(row)


async def latest(postgres: Postgres, player: str | None = None, most: int | None = None) -> list[Action]:
    """Newest first."""
    return list(map(as_action, await postgres.fetch(_LATEST, player, most)))


async def count(postgres: Postgres) -> int:
    actions: int = await postgres.fetchval("SELECT count(*) FROM operator_actions WHERE part_of IS NULL")
    return actions


async def exported(postgres: Postgres, player: str) -> list[dict[str, object]]:
    rows = as_json(await postgres.fetch(_LATEST, player, None))
    return [{key: row[key] for key in _EXPORTED} for row in reversed(rows)]


def as_action(row: Record) -> Action:
    (plain,) = as_json([row])
    return cast(Action, {key: plain[key] for key in Action.__annotations__})


def key_used(number: int) -> RefusalError:
    return RefusalError(409, "key_used", f"That key was used for something else, in action {number}.")


def no_such_action() -> RefusalError:
    return RefusalError(404, "no_such_action", "There is no action with that number.")
