"""Fingers, through the browser's real touch input."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import dealt_board, start, tile
from tests.browser.game.hands import PHONE, a_corner, play_all_but_one, shown_board, turned

_VIEW = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, String(getSelection())]"
_NOTE_EVENTS = """() => {
    window.seen = [];
    for (const type of ['mousedown', 'click', 'contextmenu']) {
        addEventListener(type, (event) => event.defaultPrevented || seen.push(type));
    }
}"""


class Fingers:
    def __init__(self, page, session):
        self.page = page
        self.session = session

    async def on(self, number, drift=0):
        box = await tile(self.page, number).bounding_box()
        return {"id": number, "x": box["x"] + box["width"] / 2 + drift, "y": box["y"] + box["height"] / 2}

    async def send(self, kind, *points):
        await self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    async def tap(self, point):
        await self.page.touchscreen.tap(point["x"], point["y"])


@pytest.fixture
async def page(server, player, new_device):
    return await (await new_device(server.url, player, **PHONE)).open()


@pytest.fixture
async def fingers(page):
    return Fingers(page, await page.context.new_cdp_session(page))


@pytest.fixture
async def board(page, server):
    await start(page)
    await page.evaluate(_NOTE_EVENTS)
    return await dealt_board(server)


async def test_three_quick_taps_are_three_turns_with_no_zoom_scroll_or_mouse_events(page, fingers, board):
    corner = await fingers.on(a_corner(board))
    for _ in range(3):
        await fingers.tap(corner)
    assert await shown_board(page) == turned(board, a_corner(board), 3)
    assert await page.evaluate(_VIEW) == [1, 0, 0, ""]
    assert await page.evaluate("seen") == []


async def test_a_tap_and_a_long_press_that_drift_each_act_once(page, fingers, board):
    corner = a_corner(board)
    points = await fingers.on(corner), await fingers.on(corner, drift=3)
    # With the page's timers stopped, a busy machine cannot stretch the tap into a long press.
    await page.evaluate("() => { window.realTimeout = setTimeout; window.setTimeout = () => 0 }")
    for kind, touches in [("Start", points[:1]), ("Move", points[1:]), ("End", [])]:
        await fingers.send(kind, *touches)
    await page.evaluate("() => { window.setTimeout = realTimeout }")
    await fingers.send("Start", points[0])
    await fingers.send("Move", points[1])
    await expect(tile(page, corner)).to_have_accessible_name(re.compile("pinned"))
    # Android reports the same long press again, as a request for a menu.
    await tile(page, corner).dispatch_event("contextmenu")
    await fingers.send("End")
    await expect(tile(page, corner)).to_have_accessible_name(re.compile("pinned"))
    assert await shown_board(page) == turned(board, corner)
    assert await page.evaluate(_VIEW) == [1, 0, 0, ""]
    assert await page.evaluate("seen") == []


async def test_two_thumbs_that_overlap_turn_both_tiles(page, fingers, board):
    first, second = await fingers.on(0), await fingers.on(24)
    await page.evaluate("() => { window.setTimeout = () => 0 }")
    await fingers.send("Start", first)
    await fingers.send("Start", first, second)
    await fingers.send("End")
    assert await shown_board(page) == turned(turned(board, 0), 24)


async def test_a_swipe_across_the_board_turns_nothing(page, fingers, board):
    await fingers.send("Start", await fingers.on(10))
    for drift in (10, 40, 120):
        await fingers.send("Move", await fingers.on(10, drift))
    await fingers.send("End")
    assert await shown_board(page) == board


async def test_the_winning_tap_and_one_too_many_press_nothing_in_the_result(page, fingers, server):
    last = await fingers.on(await play_all_but_one(page, server))
    await page.evaluate(_NOTE_EVENTS)
    await page.evaluate("() => { window.setTimeout = () => 0 }")
    await fingers.tap(last)
    close = page.get_by_role("dialog").get_by_role("button", name="Close")
    await expect(close).to_be_visible()
    assert await page.evaluate("seen") == []
    await close.tap(force=True)
    await expect(close).to_be_visible()
