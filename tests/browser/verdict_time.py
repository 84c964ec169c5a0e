"""`python -m tests.browser.verdict_time`: from the last tap to the painted verdict, in Chromium with its CPU slowed.

Each game is a new player's, on a freshly loaded page and a 7×7 board, so no earlier win has warmed its code.
Only the last tap is slowed, so the page has no warning that the device is slow, and the link is cut before it.
Exits with 1 if the 95th percentile misses the target.
"""

import argparse
import asyncio
import re
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.async_api import Browser, ViewportSize, async_playwright, expect

from critical_path.server.core.migrate import migrate
from critical_path.server.core.settings import Settings
from critical_path.server.runtime.embedded import running_stores
from tests.browser.driver import Device, dealt_board, launch_options, start, taught, tile, winning_taps
from tests.support.server import BASE_ENV, HandClock, Server, running_server

_TARGET_MS = 200
_A_SUNDAY = "2027-05-16T12:00"
_PHONE = ViewportSize(width=390, height=844)
_READING_MS = 800  # A player looks before the last tap, and the turns before it stop spinning.

_CLICK_EACH = "(taps) => taps.forEach((tile) => document.querySelector(`[data-tile='${tile}']`).click())"
# Event Timing gives the time from the browser's receipt of an input to the presentation of the next frame, to 8 ms.
_WATCH = """() => {
    const began = performance.now();
    window.durations = [];
    new PerformanceObserver((list) => {
        for (const entry of list.getEntries()) if (entry.startTime > began) durations.push(entry.duration);
    }).observe({ type: 'event', durationThreshold: 16 });
    addEventListener('pointerup', () => requestAnimationFrame(() => {
        window.firstFrame = document.querySelector('.verdict')?.textContent;
    }), { once: true });
}"""


async def _one_game(browser: Browser, server: Server, taps: list[int], slowdown: int) -> float:
    phone = browser.new_context(
        storage_state=taught(server.url), viewport=_PHONE, device_scale_factor=2, has_touch=True, is_mobile=True
    )
    async with await phone as context:
        device = Device(context, server.url)
        await device.sign_in(await server.player())
        page = await device.open()
        await start(page)
        await page.evaluate(_CLICK_EACH, taps[:-1])
        await page.wait_for_timeout(_READING_MS)
        await context.set_offline(True)
        await (await context.new_cdp_session(page)).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        box = await tile(page, taps[-1]).bounding_box()
        await page.evaluate(_WATCH)
        await page.wait_for_timeout(_READING_MS)
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await page.wait_for_timeout(_READING_MS)
        await expect(page.get_by_role("dialog")).to_be_visible()
        durations, first_frame = await page.evaluate("[durations, firstFrame]")
        if not re.fullmatch(r"\d+:\d\d1-day Stim Streak", first_frame or ""):
            sys.exit("The time and the streak were not in the first frame after the tap, so that frame is no verdict.")
        return float(max(durations, default=16))


async def _measure(env: dict[str, str], games: int, slowdown: int) -> list[float]:
    await migrate(Settings.from_env(env))
    async with running_server(env, HandClock(_A_SUNDAY)) as server, async_playwright() as playwright:
        taps = winning_taps(await dealt_board(server))
        async with await playwright.chromium.launch(**launch_options()) as browser:
            return [await _one_game(browser, server, taps, slowdown) for _ in range(games)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.browser.verdict_time", description=__doc__)
    parser.add_argument("--games", type=int, default=40, metavar="N", help="from 2 to 1,000 (default: 40)")
    parser.add_argument("--slowdown", type=int, default=6, choices=range(1, 21), metavar="N", help="(default: 6)")
    args = parser.parse_args()
    if not 2 <= args.games <= 1000:
        parser.error("--games must be from 2 to 1,000")
    with tempfile.TemporaryDirectory() as folder, running_stores(Path(folder), durable=False) as stores:
        env = BASE_ENV | {"DATABASE_URL": stores.database_url, "REDIS_URL": stores.redis_url}
        times = asyncio.run(_measure(env, args.games, args.slowdown))
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{len(times)} wins, CPU slowed {args.slowdown}×, from the last tap to the painted verdict:")
    print(f"median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms, worst {max(times):.0f} ms")
    return int(p95 >= _TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
