"""The webhook's place in the feed, and the events behind it that are still to be delivered."""

import random
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from critical_path.server.clock import Clock
from critical_path.server.feed import entries as feed
from critical_path.server.stores.postgres import Postgres

_FIRST_WAIT, _LONGEST_WAIT = timedelta(seconds=5), timedelta(hours=2)
_LEASE = timedelta(seconds=30)  # Longer than a request may take. A crash only lets it run out.
_TAKEN_AT_ONCE = 1000
_COUNT_WITHIN_S = 10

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
# One event a player, so that a receiver that keeps up gets each player's in order. An erased event has no `sub`.
_CLAIM = """
UPDATE webhook_queue SET due_at = $2 WHERE position = ANY(ARRAY(
    SELECT min(position) FROM (
        SELECT position FROM webhook_queue WHERE due_at <= $1 ORDER BY due_at, position LIMIT $3 FOR UPDATE SKIP LOCKED
    ) AS due
    GROUP BY coalesce((SELECT sub FROM feed WHERE feed.position = due.position), position::text)
))
RETURNING position, tries
"""
_PUT_OFF = """
UPDATE webhook_queue SET due_at = later.due_at, tries = tries + 1
FROM unnest($1::bigint[], $2::timestamptz[]) AS later (position, due_at) WHERE webhook_queue.position = later.position
"""
_BACKLOG = """
SELECT count(*), min(since) FROM (
    SELECT placed_at AS since FROM webhook_queue JOIN feed USING (position)
    UNION ALL SELECT placed_at FROM feed
    WHERE position > (SELECT position FROM feed_cursors WHERE reader = 'webhook') AND sub IS NOT NULL
    UNION ALL SELECT happened_at FROM feed WHERE position IS NULL AND sub IS NOT NULL
) AS waiting
"""


class Backlog(NamedTuple):
    events: int
    oldest_s: float


async def take_from_feed(postgres: Postgres, clock: Clock) -> None:
    """Queues the new events."""
    now = clock.now()
    await feed.place_committed(postgres, clock)
    while await postgres.fetchval(_TAKE, now, _TAKEN_AT_ONCE) == _TAKEN_AT_ONCE:
        pass


async def claim(postgres: Postgres, clock: Clock, most: int) -> dict[int, int]:
    """The positions that are this worker's to send, and how often each has failed."""
    now = clock.now()
    return {row["position"]: row["tries"] for row in await postgres.fetch(_CLAIM, now, now + _LEASE, most)}


def wait_after(failures: int, asked_s: int) -> timedelta:
    """It doubles, with jitter so that events which failed together do not return together."""
    doubled: timedelta = _FIRST_WAIT * 2 ** min(failures, 20)
    return min(max(doubled * random.uniform(1, 1.25), timedelta(seconds=asked_s)), _LONGEST_WAIT)


async def finish(postgres: Postgres, clock: Clock, done: Sequence[int], waits: Mapping[int, timedelta]) -> None:
    """Takes the delivered events off the queue, and puts each of the others off for its wait."""
    await postgres.execute("DELETE FROM webhook_queue WHERE position = ANY($1)", done)
    if waits:
        await postgres.execute(_PUT_OFF, list(waits), [clock.now() + wait for wait in waits.values()])


async def backlog(postgres: Postgres, clock: Clock) -> Backlog:
    """The events that the receiver has not yet taken, and the age of the oldest."""
    ((events, oldest),) = await postgres.fetch(_BACKLOG, timeout=_COUNT_WITHIN_S)
    return Backlog(events, max(0, (clock.now() - oldest).total_seconds()) if events else 0)
