"""What a returning player's whole visit costs the server and both stores, beside the released commit."""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import asyncpg
import psutil
import redis

from critical_path.server.runtime.embedded import Stores, running_stores
from loadtest import clients, released
from loadtest.bench.regulars import add_regulars
from loadtest.bench.table import Row, Table, show
from loadtest.bench.targets import OURS, started
from loadtest.browser import Browser
from loadtest.visit import TURNS, Plan, Visit

_WARM_UP_PLAYERS = 100
_JOBS_FOLLOW_S = 12  # Also how long Postgres may take to count a call.
_COMMITS = "SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()"
_ANNOUNCED = "SELECT count(*) FROM analytics_events WHERE name = 'critical_path_puzzle_completed'"


@dataclass(frozen=True)
class _Side:
    plan: Plan
    stores: Stores
    processes: dict[str, int]
    tokens: list[str]


def visits(_rounds: int) -> Table:
    """1,000 returning players come within a minute, and each turns every 2 s. Both commits are played at once."""
    return measure(1000, 2)


def measure(players: int, pace: float) -> Table:
    earlier = {"PYTHONPATH": str(released.compiled())}
    with _side(clients.CURRENT, players, pace) as ours, _side(clients.RELEASED, players, pace, **earlier) as theirs:
        sides = {OURS: ours, "released": theirs}
        warm_up = [(replace(side.plan, pace=0.02), side.tokens[players:]) for side in sides.values()]
        _crowds(warm_up, within_s=2)
        before = {name: _used(side) for name, side in sides.items()}
        _crowds([(side.plan, side.tokens[:players]) for side in sides.values()], within_s=pace * TURNS / 2)
        table = {
            name: {what: (used - before[name][what]) / players for what, used in _used(side).items()}
            for name, side in sides.items()
        }
        for side in sides.values():
            assert asyncio.run(_ask(side.stores, _ANNOUNCED)) == len(side.tokens), "The jobs have not finished."
    return table


@contextmanager
def _side(client: clients.Client, players: int, pace: float, **env: str) -> Iterator[_Side]:
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        running_stores(Path(folder)) as stores,
        started(
            OURS,
            DATABASE_URL=stores.database_url,
            REDIS_URL=stores.redis_url,
            CRITICAL_PATH_SECRET=stores.secret,
            **env,
        ) as target,
    ):
        plan = Plan(target.url, target.secret, pace, patience=60, client=client)
        Browser(target.url).ask("/healthz")  # It answers once the tables are there.
        processes = {
            "server": target.pid,
            "Postgres": int(Path(folder, "postgres/cluster/postmaster.pid").read_text().split()[0]),
            "Redis": _redis_info(stores)["process_id"],
        }
        yield _Side(plan, stores, processes, asyncio.run(add_regulars(stores.database_url, players + _WARM_UP_PLAYERS)))


def _crowds(crowds: list[tuple[Plan, list[str]]], within_s: float) -> None:
    """Returns once every player has left, and the jobs have dealt with their wins."""
    dice = random.Random(1)
    comings = sorted(
        (
            (dice.uniform(0, within_s), number, plan, token)
            for plan, tokens in crowds
            for number, token in enumerate(tokens)
        ),
        key=lambda coming: coming[0],
    )
    began = time.monotonic()
    with ThreadPoolExecutor(len(comings)) as pool:
        playing = []
        for due_s, number, plan, token in comings:
            time.sleep(max(0, began + due_s - time.monotonic()))
            visit = Visit(plan, partial(_tell_of_retries, plan), random.Random(number))
            playing.append(pool.submit(visit.come_back, token))
        for each in playing:
            each.result()
    time.sleep(_JOBS_FOLLOW_S)


def _tell_of_retries(plan: Plan, kind: str, cause: str, _milliseconds: float) -> None:
    if kind == "RETRY":
        side = OURS if plan.client is clients.CURRENT else "released"
        print(f"A visit to {side} had to retry ({cause}), which adds to its cost. Is the machine busy?")


def _used(side: _Side) -> Row:
    """The stores count the calls themselves: Postgres its transactions, and Redis its reads from a client."""
    cpu_ms = {f"{name} ms": _cpu_ms(psutil.Process(pid)) for name, pid in side.processes.items()}
    return {
        "CPU ms": sum(cpu_ms.values()),
        **cpu_ms,
        "Postgres calls": asyncio.run(_ask(side.stores, _COMMITS)),
        "Redis calls": _redis_info(side.stores)["total_reads_processed"],
    }


def _cpu_ms(process: psutil.Process) -> float:
    """With its children's, living or not."""
    try:
        return 1000 * sum(process.cpu_times()[:4]) + sum(map(_cpu_ms, process.children()))
    except psutil.NoSuchProcess:
        return 0


def _redis_info(stores: Stores) -> dict[str, int]:
    with redis.Redis.from_url(stores.redis_url) as client:
        info: dict[str, int] = client.info()
    return info


async def _ask(stores: Stores, sql: str) -> int:
    database = await asyncpg.connect(stores.database_url)
    try:
        answer: int = await database.fetchval(sql)
    finally:
        await database.close()
    return answer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench.visits", description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--pace", type=float, default=2, help="mean seconds between a player's turns")
    args = parser.parse_args()
    show(measure(args.players, args.pace))
