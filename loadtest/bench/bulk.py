"""What the commands that handle every completion cost for a million, beside their cost for a tenth of that."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path

import asyncpg
import psutil

from critical_path.server.config.settings import Settings
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migration_files
from loadtest.bench.table import Row, Table

_SIZES = (1_000_000, 100_000)
_DAYS = 100  # Each player has won this many.
_LAST_OF_FORMAT_2 = "014_languages.sql"

# The last 45 days have their logs and their feed events. Nobody has their totals yet, which is the slowest case.
_FILL = """
SET session_replication_role = replica;  -- No trigger fires.
INSERT INTO players (id, host_subject, name, created_at)
SELECT left(md5(n::text), 24), n, 'Player', now() FROM generate_series(1, {players}) AS n;
INSERT INTO completions (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
SELECT id, current_date - back, 6, 'socket', now(), 60000 + 200000 * random(), 60, 0, 1, 2, sha256(id::bytea),
       CASE WHEN back <= 45 THEN repeat(id, 20)::bytea END
FROM generate_series({days}, 1, -1) AS back, players;
INSERT INTO starts SELECT player, day, completed_at FROM completions;
INSERT INTO feed (position, placed_at, type, happened_at, player, sub, day, size, elapsed_ms, moves, hints, reworks,
                  stars, ranked, crowd, slower, streak)
SELECT row_number() OVER (), now(), 'completion.recorded', now(), player, player, day, size, elapsed_ms, moves, hints,
       reworks, stars, ranked, 1000, 500, 5
FROM completions WHERE log IS NOT NULL;
ANALYZE
"""


def migration(_rounds: int) -> Table:
    """`critical-path migrate` on a database of format 2."""
    table = {}
    for size in _SIZES:
        with _empty_stores() as (_, settings):
            asyncio.run(_fill_format_2(settings.database_url, size))
            table[f"{size:,} completions"] = _measure(settings, "migrate")
    return table


def imports(_rounds: int) -> Table:
    """`critical-path import` into an empty database."""
    table = {}
    days = [str(date(2026, 1, 1) + timedelta(days=ahead)) for ahead in range(_DAYS)]
    for size in _SIZES:
        with _empty_stores() as (folder, settings):
            lines = (
                {"sub": f"user-{n}", "day": day, "elapsed_ms": 99_000} for n in range(size // _DAYS) for day in days
            )
            with (folder / "days.jsonl").open("w") as file:
                file.writelines(f"{json.dumps(line)}\n" for line in lines)
            table[f"{size:,} lines"] = _measure(settings, "import", file.name)
    return table


@contextmanager
def _empty_stores() -> Iterator[tuple[Path, Settings]]:
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        stores_for(Settings(data_dir=Path(folder, "data"))) as settings,
    ):
        yield Path(folder), settings


async def _fill_format_2(database_url: str, completions: int) -> None:
    connection = await asyncpg.connect(database_url)
    try:
        await connection.execute("CREATE TABLE migrations (name text PRIMARY KEY)")
        for name, sql in migration_files().items():
            if name <= _LAST_OF_FORMAT_2:
                await connection.execute(f"BEGIN; {sql}; INSERT INTO migrations VALUES ('{name}'); COMMIT")
        await connection.execute(_FILL.format(players=completions // _DAYS, days=_DAYS))
        # Building an index takes all that this allows. Both sizes reach so low a limit, so any other growth shows.
        await connection.execute("ALTER ROLE CURRENT_USER SET maintenance_work_mem = '4MB'")
    finally:
        await connection.close()


def _measure(settings: Settings, *args: str) -> Row:
    """The command's time, its most memory, and the most private memory of any one of Postgres's processes."""
    postgres = next(each for each in psutil.Process().children(recursive=True) if each.name() == "postgres")
    urls = {"DATABASE_URL": settings.database_url, "REDIS_URL": settings.redis_url}
    env = {**os.environ, **urls, "CRITICAL_PATH_SECRET": settings.secret}
    most_own = most_postgres = 0
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "critical_path", *args], env=env) as command:
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                most_own = max(most_own, psutil.Process(command.pid).memory_info().rss)
                for memory in (each.memory_info() for each in postgres.children()):
                    most_postgres = max(most_postgres, memory.rss - memory.shared)
            time.sleep(0.2)
    assert command.returncode == 0
    return {"s": time.perf_counter() - began, "MB": most_own / 1e6, "MB in Postgres": most_postgres / 1e6}
