"""The visit that the benchmark and locust play, held to what Chromium asks of the same server."""

import asyncio
import random
from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright

from loadtest import clients
from loadtest.visit import TURNS, Plan, Visit
from tests.browser.driver import PATIENCE_MS, launch_options
from tests.released.caller import SETTINGS, Caller, winning_turns
from tests.released.pages import SKIP_THE_TUTORIAL
from tests.released.recording import come_back, come_once, recording

_GAME_S = 16  # Long enough to show whether a socket in use is pinged.
_WORKER = "GET /sw.js 304"
_TAPPED = "critical_path_tile_tapped"


async def browsers_visit(caller, recorder, folder):
    """In a profile on disk, since one in memory asks for no icon."""
    turns = winning_turns(caller.attempt(caller.hand_off("scout")))
    taps = [tile for *_, tile, quarters in turns for _ in range(quarters)]
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch_persistent_context(folder, **launch_options()) as profile,
    ):
        profile.set_default_timeout(PATIENCE_MS)
        await profile.add_init_script(SKIP_THE_TUTORIAL)
        session = {"name": "critical_path_session", "value": caller.hand_off("ada"), "url": recorder.url}
        await profile.add_cookies([session])
        earlier = await come_once(profile, recorder.url)
        await recorder.settled()
        await earlier.close()
        await come_back(profile, recorder.url, taps, _GAME_S / len(taps))
        seen = await recorder.settled()
    assert seen.pop("turn") == len(taps)
    # The home page may be left before this is answered, and then the next page posts it again.
    repeats = max(0, seen[_TAPPED] - 1)
    return seen - Counter({_TAPPED: repeats, "POST /api/events 200": repeats})


async def scripted_visit(caller, recorder, client):
    """The first player fills the script's cache of files."""
    for name, game_s in (("bea", 0), ("cy", _GAME_S + 2)):
        visit = Visit(Plan(recorder.url, "", game_s / TURNS, 0, client), lambda *_: None, random.Random(1))
        await asyncio.to_thread(visit.come_back, caller.hand_off(name))
        seen = await recorder.settled(0.2)
    assert seen.pop("turn") == TURNS
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("commit", ["today", pytest.param("released", marks=pytest.mark.on_demand)])
async def test_the_scripted_visit_asks_what_the_browser_does(commit, request, noon, tmp_path):
    program = request.getfixturevalue(commit).at(noon)
    client = {"today": clients.CURRENT, "released": clients.RELEASED}[commit]
    with program.serve("--data-dir", tmp_path / "data", **SETTINGS) as server:
        caller, port = Caller(server.url, program, SETTINGS), urlsplit(server.url).port
        async with recording(port) as first, recording(port) as second:
            real, scripted = await asyncio.gather(
                browsers_visit(caller, first, tmp_path / "profile"), scripted_visit(caller, second, client)
            )
    # Chromium looks for a new worker some seconds after each page load, so a look can fall either side of the visit.
    assert abs(real.pop(_WORKER) - scripted.pop(_WORKER)) <= 1
    assert dict(real) == dict(scripted), "The browser's visit has changed. Mend loadtest/clients.py."
