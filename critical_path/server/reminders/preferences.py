"""A player's choices: whether to be reminded, and when."""

from dataclasses import astuple
from datetime import datetime, time
from typing import Annotated, NamedTuple, TypedDict

import msgspec
from asyncpg import Record
from msgspec import UNSET, Meta, Struct, UnsetType

from critical_path.server.accounts.calendars import calendar_of
from critical_path.server.clock import Clock
from critical_path.server.days import Days, date_in, zone_names
from critical_path.server.http.fields import Text, read_fields
from critical_path.server.reminders import devices
from critical_path.server.reminders.schedule import Schedule
from critical_path.server.results.completions import solved_among
from critical_path.server.stores.postgres import Postgres, as_json

_TimeOfDay = Annotated[
    str, Meta(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", max_length=5, description="A time of day, such as 09:00.")
]

_LOAD = "SELECT * FROM reminders WHERE player = $1"
_SAVE = """
INSERT INTO reminders (player, local_time, time_zone, quiet_from, quiet_until, due_at) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (player) DO UPDATE SET (local_time, time_zone, quiet_from, quiet_until, due_at) = ($2, $3, $4, $5, $6)
"""


def schedule_of(row: Record) -> Schedule:
    return Schedule(row["local_time"], row["time_zone"], row["quiet_from"], row["quiet_until"])


class Choices(Struct):
    enabled: bool
    time_zone: Text
    time: _TimeOfDay = "09:00"
    quiet_from: _TimeOfDay | None = None
    quiet_until: _TimeOfDay | None = None

    def __post_init__(self) -> None:
        if self.time_zone not in zone_names():
            raise ValueError("time_zone must be the name of a time zone, such as Europe/Paris.")
        if (self.quiet_from is None) != (self.quiet_until is None):
            raise ValueError("quiet_from and quiet_until must be given together.")
        if self.quiet_from and self.quiet_from == self.quiet_until:
            raise ValueError("Quiet hours must start and end at different times.")

    def schedule(self) -> Schedule:
        quiet = [time.fromisoformat(text) for text in (self.quiet_from, self.quiet_until) if text]
        return Schedule(time.fromisoformat(self.time), self.time_zone, *quiet)


class Changes(Struct):
    """Only the fields that the player changed, so that saving from a stale screen does not undo the others."""

    enabled: bool | UnsetType = UNSET
    time_zone: Text | UnsetType = UNSET
    time: _TimeOfDay | UnsetType = UNSET
    quiet_from: _TimeOfDay | UnsetType | None = UNSET
    quiet_until: _TimeOfDay | UnsetType | None = UNSET


class Reminder(TypedDict):
    enabled: bool
    time: str | None
    time_zone: str | None
    quiet_from: str | None
    quiet_until: str | None
    next_at: str | None


class ReminderState(NamedTuple):
    """What support needs in order to say why a reminder did not come."""

    schedule: Schedule
    due_at: datetime | None  # None while it is turned off.
    last_sent_at: datetime | None
    devices: int


async def state_of(postgres: Postgres, player: str) -> ReminderState | None:
    """None for a player who has never set a reminder."""
    if (row := await postgres.fetchrow(_LOAD, player)) is None:
        return None
    subscribed = await devices.endpoints_of(postgres, player)
    return ReminderState(schedule_of(row), row["due_at"], row["last_sent_at"], len(subscribed))


async def save(postgres: Postgres, clock: Clock, player: str, changes: Choices | Changes) -> None:
    async with postgres.transaction() as connection:
        row = await connection.fetchrow(f"{_LOAD} FOR UPDATE", player)
        choices = read_fields(_as_reminder(row) | msgspec.to_builtins(changes), Choices)
        schedule = choices.schedule()
        # Saving the same choices again must not skip a reminder that is due this very moment.
        if row and (row["due_at"] is not None, schedule_of(row)) == (choices.enabled, schedule):
            return
        last_sent_at = row["last_sent_at"] if row else None
        due = schedule.next_due(clock.now(), last_sent_at) if choices.enabled else None
        await connection.execute(_SAVE, player, *astuple(schedule), due)
        await devices.cancel_pushes(connection, player)


async def load(postgres: Postgres, days: Days, player: str) -> Reminder:
    """If the board is already solved when the next reminder is due, `next_at` is the one after."""
    async with postgres.connection() as connection:
        row = await connection.fetchrow(_LOAD, player)
        due: datetime | None = row["due_at"] if row else None
        if row and due:
            calendar = await calendar_of(connection, days, player)
            if await solved_among(connection, [player], day := date_in(calendar.zone, due)):
                due = schedule_of(row).next_due(calendar.end_of(day), row["last_sent_at"])
    return {**_as_reminder(row), "next_at": due.isoformat() if due else None}


def _as_reminder(row: Record | None) -> Reminder:
    """`time_zone` is null until the player has confirmed one."""
    schedule = schedule_of(row) if row else Schedule()
    return {
        "enabled": bool(row and row["due_at"]),
        "time": _text(schedule.local_time),
        "time_zone": schedule.time_zone if row else None,
        "quiet_from": _text(schedule.quiet_from),
        "quiet_until": _text(schedule.quiet_until),
        "next_at": None,
    }


def _text(at: time | None) -> str | None:
    return None if at is None else at.isoformat("minutes")


async def export(postgres: Postgres, days: Days, player: str) -> dict[str, object]:
    """A subscription's keys stay out, as the other secrets do."""
    last = await postgres.fetch("SELECT last_sent_at FROM reminders WHERE player = $1", player)
    subscribed = await postgres.fetch(
        "SELECT endpoint, added_at FROM push_devices WHERE player = $1 ORDER BY added_at", player
    )
    reminder = {**await load(postgres, days, player), **as_json(last)[0]} if last else None
    return {"reminder": reminder, "push_devices": as_json(subscribed)}
