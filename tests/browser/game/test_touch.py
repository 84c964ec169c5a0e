"""Fingers, through the browser's real touch input."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, tap, tile
from tests.browser.game.hands import (
    ALMOST_SPLIT,
    PHONE,
    a_corner,
    deal,
    heading,
    hold_the_celebration,
    pinned_tiles,
    play_all_but_one,
    shown_board,
    turned,
)

_VIEW = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, String(getSelection())]"
_NOTE_EVENTS = """() => {
    window.seen = [];
    for (const type of ['mousedown', 'click', 'contextmenu']) {
        addEventListener(type, (event) => event.defaultPrevented || seen.push(type));
    }
}"""
# Stops the clock that the guard reads and the timer that lifts it, and notes which controls are pressed.
_HOLD_THE_GUARD = """() => {
    const [later, now, lifts] = [setTimeout, performance.now(), []];
    performance.now = () => now;
    window.setTimeout = (task, ms, ...rest) =>
        /\\.remove\\(\\)$/.test(task) ? void lifts.push(task) : later(task, ms, ...rest);
    window.release = () => {
        delete performance.now;
        window.setTimeout = later;
        for (const lift of lifts) lift();
    };
    window.presses = [];
    const note = (event) => event.target.closest('button, label') && presses.push(event.target.outerHTML);
    for (const type of ['pointerdown', 'click']) addEventListener(type, note, true);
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
    await expect(page.locator(".tap-shield")).to_have_count(0)  # A tile may lie where Start was.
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


async def test_a_swipe_across_the_board_pins_a_run_and_turns_nothing(page, fingers, board):
    await fingers.send("Start", await fingers.on(10))
    for drift in (10, 40, 120):
        await fingers.send("Move", await fingers.on(10, drift))
    await fingers.send("End")
    await expect(tile(page, 12)).to_contain_class("pinned")
    assert await pinned_tiles(page) == [10, 11, 12]
    assert await shown_board(page) == board
    assert await page.evaluate(_VIEW) == [1, 0, 0, ""]


async def double_tap(page, control, changed):
    """The second tap comes once the screen has changed. Timers stand still, so to the page it is a quick one."""
    await control.click(trial=True)
    box = await control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.evaluate(_HOLD_THE_GUARD)
    await page.touchscreen.tap(*spot)
    await expect(changed).to_be_visible()
    await page.evaluate("presses.length = 0")
    await page.touchscreen.tap(spot[0] + 8, spot[1] - 8)
    assert await page.evaluate("presses") == []


@pytest.mark.parametrize("size", [(320, 568), (390, 844)])
async def test_no_screen_takes_the_second_half_of_a_double_tap_but_a_tap_elsewhere_counts(server, player, page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    board = await dealt_board(server)
    await double_tap(page, page.locator("[data-action=start]"), tile(page, 0))
    await tile(page, 0).tap(force=True)
    assert await shown_board(page) == turned(board, 0)
    await page.evaluate("release()")
    await button(page, "Pause").tap()
    await double_tap(page, page.locator("[data-action=start]"), tile(page, 0))
    await page.evaluate("release()")
    await tap(page, range(1, 6))
    await double_tap(page, button(page, "Reset"), button(page, "Reset board"))
    await page.evaluate("release()")
    await double_tap(page, button(page, "Reset board"), page.locator("body:not(:has(dialog)) > .tap-shield"))
    await page.evaluate("release()")
    await player.playing(device="another")
    await double_tap(page, button(page, "Play here"), tile(page, 0))
    await expect(button(page, "Hint")).to_have_accessible_description("15 s and a star")


async def test_one_tap_too_many_does_not_cut_the_win_short_and_a_tap_elsewhere_does(page, server):
    last = await play_all_but_one(page, server)
    await hold_the_celebration(page)
    await double_tap(page, tile(page, last), page.locator("body:has(.verdict) > .tap-shield"))
    await expect(page.get_by_role("dialog")).to_have_count(0)
    # Where Share is about to be.
    await page.touchscreen.tap(70, 505)
    await expect(heading(page, "Path mapped")).to_be_focused()
    assert await page.evaluate("presses") == []


async def test_a_join_is_felt_and_a_turn_that_joins_nothing_is_not(server, page):
    await deal(server, ALMOST_SPLIT)
    await start(page)
    await page.evaluate("() => { window.felt = []; navigator.vibrate = (ms) => felt.push(ms) }")
    # A lamp in a corner: down to a pipe that points at it, then into two walls.
    for _ in range(3):
        await tile(page, 0).tap()
    assert await page.evaluate("felt") == [8]
