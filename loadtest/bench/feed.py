"""What a page of the host's feed costs among a million events, beside its cost among a thousand."""

import asyncio
import random
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from statistics import median

from critical_path.server.app import Services, open_services
from critical_path.server.config.settings import Settings
from critical_path.server.host.events import cursor_at, page_after
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from loadtest.bench.table import Table, show

_SIZES = (1_000_000, 1_000)
_PAGE, _SAMPLES = 100, 200
_SLOW_S = 1200

# Every other event is a local player's, which the host's page passes over.
_FILL = """
INSERT INTO feed (position, placed_at, type, happened_at, player, sub, day, result)
SELECT n, now(), 'completion.recorded', now(), n % 50000, CASE WHEN n % 2 = 0 THEN n % 50000 END, current_date,
       '{"day": "2027-05-15", "puzzle": null, "size": 6, "elapsed_ms": 90000, "moves": 30, "hints": 0, "reworks": 0,
         "stars": 3, "xp": {"base": 50, "bonus": 50, "total": 100}, "streak": 5,
         "comparison": {"kind": "ranked", "percentile": 78}}'
FROM generate_series(1, $1::integer) AS n
"""


def feed(rounds: int) -> Table:
    """The median time of a page of 100 events from a random cursor, and of the empty page at the feed's end."""
    with ExitStack() as stack:
        folders = [stack.enter_context(tempfile.TemporaryDirectory(prefix="critical-path-bench-")) for _ in _SIZES]
        stores = [stack.enter_context(stores_for(Settings(data_dir=Path(folder)))) for folder in folders]
        return asyncio.run(_measure(dict(zip(_SIZES, stores, strict=True)), rounds))


async def _measure(stores: dict[int, Settings], rounds: int) -> Table:
    async with AsyncExitStack() as stack:
        games = {size: await stack.enter_async_context(open_services(settings)) for size, settings in stores.items()}
        for size, game in games.items():
            await _fill(game, size)
        full: dict[int, list[float]] = {size: [] for size in games}
        empty: dict[int, list[float]] = {size: [] for size in games}
        for _ in range(rounds * _SAMPLES):
            for size, game in games.items():
                full[size].append(await _time_page(game, random.randrange(size - 2 * _PAGE), _PAGE))
                empty[size].append(await _time_page(game, size, 0))
    return {
        f"among {size:,}": {"µs a page": 1e6 * median(full[size]), "µs an empty page": 1e6 * median(empty[size])}
        for size in games
    }


async def _fill(game: Services, size: int) -> None:
    await migrate(game.settings)
    await game.postgres.execute(_FILL, size, timeout=_SLOW_S)
    await game.postgres.execute("UPDATE feed_state SET newest = $1", size)
    await game.postgres.execute("ANALYZE", timeout=_SLOW_S)


async def _time_page(game: Services, after: int, expected: int) -> float:
    cursor = cursor_at(after, await game.postgres.fetchval("SELECT cursor_key FROM feed_state"))
    began = time.perf_counter()
    page = await page_after(game.postgres, game.clock, cursor, _PAGE)
    took = time.perf_counter() - began
    assert len(page["events"]) == expected
    return took


if __name__ == "__main__":
    show(feed(1))
