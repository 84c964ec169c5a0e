"""Keeping events, exporting them and purging them."""

import json
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from critical_path.server.accounts.players import hold_players_sql
from critical_path.server.analytics.schema import COMPLETED, GRANTED, ONCE_A_DAY
from critical_path.server.changed_days import note_changes_sql
from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Postgres, as_json

KEPT_FOR = timedelta(days=45)

_KEEP = """
WITH held AS ({hold_players}), kept AS (
    INSERT INTO analytics_events (id, player, day, name, happened_at, properties, once_a_day, forward_after)
    SELECT sent.*, nullif(sent.name = ANY($7), false), $8
    FROM unnest($1::uuid[], $2::text[], $3::date[], $4::text[], $5::timestamptz[], $6::jsonb[])
        AS sent (id, player, day, name, happened_at, properties)
    WHERE player = ANY(ARRAY(SELECT id FROM held))
    ON CONFLICT DO NOTHING
    RETURNING *
), granted AS (
    INSERT INTO analytics_wins (player, day, granted_at, reported_at, verdict_ms)
    SELECT player, day, happened_at, $8, (properties -> 'verdict_ms')::integer FROM kept WHERE name = $9
    ON CONFLICT (player, day) DO UPDATE
    SET (granted_at, reported_at, verdict_ms) = (excluded.granted_at, $8, excluded.verdict_ms)
), confirmed AS (
    INSERT INTO analytics_wins (player, day, confirmed_at)
    SELECT player, day, happened_at FROM kept WHERE name = $10
    ON CONFLICT (player, day) DO UPDATE SET confirmed_at = excluded.confirmed_at
), noted AS ({note_changes})
SELECT id FROM held
"""

# No index has a player's events in order, so the export sorts many at once, and holds only their IDs, 16 bytes each.
_LISTED, _BATCH, _ID_BYTES = 50_000, 250, 16
_LIST_WITHIN_S = 60
_NEXT_IDS = """
SELECT coalesce(string_agg(uuid_send(id), '' ORDER BY happened_at, name, id), '') FROM (
    SELECT happened_at, name, id FROM analytics_events WHERE player = $1 AND (happened_at, name, id) > ($2, $3, $4)
    ORDER BY happened_at, name, id LIMIT $5
) AS listed
"""
_BY_ID = """
SELECT id::text, name, happened_at, properties FROM analytics_events AS event WHERE event.id = ANY($1)
ORDER BY happened_at, name, event.id
"""
# Without the order, Postgres scans the table in the hope of an early match, and the last batch reads all of it.
_PURGE_EVENTS = """
DELETE FROM analytics_events WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM analytics_events WHERE day < $1 ORDER BY day LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""
_PURGE_WINS = """
DELETE FROM analytics_wins WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM analytics_wins WHERE day < $1 ORDER BY day LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


class Event(NamedTuple):
    id: UUID
    player: str
    day: date
    name: str
    happened_at: datetime
    properties: dict[str, Any]


async def keep(postgres: Postgres, clock: Clock, events: Sequence[Event], *, wait: bool = True) -> set[str]:
    """Stores each event once, however often it is sent, and gives the players whose events are now stored.

    An erased player's events are dropped. Without `wait`, so are those of a player whose row is locked.
    """
    if not events:
        return set()
    # Everybody inserts in one order, so that two tabs that send the same events cannot deadlock.
    ordered = sorted(events, key=lambda event: (event.player, event.day, event.name, event.happened_at, event.id))
    *columns, properties = zip(*ordered, strict=True)
    as_text = list(map(json.dumps, properties))
    sql = _KEEP.format(hold_players=hold_players_sql("$2::text[]", wait=wait), note_changes=note_changes_sql("kept"))
    held = await postgres.fetch(sql, *columns, as_text, ONCE_A_DAY, clock.now(), GRANTED, COMPLETED)
    return {row["id"] for row in held}


async def purge_events(postgres: Postgres, before: date, most: int) -> int:
    """Deletes one batch, and gives its size."""
    return int((await postgres.execute(_PURGE_EVENTS, before, most)).split()[-1])


async def purge_wins(postgres: Postgres, before: date, most: int) -> int:
    """Deletes one batch of the wins' timings, which are taken from the events, and gives its size."""
    return int((await postgres.execute(_PURGE_WINS, before, most)).split()[-1])


async def count_events(postgres: Postgres, before: date) -> int:
    sql = "SELECT count(*) FROM analytics_events WHERE day < $1"
    count: int = await postgres.fetchval(sql, before, timeout=_LIST_WITHIN_S)
    return count


async def events_of(postgres: Postgres, player: str) -> AsyncIterator[list[dict[str, object]]]:
    """A player's events as the export gives them, oldest first, in small batches. No connection is held in between."""
    after = (datetime.min.replace(tzinfo=UTC), "", str(UUID(int=0)))
    while True:
        packed = await postgres.fetchval(_NEXT_IDS, player, *after, _LISTED, timeout=_LIST_WITHIN_S)
        for start in range(0, len(packed), _BATCH * _ID_BYTES):
            part = packed[start : start + _BATCH * _ID_BYTES]
            ids = [UUID(bytes=part[at : at + _ID_BYTES]) for at in range(0, len(part), _ID_BYTES)]
            if rows := await postgres.fetch(_BY_ID, ids):
                after = (rows[-1]["happened_at"], rows[-1]["name"], rows[-1]["id"])
                yield [event | {"properties": json.loads(str(event["properties"]))} for event in as_json(rows)]
        if len(packed) < _LISTED * _ID_BYTES:
            return


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    """`analytics_wins` holds nothing that these events do not."""
    return {"analytics_events": events_of(postgres, player)}
