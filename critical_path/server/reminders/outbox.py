"""Pushes that wait to be sent. Each is taken out of Postgres before it is sent, so none is ever sent twice."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from asyncpg import Record

from critical_path.server.accounts.players import hosts_players_among, language_wishes
from critical_path.server.clock import Clock
from critical_path.server.reminders.preferences import schedule_of
from critical_path.server.reminders.schedule import MAX_DELAY
from critical_path.server.results.completions import solved_among
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

FIND_DUE = "SELECT * FROM reminders WHERE due_at <= $1 ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED"

_BATCH = 200  # Scheduling a batch blocks the event loop, so batches are small.
_QUEUE = """
WITH step AS (
    SELECT * FROM unnest($2::text[], $3::timestamptz[], $4::timestamptz[], $5::timestamptz[])
        AS step (player, next_due, send_by, show_by)
), moved AS (
    UPDATE reminders
    SET due_at = next_due, last_sent_at = CASE WHEN send_by IS NULL THEN last_sent_at ELSE $1 END
    FROM step WHERE reminders.player = ANY ($2) AND reminders.player = step.player
)
UPDATE push_devices AS device SET (send_at, send_by, show_by, tries) = ($1, step.send_by, step.show_by, 0)
FROM step WHERE device.player = ANY ($2) AND device.player = step.player AND step.send_by IS NOT NULL
"""
_TAKE = """
UPDATE push_devices SET send_at = NULL, tries = tries + 1 WHERE endpoint = ANY (ARRAY(
    SELECT endpoint FROM push_devices WHERE service = $1 AND send_at <= $2 ORDER BY send_at LIMIT $3
    FOR UPDATE SKIP LOCKED
))
RETURNING player, endpoint, p256dh, auth, send_by, show_by, tries
"""
_RETRY_LATER = """
UPDATE push_devices AS device SET send_at = retry.at
FROM unnest($1::text[], $2::text[], $3::timestamptz[]) AS retry (player, endpoint, at)
WHERE device.endpoint = retry.endpoint AND device.player = retry.player AND retry.at < device.send_by
"""


class Push(NamedTuple):
    """One message for one device. It is not sent after `send_by`, and a push service drops it after `show_by`."""

    player: str
    endpoint: str
    p256dh: str
    auth: str
    send_by: datetime
    show_by: datetime
    tries: int
    languages: Sequence[str | None] = ()


class _Step(NamedTuple):
    """When a reminder is next due. The two deadlines are set only if it is also to be sent now."""

    player: str
    next_due: datetime
    send_by: datetime | None = None
    show_by: datetime | None = None


async def queue_due(postgres: Postgres, clock: Clock, *, left_to_host: bool = False) -> bool:
    """Queues a batch of the reminders that are due, one push a device. Says whether more may be due."""
    now = clock.now()
    async with postgres.transaction() as connection:
        if rows := await connection.fetch(FIND_DUE, now, _BATCH):
            players = [row["player"] for row in rows]
            skip = await solved_among(connection, players, now.date())
            if left_to_host:
                skip |= await hosts_players_among(connection, players)
            steps = [_step_or_postpone(row, now, skip=row["player"] in skip) for row in rows]
            await connection.execute(_QUEUE, now, *zip(*steps, strict=True))
    return len(rows) == _BATCH


def _step_or_postpone(row: Record, now: datetime, *, skip: bool) -> _Step:
    try:
        return _step(row, now, skip=skip)
    except Exception:  # Such as a time zone that this machine lacks. It must not stay at the head of the queue.
        _log.exception("A reminder cannot be scheduled, and waits a day", extra={"player": row["player"]})
        return _Step(row["player"], now + timedelta(days=1))


def _step(row: Record, now: datetime, *, skip: bool) -> _Step:
    schedule, last_sent_at = schedule_of(row), row["last_sent_at"]
    # After an outage, only the latest of the reminders that were missed can still be timely.
    due = schedule.next_due(max(row["due_at"], now - MAX_DELAY), last_sent_at)
    show_by = schedule.show_by(due)
    send_by = min(due + MAX_DELAY, show_by)
    if not skip and due <= now < send_by:
        return _Step(row["player"], schedule.next_due(now, now), send_by, show_by)
    return _Step(row["player"], schedule.next_due(now + datetime.resolution, last_sent_at))


async def waiting_services(postgres: Postgres, clock: Clock) -> list[str]:
    sql = "SELECT DISTINCT service FROM push_devices WHERE send_at <= $1"
    return [row["service"] for row in await postgres.fetch(sql, clock.now())]


async def take(postgres: Postgres, clock: Clock, service: str, most: int) -> list[Push]:
    """Takes the next pushes to send. A push that is late, or whose player has won since, is dropped."""
    while True:
        now = clock.now()
        async with postgres.transaction() as connection:
            taken = [Push(*row) for row in await connection.fetch(_TAKE, service, now, most)]
            if not taken:
                return []
            players = [push.player for push in taken]
            solved = await solved_among(connection, players, now.date())
            wishes = await language_wishes(connection, players)
        if wanted := [push for push in taken if push.player not in solved and now < push.send_by]:
            return [push._replace(languages=wishes.get(push.player, ())) for push in wanted]


async def retry_later(postgres: Postgres, retries: Sequence[tuple[Push, datetime]]) -> None:
    """Queues pushes again for a later time. Use it only for those that the service certainly did not accept."""
    if retries:
        columns = zip(*((push.player, push.endpoint, at) for push, at in retries), strict=True)
        await postgres.execute(_RETRY_LATER, *columns)


async def drop_devices(postgres: Postgres, gone: Sequence[Push]) -> None:
    if gone:
        endpoints = [push.endpoint for push in gone]
        await postgres.execute("DELETE FROM push_devices WHERE endpoint = ANY ($1)", endpoints)
