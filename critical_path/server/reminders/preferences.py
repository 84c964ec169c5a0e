"""A player's choices: whether to be reminded, and when."""

import re
from collections.abc import Mapping
from dataclasses import astuple, fields
from datetime import datetime, time

from asyncpg import Record

from critical_path.server.core.http import bad_request, text_field
from critical_path.server.reminders import devices
from critical_path.server.reminders.schedule import Schedule, zone_names
from critical_path.server.services import Services

_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")
_ENSURE = """
INSERT INTO reminders (player, local_time, time_zone, quiet_from, quiet_until) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (player) DO UPDATE SET player = $1 RETURNING *
"""
_SAVE = """
UPDATE reminders SET (local_time, time_zone, quiet_from, quiet_until, due_at) = ($2, $3, $4, $5, $6) WHERE player = $1
"""


def schedule_of(row: Record) -> Schedule:
    return Schedule(*(row[each.name] for each in fields(Schedule)))


def read_choices(body: Mapping[str, object]) -> tuple[bool, Schedule]:
    enabled, zone = body.get("enabled"), text_field(body, "time_zone")
    if not isinstance(enabled, bool):
        raise bad_request("enabled must be true or false.")
    if zone not in zone_names():
        raise bad_request("time_zone must be the name of a time zone, such as Europe/Paris.")
    at = _read_time(body, "time") if "time" in body else Schedule.local_time
    if body.get("quiet_from") is None and body.get("quiet_until") is None:
        return enabled, Schedule(at, zone)
    start, end = _read_time(body, "quiet_from"), _read_time(body, "quiet_until")
    if start == end:
        raise bad_request("Quiet hours must start and end at different times.")
    return enabled, Schedule(at, zone, start, end)


async def save(services: Services, player: str, enabled: bool, schedule: Schedule) -> None:
    async with services.postgres.transaction() as connection:
        (row,) = await connection.fetch(_ENSURE, player, *astuple(schedule))
        # Saving the same choices again must not pass over a reminder that is due this very moment.
        if (row["due_at"] is not None, schedule_of(row)) != (enabled, schedule):
            due = schedule.next_due(services.clock.now(), row["last_sent_at"]) if enabled else None
            await connection.execute(_SAVE, player, *astuple(schedule), due)
            await devices.cancel_pushes(connection, player)


async def load(services: Services, player: str) -> dict[str, object]:
    """`time_zone` is null until the player has confirmed one."""
    row = await services.postgres.fetchrow("SELECT * FROM reminders WHERE player = $1", player)
    schedule = schedule_of(row) if row else Schedule()
    due: datetime | None = row["due_at"] if row else None
    return {
        "enabled": due is not None,
        "time": _text(schedule.local_time),
        "time_zone": schedule.time_zone if row else None,
        "quiet_from": _text(schedule.quiet_from),
        "quiet_until": _text(schedule.quiet_until),
        "next_at": due and due.isoformat(),
    }


def _read_time(body: Mapping[str, object], name: str) -> time:
    text = body.get(name)
    if not isinstance(text, str) or not _TIME.fullmatch(text):
        raise bad_request(f"{name} must be a time of day, such as 09:00.")
    return time.fromisoformat(text)


def _text(at: time | None) -> str | None:
    return None if at is None else at.isoformat("minutes")
