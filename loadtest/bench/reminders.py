"""A crowd's reminders fall due in the same minute and go to the host's feed, while the same process serves games."""

import argparse
import asyncio
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiohttp
import asyncpg
import psutil
import uvloop

from critical_path.server.runtime.embedded import running_stores
from loadtest.bench.table import Table, show
from loadtest.bench.targets import OURS, Target, started
from loadtest.reminders import join, latency, play

_PLAYERS = 200  # Each turns a tile once a second.
_QUIET_S, _GIVE_UP_S = 15, 300

_SEED = """
WITH new AS (SELECT left(md5(n::text), 24) AS id, n FROM generate_series(1, $1) AS n), added AS (
    INSERT INTO players (id, host_subject, name, created_at, claimed_language)
    SELECT id, 'user-' || n, 'Player', now(), (ARRAY['en-US', 'fr', 'de', 'ja'])[n % 4 + 1] FROM new
)
INSERT INTO reminders (player, local_time, time_zone, quiet_from, quiet_until, due_at, last_sent_at)
SELECT id, $2, $3, '22:00', '07:00', $4, $4::timestamptz - interval '1 day' + n * interval '1 us' FROM new
"""
_WRITTEN = "SELECT count(*), count(DISTINCT sub), max(happened_at) FROM feed WHERE type = 'reminder.due'"


def reminders(_rounds: int, due: int = 100_000) -> Table:
    """Players' turns and the server's memory while 100,000 reminders are written for the host, beside those before."""
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        running_stores(Path(folder)) as stores,
        started(
            OURS,
            DATABASE_URL=stores.database_url,
            REDIS_URL=stores.redis_url,
            CRITICAL_PATH_SECRET=stores.secret,
            CRITICAL_PATH_HOST_HANDLES="push",
        ) as target,
    ):
        return uvloop.run(_measure(target, stores.database_url, due))


async def _measure(target: Target, database_url: str, due: int) -> Table:
    turns: list[tuple[float, float]] = []
    memory: list[tuple[float, int]] = []
    server = psutil.Process(target.pid)
    database = await asyncpg.connect(database_url)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http, asyncio.TaskGroup() as group:
        links = [await join(http, target, number) for number in range(_PLAYERS)]
        games = [group.create_task(play(link, time.time() + n / _PLAYERS, turns)) for n, link in enumerate(links)]
        due_at = await _seed(database, due)
        async with asyncio.timeout(_GIVE_UP_S):
            while await database.fetchval("SELECT min(due_at) FROM reminders") == due_at:
                memory.append((time.time(), server.memory_info().rss))
                await asyncio.sleep(0.25)
        ended = time.time()
        for game in games:
            game.cancel()
    ((events, players, last_batch_at),) = await database.fetch(_WRITTEN)
    began = (await database.fetchval("SELECT min(happened_at) FROM feed")).timestamp()
    await database.close()
    if not events == players == due:
        sys.exit(f"{events:,} events were written for {players:,} players, where {due:,} were due.")
    print(f"All {due:,} were in the feed {ended - due_at.timestamp():.1f} s after they fell due.", end=" ")
    print(f"Writing them took {last_batch_at.timestamp() - began:.1f} s.")
    spans = {"writing": (began, ended), "before": (due_at.timestamp() - _QUIET_S, due_at.timestamp())}
    return {
        name: latency(turns, start, end) | {"MB": max(rss for at, rss in memory if at < end) / 1e6}
        for name, (start, end) in spans.items()
    }


async def _seed(database: asyncpg.Connection, count: int) -> datetime:
    """In a zone where it is about noon, so that no local midnight cuts the run short. Gives the moment they are due."""
    due = datetime.now(UTC) + timedelta(seconds=_QUIET_S + 5 + count / 10_000)
    await database.execute(_SEED, count, due.time().replace(hour=12), f"Etc/GMT{due.hour - 12:+d}", due)
    await database.execute("ANALYZE")
    return due


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench.reminders", description=__doc__)
    parser.add_argument("--due", type=int, default=100_000, help="how many reminders fall due")
    show(reminders(1, parser.parse_args().due))
