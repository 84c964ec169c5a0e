"""The visits that the benchmark and locust play, held to what Chromium asks of the same server."""

import asyncio
import random
import re
import uuid
from collections import Counter
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright, expect

from loadtest import clients
from loadtest.browser import HOST_PAGE
from loadtest.visit import Plan, Visit
from tests.browser.driver import button, installed, start, tap
from tests.browser.host.host_site import host_tile, open_game, running_site
from tests.released.caller import SETTINGS, Caller, winning_turns
from tests.released.install import install
from tests.released.pages import open_profile
from tests.support.process import REPO
from tests.support.recording import recording

# How often these come depends on the time that passes, or on what the cache has kept.
_LEFT_OUT = ("turn", "ping", clients.WORKER, "GET /static/")


def _comparable(seen):
    return Counter({line: count for line, count in seen.items() if not line.startswith(_LEFT_OUT)})


@asynccontextmanager
async def _browser(folder):
    """A profile on disk, which keeps its cache from one start to the next."""
    async with async_playwright() as playwright, open_profile(playwright, folder) as profile:
        yield profile


async def _scripted_visits(caller, recorder, client):
    def visit():
        plan = Plan(recorder.url, SETTINGS["CRITICAL_PATH_HANDOFF_SECRET"], 0, 0, client)
        return Visit(plan, lambda *_: None, random.Random(1))

    seen = {}
    for way, come in (
        ("filling the cache", lambda: visit().come_by_home_page(caller.hand_off("bea"))),
        ("home page", lambda: visit().come_by_home_page(caller.hand_off("cy"))),
        ("tile only seen", lambda: visit().see_tile("di")),
        ("tile", lambda: visit().come_by_tile("di")),
    ):
        await asyncio.to_thread(come)
        seen[way] = _comparable(await recorder.settled(Counter()))
    del seen["filling the cache"]
    return seen


async def _browsers_visits(caller, recorder, site, folder, expected):
    turns = winning_turns(caller.attempt(caller.hand_off("scout")))
    taps = [tile for *_, tile, quarters in turns for _ in range(quarters)]

    for sub in ("earlier", "al", site.user):  # None is a newcomer, who would be shown how to play.
        viewed = {"id": str(uuid.uuid4()), "name": "critical_path_tutorial_viewed", "properties": {"first_time": True}}
        caller.ok("POST /api/events", caller.hand_off(sub), {"events": [viewed | {"at": 0}], "sent_at": 0})

    async def win(game):
        await start(game)
        await tap(game, taps)
        await game.get_by_role("dialog").wait_for()

    async with _browser(folder) as profile:  # An earlier day, which leaves the cache and the service worker behind.
        page = await profile.new_page()
        await page.goto(f"{recorder.url}/play#handoff={caller.handoff_token('earlier')}")
        await button(page, "Start").wait_for()
        await installed(page)
        await page.goto(site.url)
        await button(await open_game(page), "Start").wait_for()
    await recorder.settled(Counter())

    seen = {}
    async with _browser(folder) as profile:
        await profile.add_cookies(
            [{"name": "critical_path_session", "value": caller.hand_off("al"), "url": recorder.url}]
        )
        page = await profile.new_page()
        await page.goto(recorder.url)
        await page.locator('a[href="/play"]').click()
        await win(page)
        seen["home page"] = await recorder.settled(expected["home page"])
        await page.close()
        await profile.clear_cookies()
        for way in ("tile only seen", "tile"):
            page = await profile.new_page()
            await page.goto(site.url)
            await expect(host_tile(page)).to_have_attribute("data-state", "ready")
            if way == "tile":
                await win(await open_game(page))
            seen[way] = await recorder.settled(expected[way])
            await page.close()
    return {way: _comparable(lines) for way, lines in seen.items()}


@pytest.mark.slow
@pytest.mark.parametrize("commit", ["today", pytest.param("released", marks=pytest.mark.on_demand)])
async def test_the_scripted_visits_ask_what_the_browser_does(commit, today, tmp_path):
    (tree := tmp_path / "released").mkdir()
    program, client = (today, clients.CURRENT) if commit == "today" else (install(tree, 2), clients.RELEASED)
    with running_site() as site:
        settings = SETTINGS | {"CRITICAL_PATH_ALLOWED_ORIGINS": f"{site.url},{HOST_PAGE}"}
        with program.serve("--data-dir", tmp_path / "data", **settings) as server:
            caller = Caller(server.url, program, settings)
            async with recording(urlsplit(server.url).port) as recorder:
                site.game = recorder.url
                site.server = SimpleNamespace(handoff_token=lambda sub, **_: caller.handoff_token(sub))
                scripted = await _scripted_visits(caller, recorder, client)
                real = await _browsers_visits(caller, recorder, site, tmp_path / "profile", scripted)
    changes = {way: (dict(real[way] - scripted[way]), dict(scripted[way] - real[way])) for way in real}
    assert real == scripted, f"Mend loadtest/clients.py. Only the browser's, and only the script's: {changes}"


def test_the_script_pings_as_often_as_the_page():
    source = (REPO / "critical_path/static/machine/link.js").read_text()
    assert int(re.search(r"PING_MS = \{ playing: (\d+)", source)[1]) == 1000 * clients.CURRENT.pings_after_s
