"""What each way of coming costs the server and both stores, beside the released commit."""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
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
from loadtest.browser import HOST_PAGE, Browser
from loadtest.visit import SEEN_PER_PLAY, TURNS, Plan, Visit

_WARM_UP_PLAYERS = 100
_JOBS_FOLLOW_S = 12  # Also how long Postgres may take to count a call.
_COMMITS = "SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()"
_HAS_ITS_BOARDS = "SELECT count(*) FROM job_runs WHERE name = 'boards' AND finished_at > claimed_at"
_ANNOUNCED = "SELECT count(*) FROM analytics_events WHERE name = 'critical_path_puzzle_completed'"


@dataclass(frozen=True)
class _Side:
    plan: Plan
    stores: Stores
    processes: dict[str, int]
    tokens: list[str]


# Each way of coming, for the player with this token. A regular's `sub` is their ID, with which their token begins.
_Way = Callable[[Visit, str], None]
_WAYS: dict[str, _Way] = {
    "home page": Visit.come_by_home_page,
    "tile": lambda visit, token: visit.come_by_tile(token.partition(".")[0]),
    "tile only seen": lambda visit, token: visit.see_tile(token.partition(".")[0]),
}
_SEEN_WITHIN_S = 30
# Local days and a hold-out are on. The release knows neither.
_NEW_FEATURES = {"CRITICAL_PATH_DAY": "local"}
_HOLD_OUT = """
UPDATE flags SET percent = 90 WHERE name = 'critical-path-offered';
INSERT INTO holdout_periods (percent, began_at) VALUES (90, now());
INSERT INTO holdout_users (player, period, place, zone, first_day)
SELECT id, (SELECT max(id) FROM holdout_periods), 0, 'UTC', created_at::date FROM players
"""
# The figures of /ops have counted a regular's past long ago. The release's triggers count it as it is written.
_COUNT_THE_PAST = "INSERT INTO changed_days (player, day) SELECT player, max(day) FROM starts GROUP BY player"


def visits(_rounds: int) -> Table:
    """By each way, 1,000 returning players come within a minute, and turn every 2 s. Both commits play at once."""
    return measure(1000, 2, list(_WAYS))


def measure(players: int, pace: float, ways: list[str], builds: Sequence[Path] = ()) -> Table:
    """`builds` are other builds of today's code, to compare with too."""
    regulars = len(ways) * players + _WARM_UP_PLAYERS
    with ExitStack() as stack:
        sides = {
            OURS: stack.enter_context(_side(clients.CURRENT, regulars, pace)),
            "released": stack.enter_context(_side(clients.RELEASED, regulars, pace, released.compiled())),
            **{build.name: stack.enter_context(_side(clients.CURRENT, regulars, pace, build)) for build in builds},
        }
        warm_up = [(replace(side.plan, pace=0.02), side.tokens[-_WARM_UP_PLAYERS:]) for side in sides.values()]
        _crowds(_WAYS["tile"], warm_up, within_s=5)
        table, wins = {}, _WARM_UP_PLAYERS
        for number, way in enumerate(ways):
            is_play = way != "tile only seen"
            times, within_s = (1, pace * TURNS / 2) if is_play else (SEEN_PER_PLAY // 2, _SEEN_WITHIN_S)
            before = {name: _used(side) for name, side in sides.items()}
            crowds = [(side.plan, side.tokens[number * players :][:players] * times) for side in sides.values()]
            _crowds(_WAYS[way], crowds, within_s)
            wins += players * is_play
            for name, side in sides.items():
                table[f"{way}: {name}"] = {
                    what: (used - before[name][what]) / (players * times) for what, used in _used(side).items()
                }
                assert asyncio.run(_ask(side.stores, _ANNOUNCED)) == wins, "The jobs have not finished."
            ours = table[f"{way}: {OURS}"]
            for name in list(sides)[1:]:
                theirs = table[f"{way}: {name}"]
                table[f"{way}: {OURS} / {name}"] = {what: ours[what] / (theirs[what] or 1) for what in ours}
    return table


@contextmanager
def _side(client: clients.Client, players: int, pace: float, build: Path | None = None) -> Iterator[_Side]:
    env = ({"PYTHONPATH": str(build)} if build else {}) | (_NEW_FEATURES if client is clients.CURRENT else {})
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        running_stores(Path(folder)) as stores,
        started(
            OURS,
            DATABASE_URL=stores.database_url,
            REDIS_URL=stores.redis_url,
            CRITICAL_PATH_SECRET=stores.secret,
            CRITICAL_PATH_ALLOWED_ORIGINS=HOST_PAGE,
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
        tokens = asyncio.run(add_regulars(stores.database_url, players))
        if client is clients.CURRENT:
            for statement in (*_HOLD_OUT.split(";"), _COUNT_THE_PAST):
                asyncio.run(_ask(stores, statement))
            while asyncio.run(_ask(stores, "SELECT count(*) FROM changed_days")):
                time.sleep(1)
        while not asyncio.run(_ask(stores, _HAS_ITS_BOARDS)):  # The search for them is no part of a visit.
            time.sleep(1)
        yield _Side(plan, stores, processes, tokens)


def _crowds(way: _Way, crowds: list[tuple[Plan, list[str]]], within_s: float) -> None:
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
            playing.append(pool.submit(way, visit, token))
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
    parser.add_argument("--way", action="append", choices=_WAYS, help="all by default")
    parser.add_argument("--build", type=Path, action="append", default=[], help="a folder with another critical_path")
    args = parser.parse_args()
    show(measure(args.players, args.pace, args.way or list(_WAYS), args.build), with_ratios=False)
