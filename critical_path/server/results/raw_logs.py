"""The completions' logs, which the audit reads and the purge removes. A completion keeps its log's digest."""

from collections.abc import AsyncIterator, Collection
from datetime import date, datetime
from typing import NamedTuple

from critical_path.server.stores.postgres import Postgres

_LISTED = 20_000  # No index has a day in order, so each sort lists many players at once.
_BATCH = 200
_SCAN_WITHIN_S = 60


class Logged(NamedTuple):
    player: str
    route: str
    completed_at: datetime
    elapsed_ms: int
    hints: int
    excluded: bool
    digest: bytes
    log: bytes | None  # None once it is purged.
    senders: int  # How many of the day's players sent this very log.


_NEXT = """
WITH listed AS (
    SELECT elapsed_ms, player, digest FROM completions WHERE day = $1 AND (elapsed_ms, player) > ($2, $3)
    ORDER BY elapsed_ms, player LIMIT $4
), shared AS (
    -- IS TRUE makes this a look-up in a hash. As a join, on a day too new for statistics, it would compare every pair.
    SELECT digest, count(*) AS senders FROM completions
    WHERE day = $1 AND (digest IN (SELECT digest FROM listed)) IS TRUE
    GROUP BY digest HAVING count(*) > 1
)
SELECT ARRAY(SELECT player FROM listed ORDER BY elapsed_ms, player), (SELECT max(elapsed_ms) FROM listed),
       array_agg(digest), array_agg(senders)
FROM shared
"""
_LOGGED = """
SELECT done.* FROM unnest($2::text[]) WITH ORDINALITY AS asked (player, place),
LATERAL (
    SELECT player, route, completed_at, elapsed_ms, hints, excluded, digest, log
    FROM completions LEFT JOIN raw_logs USING (player, day)
    WHERE player = asked.player AND day = $1 OFFSET 0
) AS done
ORDER BY place
"""
_RANKED = """
SELECT player, (SELECT log FROM raw_logs WHERE player = completions.player AND day = $1 AND ranked)
FROM completions WHERE day = $1 AND player = ANY($2)
"""
_QUARTILE = "SELECT percentile_disc(0.25) WITHIN GROUP (ORDER BY elapsed_ms) FROM completions WHERE day = $1 AND ranked"
# Without the order, Postgres scans the table in the hope of an early match, and the last batch reads all of it.
_PURGE = """
DELETE FROM raw_logs WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM raw_logs WHERE day < $1 ORDER BY day LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


async def logged_on(postgres: Postgres, day: date) -> AsyncIterator[list[Logged]]:
    """The day's wins, quickest first, a batch at a time. No connection is held between batches."""
    after = (-1, "")
    while True:
        (listed,) = await postgres.fetch(_NEXT, day, *after, _LISTED, timeout=_SCAN_WITHIN_S)
        players, slowest_ms, digests, counts = listed
        senders = dict(zip(digests or (), counts or (), strict=True))
        for at in range(0, len(players), _BATCH):
            rows = await postgres.fetch(_LOGGED, day, players[at : at + _BATCH])
            yield [Logged._make((*row, senders.get(row["digest"], 1))) for row in rows]
        if len(players) < _LISTED:
            return
        after = (slowest_ms, players[-1])


async def ranked_logs(postgres: Postgres, day: date, players: Collection[str]) -> dict[str, bytes | None]:
    """The log of each of these players who has the day complete. None if it is purged, or its time is not ranked."""
    return {row[0]: row[1] for row in await postgres.fetch(_RANKED, day, players)}


async def quickest_quarter_ms(postgres: Postgres, day: date) -> int:
    return await postgres.fetchval(_QUARTILE, day, timeout=_SCAN_WITHIN_S) or 0


async def count_wins(postgres: Postgres, first: date, last: date) -> int:
    sql = "SELECT count(elapsed_ms) FROM completions WHERE day BETWEEN $1 AND $2"
    count: int = await postgres.fetchval(sql, first, last, timeout=_SCAN_WITHIN_S)
    return count


async def count_logs(postgres: Postgres, before: date) -> int:
    sql = "SELECT count(*) FROM raw_logs WHERE day < $1"
    count: int = await postgres.fetchval(sql, before, timeout=_SCAN_WITHIN_S)
    return count


async def purge_logs(postgres: Postgres, before: date, most: int) -> int:
    """Drops one batch of logs, and gives its size. The completions and their digests stay."""
    return int((await postgres.execute(_PURGE, before, most)).split()[-1])
