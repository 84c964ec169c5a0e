"""What a win adds to: the tree, the level, a best time and a theme."""

import re

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, start, tap, winning_taps
from tests.browser.game.access import assert_accessible
from tests.browser.game.hands import PHONE, recorded, sees
from tests.support.wins import won_on

_SHAPE = "(tree) => [...tree.querySelectorAll('path')].map((path) => path.getAttribute('d'))"


def tree(page, lamps):
    return page.get_by_role("img", name=f"Your tree: {lamps}, one for each win.")


async def test_a_win_made_offline_grows_the_tree_that_every_device_then_shows(server, player, new_device):
    await player.win_days(7, 280_000)
    server.clock.advance(days=1)
    device = await new_device(server.url, player)
    page = await device.open()
    await start(page)
    first, *rest = winning_taps(await dealt_board(server))
    assert not await page.locator("link[href*=rewards-]").count()
    await tap(page, [first])
    await page.wait_for_function("() => document.querySelector('link[href*=rewards-]')?.sheet")
    await device.context.set_offline(True)
    await tap(page, rest)

    await expect(tree(page, "8 lamps")).to_contain_class("arriving")
    shape = await tree(page, "8 lamps").evaluate(_SHAPE)
    await sees(page, re.compile(r"Your best time for Avenues, by \d:\d\d\."))
    await sees(page, "Tomorrow: Lanterns")
    await expect(page.locator(".xp-level")).to_have_text("Level 2478 Stim XP")
    await expect(page.get_by_role("img", name="272 Stim XP to level 3")).to_be_visible()
    await device.context.set_offline(False)
    await sees(page, "Saved")

    other = await (await new_device(server.url, player)).open()
    for path in ("/play", "/", "/#stats"):
        await other.goto(server.url + path)
        assert await tree(other, "8 lamps").evaluate(_SHAPE) == shape
        await expect(other.locator(".arriving, .best")).to_have_count(0)


async def test_a_new_theme_can_be_tried_on_and_taken_off_in_the_result(server, player, new_device):
    await player.win_days(6, 300_000)
    server.clock.advance(days=1)
    page = await (await new_device(server.url, player, reduced_motion="reduce")).open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "Forest theme unlocked")
    await expect(page.locator(".best")).to_have_count(0)  # A first time on a character beats nothing.
    await assert_accessible(page)
    await button(page, "Try it on").press("Enter")
    await expect(page.locator("html")).to_have_attribute("data-theme", "forest")
    assert await recorded(server, "theme_changed", 1) == [{"from_theme": "default", "to_theme": "forest"}]
    assert (await player.me())["theme"] == "forest"
    await expect(button(page, "Change back")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.locator("html")).to_have_attribute("data-theme", "default")


async def test_the_smallest_phone_shows_the_whole_result_and_a_count_that_is_clear_of_the_tree(
    server, player, new_device
):
    await won_on(server, player, range(119, 0, -1))
    page = await (await new_device(server.url, player, reduced_motion="reduce", **PHONE)).open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "Saved")
    for part in (button(page, "Share"), button(page, "Your critical path"), page.get_by_text("Tomorrow: Lanterns")):
        await expect(part).to_be_in_viewport(ratio=1)
    await expect(tree(page, "120 lamps")).to_be_visible()
    source, count = [await page.locator(name).bounding_box() for name in (".tree-source", ".tree-card p")]
    assert source["y"] + source["height"] <= count["y"]
    widths = []
    for width, height in ((320, 568), (375, 667), (390, 844), (430, 932)):
        await page.set_viewport_size({"width": width, "height": height})
        widths.append((await page.locator(".play-area .board").bounding_box())["width"])
    assert widths == sorted(widths), "A larger phone shows a smaller board."
