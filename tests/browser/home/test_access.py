"""Every screen of the home page, and what it lends to the game's, for every player."""

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, solve, start
from tests.browser.game.access import assert_accessible, spills
from tests.browser.game.hands import heading, sees, shown_board
from tests.browser.home.visits import link, unavailable, win_with_rework

# The last is a 1280 by 800 window at 200% zoom.
WINDOWS = [(320, 568), (568, 320), (640, 400)]
_TEXT_SIZE = "(size) => void (document.documentElement.style.fontSize = size)"


async def before_a_win(new_device, server, player):
    page = await (await new_device(server.url)).open("/")
    yield page, page.get_by_label("Name")
    device = await new_device(server.url, player)
    await device.context.route("**/api/me", unavailable)
    page = await device.open("/")
    yield page, heading(page, "Just a moment")
    await device.context.unroute("**/api/me")
    yield page, heading(page, "Map today's path")
    await link(page, "Stats").click()
    yield page, heading(page, "Stats")


async def after_a_win(new_device, server, player):
    await win_with_rework(player)
    page = await (await new_device(server.url, player)).open("/#stats")
    yield page, heading(page, "Stats")
    server.clock.advance(days=1)
    await player.win_days(2)
    device = await new_device(server.url, player)
    page = await device.open("/")
    yield page, heading(page, "You already mapped today's path")
    await link(page, "Stats").click()
    await page.locator("summary").press("Enter")
    yield page, page.locator("summary")
    await device.context.route("**/api/me", lambda route: route.abort())
    await page.goto(device.url)
    await sees(page, "You're offline")
    yield page, heading(page, "You already mapped today's path")
    await device.context.unroute("**/api/me")
    await link(page, "See result").click()
    await button(page, "Share").click()
    await page.get_by_label("Text to share").focus()
    yield page, page.get_by_label("Text to share")


async def in_practice(new_device, server, player):
    for puzzle in (await player.get("/api/practice"))["tracks"][0]["puzzles"]:
        await win_with_rework(player, puzzle=puzzle["id"])
    await player.attempt(puzzle="fjord")
    page = await (await new_device(server.url, player)).open("/#practice-stats")
    yield page, heading(page, "Stats of practice")
    await page.goto(f"{server.url}/#practice")
    yield page, page.locator(".level").first
    await page.locator(".level").first.click()
    await start(page)
    await solve(page, await shown_board(page))
    await expect(link(page, "not yet Perfect")).to_be_visible()
    await button(page, "3 of 5").click()
    yield page, button(page, "3 of 5")


TOURS = [before_a_win, after_a_win, in_practice]


@pytest.mark.parametrize("tour", TOURS)
async def test_each_screen_has_its_focus_fits_small_windows_and_passes_axe(start_server, new_device, tour):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    async for page, focus in tour(new_device, server, await server.player()):
        await expect(focus).to_be_focused()
        for width, height in reversed(WINDOWS):
            await page.set_viewport_size({"width": width, "height": height})
            assert not await spills(page), f"{page.url} at {width} px"
        await assert_accessible(page)
        await page.set_viewport_size({"width": 360, "height": 740})
        await page.evaluate(_TEXT_SIZE, "200%")
        assert not await spills(page), f"{page.url} with large text"
        await page.evaluate(_TEXT_SIZE, "")


async def test_in_forced_colours_the_plot_and_the_stars_still_read(new_device, server, player):
    await player.win_days(2)
    server.clock.advance(days=1)
    await win_with_rework(player)
    page = await (await new_device(server.url, player, forced_colors="active")).open("/#stats")
    await page.locator("summary").click()
    style = "(element, name) => getComputedStyle(element)[name]"
    bar, paper = [
        await page.locator(part).first.evaluate(style, "backgroundColor") for part in (".plot-bars span", ".plot")
    ]
    assert bar != paper
    filled = [
        await star.evaluate(style, "fill") != "none" for star in await page.locator("tr:first-child td .icon").all()
    ]
    assert filled == [True, True, False]
