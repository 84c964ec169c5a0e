"""The game by keyboard, and by what the accessibility tree says."""

import re

from playwright.async_api import expect

from critical_path.engine import Board
from tests.browser.driver import button, start, tile, winning_taps
from tests.browser.game.hands import ALMOST_SPLIT, deal, heading, heard, mask_in


async def focused_name(session):
    """The name of the focused node, as the browser gives it to a screen reader."""
    nodes = (await session.send("Accessibility.getFullAXTree"))["nodes"]
    focused = [node for node in nodes if any(each["name"] == "focused" for each in node.get("properties", []))]
    return focused[-1]["name"]["value"]


async def test_a_newcomer_wins_with_the_keyboard_and_the_accessibility_tree_alone(server, player, new_device):
    page = await (await new_device(server.url, player, first_visit=True)).open()
    session = await page.context.new_cdp_session(page)
    await expect(heading(page, "How to play")).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(button(page, "Start")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("grid", name="Board", exact=True)).to_be_visible()

    labels = []
    while (name := await focused_name(session)).startswith("row "):
        labels.append(name)
        await page.keyboard.press("Tab")
    places = [tuple(map(int, re.findall(r"\d", label))) for label in labels]
    assert places == [(row, column) for row in range(1, 6) for column in range(1, 6)]

    await page.keyboard.press("Shift+Tab")
    here = 24
    for step, target in enumerate(winning_taps(Board(5, 5, bytes(map(mask_in, labels))))):
        down, right = target // 5 - here // 5, target % 5 - here % 5
        keys = ["ArrowDown"] * down + ["ArrowUp"] * -down + ["ArrowRight"] * right + ["ArrowLeft"] * -right
        for key in [*keys, "Enter" if step % 2 else "Space"]:
            await page.keyboard.press(key)
        here = target
    await expect(heard(page)).to_have_text(re.compile(r"^Puzzle complete\. You finished in .*\d+ seconds?\.$"))
    assert await heard(page).evaluate("(region) => region.closest('dialog').open")
    assert await focused_name(session) == "Path mapped"
    await page.keyboard.press("Escape")
    await expect(button(page, "Back")).to_be_focused()


async def test_a_tile_says_its_place_shape_ends_light_and_sides(server, player, new_device):
    await deal(server, ALMOST_SPLIT)
    page = await (await new_device(server.url, player)).open()
    await start(page)
    await expect(tile(page, 0)).to_have_accessible_name("row 1, column 1, lamp, ends right, dim")
    await page.keyboard.press("d")
    await expect(heard(page)).to_have_text("up: wall. right: open end. down: a pipe points here. left: wall.")
    await page.keyboard.press("Enter")
    label = "row 1, column 1, lamp, ends down, lit"
    await expect(heard(page)).to_have_text(f"Tile {label} turned. 21 of 25 tiles connected.")


async def test_arrows_stop_at_the_walls_and_the_focused_tile_is_ringed(page):
    await start(page)
    for key, number in [("ArrowLeft", 0), ("ArrowUp", 0), ("End", 4), ("ArrowRight", 4), ("ArrowDown", 9), ("Home", 5)]:
        await page.keyboard.press(key)
        await expect(tile(page, number)).to_be_focused()
    await expect(tile(page, 5)).to_have_css("outline-style", "solid")


async def test_tab_never_leaves_a_dialog_in_either_direction(page):
    for opener in ("How to play", "Theme"):
        await button(page, opener).click()
        await expect(page.get_by_role("dialog")).to_be_visible()
        for key in ["Shift+Tab"] * 14 + ["Tab"] * 14:
            await page.keyboard.press(key)
            assert await page.evaluate("document.activeElement.matches('dialog *')"), (opener, key)
        await page.keyboard.press("Escape")
        await expect(button(page, opener)).to_be_focused()
