"""An operator's changes. Each is recorded with its reason, in the same transaction, and can be undone."""

from datetime import date
from typing import Literal

from asyncpg import Record

from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError, SignInNeededError, bad_request
from critical_path.server.core.flags import FULL_PRODUCT, Flags, write_flag
from critical_path.server.core.postgres import Connection, Postgres, as_json
from critical_path.server.results import corrections

Correction = Literal["restore", "exclude", "include"]
CORRECTIONS: tuple[Correction, ...] = ("restore", "exclude", "include")
Action = dict[str, object]

HIGHEST_NUMBER = 999_999_999

_LONGEST_REASON = 500
_EXPORTED = ("kind", "day", "reason", "done_at", "undo_reason", "undone_at")
_ONE_AT_A_TIME = "SELECT pg_advisory_xact_lock(1129337420, 0)"  # So that the record's order is the order of events.
_NOTHING_TO_DO = {
    "restore": "That day is complete already.",
    "exclude": "That day has no time to exclude, or it is excluded already.",
    "include": "That day has no excluded time.",
}

_RECORD = """
INSERT INTO ops_actions (kind, reason, done_at, player, day, flag, percent, percent_before)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *
"""
_LATER = """
SELECT max(id) FROM ops_actions
WHERE id > $1 AND undone_at IS NULL AND (player, day, flag) IS NOT DISTINCT FROM ($2::text, $3::date, $4::text)
"""
_UNDONE = "UPDATE ops_actions SET undo_reason = $2, undone_at = $3 WHERE id = $1 RETURNING *"
_LATEST = "SELECT * FROM ops_actions WHERE $1::text IS NULL OR player = $1 ORDER BY id DESC LIMIT $2"


async def correct(postgres: Postgres, clock: Clock, kind: Correction, player: str, day: date, reason: str) -> Action:
    reason = _checked(reason)
    now = clock.now()
    if day > now.date():
        raise bad_request(f"{day} has not begun yet.")
    try:
        async with postgres.transaction() as connection:
            await connection.execute(_ONE_AT_A_TIME)
            if kind == "restore":
                changed = await corrections.restore(connection, player, day, now)
            else:
                changed = await corrections.set_excluded(connection, player, day, kind == "exclude")
            if not changed:
                raise RefusalError(409, "nothing_to_do", _NOTHING_TO_DO[kind])
            return as_json(await connection.fetch(_RECORD, kind, reason, now, player, day, None, None, None))[0]
    except SignInNeededError:  # How Postgres reports a row for a player who is not there.
        raise no_such_player() from None


async def set_flag(postgres: Postgres, clock: Clock, flags: Flags, name: str, percent: int, reason: str = "") -> Action:
    """The reason may be left out, since this is the switch to reach for in a hurry."""
    reason = _checked(reason) if reason.strip() else ""
    now = clock.now()
    async with postgres.transaction() as connection:
        await connection.execute(_ONE_AT_A_TIME)
        if (before := await write_flag(connection, name, percent)) is None:
            raise RefusalError(404, "no_such_flag", f"There is no such flag. Try {FULL_PRODUCT}.")
        recorded = await connection.fetch(_RECORD, "flag", reason, now, None, None, name, percent, before)
    await flags.refresh()
    return as_json(recorded)[0]


async def undo(postgres: Postgres, clock: Clock, flags: Flags, number: int, reason: str) -> Action:
    reason = _checked(reason)
    async with postgres.transaction() as connection:
        await connection.execute(_ONE_AT_A_TIME)
        action = await connection.fetchrow("SELECT * FROM ops_actions WHERE id = $1", number)
        if action is None:
            raise no_such_action()
        if action["undone_at"]:
            raise _cannot_undo(f"Action {number} is undone already.")
        if later := await connection.fetchval(_LATER, number, action["player"], action["day"], action["flag"]):
            raise _cannot_undo(f"Action {later} has changed the same thing since. Undo that one first.")
        await _reverse(connection, action)
        undone = await connection.fetch(_UNDONE, number, reason, clock.now())
    await flags.refresh()
    return as_json(undone)[0]


async def latest(postgres: Postgres, player: str | None = None, most: int | None = None) -> list[Action]:
    """Newest first."""
    return as_json(await postgres.fetch(_LATEST, player, most))


def no_such_player() -> RefusalError:
    return RefusalError(404, "no_such_player", "There is no such player.")


def no_such_action() -> RefusalError:
    return RefusalError(404, "no_such_action", "There is no action with that number.")


async def _reverse(connection: Connection, action: Record) -> None:
    kind, player, day = action["kind"], action["player"], action["day"]
    if kind == "flag":
        await write_flag(connection, action["flag"], action["percent_before"])
    elif kind != "restore":
        await corrections.set_excluded(connection, player, day, kind == "include")
    elif not await corrections.unrestore(connection, player, day):
        raise _cannot_undo("The player's own receipt has replaced that restored day, and it stands.")


def _cannot_undo(message: str) -> RefusalError:
    return RefusalError(409, "cannot_undo", message)


def _checked(reason: str) -> str:
    if not 0 < len(reason := reason.strip()) <= _LONGEST_REASON:
        raise bad_request(f"reason must have 1 to {_LONGEST_REASON} characters.")
    return reason


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    done = reversed(await latest(postgres, player))
    return {"operator_actions": [{key: action[key] for key in _EXPORTED} for action in done]}
