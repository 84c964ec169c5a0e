"""How the tables grow over months of steady play and purging, with Postgres's default autovacuum.

It is scaled down to a thousand players a day, and a day passes in about a second. Autovacuum's thresholds are shares of
a table, so they need no scaling. Only its nap is cut, from a minute to a second, which is still a whole day here.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from critical_path.server.analytics.completed import announce
from critical_path.server.app import Services, open_services
from critical_path.server.clock import Clock, start_of
from critical_path.server.config.settings import Settings
from critical_path.server.feed import entries as feed
from critical_path.server.ops.purge import purge
from critical_path.server.ops.roll_up import roll_up
from critical_path.server.runtime.embedded import running_stores
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Connection
from loadtest.bench import history
from loadtest.bench.table import Row, Table, show

_PLAYERS, _SHARE = 4000, 0.25
_SHOWN_DAYS = (60, 90, 120, 150)
_LASTING = ("completions", "starts")
_PURGED = ("raw_logs", "analytics_events", "analytics_wins", "feed", "figure_entries")


class _Calendar(Clock):
    """It stands at noon, until it is moved on."""

    def __init__(self) -> None:
        self.seconds = start_of(Clock().today()).timestamp() + 12 * 3600

    def time(self) -> float:
        return self.seconds


def disk(_rounds: int) -> Table:
    """Bytes on disk, with indexes: for each player's day that stays, and for each daily player in what is purged."""
    with (
        tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder,
        running_stores(Path(folder), durable=False) as stores,
    ):
        return asyncio.run(_measure(Settings(database_url=stores.database_url, redis_url=stores.redis_url)))


async def _measure(settings: Settings) -> Table:
    await migrate(settings)
    clock, table = _Calendar(), {}
    async with open_services(settings, clock) as game, history.connected(settings.database_url) as database:
        await database.execute("ALTER SYSTEM SET autovacuum_naptime = '1s'")
        await database.execute("SELECT pg_reload_conf()")
        await history.add_players(game, _PLAYERS)
        for day in range(1, _SHOWN_DAYS[-1] + 1):
            clock.seconds += 24 * 3600
            began = time.monotonic()
            await _live_a_day(game)
            await asyncio.sleep(began + 1 - time.monotonic())  # Or autovacuum would get less than a turn a day.
            if day in _SHOWN_DAYS:
                table[f"day {day}"] = await _sizes(database, day)
        await database.execute("VACUUM FULL")
        packed = await _sizes(database, _SHOWN_DAYS[-1])
    return dict(reversed(table.items())) | {"packed by VACUUM FULL": packed}


async def _live_a_day(game: Services) -> None:
    postgres, clock = game.postgres, game.clock
    await history.play_day(game, clock.today(), _SHARE, finishing=1, announced=False)
    await announce(postgres, clock, game.flags)
    await roll_up(postgres, clock)
    await purge(postgres, clock)
    await feed.purge(postgres, clock, keep_from=None)


async def _sizes(database: Connection, days: int) -> Row:
    async def size(function: str, *tables: str) -> int:
        return sum([await database.fetchval(f"SELECT {function}('{table}')") for table in tables])

    played = await database.fetchval("SELECT count(*) FROM completions")
    daily = played / days
    return {
        **{table: await size("pg_total_relation_size", table) / played for table in _LASTING},
        **{table: await size("pg_total_relation_size", table) / daily for table in _PURGED},
        "their rows": await size("pg_table_size", *_PURGED) / daily,
        "their indexes": await size("pg_indexes_size", *_PURGED) / daily,
        "changed_days": await size("pg_total_relation_size", "changed_days") / daily,
    }


if __name__ == "__main__":
    show(disk(1))
