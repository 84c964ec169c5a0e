"""Three years of a game, written straight into Postgres: a crowd that comes and goes, and a few who stay."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date, timedelta
from math import ceil

from critical_path.server.analytics.events import KEPT_FOR
from critical_path.server.stores.postgres import Connection
from loadtest.bench import history

# By how many days they have won, the `sub`s of those who stay. They miss one day in eleven, and have yet to play today.
REGULARS = {1000: range(1, 201), 100: range(201, 401)}
_DAYS = 1100
_STAY = 50  # Everybody else plays for this many days.

# Day by day, so that a player's rows lie as far apart as in life.
_STARTS = f"""
INSERT INTO starts
SELECT left(md5(n::text), 24), $1::date - back, $1::date - back + interval '1 ms' * (n % 60000), $1::date - back + 1
FROM generate_series({_DAYS}, 0, -1) AS back, LATERAL (
    SELECT n FROM generate_series(1, CASE WHEN back <= 110 THEN 400 ELSE 200 END) AS n
    WHERE back % 11 <> 10 AND back > 0
    UNION ALL
    SELECT 400 + seat + $2 * ((back + seat % {_STAY}) / {_STAY}) FROM generate_series(1, $2::integer) AS seat
) AS playing
"""
_RANKS = """
SELECT count_ranks($1, elapsed_ms / 1000, count(*)::integer) FROM completions WHERE day = $1 GROUP BY elapsed_ms / 1000
"""
# For each index, the statement that drops it and the one that makes it again.
_INDEXES = """
SELECT coalesce(altering || ' DROP CONSTRAINT ' || conname, 'DROP INDEX ' || indexrelid::regclass),
       coalesce(altering || ' ADD ' || pg_get_constraintdef(key.oid), pg_get_indexdef(indexrelid))
FROM pg_index LEFT JOIN pg_constraint AS key ON conindid = indexrelid,
     concat('ALTER TABLE ', indrelid::regclass) AS altering
WHERE indrelid = ANY($1::text[]::regclass[])
"""
_FOR_FILLING = """
SET session_replication_role = replica;  -- No trigger fires, and no foreign key is checked.
SET work_mem = '256MB';
SET maintenance_work_mem = '1GB'
"""


async def fill(database_url: str, completions: int) -> None:
    """Only the last 45 days have logs, events, ranks and figures, which is all that is read of those."""
    daily = ceil((completions - sum(days * len(subs) for days, subs in REGULARS.items())) / (_DAYS + 1))
    async with history.connected(database_url) as connection:
        today = await connection.fetchval("SELECT current_date")
        await connection.execute(_FOR_FILLING)
        await connection.execute(history.PLAYERS, 400 + daily * (_DAYS // _STAY + 1))
        async with _indexing_last(connection, "starts", "completions"):
            await connection.execute(_STARTS, today, daily)
            await connection.execute(history.COMPLETIONS, date.min, today, 1, history.LOG)
        await connection.execute("VACUUM ANALYZE")
        await connection.execute(history.TOTALS, date.min, today)
        async with _indexing_last(connection, "raw_logs", "analytics_events", "analytics_wins", "figure_entries"):
            await history.write_traces(connection, today - KEPT_FOR, today, history.LOG, announced=True)
            await connection.execute(history.ENTRIES, today - KEPT_FOR, today)
        for back in range(KEPT_FOR.days + 1):
            await connection.execute(_RANKS, today - timedelta(days=back))
        await connection.execute(history.CHANGES, today - timedelta(days=1))  # The job then counts their streaks.
        await connection.execute("VACUUM ANALYZE")
        assert await connection.fetchval("SELECT count(*) FROM completions") >= completions


@asynccontextmanager
async def _indexing_last(connection: Connection, *tables: str) -> AsyncIterator[None]:
    """Building an index once is much quicker than keeping it up row by row."""
    indexes = await connection.fetch(_INDEXES, tables)
    for drop, _ in indexes:
        await connection.execute(drop)
    yield
    for _, make in indexes:
        await connection.execute(make)
