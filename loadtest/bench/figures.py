"""What rolling up the figures, reading 30 days of them and a day's audit cost, for a big crowd and a tenth of it."""

import argparse
import asyncio
import gc
import tempfile
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack, ExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median

import asyncpg

from critical_path.server.app import Services, open_services
from critical_path.server.config.settings import Settings
from critical_path.server.ops.audit import audit_day
from critical_path.server.ops.figures import figures
from critical_path.server.ops.roll_up import daily_figures, roll_up
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from loadtest.bench.history import SLOW_S, add_players, play_day
from loadtest.bench.table import Row, Table, show

_DAYS, _SAMPLES = 30, 60


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench.figures", description=__doc__)
    parser.add_argument("--players", type=int, default=200_000, help="the big crowd, all of whom play today")
    parser.add_argument("--daily", type=float, default=0.05, help="the share of them who played each earlier day")
    args = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="critical-path-bench-")))
        crowds = (args.players, args.players // 10)
        stores = {crowd: stack.enter_context(stores_for(Settings(data_dir=folder / str(crowd)))) for crowd in crowds}
        show(asyncio.run(_measure(stores, args.daily)))


async def _measure(stores: dict[int, Settings], daily: float) -> Table:
    async with AsyncExitStack() as stack:
        games, rolling_up = {}, {}
        for crowd, settings in stores.items():
            await migrate(settings)
            games[crowd] = await stack.enter_async_context(open_services(settings))
            await _fill(games[crowd], crowd, daily)
            rolling_up[crowd] = await _roll_up(games[crowd], crowd)
        took: dict[int, list[float]] = {crowd: [] for crowd in games}
        for _ in range(_SAMPLES):
            for crowd, game in games.items():
                took[crowd].append(await _ms(figures(game.postgres, game.days, _DAYS)))
        return {
            f"{crowd:,} players": {"figures, ms": median(took[crowd]), **rolling_up[crowd], **await _audit(game)}
            for crowd, game in games.items()
        }


async def _fill(game: Services, crowd: int, daily: float) -> None:
    await add_players(game, crowd)
    for back in reversed(range(1, _DAYS)):
        await play_day(game, game.clock.today() - timedelta(days=back), daily)
        await roll_up(game.postgres, game.clock)
        if back >= _DAYS - 2:
            await game.postgres.execute("ANALYZE", timeout=SLOW_S)  # Or the next days are written by plans for no rows.
    # The pool would put so long a statement in a transaction, where VACUUM cannot run.
    connection = await asyncpg.connect(game.settings.database_url)
    await connection.execute("VACUUM ANALYZE")
    await connection.close()
    await play_day(game, game.clock.today(), 1, with_logs=True)  # As in life, today is newer than the statistics.


async def _ms(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def _roll_up(game: Services, crowd: int) -> Row:
    """The job's speed when everybody has just played today, and then its cost when nothing has changed."""
    today = game.clock.today()
    busy_ms = await _ms(roll_up(game.postgres, game.clock))
    assert (await daily_figures(game.postgres, today, today))[today, "players"] == crowd
    idle_ms = median([await _ms(roll_up(game.postgres, game.clock)) for _ in range(_SAMPLES)])
    return {"roll-up, players a second": 1000 * crowd / busy_ms, "idle roll-up, ms": idle_ms}


async def _audit(game: Services) -> Row:
    """The process's memory at its highest, and the most CPU time for which the event loop was kept from a timer."""
    _forget_peak()
    auditing = asyncio.create_task(audit_day(game.postgres, game.boards, game.clock.today(), 100))
    stall = 0.0
    while not auditing.done():
        began = time.thread_time()
        await asyncio.sleep(0.001)
        stall = max(stall, time.thread_time() - began)
    assert auditing.result()["replayed"] == auditing.result()["suspect_count"] > 0
    return {"audit, peak MB": _peak_mb(), "audit, longest stall, ms": 1000 * stall}


def _forget_peak() -> None:
    gc.collect()
    Path("/proc/self/clear_refs").write_text("5")


def _peak_mb() -> float:
    (peak_kb,) = (line.split()[1] for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    return int(peak_kb) / 1024


if __name__ == "__main__":
    main()
