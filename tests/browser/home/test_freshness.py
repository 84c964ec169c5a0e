"""Screens that were left open: they catch up in place, outlast the server, and follow the player."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, set_hidden, solve, start
from tests.browser.game.hands import sees, shown_board
from tests.browser.home.visits import arrives_at, link, unavailable

PRACTICE = {"CRITICAL_PATH_PRACTICE": "on"}
_WATCH = """() => {
    window.disturbances = [];
    const main = document.querySelector('main');
    new MutationObserver(() => disturbances.push('replaced')).observe(main, { childList: true });
    addEventListener('focusin', () => disturbances.push('focus'));
}"""


@pytest.fixture
async def server(start_server):
    return await start_server(**PRACTICE)


async def test_stats_and_level_select_catch_up_with_no_flicker_and_keep_focus_and_scroll(new_device, server, player):
    await player.win_days(7)  # Every character has its best time, so the next win adds no row above the table.
    device = await new_device(server.url, player, viewport={"width": 390, "height": 500})
    page = await device.open("/#stats")
    summary = page.locator("summary")
    await summary.press("Enter")
    await page.evaluate(_WATCH)
    top = (await summary.bounding_box())["y"]

    server.clock.advance(days=1)
    await player.win(30_000)
    await device.context.route("**/api/stats", unavailable, times=1)
    await set_hidden(page, False)
    await expect(page.locator("tbody tr").first).to_have_text("May 175×50:30")
    await expect(page.locator("table")).to_be_visible()
    await sees(page, "8 days")
    await expect(summary).to_be_focused()
    assert (await summary.bounding_box())["y"] == pytest.approx(top, abs=1)
    assert await page.evaluate("disturbances") == []

    page = await device.open("/#practice")
    await link(page, "Fjord").focus()
    await page.evaluate(_WATCH)
    top = (await link(page, "Fjord").bounding_box())["y"]
    await device.context.set_offline(True)
    await player.win(puzzle="fjord")
    await device.context.set_offline(False)
    await expect(link(page, "Fjord")).to_have_accessible_name("Fjord 8×8 3 of 3 stars")
    await expect(link(page, "Fjord")).to_be_focused()
    assert (await link(page, "Fjord").bounding_box())["y"] == pytest.approx(top, abs=1)
    assert await page.evaluate("disturbances") == []


async def test_stats_come_back_after_a_restart_with_no_tap(start_server, device, server, player):
    await player.win()
    with_script, without = await device.open("/#stats"), await device.open("/")
    await arrives_at(with_script, "Stats")
    await link(with_script, "Back").click()
    await expect(link(without, "Stats")).to_be_visible()

    await server.stop()
    for page in (with_script, without):
        await link(page, "Stats").click()
        await expect(button(page, "Try again")).to_be_visible()
    await start_server(port=server.port, **PRACTICE)
    for page in (with_script, without):
        await arrives_at(page, "Stats")
        await sees(page, "Average time")


async def test_an_open_picker_follows_another_device_and_never_acts_for_another_player(device, server, player):
    await player.win_days(6)
    page = await device.open("/")
    await button(page, "Theme").click()
    forest, default = (page.get_by_role("radio", name=name) for name in ("Forest", "Default"))
    await expect(forest).to_be_disabled()

    server.clock.advance(days=1)
    await player.win()
    await player.http.put("/api/me/theme", json={"theme": "forest"})
    await set_hidden(page, False)
    await expect(page.get_by_role("radio", name="Forest Earned")).to_be_checked()
    await expect(page.locator("html")).to_have_attribute("data-theme", "forest")
    await expect(default).to_be_focused()

    await device.sign_in(await server.player())
    async with page.expect_response("**/api/me/theme") as saved:
        await default.click()
    assert (await saved.value).status == 409
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator("html")).to_have_attribute("data-theme", "default")
    assert (await player.me())["theme"] == "forest"


async def test_each_screen_names_its_player_and_then_follows_the_new_one(device, server, player):
    other = await server.player()
    await other.win(107_000)
    await other.win(puzzle="fjord")
    page = await device.open("/")

    async def is_refused(now_here, control, path):
        # Any sooner, another request could find the new player first, and take the control off the screen.
        async def as_it_leaves(route):
            await device.sign_in(now_here)
            await route.continue_()

        await page.route(f"**{path}", as_it_leaves, times=1)
        async with page.expect_response(f"**{path}") as asked:
            await control.click()
        assert (await asked.value).status == 409

    await is_refused(other, link(page, "Stats"), "/api/stats")
    await expect(page.locator("tbody tr")).to_have_text(["May 105×51:47"])
    await is_refused(player, link(page, "Practice"), "/api/practice/stats")
    await is_refused(other, link(page, "Choose a puzzle"), "/api/practice")
    await expect(link(page, "Fjord")).to_have_accessible_name(re.compile("3 of 3 stars"))

    await link(page, "Start at the Walls").click()
    await start(page)
    await solve(page, await shown_board(page))
    await sees(page, re.compile("^Saved$"))
    await is_refused(player, button(page, "3 of 5"), "/rating")
    await expect(button(page, "Start")).to_be_visible()


async def test_forest_can_be_chosen_on_the_page_that_unlocked_it_even_before_the_win_is_saved(device, server, player):
    await player.win_days(6)
    server.clock.advance(days=1)
    await device.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    await device.context.route("**/api/receipts", unavailable)
    page = await device.open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "Forest theme unlocked")
    await page.keyboard.press("Escape")
    await button(page, "Theme").click()
    forest = page.get_by_role("radio", name="Forest Earned")
    await expect(forest).to_be_enabled()

    await device.context.unroute("**/api/receipts")
    async with page.expect_response("**/api/me/theme"):
        await forest.check()
    assert (await player.me())["theme"] == "forest"
    await expect(page.locator("html")).to_have_attribute("data-theme", "forest")


async def test_only_the_first_week_long_streak_unlocks_forest(device, server, player):
    for announcements in (1, 0):
        await player.win_days(6)
        server.clock.advance(days=1)
        page = await device.open()
        await start(page)
        await solve(page, await dealt_board(server))
        result = page.get_by_role("dialog")
        await expect(result).to_contain_text(re.compile("7-day Stim Streak.*Saved"))
        await expect(result.get_by_text("Forest theme unlocked")).to_have_count(announcements)
        await page.close()
        server.clock.advance(days=2)
