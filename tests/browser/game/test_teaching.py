"""How to play, and hints."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, start, tile, winning_taps
from tests.browser.game.hands import PHONE, heading, heard, mask_in, recorded, sees


async def test_how_to_play_teaches_walls_neighbours_pins_and_stars_by_doing(server, player, new_device):
    page = await (await new_device(server.url, player, first_visit=True)).open()
    dialog = page.get_by_role("dialog", name="How to play")
    outlined = dialog.get_by_role("button", name="hinted")
    await dialog.get_by_role("button", name="source").click()
    await expect(dialog.locator(".nudge")).to_have_text("Try the outlined tile first.")
    for title, taps in [("Start at a wall", 1), ("A sure tile settles its neighbour", 2), ("Hold to pin", 1)]:
        await expect(heading(dialog, title)).to_be_visible()
        for _ in range(taps):
            await outlined.click()
    await expect(dialog.locator(".nudge")).to_contain_text("Hold it a little longer")
    await button(dialog, "Pin").click()
    await outlined.click()
    await expect(heard(page)).to_contain_text("Tile row 1, column 2 pinned. Work inward.")
    await expect(heard(page)).to_contain_text("The tile is at row 2, column 1.")
    for _ in range(2):
        await outlined.click()
    await expect(dialog.get_by_role("listitem")).to_contain_text(["Solved", "No hint", "No rework"])
    await expect(heard(page)).to_contain_text("Three stars make a Perfect")
    await expect(page.locator("[data-tile], [role=timer]")).to_have_count(0)


async def test_on_a_slow_line_the_lesson_comes_before_start(server, player, new_device):
    device, asked, arrives = await new_device(server.url, player, first_visit=True), asyncio.Event(), asyncio.Event()

    async def hold(route):
        asked.set()
        await arrives.wait()
        await route.continue_()

    await device.context.route("**/Tutorial-*.js", hold)
    page = await device.open()
    await asked.wait()
    await expect(heading(page, "Loading…")).to_be_focused()
    assert not await button(page, "Start").count()
    arrives.set()
    await expect(button(page, "Skip the lesson")).to_contain_class("quiet")
    await button(page, "Skip the lesson").click()
    await expect(button(page, "Start")).to_be_focused()


async def is_left_to_start(page):
    """Loads the page again. How-to-play is asked for as Start is drawn, and so before any request that follows."""
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    await page.reload()
    await expect(page.locator("[data-action=start]:focus, dialog")).to_be_visible()
    await page.evaluate("fetch('/api/me')")
    return not any("/Tutorial-" in url for url in asked)


async def test_each_new_account_is_taught_once_whatever_the_device(server, player, new_device):
    device = await new_device(server.url, player, first_visit=True)
    page = await device.open()
    await button(page, "Skip the lesson").click()
    assert await is_left_to_start(page)
    await button(page, "How to play").click()
    assert sorted(view["first_time"] for view in await recorded(server, "tutorial_viewed", 2)) == [False, True]
    assert await is_left_to_start(await (await new_device(server.url, player, first_visit=True)).open())
    await device.sign_in(await server.player())
    assert not await is_left_to_start(page)
    await expect(heading(page, "How to play")).to_be_focused()


async def test_a_player_who_once_began_a_game_is_not_taught_on_a_new_device(server, player, new_device):
    await player.attempt()
    server.clock.advance(days=2)
    assert await is_left_to_start(await (await new_device(server.url, player, first_visit=True)).open())


async def test_help_in_mid_game_pauses_until_it_closes(page):
    await start(page)
    await page.keyboard.press("ArrowRight")
    await page.keyboard.press("?")
    await expect(heading(page, "How to play")).to_be_focused()
    await expect(page.locator("[data-tile]")).to_have_count(0)
    await page.keyboard.press("Escape")
    await expect(tile(page, 1)).to_be_focused()


async def test_a_hint_names_its_cost_first_and_asking_again_is_free(page):
    await start(page)
    hint = button(page, "Hint")
    await expect(hint).to_have_accessible_description("15 s and a star")
    await expect(hint).to_contain_text("15 s and a star")
    await hint.click()
    await expect(page.locator(".hinted .target")).to_be_visible()
    await expect(page.locator(".notes .explanation")).to_be_visible()
    await expect(hint).to_have_accessible_description("Again: free")
    await page.locator(".hinted").click()
    await expect(hint).to_have_accessible_description("15 s")


async def test_doing_as_each_spoken_hint_says_solves_the_board(page):
    await start(page)
    hints = reasons = 0
    while not await page.locator(".verdict, dialog").count():
        await page.keyboard.press("h")
        await expect(heard(page)).to_contain_text("Hint: ")
        hints += 1
        said = await heard(page).text_content()
        place, ends = re.match(r"Hint: (row \d, column \d) needs (ends [^.]+)\. \w.+\.", said).groups()
        hinted = page.get_by_role("button", name=place)
        await expect(hinted).to_contain_class("hinted")
        reasons += await page.locator(".reason").count()
        wanted, mask = mask_in(f"{ends}, lit"), mask_in(await hinted.get_attribute("aria-label"))
        assert mask != wanted
        await hinted.focus()
        while mask != wanted:
            await page.keyboard.press("Enter")
            mask = (mask * 17 >> 1) & 15
    assert reasons
    await sees(page, f"{hints} hints")
    await expect(page.get_by_role("list", name="2 of 3 stars")).to_be_visible()


async def test_a_wrong_tile_that_is_pinned_is_the_hint(page, server):
    await start(page)
    wrong = winning_taps(await dealt_board(server))[-1]
    await tile(page, wrong).click(button="middle")
    await button(page, "Hint").click()
    await expect(tile(page, wrong)).to_have_accessible_name(re.compile("pinned.*hinted"))
    await expect(page.locator(".notes")).to_contain_text("pinned the wrong way")
    await tile(page, wrong).click(button="middle")
    await expect(page.locator(".notes")).not_to_contain_text("pinned")
    await expect(tile(page, wrong)).to_have_accessible_name(re.compile("hinted"))


async def test_offline_a_hint_says_that_it_needs_the_network_and_costs_nothing(device, page):
    await start(page)
    await device.context.set_offline(True)
    await sees(page, "You're offline")
    await expect(button(page, "Hint")).to_have_accessible_description("Needs network")
    await button(page, "Hint").click()
    await expect(heard(page, "assertive")).to_contain_text("Hints need the network")
    await device.context.set_offline(False)
    await expect(button(page, "Hint")).to_have_accessible_description("15 s and a star")
    await expect(page.locator(".notes")).not_to_contain_text("Hints need the network")


async def test_a_technique_puzzle_shows_its_lesson_on_a_small_phone_and_speaks_it(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    page = await (await new_device(server.url, await server.player(), **PHONE)).open(
        "/play?puzzle=dead-ends-never-meet"
    )
    await start(page)
    lesson = re.compile("^Two dead ends never point at each other")
    await expect(page.get_by_text(lesson)).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("grid")).to_have_accessible_description(lesson)
