"""What a rank costs among a million completions, beside its cost among a thousand."""

import asyncio
import random
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from critical_path.server.app import open_services
from critical_path.server.config.settings import Settings
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Postgres
from loadtest.bench.history import vacuum
from loadtest.bench.table import Table

_CROWDS = {date(2027, 1, 2): 1_000_000, date(2027, 1, 1): 1_000}
_WRITERS, _CHUNK, _SAMPLES = 8, 12_500, 1000
_SLOW_S = 1200

_PLAYERS = "INSERT INTO players (id, name, created_at) SELECT n, 'P', now() FROM generate_series(1, $1::integer) AS n"
# Times are log-normal, about two minutes.
_COMPLETIONS = """
INSERT INTO completions (player, day, size, route, completed_at, xp, elapsed_ms)
SELECT n, $1, 6, 'socket', now(), 75, 120000 * exp(0.6 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()))
FROM generate_series($2::integer, $3::integer) AS n
"""


def ranks(rounds: int) -> Table:
    """The median time of the query for a rank. Eight writers at once fill the large day, so it has eight shards."""
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        stores_for(Settings(data_dir=Path(folder))) as settings,
    ):
        return asyncio.run(_measure(settings, rounds))


async def _measure(settings: Settings, rounds: int) -> Table:
    await migrate(settings)
    async with open_services(settings) as services:
        await _fill(services.postgres)
        await vacuum(settings.database_url)
        took: dict[date, list[float]] = {day: [] for day in _CROWDS}
        for _ in range(rounds * _SAMPLES):
            seconds = int(random.lognormvariate(4.8, 0.6))
            for day, crowd in _CROWDS.items():
                began = time.perf_counter()
                players = await services.postgres.fetchval("SELECT crowd, slower FROM rank_among($1, $2)", day, seconds)
                took[day].append(time.perf_counter() - began)
                assert players > 0.99 * crowd
    return {f"among {crowd:,}": {"µs a rank": 1e6 * median(took[day])} for day, crowd in _CROWDS.items()}


async def _fill(postgres: Postgres) -> None:
    await postgres.execute(_PLAYERS, max(_CROWDS.values()), timeout=_SLOW_S)
    chunks = [(day, n + 1, min(n + _CHUNK, crowd)) for day, crowd in _CROWDS.items() for n in range(0, crowd, _CHUNK)]

    async def write() -> None:
        while chunks:
            await postgres.execute(_COMPLETIONS, *chunks.pop(), timeout=_SLOW_S)

    await asyncio.gather(*(write() for _ in range(_WRITERS)))
