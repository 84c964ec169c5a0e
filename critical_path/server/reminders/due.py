"""Finds the reminders that are due, and hands each to its channel: web push, or the host's feed.

One transaction moves a reminder on to its next day and hands it over, so no other node or restart doubles it.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from asyncpg import Record

from critical_path.server.accounts.host_players import subs_of
from critical_path.server.accounts.players import language_wishes
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days, date_in
from critical_path.server.feed import entries as feed
from critical_path.server.holdout.arms import held_out_among
from critical_path.server.reminders import outbox
from critical_path.server.reminders.messages import Messages
from critical_path.server.reminders.preferences import schedule_of
from critical_path.server.reminders.schedule import MAX_DELAY
from critical_path.server.stores.postgres import Connection, Postgres

_log = logging.getLogger(__name__)

FIND_DUE = "SELECT * FROM reminders WHERE due_at <= $1 ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED"

_BATCH = 200
_MOVE_ON = """
UPDATE reminders SET due_at = next_due, last_sent_at = CASE WHEN send_by IS NULL THEN last_sent_at ELSE $1 END
FROM unnest($2::text[], $3::timestamptz[], $4::timestamptz[]) AS step (player, next_due, send_by)
WHERE reminders.player = ANY ($2) AND reminders.player = step.player
"""


class _Step(NamedTuple):
    """When a reminder is next due. It has deadlines only if it is also to be sent now."""

    next_due: datetime
    deadlines: outbox.Deadlines | None = None


async def hand_over_due(postgres: Postgres, days: Days, settings: Settings, messages: Messages) -> bool:
    """Does one batch, and says whether more may be due."""
    now = days.clock.now()
    host_delivers = "push" in settings.host_handles
    async with postgres.transaction() as connection:
        if not (rows := await connection.fetch(FIND_DUE, now, _BATCH)):
            return False
        players = [row["player"] for row in rows]
        unsolved = await outbox.unsolved_days(connection, days, players)
        subs = await subs_of(connection, players) if host_delivers or "reminders" in settings.host_handles else {}
        wanted = unsolved.keys() - (() if host_delivers else subs) - await held_out_among(connection, players)
        steps = await _steps(rows, now, wanted)
        next_dues = [step.next_due for step in steps.values()]
        send_bys = [step.deadlines and step.deadlines.send_by for step in steps.values()]
        await connection.execute(_MOVE_ON, now, list(steps), next_dues, send_bys)

        sending = {player: step.deadlines for player, step in steps.items() if step.deadlines}
        await outbox.queue(connection, now, {player: sending[player] for player in sending.keys() - subs})
        if for_host := {player: sending[player] for player in sending.keys() & subs}:
            await _tell_host(connection, now, settings, messages, for_host, subs, unsolved)
    return len(rows) == _BATCH


async def _tell_host(
    connection: Connection,
    now: datetime,
    settings: Settings,
    messages: Messages,
    due: Mapping[str, outbox.Deadlines],
    subs: Mapping[str, str],
    day_of: Mapping[str, date],
) -> None:
    reminders = []
    for player, wishes in (await language_wishes(connection, list(due))).items():
        expires_at = due[player].show_by.isoformat().replace("+00:00", "Z")  # As an event's other times are written.
        text = feed.ReminderText(
            **messages.for_wishes(wishes), url=f"{settings.public_url}/play", expires_at=expires_at
        )
        reminders.append((player, subs[player], day_of[player], text))
    await feed.append_reminders(connection, now, reminders)


async def _steps(rows: Sequence[Record], now: datetime, wanted: set[str]) -> dict[str, _Step]:
    """A crowd that is due in the same minute shares a few schedules, so each different case is worked out once."""
    steps: dict[str, _Step] = {}
    by_case: dict[object, _Step] = {}
    for row in rows:
        player, last_sent_at = row["player"], row["last_sent_at"]
        try:
            last_day = last_sent_at and date_in(row["time_zone"], last_sent_at)
            if (case := (schedule_of(row), row["due_at"], last_day, player in wanted)) not in by_case:
                by_case[case] = _step(row, now, is_wanted=player in wanted)
                await asyncio.sleep(0)  # Games are served meanwhile.
            steps[player] = by_case[case]
        except Exception:  # Such as a time zone that this machine lacks. It must not stay at the head of the queue.
            _log.exception("A reminder cannot be scheduled, and waits a day", extra={"player": player})
            steps[player] = _Step(now + timedelta(days=1))
    return steps


def _step(row: Record, now: datetime, *, is_wanted: bool) -> _Step:
    schedule, last_sent_at = schedule_of(row), row["last_sent_at"]
    # After an outage, only the latest of the reminders that were missed can still be timely.
    due = schedule.next_due(max(row["due_at"], now - MAX_DELAY), last_sent_at)
    show_by = schedule.show_by(due)
    send_by = min(due + MAX_DELAY, show_by)
    if is_wanted and due <= now < send_by:
        return _Step(schedule.next_due(now, now), outbox.Deadlines(send_by, show_by))
    return _Step(schedule.next_due(now + datetime.resolution, last_sent_at))
