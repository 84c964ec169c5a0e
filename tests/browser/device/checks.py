"""What the page says, what the device keeps, and what the server has."""

import re

from playwright.async_api import expect

from tests.browser.driver import start, tap
from tests.support.server import eventually

OFFLINE = "You're offline"
RECONNECTING = "Reconnecting"
LOCKED = "You already mapped today's path"
TAKEN_OVER = "Playing somewhere else"
PICKED_UP = "have been picked up"
SAVING = re.compile("^Saving")
SAVED = re.compile("^Saved$")
WATCH_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.hasBoard = false;
        const name = (data) => new TextDecoder().decode(data.slice(2, 7));
        this.addEventListener('message', ({ data }) => (window.hasBoard ||= name(data) === 'board'));
    }
}"""


async def says(page, text):
    await expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


async def labels(page):
    """The board in front of the player."""
    return await page.locator("[data-tile]").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")


def hinted(page):
    return page.locator('[data-tile][aria-label*="hinted"]')


async def kept(page, player, shelf):
    return await page.evaluate(
        """([name, shelf]) => new Promise((resolve, reject) => {
            const opening = indexedDB.open(name);
            opening.onerror = opening.onupgradeneeded = () => reject(new Error('no database'));
            opening.onsuccess = () => {
                const reading = opening.result.transaction(shelf).objectStore(shelf).getAll();
                reading.onsuccess = () => resolve(reading.result);
                opening.result.close();
            };
        })""",
        [f"critical-path:{player.id}", shelf],
    )


async def moves_are_kept(page, player, count):
    """A move is drawn before it is on the disk, and a test can reload sooner than a hand can."""

    async def has_all():
        return [len(game["events"]) for game in await kept(page, player, "games")] == [count]

    await eventually(has_all)


async def stop_clock(page):
    """Stops the page's timers, so that none fires only because the test is slow. Needs `page.clock.install()` first."""
    await page.clock.set_fixed_time(now := await page.evaluate("Date.now() / 1000"))
    await page.clock.pause_at(now)


async def nothing_is_kept(page, player):
    """The page says that a win is saved a moment before the disk has dropped its game and its receipt."""

    async def is_empty():
        return not await kept(page, player, "receipts") and not await kept(page, player, "games")

    await eventually(is_empty)


async def server_log(player, length, **what):
    """The server's log, once it is this long."""

    async def long_enough():
        view = await player.attempt(**what)
        return len(view["events"]) >= length and view

    return (await eventually(long_enough))["events"]


def tapped(events):
    return [event[3] for event in events]


async def completions(server):
    return await server.postgres.fetchval("SELECT count(*) FROM completions")


async def connected(page):
    """Waits until the page's socket has been given its board."""
    await eventually(lambda: page.evaluate("window.hasBoard"))


async def go_offline(device, link):
    await device.context.set_offline(True)
    link.refuse()


async def go_online(device, link):
    link.heal()
    await device.context.set_offline(False)


async def win_offline(device, link, player, taps):
    """Starts online, and finishes with no network. Gives the page and its receipt."""
    page = await device.open()
    await start(page)
    await go_offline(device, link)
    await tap(page, taps)
    await says(page, SAVING)
    (receipt,) = await eventually(lambda: kept(page, player, "receipts"))
    return page, receipt
