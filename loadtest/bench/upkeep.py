"""How fast the jobs get through a crowd's day, while the same process serves games."""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median

import aiohttp
import uvloop

from critical_path.server.app import open_services
from critical_path.server.config.settings import Settings
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Connection
from loadtest.bench import history
from loadtest.bench.table import Row, Table, show
from loadtest.bench.targets import OURS, Target, started
from loadtest.player import handoff_token
from loadtest.reminders import join, latency, play

_PLAYING = 200  # Each turns a tile once a second.
_QUIET_S, _GIVE_UP_S = 10, 1000
_A_MILLION_A_DAY = 1e6 / 86_400

# In the order in which they are run: how often each handles a player's day, and how much of its work is left.
_JOBS = {
    "announce": (1, "SELECT count(*) FROM analytics_wins WHERE confirmed_at IS NULL"),
    "figures": (3, "SELECT count(*) FROM changed_days"),  # After the start, the device's events and the announcement.
    "purge": (1, "SELECT count(*) FROM raw_logs WHERE day < current_date"),
    "purge_feed": (1, "SELECT count(*) FROM feed WHERE day < current_date"),
}
# A job that was claimed a moment ago is not due.
_HOLD = """
INSERT INTO job_runs SELECT name, now(), now() FROM unnest($1::text[]) AS name
ON CONFLICT (name) DO UPDATE SET claimed_at = now()
"""
_FINISHED = "SELECT claimed_at, finished_at FROM job_runs WHERE name = $1 AND finished_at > claimed_at"

Timings = list[tuple[float, float]]  # When each request was made, and how long its answer took.


def upkeep(_rounds: int, crowd: int = 100_000) -> Table:
    """Each job in turn has a whole day of 100,000 players to do. Live play is beside that of the seconds before."""
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        stores_for(Settings(data_dir=Path(folder))) as settings,
    ):
        uvloop.run(fill(settings, crowd))
        return uvloop.run(measure(settings, crowd))


async def fill(settings: Settings, crowd: int) -> None:
    """A day that is due to be purged, and today, of which no job has heard yet."""
    await migrate(settings)
    async with open_services(settings) as game:
        today, old = game.clock.today(), game.clock.today() - timedelta(days=61)
        await history.add_players(game, crowd)
        await history.play_day(game, old, 1, finishing=1)
        await game.postgres.execute(history.ENTRIES, old, old, timeout=history.SLOW_S)
        await game.postgres.execute("TRUNCATE changed_days")
        await history.vacuum(settings.database_url)
        await history.play_day(game, today, 1, finishing=1, announced=False)
        await history.vacuum(settings.database_url)


async def measure(settings: Settings, crowd: int) -> Table:
    turns: Timings = []
    reads: Timings = []
    held = {*_JOBS, "alerts"}  # The alerts would take the backlog for wins that are lost.
    env = {
        "DATABASE_URL": settings.database_url,
        "REDIS_URL": settings.redis_url,
        "CRITICAL_PATH_SECRET": settings.secret,
    }
    with ExitStack() as stack:
        async with (
            asyncio.timeout(_GIVE_UP_S),
            history.connected(settings.database_url) as database,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
            asyncio.TaskGroup() as group,
        ):
            tasks = [group.create_task(_hold(settings.database_url, held))]
            target = await asyncio.to_thread(stack.enter_context, started(OURS, **env))
            links = [await join(http, target, number) for number in range(_PLAYING)]
            tasks += [group.create_task(play(link, time.time() + n / _PLAYING, turns)) for n, link in enumerate(links)]
            tasks.append(group.create_task(_keep_reading(http, target, reads)))
            await asyncio.sleep(_QUIET_S + 2)
            before = _live_play(turns, reads, time.time() - _QUIET_S, time.time())
            speeds, live = {}, {}
            for name, (times, left) in _JOBS.items():
                assert await database.fetchval(left) >= crowd
                began, ended, wal_bytes = await _run(database, name, held)
                assert await database.fetchval(left) == 0
                speed = crowd / (ended - began)
                speeds[name] = {
                    "players' days a second": speed,
                    "times what a million a day need": speed / (times * _A_MILLION_A_DAY),
                    "WAL bytes for each": wal_bytes / crowd,
                }
                live[name] = _live_play(turns, reads, began, ended)
            for task in tasks:
                task.cancel()
    show(speeds, with_ratios=False)
    print()
    return live | {"before": before} | {f"{name} / before": _ratios(row, before) for name, row in live.items()}


def _ratios(row: Row, before: Row) -> Row:
    return {what: row[what] / before[what] for what in row}


async def _hold(database_url: str, held: set[str]) -> None:
    async with history.connected(database_url) as database:
        while True:
            await database.execute(_HOLD, held)
            await asyncio.sleep(0.5)


async def _run(database: Connection, name: str, held: set[str]) -> tuple[float, float, float]:
    """Lets the server run one job. Gives when it began and ended, and the bytes of WAL that were written."""
    held.remove(name)
    await asyncio.sleep(1)  # A hold may be on its way.
    wal = await database.fetchval("SELECT pg_current_wal_insert_lsn()")
    await database.execute("DELETE FROM job_runs WHERE name = $1", name)
    run = None
    while run is None:
        await asyncio.sleep(0.25)
        run = await database.fetchrow(_FINISHED, name)
    held.add(name)
    written = await database.fetchval("SELECT (pg_current_wal_insert_lsn() - $1::pg_lsn)::float", wal)
    return run["claimed_at"].timestamp(), run["finished_at"].timestamp(), written


async def _keep_reading(http: aiohttp.ClientSession, target: Target, reads: Timings) -> None:
    """A turn needs only Redis, so `/api/me` shows what a job does to those who need Postgres."""
    signed = {"token": handoff_token(target.secret, "1")}
    async with http.post(f"{target.url}/api/auth/handoff", json=signed, raise_for_status=True) as response:
        headers = {"Authorization": f"Bearer {(await response.json())['token']}"}
    while True:
        await asyncio.sleep(0.05)
        began = time.time()
        async with http.get(f"{target.url}/api/me", headers=headers, raise_for_status=True) as response:
            await response.read()
        reads.append((began, time.time() - began))


def _live_play(turns: Timings, reads: Timings, start: float, end: float) -> Row:
    turned = latency(turns, start, end)
    read_s = median(wait for began, wait in reads if start <= began < end)
    return {"turn, p50 ms": turned["p50 ms"], "turn, p99 ms": turned["p99 ms"], "/api/me, p50 ms": 1000 * read_s}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench.upkeep", description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="how many played each of the two days")
    show(upkeep(1, parser.parse_args().players), with_ratios=False)
