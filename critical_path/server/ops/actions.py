"""An operator's changes. Each is recorded in the same transaction, and can be undone."""

from datetime import date, datetime
from typing import Literal

from asyncpg import Record

from critical_path.server.accounts.calendars import calendar_of
from critical_path.server.accounts.players import players_by_id
from critical_path.server.clock import Clock
from critical_path.server.days import Days
from critical_path.server.errors import RefusalError, SignInNeededError, bad_request
from critical_path.server.flags import FULL_PRODUCT, OFFERED, Flags, write_flag
from critical_path.server.holdout.periods import begin_period
from critical_path.server.me.personal_data import PersonalData
from critical_path.server.ops import record, week
from critical_path.server.ops.record import Action, ChangeRequest
from critical_path.server.ops.roles import Operator
from critical_path.server.results import corrections
from critical_path.server.stores.postgres import Connection, Postgres

Correction = Literal["restore", "exclude", "include"]
CORRECTIONS: tuple[Correction, ...] = ("restore", "exclude", "include")

_NOTHING_TO_DO = {
    "restore": "That day is complete already.",
    "exclude": "That day has no time to exclude, or it is excluded already.",
    "include": "That day has no excluded time.",
}


async def correct(
    postgres: Postgres, days: Days, kind: Correction, player: str, day: date, change: ChangeRequest
) -> Action:
    change = change.checked()
    refuse_future_day(day, days.newest())
    try:
        async with record.changing(postgres) as connection:
            if done := await record.already_done(connection, change, kind=kind, player=player, day=day):
                return done
            if kind == "restore":
                refuse_future_day(day, (await calendar_of(connection, days, player)).today)
                changed = await corrections.restore(connection, player, day, days)
            else:
                changed = bool(await corrections.set_excluded(connection, [(player, day)], excluded=kind == "exclude"))
            if not changed:
                raise nothing_to_do(kind)
            return await record.add(connection, days.clock.now(), change, kind=kind, player=player, day=day)
    except SignInNeededError:  # How Postgres reports a row for a player who is not there.
        raise no_such_player() from None


async def set_flag(
    postgres: Postgres, clock: Clock, flags: Flags, name: str, percent: int, change: ChangeRequest | None = None
) -> Action:
    """The reason may be left out, since this is the switch to reach for in a hurry."""
    change = (change or ChangeRequest(None, "")).checked(needs_reason=False)
    what = {"kind": "flag", "flag": name, "percent": percent}
    async with record.changing(postgres) as connection:
        if done := await record.already_done(connection, change, **what):
            return done
        if (before := await _change_flag(connection, name, percent, clock.now())) is None:
            raise no_such_flag()
        done = await record.add(connection, clock.now(), change, percent_before=before, **what)
    await flags.refresh()
    return done


async def erase(
    postgres: Postgres, clock: Clock, personal_data: PersonalData, player: str, change: ChangeRequest
) -> Action:
    """The record says who erased a player and why, but not which one."""
    change = change.checked()
    done = await record.already_done(postgres, change, kind="erase")
    if not await players_by_id(postgres, [player]):
        if done:
            return done
        raise no_such_player()
    if done:  # This player is still here, so it was another that the key erased.
        raise record.key_used(done["id"])
    await personal_data.erase(player)
    async with record.changing(postgres) as connection:
        done = await record.already_done(connection, change, kind="erase")
        return done or await record.add(connection, clock.now(), change, kind="erase")


async def undo(
    postgres: Postgres, days: Days, flags: Flags, number: int, change: ChangeRequest, by: Operator
) -> Action:
    change = change.checked()
    async with record.changing(postgres, record.MANY_PARTS_WITHIN_S) as connection:
        action = await record.numbered(connection, number)
        by.require("support" if action["kind"] in CORRECTIONS else "admin")
        if action["kind"] == "erase":
            raise _cannot_undo("An erasure cannot be undone.")
        if change.key and action["undo_request_key"] == change.key:
            return record.as_action(action)
        if action["undone_at"]:
            raise _cannot_undo(f"Action {number} is undone already.")
        if action["kind"] == record.EXCLUDE_SUSPECTS:
            times = await record.undo_parts(connection, number, days.clock.now(), change)
            await corrections.set_excluded(connection, times, excluded=False)
        elif later := await record.later_change(connection, action):
            raise _cannot_undo(f"Action {later} has changed the same thing since. Undo that one first.")
        else:
            await _reverse(connection, days, action)
        undone = await record.mark_undone(connection, number, days.clock.now(), change)
    await flags.refresh()
    return undone


def refuse_future_day(day: date, today: date) -> None:
    if day > today:
        raise bad_request(f"{day} has not begun yet.")


def nothing_to_do(kind: Correction) -> RefusalError:
    return RefusalError(409, "nothing_to_do", _NOTHING_TO_DO[kind])


def no_such_flag() -> RefusalError:
    return RefusalError(404, "no_such_flag", f"There is no such flag. Try {FULL_PRODUCT} or {OFFERED}.")


def no_such_player() -> RefusalError:
    return RefusalError(404, "no_such_player", "There is no such player.")


async def _change_flag(connection: Connection, name: str, percent: int, now: datetime) -> int | None:
    """Gives the share that it had before, or None if there is no such flag."""
    before = await write_flag(connection, name, percent)
    if name == OFFERED and percent != before:
        await begin_period(connection, percent, now)
    return before


async def _reverse(connection: Connection, days: Days, action: Record) -> None:
    kind, player, day = action["kind"], action["player"], action["day"]
    if kind == "flag":
        await _change_flag(connection, action["flag"], action["percent_before"], days.clock.now())
    elif kind in week.KINDS:
        await week.put_back(connection, days, action)
    elif kind != "restore":
        await corrections.set_excluded(connection, [(player, day)], excluded=kind == "include")
    elif not await corrections.unrestore(connection, player, day, days.clock.now()):
        raise _cannot_undo("The player's own receipt has replaced that restored day, and it stands.")


def _cannot_undo(message: str) -> RefusalError:
    return RefusalError(409, "cannot_undo", message)


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    return {"operator_actions": await record.exported(postgres, player)}
