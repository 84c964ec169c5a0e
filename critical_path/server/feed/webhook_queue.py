"""The webhook's place in the feed, and the events behind it that are still to be delivered."""

import random
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from critical_path.server.clock import Clock
from critical_path.server.feed import entries as feed
from critical_path.server.stores.postgres import Connection, Postgres

FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(hours=2)

_LEASE = timedelta(seconds=30)  # Longer than a post may take. After a crash it runs out, and the event is sent again.
_TAKEN_AT_ONCE = 1000

_TAKE = """
WITH reached AS (
    SELECT position FROM feed_cursors WHERE reader = 'webhook' FOR UPDATE SKIP LOCKED
), taken AS (
    INSERT INTO webhook_queue (position, due_at)
    SELECT position, $1 FROM feed WHERE position > (SELECT position FROM reached) AND sub IS NOT NULL
    ORDER BY position LIMIT $2
    RETURNING position
)
UPDATE feed_cursors SET position = (SELECT max(position) FROM taken)
WHERE reader = 'webhook' AND EXISTS (SELECT FROM taken)
RETURNING (SELECT count(*) FROM taken)
"""
# At most one event for each player, so that a receiver that keeps up gets a player's events in order.
_CLAIM = """
UPDATE webhook_queue SET due_at = $2 WHERE position = ANY(ARRAY(
    SELECT min(position) FROM (
        SELECT position, (SELECT sub FROM feed WHERE feed.position = queued.position) FROM webhook_queue AS queued
        WHERE due_at <= $1 AND (SELECT sub = ANY($4) FROM feed WHERE feed.position = queued.position) IS NOT TRUE
        ORDER BY due_at, position LIMIT $3 FOR UPDATE SKIP LOCKED
    ) AS due
    GROUP BY sub
))
RETURNING position, tries
"""
_PUT_OFF = """
UPDATE webhook_queue SET due_at = later.due_at, tries = tries + 1
FROM unnest($1::bigint[], $2::timestamptz[]) AS later (position, due_at)
WHERE webhook_queue.position = ANY($1) AND webhook_queue.position = later.position
"""
_RETRY_NOW = """
UPDATE webhook_queue SET due_at = $1, tries = 0 WHERE position IN (
    SELECT position FROM webhook_queue WHERE due_at > $1 AND tries > 0 FOR UPDATE SKIP LOCKED
)
"""
# An undelivered event is in the queue, or after the cursor, or not yet placed. Each part is counted from an index of
# its own, with no join, so the cost stays low however stale Postgres's statistics are.
_BACKLOG = """
WITH waiting (events, first) AS (
    SELECT count(*), min(position) FROM webhook_queue
    UNION ALL SELECT count(*), min(position) FROM feed
    WHERE position > (SELECT position FROM feed_cursors WHERE reader = 'webhook') AND sub IS NOT NULL
), placed AS (
    SELECT sum(events)::bigint AS events, min(first) AS first FROM waiting
), unplaced AS (
    SELECT count(*) AS events, min(happened_at) AS since FROM feed WHERE position IS NULL AND sub IS NOT NULL
)
SELECT placed.events + unplaced.events, first,
       least(since, (SELECT placed_at FROM feed WHERE position >= first ORDER BY position LIMIT 1))
FROM placed, unplaced
"""


class Claimed(NamedTuple):
    entry: feed.Entry
    failures: int


class Backlog(NamedTuple):
    events: int
    oldest_s: float


async def take_from_feed(postgres: Postgres, clock: Clock) -> None:
    """Queues the new events."""
    now = clock.now()
    await feed.place_committed(postgres, clock)
    while await postgres.fetchval(_TAKE, now, _TAKEN_AT_ONCE) == _TAKEN_AT_ONCE:
        pass


async def claim(postgres: Postgres, clock: Clock, most: int, busy_subs: Collection[str | None]) -> list[Claimed]:
    """Reserves events that are due for this process. It passes over the players in `busy_subs`."""
    now = clock.now()
    rows = await postgres.fetch(_CLAIM, now, now + _LEASE, most, list(busy_subs))
    if not (failures := {row["position"]: row["tries"] for row in rows}):
        return []
    entries = await feed.entries_at(postgres, list(failures))
    if erased := failures.keys() - {entry.position for entry in entries}:
        await finish(postgres, clock, erased, {})
    return [Claimed(entry, failures[entry.position]) for entry in entries]


def wait_after(failures: int) -> timedelta:
    """It doubles, with jitter so that events which failed together do not return together."""
    doubled: timedelta = FIRST_WAIT * 2 ** min(failures, 20)
    return min(doubled * random.uniform(1, 1.25), LONGEST_WAIT)


async def finish(postgres: Postgres, clock: Clock, done: Collection[int], waits: Mapping[int, timedelta]) -> None:
    """Takes the delivered events off the queue, and puts each of the others off for its wait."""
    if done:
        await postgres.execute("DELETE FROM webhook_queue WHERE position = ANY($1)", list(done))
    if waits:
        await postgres.execute(_PUT_OFF, list(waits), [clock.now() + wait for wait in waits.values()])


async def retry_now(connection: Connection, now: datetime) -> None:
    """Ends the wait of every event that has failed."""
    await connection.execute(_RETRY_NOW, now)


async def backlog(postgres: Postgres, clock: Clock) -> Backlog:
    """The events that the receiver has not yet taken, and the age of the oldest."""
    ((events, _, since),) = await postgres.fetch(_BACKLOG)
    return Backlog(events, max(0, (clock.now() - since).total_seconds()) if since else 0)


async def first_undelivered(postgres: Postgres) -> int | None:
    ((_, position, _),) = await postgres.fetch(_BACKLOG)
    return None if position is None else int(position)
