"""Fills an empty game with simulated days that end today, so that there is something to see on /ops."""

import argparse
import asyncio
import sys
from pathlib import Path

from critical_path.server.app import open_services
from critical_path.server.config.settings import Settings
from critical_path.server.runtime.stores import stores_for
from critical_path.server.stores.migrate import migrate
from loadtest.simulated_game.crowd import Crowd, SimulatedClock
from loadtest.simulated_game.recount import compare


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtest.simulated_game", description=__doc__)
    parser.add_argument("data_dir", type=Path, help="a new data folder, for `critical-path serve --data-dir`")
    parser.add_argument("--days", type=int, default=60)
    parser.add_argument("--newcomers", type=int, default=150, help="the host's new users on each day")
    args = parser.parse_args()
    if args.data_dir.exists() and any(args.data_dir.iterdir()):
        parser.error(f"{args.data_dir} is not empty, and simulated players must not mix with real ones")
    with stores_for(Settings(data_dir=args.data_dir)) as settings:
        sys.exit(asyncio.run(_fill(settings, args.days, args.newcomers)))


async def _fill(settings: Settings, days: int, newcomers: int) -> int:
    await migrate(settings)
    clock = SimulatedClock()
    async with open_services(settings, clock) as services:
        crowd = Crowd(services, clock)
        await crowd.live(days, newcomers)
        pairs = await compare(services, crowd.users)
    wrong = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    for name, (shown, counted) in wrong.items():
        print(f"{name}: /ops gives {shown}, and the simulation counted {counted}.")
    games = sum(len(user.games) for user in crowd.users)
    print(f"{len(crowd.users):,} users began {games:,} games. Of {len(pairs)} rows of figures, {len(wrong)} differ.")
    return 1 if wrong else 0


main()
