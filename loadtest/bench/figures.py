"""What every page and figure of /ops, their roll-up and a day's audit cost, for a big crowd and a tenth of it."""

import argparse
import asyncio
import gc
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median

from critical_path.engine import fallback_board
from critical_path.server.app import Services, open_services
from critical_path.server.config.settings import Settings
from critical_path.server.days import dates
from critical_path.server.flags import OFFERED
from critical_path.server.me.overview import Overviews
from critical_path.server.ops import players
from critical_path.server.ops.audit import audit_day
from critical_path.server.ops.cohorts import cohorts
from critical_path.server.ops.figures import figures
from critical_path.server.ops.heat_maps import draw_heat_maps
from critical_path.server.ops.lift import holdout_report
from critical_path.server.ops.past_boards import past_boards
from critical_path.server.ops.raw_days import raw_days
from critical_path.server.ops.roll_up import daily_figures, roll_up
from critical_path.server.play.coming_boards import coming_boards
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from loadtest.bench.history import SLOW_S, add_players, hold_out, play_day, vacuum
from loadtest.bench.table import Row, Table, show

_DAYS, _SAMPLES = 30, 30


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtest.bench.figures", description=__doc__)
    parser.add_argument("--players", type=int, default=200_000, help="the big crowd, all of whom play today")
    parser.add_argument("--daily", type=float, default=0.05, help="the share of them who played each earlier day")
    args = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="critical-path-bench-")))
        crowds = (args.players, args.players // 10)
        stores = {crowd: stack.enter_context(stores_for(Settings(data_dir=folder / str(crowd)))) for crowd in crowds}
        for table in asyncio.run(_measure(stores, args.daily)):
            show(table)
            print()


async def _measure(stores: dict[int, Settings], daily: float) -> list[Table]:
    async with AsyncExitStack() as stack:
        games, rolling_up = {}, {}
        for crowd, settings in stores.items():
            await migrate(settings)
            games[crowd] = await stack.enter_async_context(open_services(settings))
            await _fill(games[crowd], crowd, daily)
            rolling_up[crowd] = await _roll_up(games[crowd], crowd)
        pages = {crowd: await _pages(game) for crowd, game in games.items()}
        took: dict[int, dict[str, list[float]]] = {crowd: {name: [] for name in pages[crowd]} for crowd in games}
        for _ in range(_SAMPLES):
            for crowd in games:
                for name, read in pages[crowd].items():
                    took[crowd][name].append(await _ms(read()))
        return [
            {f"{crowd:,} players, ms": {name: median(ms) for name, ms in took[crowd].items()} for crowd in games},
            {
                f"{crowd:,} players": rolling_up[crowd]
                | await _export(game, crowd)
                | await _heat_map(game)
                | await _audit(game)
                for crowd, game in games.items()
            },
        ]


async def _fill(game: Services, crowd: int, daily: float) -> None:
    await add_players(game, crowd)
    first = game.clock.today() - timedelta(days=_DAYS - 1)
    await hold_out(game, first, _DAYS)
    await game.postgres.execute("UPDATE flags SET percent = 90 WHERE name = $1", OFFERED)
    await game.flags.refresh()
    for day in dates(first, game.clock.today() + timedelta(days=7)):
        net_id = fallback_board(str(day).encode(), day).net_id
        await game.postgres.execute("INSERT INTO boards VALUES ($1, $2, 0, false, now())", day, net_id)
    for back in reversed(range(1, _DAYS)):
        await play_day(game, game.clock.today() - timedelta(days=back), daily)
        await roll_up(game.postgres, game.clock)
        if back >= _DAYS - 2:
            await game.postgres.execute("ANALYZE", timeout=SLOW_S)  # Or the next days are written by plans for no rows.
    await draw_heat_maps(game.postgres, game.days, game.store)
    await vacuum(game.settings.database_url)
    await play_day(game, game.clock.today(), 1, solved=True)  # As in life, today is newer than the statistics.


async def _pages(game: Services) -> dict[str, Callable[[], Awaitable[object]]]:
    """What each route of /ops does, and the host's `seen` for a user who has been seen today."""
    postgres, days = game.postgres, game.days
    player = (await players.search(postgres, "1")).players[0]["id"]
    overviews = Overviews(postgres, days, game.boards, game.day_status, game.holdout)

    async def seen() -> None:
        user = await game.host_users.meet("1")
        assert user
        await overviews.of(user, recover=False, seen=True)

    await seen()
    next_write = "SELECT pg_snapshot_xmax(pg_current_snapshot())::text"
    before = await postgres.fetchval(next_write)
    await seen()
    assert await postgres.fetchval(next_write) == before, "A repeated `seen` wrote something."
    return {
        "figures": lambda: figures(postgres, days, _DAYS),
        "hold-out": lambda: holdout_report(postgres, days),
        "cohorts": lambda: cohorts(postgres, days),
        "past boards": lambda: past_boards(postgres, days, _DAYS),
        "coming boards": lambda: coming_boards(postgres, days),
        "player": lambda: players.profile(postgres, days, game.settings, game.flags, player),
        "search by ID": lambda: players.search(postgres, player),
        "search by name": lambda: players.search(postgres, "Player 77"),
        "seen": seen,
    }


async def _export(game: Services, crowd: int) -> Row:
    _forget_peak()
    began, today = time.perf_counter(), game.clock.today()
    assert sum([len(batch) async for batch in raw_days(game.postgres, today, today)]) == crowd
    return {"export, lines a second": crowd / (time.perf_counter() - began), "export, peak MB": _peak_mb()}


async def _heat_map(game: Services) -> Row:
    await game.postgres.execute("DELETE FROM heat_maps WHERE day = (SELECT max(day) FROM heat_maps)")
    return {"heat map, ms": await _ms(draw_heat_maps(game.postgres, game.days, game.store))}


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
