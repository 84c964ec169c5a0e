"""The feed of what happens to completions, in one order for every reader. Triggers write it; see 008_feed.sql."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from critical_path.server.clock import Clock
from critical_path.server.results import rules
from critical_path.server.stores.postgres import Postgres

KEPT_FOR = timedelta(days=45)
_BATCH = 1000


class Entry(NamedTuple):
    """From `size` on, it is a recorded completion's. Only a host's player has a `sub`, a `streak` and `earlier_s`."""

    position: int
    id: UUID
    type: str
    happened_at: datetime
    player: str
    sub: str | None
    day: date
    size: int
    elapsed_ms: int | None
    moves: int | None
    hints: int | None
    reworks: int | None
    stars: int | None
    ranked: bool
    crowd: int
    slower: int
    streak: int | None
    earlier_s: list[int] | None

    def percentile(self) -> int | None:
        return rules.percentile(self.crowd, self.slower, ranked=self.ranked)


class Page(NamedTuple):
    entries: list[Entry]
    next: int
    newest_purged: int  # A host's reader whose position is before this has missed an event.
    cursor_key: UUID


_COLUMNS = ", ".join(Entry._fields)
# One statement, so that the state and the entries are of one moment.
_PAGE = f"""
SELECT page.*, newest, newest_purged, cursor_key FROM feed_state LEFT JOIN (
    SELECT {_COLUMNS} FROM feed WHERE position > $1 {{whose}} ORDER BY position LIMIT $2
) AS page ON true ORDER BY position
"""
_EVERYONES, _HOSTS = _PAGE.format(whose=""), _PAGE.format(whose="AND sub IS NOT NULL")
# The purge takes the feed from its old end, with no gaps. An entry that a wrong clock dated ahead goes with those
# around it.
_PURGE = """
WITH oldest AS (
    SELECT position, placed_at FROM feed WHERE position IS NOT NULL AND placed_at <= $1 ORDER BY position LIMIT $3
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


async def place_committed(postgres: Postgres, clock: Clock) -> None:
    """Puts what has committed at the end of the feed. Each reader does this first, so none depends on a job."""
    now = clock.now()
    while await postgres.fetchval("SELECT place_in_feed($1, $2)", now, _BATCH) == _BATCH:
        pass


async def read(postgres: Postgres, after: int, most: int, *, hosts_only: bool) -> Page:
    rows = await postgres.fetch(_HOSTS if hosts_only else _EVERYONES, after, most)
    entries = [Entry._make(row[: len(Entry._fields)]) for row in rows if row["position"] is not None]
    state = rows[0]
    reached = entries[-1].position if len(entries) == most else max(after, state["newest"])
    return Page(entries, reached, state["newest_purged"], state["cursor_key"])


async def entries_at(postgres: Postgres, positions: Sequence[int]) -> list[Entry]:
    rows = await postgres.fetch(f"SELECT {_COLUMNS} FROM feed WHERE position = ANY($1) ORDER BY position", positions)
    return list(map(Entry._make, rows))


async def position_of(postgres: Postgres, reader: str) -> int:
    position: int = await postgres.fetchval("SELECT position FROM feed_cursors WHERE reader = $1", reader)
    return position


async def advance(postgres: Postgres, reader: str, position: int) -> None:
    await postgres.execute(
        "UPDATE feed_cursors SET position = $2 WHERE reader = $1 AND position < $2", reader, position
    )


async def purge(postgres: Postgres, clock: Clock) -> None:
    now = clock.now()
    while await postgres.fetchval(_PURGE, now, KEPT_FOR, _BATCH):
        pass
