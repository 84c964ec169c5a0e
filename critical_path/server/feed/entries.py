"""Writing, reading and purging the feed. An entry is written complete, and never changes.

An entry commits with the change that it reports. Transactions commit in any order, so a reader that followed the order
of writing would skip a slow one. Instead an entry gets its `position` after it has committed, from `place_committed`,
and readers follow that.
"""

import json
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple, TypedDict
from uuid import UUID

import msgspec
from asyncpg import Record

from critical_path.protocol.outbound import Result
from critical_path.server.clock import Clock
from critical_path.server.stores.postgres import Connection, Postgres

KEPT_FOR = timedelta(days=45)
_BATCH = 1000
_END = 2**63 - 1  # A position after every entry.

EntryType = Literal["completion.recorded", "completion.removed", "player.erased", "reminder.due"]


class ReminderText(TypedDict):
    """What a host is to show. `expires_at` is in ISO form."""

    title: str
    body: str
    url: str
    expires_at: str


class Entry(NamedTuple):
    position: int
    id: UUID
    type: EntryType
    happened_at: datetime
    player: str
    sub: str | None  # None for a local player, whom the host never sees.
    day: date | None  # None for an erasure.
    result: Result | None  # Only a recorded completion has one.
    reminder: ReminderText | None  # Only a due reminder has one.


class Page(NamedTuple):
    entries: list[Entry]
    next: int
    newest_purged: int  # A host's reader whose position is before this has missed an event.
    cursor_key: UUID


_APPEND = "INSERT INTO feed (type, happened_at, player, sub, day, result) VALUES ($1, $2, $3, $4, $5, $6)"
_APPEND_REMINDERS = """
INSERT INTO feed (type, happened_at, player, sub, day, reminder)
SELECT 'reminder.due', $1, * FROM unnest($2::text[], $3::text[], $4::date[], $5::json[])
"""
# An event that a sender has locked just now stays in the queue, until the next claim finds that it is gone.
_ERASE = """
WITH erased AS (DELETE FROM feed WHERE player = $1 RETURNING position)
DELETE FROM webhook_queue WHERE position = ANY(ARRAY(
    SELECT position FROM webhook_queue WHERE position = ANY(ARRAY(SELECT position FROM erased)) FOR UPDATE SKIP LOCKED
))
"""
_COLUMNS = ", ".join(Entry._fields)
# One statement, so that the state and the entries are of one moment.
_PAGE = f"""
SELECT page.*, newest, newest_purged, cursor_key FROM feed_state LEFT JOIN (
    SELECT {_COLUMNS} FROM feed WHERE position > $1 {{which}} ORDER BY position LIMIT $2
) AS page ON true ORDER BY position
"""
_WINS = _PAGE.format(which="AND type = 'completion.recorded'")
_HOSTS = _PAGE.format(which="AND sub IS NOT NULL")
# The purge takes the feed from its old end and leaves no gaps, so one position says how far it has got.
_PURGE = """
WITH oldest AS (
    SELECT position, placed_at FROM feed WHERE position < $4 AND placed_at <= $1 ORDER BY position LIMIT $3
), purged AS (
    DELETE FROM feed WHERE number = ANY(ARRAY(
        SELECT number FROM feed WHERE position <= (SELECT max(position) FROM oldest WHERE placed_at < $1 - $2::interval)
        ORDER BY position LIMIT $3 FOR UPDATE SKIP LOCKED
    ))
    RETURNING position, sub
), unqueued AS (
    DELETE FROM webhook_queue WHERE position = ANY(ARRAY(SELECT position FROM purged))
)
UPDATE feed_state SET newest_purged = greatest(newest_purged, (SELECT max(position) FROM purged WHERE sub IS NOT NULL))
RETURNING (SELECT count(*) FROM purged)
"""


def append_wins_sql(wins: str) -> str:
    """`wins` names rows that have `completed_at`, `player`, `sub`, `day` and `result`."""
    return f"""
    INSERT INTO feed (type, happened_at, player, sub, day, result)
    SELECT 'completion.recorded', completed_at, player, sub, day, result FROM {wins}
    """


async def append(
    connection: Connection,
    kind: EntryType,
    now: datetime,
    player: str,
    sub: str | None,
    day: date | None = None,
    result: Result | None = None,
) -> None:
    """Call it in the transaction that makes the change."""
    await connection.execute(_APPEND, kind, now, player, sub, day, result and json.dumps(result))


async def append_reminders(
    connection: Connection, now: datetime, reminders: Sequence[tuple[str, str, date, ReminderText]]
) -> None:
    """Each is a player, their `sub`, their day and the text. Call it in the transaction that marks them as sent."""
    if reminders:
        players, subs, days, texts = zip(*reminders, strict=True)
        encoded = [msgspec.json.encode(text).decode() for text in texts]
        await connection.execute(_APPEND_REMINDERS, now, players, subs, days, encoded)


async def erase_player(connection: Connection, now: datetime, player: str, sub: str | None) -> None:
    """Deletes the player's entries, and tells the host if the player was theirs."""
    await connection.execute(_ERASE, player)
    if sub is not None:
        await append(connection, "player.erased", now, player, sub)


async def place_committed(postgres: Postgres, clock: Clock) -> None:
    """Puts what has committed at the end of the feed. Each reader does this first, so none depends on a job."""
    while await postgres.fetchval("SELECT place_in_feed($1, $2)", clock.now(), _BATCH) == _BATCH:
        pass


async def read(postgres: Postgres, after: int, most: int, *, hosts_only: bool) -> Page:
    """Gives every entry of the host's players, or else the wins of all players."""
    rows = await postgres.fetch(_HOSTS if hosts_only else _WINS, after, most)
    entries = _entries(row for row in rows if row["position"] is not None)
    state = rows[0]
    reached = entries[-1].position if len(entries) == most else max(after, state["newest"])
    return Page(entries, reached, state["newest_purged"], state["cursor_key"])


async def entries_at(postgres: Postgres, positions: Sequence[int]) -> list[Entry]:
    sql = f"SELECT {_COLUMNS} FROM feed WHERE position = ANY($1) ORDER BY position"
    return _entries(await postgres.fetch(sql, positions))


def _entries(rows: Iterable[Record]) -> list[Entry]:
    plain = Entry._fields.index("result")  # The last two fields are JSON.
    return [
        Entry._make((*row[:plain], *(text and json.loads(text) for text in (row["result"], row["reminder"]))))
        for row in rows
    ]


async def position_of(postgres: Postgres, reader: str) -> int:
    position: int = await postgres.fetchval("SELECT position FROM feed_cursors WHERE reader = $1", reader)
    return position


async def advance(postgres: Postgres, reader: str, position: int) -> None:
    await postgres.execute(
        "UPDATE feed_cursors SET position = $2 WHERE reader = $1 AND position < $2", reader, position
    )


async def purge(postgres: Postgres, clock: Clock, *, keep_from: int | None) -> None:
    """Deletes the entries that are past their time, but none from the position `keep_from` on."""
    while await postgres.fetchval(_PURGE, clock.now(), KEPT_FOR, _BATCH, keep_from or _END):
        pass
