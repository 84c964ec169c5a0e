"""What play and its pages cost among ten million completions, beside their cost among a million."""

import asyncio
import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

import psutil
import redis

from critical_path.server.config.settings import Settings
from critical_path.server.host.events import cursor_at
from critical_path.server.runtime.embedded import Stores, running_stores
from critical_path.server.stores.migrate import migrate
from loadtest.bench.history import connected
from loadtest.bench.long_history import REGULARS, fill
from loadtest.bench.table import Row, Table, show
from loadtest.bench.targets import OURS, Target, started
from loadtest.browser import HOST_PAGE
from loadtest.player import handoff_token
from loadtest.visit import Plan, Visit

_SIZES = (10_000_000, 1_000_000)
_HOST_KEY = "a-key-for-this-benchmark-and-nothing-else"
_AT_ONCE, _PACE_S = 20, 0.02
_OPS_SAMPLES = 50
_JOBS_FOLLOW_WITHIN_S = 120

_JOBS_ARE_DONE = """
SELECT NOT EXISTS (SELECT FROM changed_days) AND NOT EXISTS (SELECT FROM feed WHERE position IS NULL)
   AND (SELECT position FROM feed_cursors WHERE reader = 'analytics') = (SELECT newest FROM feed_state)
"""
_WAL_BYTES = "SELECT (pg_current_wal_insert_lsn() - '0/0')::float"


@dataclass(frozen=True)
class _Side:
    stores: Stores
    target: Target
    postgres: psutil.Process
    http: HTTPConnection

    def sql(self, statement: str) -> Any:
        async def ask() -> Any:
            async with connected(self.stores.database_url) as connection:
                return await connection.fetchval(statement)

        return asyncio.run(ask())

    def ask(self, path: str, token: str = "", body: dict[str, object] | None = None) -> tuple[float, Any]:
        """How many milliseconds the answer took, and its JSON."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        began = time.perf_counter()
        self.http.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        response = self.http.getresponse()
        content = response.read()
        took_ms = 1000 * (time.perf_counter() - began)
        assert response.status == 200, content
        return took_ms, json.loads(content)

    def tile(self, sub: int, session: str | None = None) -> tuple[float, Any]:
        return self.ask("/api/tile", body={"token": handoff_token(self.target.secret, str(sub)), "session": session})


def years(_rounds: int) -> Table:
    """The same players, with 1,000 days and with 100, in both databases. It needs 10 GB of disk, and some minutes."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="critical-path-bench-")))
        stores = {size: stack.enter_context(running_stores(folder / str(size), durable=False)) for size in _SIZES}
        for size, each in stores.items():
            asyncio.run(migrate(Settings(database_url=each.database_url)))
            asyncio.run(fill(each.database_url, size))
        return measure({f"among {size:,}": each for size, each in stores.items()})


def measure(stores: dict[str, Stores]) -> Table:
    """Prints the players' tables, and gives that of the feed and /ops. The two sides take turns at every request."""
    with ExitStack() as stack:
        sides = {name: stack.enter_context(_side(each)) for name, each in stores.items()}
        _wait_for_jobs(sides)
        tokens = {
            name: {sub: side.tile(sub)[1]["token"] for subs in REGULARS.values() for sub in subs}
            for name, side in sides.items()
        }
        reads = _time_reads(sides, tokens)
        for days, subs in REGULARS.items():
            visits = _visit(sides, subs)
            print(f"Players with {days:,} days:")
            show({name: reads[name, days] | visits[name] for name in sides})
            print()
        return _time_operators(sides)


@contextmanager
def _side(stores: Stores) -> Iterator[_Side]:
    urls = {"DATABASE_URL": stores.database_url, "REDIS_URL": stores.redis_url}
    host = {"CRITICAL_PATH_HOST_KEYS": _HOST_KEY, "CRITICAL_PATH_ALLOWED_ORIGINS": HOST_PAGE}
    with started(OURS, **urls, **host, CRITICAL_PATH_SECRET=stores.secret) as target:
        yield _Side(
            stores, target, asyncio.run(_postmaster(stores)), HTTPConnection(target.url.removeprefix("http://"))
        )


async def _postmaster(stores: Stores) -> psutil.Process:
    async with connected(stores.database_url) as connection:
        return psutil.Process(psutil.Process(connection.get_server_pid()).ppid())


def _time_reads(sides: dict[str, _Side], tokens: dict[str, dict[int, str]]) -> dict[tuple[str, int], Row]:
    """Each player's Stats are read once, so that no earlier read has brought them into Postgres's cache."""
    took: dict[tuple[str, int], list[tuple[float, float]]] = {(name, days): [] for name in sides for days in REGULARS}
    for subs in zip(*REGULARS.values(), strict=True):
        for days, sub in zip(REGULARS, subs, strict=True):
            for name, side in sides.items():
                tile_ms, _ = side.tile(sub, tokens[name][sub])
                stats_ms, stats = side.ask("/api/stats", tokens[name][sub])
                assert stats["all"]["solved"] == days
                took[name, days].append((tile_ms, stats_ms))
    return {
        key: {"tile, µs": 1000 * median(ms for ms, _ in pairs), "Stats, µs": 1000 * median(ms for _, ms in pairs)}
        for key, pairs in took.items()
    }


def _visit(sides: dict[str, _Side], subs: range) -> Table:
    """What a visit by the tile uses, with its jobs. It starts at a checkpoint, so it writes the most WAL."""
    for side in sides.values():
        side.sql("CHECKPOINT")
    before = {name: _used(side) for name, side in sides.items()}
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        visits = [pool.submit(_come_back, side.target, sub) for sub in subs for side in sides.values()]
    for each in visits:
        each.result()
    _wait_for_jobs(sides)
    return {
        name: {what: (used - before[name][what]) / len(subs) for what, used in _used(side).items()}
        for name, side in sides.items()
    }


def _come_back(target: Target, sub: int) -> None:
    plan = Plan(target.url, target.secret, _PACE_S, patience=60)
    Visit(plan, lambda *_: None, random.Random(sub)).come_by_tile(str(sub))


def _used(side: _Side) -> Row:
    with redis.Redis.from_url(side.stores.redis_url) as client:
        redis_bytes = sum(client.memory_usage(key) or 0 for key in client.scan_iter())
    server_ms, postgres_ms = _cpu_ms(psutil.Process(side.target.pid)), _cpu_ms(side.postgres)
    return {
        "visit, CPU ms": server_ms + postgres_ms,
        "of it in Postgres": postgres_ms,
        "WAL kB": side.sql(_WAL_BYTES) / 1000,
        "bytes left in Redis": redis_bytes,
    }


def _cpu_ms(process: psutil.Process) -> float:
    """With its children's, living or not."""
    with suppress(psutil.NoSuchProcess):
        return 1000 * sum(process.cpu_times()[:4]) + sum(map(_cpu_ms, process.children()))
    return 0


def _wait_for_jobs(sides: dict[str, _Side]) -> None:
    deadline = time.monotonic() + _JOBS_FOLLOW_WITHIN_S
    while not all(side.sql(_JOBS_ARE_DONE) for side in sides.values()):
        assert time.monotonic() < deadline, "The jobs have not finished."
        time.sleep(3)
    for side in sides.values():
        side.http.close()  # The server has hung up meanwhile.


def _time_operators(sides: dict[str, _Side]) -> Table:
    reads = {name: _operators_reads(side) for name, side in sides.items()}
    took = [{(name, what): read() for name in sides for what, read in reads[name].items()} for _ in range(_OPS_SAMPLES)]
    return {name: {what: median(each[name, what] for each in took) for what in reads[name]} for name in sides}


def _operators_reads(side: _Side) -> dict[str, Callable[[], float]]:
    key, oldest = side.sql("SELECT cursor_key FROM feed_state"), side.sql("SELECT min(position) FROM feed")
    events = side.sql("SELECT count(*) FROM feed")
    veteran = side.tile(REGULARS[1000][0])[1]["player"]["id"]

    def feed_page() -> float:
        took_ms, page = side.ask(
            f"/api/host/events?after={cursor_at(oldest + random.randrange(events // 2), key)}", _HOST_KEY
        )
        assert len(page["events"]) == 100
        return took_ms

    def ops(*paths: str) -> Callable[[], float]:
        return lambda: sum(side.ask(f"/api/ops/{path}", side.target.secret)[0] for path in paths)

    return {
        "feed page, ms": feed_page,
        "/ops, ms": ops("state", "figures"),
        "its cohorts, ms": ops("cohorts"),
        "its page of a player, ms": ops(f"players/{veteran}"),
    }
