"""`python -m tests.browser.verdict_time`: from the last tap to the painted verdict, in Chromium with its CPU slowed.

Today's code and the released commit take turns, on a 7×7 board, and each pair of games ends on another tile.
Each game is a new player's, resumed on a fresh page with a few taps left, so little of its code is warm.
Only the last tap is slowed, so the page has no warning that the device is slow, and the link is cut before it.
The frame must hold the time, the streak and the start of the celebration.
Exits with 1 if today's 95th percentile misses the target.
"""

import argparse
import asyncio
import re
import statistics
import sys
import tempfile
import uuid
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.async_api import Browser, Page, ViewportSize, async_playwright

from critical_path.server.runtime.embedded import running_stores
from loadtest.released import RELEASED_COMMITS
from tests.browser.driver import installed, launch_options, start, teach, tile
from tests.released.caller import SETTINGS, Caller, winning_turns
from tests.released.install import current, install

_TARGET_MS = 200
_PHONE = ViewportSize(width=390, height=844)
_TURNS_ON_THE_PAGE = 3
_BETWEEN_TAPS_MS = 60
_LOOKING_MS = 500  # A player looks before the last tap, and the light of the turns before it comes to rest.

# Event Timing gives the time from the browser's receipt of an input to the presentation of the next frame, to 8 ms.
_WATCH = """() => {
    const began = performance.now();
    window.isWarned = !!document.querySelector('.light-effects');
    window.painted = new Promise((resolve) => new PerformanceObserver((list) => {
        const entries = list.getEntries().filter((entry) => entry.startTime > began);
        if (entries.some((entry) => entry.name === 'pointerup')) resolve(Math.max(...entries.map((e) => e.duration)));
    }).observe({ type: 'event', durationThreshold: 16 }));
    addEventListener('pointerup', () => requestAnimationFrame(() => {
        window.firstFrame = {
            words: document.querySelector('.verdict, dialog')?.textContent ?? '',
            isCelebrating: !!document.querySelector('.tile.won, dialog'),
        };
    }), { once: true, capture: true });
}"""


@contextmanager
def _both_servers(folder: Path) -> Iterator[dict[str, Caller]]:
    """Each has stores of its own, since their schemas differ."""
    now = datetime.now(UTC)
    sunday_noon = now.replace(hour=12, minute=0) + timedelta(days=13 - now.weekday())
    (folder / "released").mkdir()
    programs = {"released": install(folder / "released", max(RELEASED_COMMITS)), "today": current()}
    with ExitStack() as stack:
        secret = {"CRITICAL_PATH_SECRET": uuid.uuid4().hex * 2}
        callers = {}
        for name, program in programs.items():
            (data := folder / f"{name}-data").mkdir()
            stores = stack.enter_context(running_stores(data, durable=False))
            settings = SETTINGS | secret | {"DATABASE_URL": stores.database_url, "REDIS_URL": stores.redis_url}
            server = stack.enter_context(program.at(sunday_noon).serve(**settings))
            callers[name] = Caller(server.url, program.at(sunday_noon), settings)
        yield callers


def _play_most(caller: Caller, token: str, game: int) -> list[int]:
    """Makes all but a few of the winning turns on another device. Gives the taps that are left."""
    with caller.playing(token) as socket:
        turns = winning_turns(socket.board)
        moves = [turn[3:] for turn in turns]
        moves.append(moves.pop(game % len(moves)))
        for turn, move in zip(turns, moves[:-_TURNS_ON_THE_PAGE], strict=False):
            socket.ask([*turn[:3], *move])
    return [number for number, quarters in moves[-_TURNS_ON_THE_PAGE:] for _ in range(quarters)]


async def _middle_of(page: Page, number: int) -> tuple[float, float]:
    box = await tile(page, number).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@asynccontextmanager
async def _one_tap_from_a_win(browser: Browser, caller: Caller, game: int) -> AsyncIterator[tuple[Page, int]]:
    token = caller.hand_off(uuid.uuid4().hex)
    *taps, last = _play_most(caller, token, game)
    phone = browser.new_context(viewport=_PHONE, device_scale_factor=2, has_touch=True, is_mobile=True)
    async with await phone as context:
        await teach(context, caller.url)
        await context.add_cookies([{"name": "critical_path_session", "value": token, "url": caller.url}])
        page = await context.new_page()
        await page.goto(f"{caller.url}/play")
        await installed(page)
        await start(page, "Resume")
        await page.wait_for_timeout(_LOOKING_MS)
        for number in taps:
            await page.touchscreen.tap(*await _middle_of(page, number))
            await page.wait_for_timeout(_BETWEEN_TAPS_MS)
        await context.set_offline(True)
        await page.wait_for_timeout(_LOOKING_MS)
        yield page, last


async def _time_the_win(page: Page, last: int, slowdown: int) -> float | None:
    """None if a hiccup of the machine has already made the page choose lighter effects."""
    spot = await _middle_of(page, last)
    await page.evaluate(_WATCH)
    await (await page.context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    await page.wait_for_timeout(_LOOKING_MS)
    await page.touchscreen.tap(*spot)
    duration, frame, is_warned = await asyncio.wait_for(
        page.evaluate("painted.then((duration) => [duration, firstFrame, isWarned])"), 30
    )
    if not (frame["isCelebrating"] and re.search(r"\d:\d\d.*1-day Stim Streak", frame["words"])):
        sys.exit(f"The first frame after the tap lacks the celebration, the time or the streak: {frame}")
    return None if is_warned else float(duration)


async def _measure(callers: dict[str, Caller], games: int, slowdown: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {name: [] for name in callers}
    async with async_playwright() as playwright, await playwright.chromium.launch(**launch_options()) as browser:
        for game in range(games):
            for name in sorted(callers, reverse=bool(game % 2)):
                async with _one_tap_from_a_win(browser, callers[name], game) as (page, last):
                    if taken := await _time_the_win(page, last, slowdown):
                        times[name].append(taken)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.browser.verdict_time", description=__doc__)
    parser.add_argument("--games", type=int, default=40, metavar="N", help="of each, from 2 to 1,000 (default: 40)")
    parser.add_argument("--slowdown", type=int, default=6, choices=range(2, 21), metavar="N", help="(default: 6)")
    args = parser.parse_args()
    if not 2 <= args.games <= 1000:
        parser.error("--games must be from 2 to 1,000")
    with tempfile.TemporaryDirectory() as folder, _both_servers(Path(folder)) as callers:
        times = asyncio.run(_measure(callers, args.games, args.slowdown))
    if any(len(taken) < max(2, args.games / 2) for taken in times.values()):
        sys.exit("The machine is too busy: most pages had chosen lighter effects before their last tap.")
    print(f"CPU slowed {args.slowdown}×, from the last tap to the painted verdict:")
    p95 = {name: statistics.quantiles(taken, n=20, method="inclusive")[-1] for name, taken in times.items()}
    for name, taken in times.items():
        middle = statistics.median(taken)
        print(
            f"{name:>8}: {len(taken)} wins, median {middle:.0f} ms, p95 {p95[name]:.0f} ms, worst {max(taken):.0f} ms"
        )
    ratio = p95["today"] / p95["released"]
    print(f"Today's p95 is {ratio:.2f} of the released commit's. The target is {_TARGET_MS} ms.")
    return int(p95["today"] > _TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
