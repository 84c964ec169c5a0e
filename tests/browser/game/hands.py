"""What the game's tests share: ways to read the page, and boards made to order."""

import json
import re
from contextlib import asynccontextmanager

import asyncpg
from playwright.async_api import expect

from critical_path.engine import Board, parse_net_id
from critical_path.server.web.client import STATIC
from tests.browser.driver import dealt_board, start, tap, winning_taps
from tests.support.process import REPO
from tests.support.server import eventually

A_SATURDAY = "2027-05-15T12:00"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# One tap on tile 0 leaves it free of leaks, with a loop, and in two pieces.
ALMOST_SPLIT = parse_net_id("5x5:1141cbdd5e2be168b7d423434")

_ENDS = {"right": 1, "up": 2, "left": 4, "down": 8}


def mask_in(label):
    """A tile's mask, from its accessible name."""
    ends = re.search(r"ends (.*?), (lit|dim)", label)[1]
    return sum(_ENDS[word] for word in re.findall("|".join(_ENDS), ends))


async def shown_board(page):
    labels = await page.locator("[data-tile]").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")
    size = round(len(labels) ** 0.5)
    return Board(size, size, bytes(map(mask_in, labels)))


async def pinned_tiles(page):
    return await page.locator("[data-tile].pinned").evaluate_all("(tiles) => tiles.map((tile) => +tile.dataset.tile)")


def turned(board, tile, quarters=1):
    """The board with one tile turned clockwise."""
    tiles = bytearray(board.tiles)
    tiles[tile] = (tiles[tile] * 17 >> quarters % 4) & 15
    return Board(board.width, board.height, bytes(tiles))


def a_corner(board):
    """A tile whose four turns all differ."""
    return next(tile for tile, mask in enumerate(board.tiles) if mask in (3, 6, 9, 12))


async def deal(server, board):
    """Makes this today's board. Call it before anyone has played."""
    await server.postgres.execute(
        "INSERT INTO boards VALUES ($1, $2, 0, false, $3)", server.clock.today(), board.net_id, server.clock.now()
    )


async def play_all_but_one(page, server):
    """Starts today's board and brings it to one tap from solved. Gives that tile."""
    await start(page)
    *taps, last = winning_taps(await dealt_board(server))
    await tap(page, taps)
    return last


async def hold_the_celebration(page):
    """The wait after a win then lasts until a tap, a key or `window.endWait()`, however busy the machine is."""
    await page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (task, ms, ...rest) => {
            if (ms !== 1100) return later(task, ms, ...rest);
            window.endWait = task;
        };
    }""")


async def crowd(server, count=11):
    """Enough players today for a rank. Their times run from 30 s up, 20 s apart."""
    for place in range(count):
        await (await server.player()).win(30_000 + place * 20_000)


@asynccontextmanager
async def completions_held(server):
    """No win can be committed until the block ends."""
    connection = await asyncpg.connect(server.services.settings.database_url)
    try:
        async with connection.transaction():
            await connection.execute("LOCK completions IN EXCLUSIVE MODE")
            yield
    finally:
        await connection.close()


async def recorded(server, event, count):
    """The properties of an analytics event, once the server has this many."""

    async def arrived():
        query = "SELECT properties::text FROM analytics_events WHERE name = $1"
        rows = await server.postgres.fetch(query, f"critical_path_{event}")
        return len(rows) >= count and [json.loads(row[0]) for row in rows]

    return await eventually(arrived)


async def serve_sources(page):
    """Lets the page import the client's own modules from `/source/`, and gives them their English."""

    async def serve(route):
        name = route.request.url.split("/source/")[1]
        text = ((REPO if name.startswith("node_modules/") else STATIC) / name).read_text("utf-8")
        # A browser cannot find a library by its name, as the build does.
        text = text.replace("'@fluent/bundle'", "'/source/node_modules/@fluent/bundle/esm/index.js'")
        await route.fulfill(body=text, content_type="text/javascript")

    await page.route("**/source/**", serve)
    await page.evaluate("""async () => {
        const { Words, useWords } = await import('/source/wording/words.js');
        useWords(new Words('en', 'ltr').add(await (await fetch('/source/wording/en.ftl')).text()));
    }""")


def heard(page, urgency="polite"):
    return page.locator(f"[aria-live={urgency}]")


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


async def sees(page, text):
    await expect(page.get_by_text(text).first).to_be_visible()
