"""Level Select, and the ways from one practice puzzle to another on the game's own page."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, start, tap, tile, winning_taps
from tests.browser.game.hands import a_corner, heading, sees, shown_board, turned
from tests.browser.home.visits import arrives_at, link, restore, unavailable, win_with_rework
from tests.support.server import eventually

FIRST, SECOND = "start-at-the-walls", "follow-the-neighbours"

_PRESS = """async (index) => {
    const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); };
    if (!window.pad) {
        window.pad = { axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
        await new Promise((polled) => {
            navigator.getGamepads = () => (polled(), [pad]);
            dispatchEvent(new Event('gamepadconnected'));
        });
    }
    await frames();
    // Down for one reading only, so that a slow machine cannot make it repeat.
    Object.defineProperty(pad.buttons, index, { configurable: true, get() {
        Object.defineProperty(pad.buttons, index, { configurable: true, value: { pressed: false } });
        return { pressed: true };
    } });
}"""
_PAD = {"a": 0, "b": 1, "up": 12, "down": 13, "left": 14, "right": 15}


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_PRACTICE="on")


async def is_at(page, puzzle):
    await expect(page).to_have_url(re.compile(rf"/play\?puzzle={puzzle}$"))


async def win_on_page(device, puzzle):
    page = await device.open(f"/play?puzzle={puzzle}")
    await start(page)
    await solve(page, await shown_board(page))
    return page


async def first_track(player):
    return [puzzle["id"] for puzzle in (await player.get("/api/practice"))["tracks"][0]["puzzles"]]


@pytest.mark.parametrize("hands", ["keyboard", "gamepad"])
async def test_level_select_focuses_its_first_entry_and_needs_no_pointer(device, hands):
    page = await device.open("/#practice")

    async def press(name):
        if hands == "gamepad":
            await page.evaluate(_PRESS, _PAD[name])
        else:
            await page.keyboard.press("Enter" if name == "a" else f"Arrow{name.title()}")

    await expect(link(page, "Start at the Walls")).to_be_focused()
    for direction, title in (
        ("right", "Follow the Neighbours"),
        ("down", "Leave No Island"),
        ("down", "Rain Barrel"),
        ("left", "Garden Hose"),
        ("up", "Keep a Way Out"),
    ):
        await press(direction)
        await expect(link(page, title)).to_be_focused()
    await press("a")
    await is_at(page, "keep-a-way-out")


async def test_b_on_a_gamepad_leaves_level_select(device):
    page = await device.open("/")
    await link(page, "Practice").click()
    await expect(link(page, "Start at the Walls")).to_be_focused()
    await page.evaluate(_PRESS, _PAD["b"])
    await expect(link(page, "Practice")).to_be_focused()


async def test_entries_say_their_best_stars_and_progress_and_are_fresh_after_the_back_button(device, player):
    await win_with_rework(player, puzzle=FIRST)
    await player.attempt(puzzle=SECOND)
    page = await device.open("/#practice")
    await expect(link(page, "Start at the Walls")).to_have_accessible_name("Start at the Walls 3×3 2 of 3 stars")
    await expect(link(page, "Follow the")).to_have_accessible_name(
        "Follow the Neighbours In progress 4×4 Not solved yet"
    )
    await expect(link(page, "not yet Perfect")).to_have_count(0)

    await player.win(puzzle=FIRST)
    await restore(page)
    await expect(link(page, "Start at the Walls")).to_have_accessible_name(re.compile("3 of 3 stars"))


async def test_a_puzzle_begun_elsewhere_says_resume_and_every_way_back_keeps_the_place(device, player):
    await player.attempt(puzzle="fjord")
    page = await device.open("/#practice")
    await expect(link(page, "Resume")).to_have_accessible_description("Fjord")
    await link(page, "Fjord").evaluate("(link) => link.scrollIntoView({ block: 'center' })")
    top = (await link(page, "Fjord").bounding_box())["y"]

    async def is_back_at(title):
        await expect(link(page, title)).to_be_focused()
        assert (await link(page, title).bounding_box())["y"] == pytest.approx(top, abs=1)

    for way_back in (page.go_back, button(page, "Back").click):
        await link(page, "Fjord").click()
        await expect(button(page, "Resume")).to_be_visible()
        await way_back()
        await is_back_at("Fjord")

    await link(page, "Fjord").click()
    await start(page, "Resume")
    await button(page, "Skip").click()
    await is_at(page, "floodplain")
    await button(page, "Back").click()
    await is_back_at("Floodplain")

    await page.get_by_role("link", name="Back", exact=True).click()
    await link(page, "Practice").click()
    await expect(link(page, "Start at the Walls")).to_be_focused()


@pytest.mark.parametrize(("puzzle", "title", "needs"), [("fjord", "Fjord", 360), ("refinery", "Refinery", 404)])
async def test_a_board_is_marked_at_just_the_widths_where_it_does_not_fit(
    new_device, server, player, puzzle, title, needs
):
    device = await new_device(server.url, player, is_mobile=True)
    levels, game = await device.open("/#practice"), await device.open(f"/play?puzzle={puzzle}")
    await start(game)
    for width, marked in ((needs, False), (needs - 1, True)):
        for page in (levels, game):
            await page.set_viewport_size({"width": width, "height": 800})
        await expect(link(levels, title).get_by_text("Wider than this screen")).to_be_visible(visible=marked)
        await expect(link(levels, "Atoll").get_by_text("Wider than this screen")).to_be_hidden()
        if not marked:
            await expect(game.locator("[data-tile]").last).to_be_in_viewport(ratio=1)
        assert (await tile(game, 0).bounding_box())["width"] >= 44


async def test_a_win_shows_its_title_can_be_rated_and_leads_to_the_next_unsolved_puzzle(device, server, player):
    await player.win(puzzle=SECOND)
    page = await win_on_page(device, FIRST)
    await arrives_at(page, "Start at the Walls")
    await expect(button(page, "Share")).to_have_count(0)
    for name in ("2 of 5", "5 of 5, hard"):
        await button(page, name).click()
    await eventually(lambda: server.postgres.fetchval("SELECT rating = 5 FROM practice_ratings"))
    await expect(page.get_by_role("dialog").get_by_role("button", pressed=True)).to_have_text("5")

    await button(page, "Next Puzzle").click()
    await is_at(page, "dead-ends-never-meet")


async def test_a_rating_that_was_not_saved_says_so(device):
    await device.context.route("**/rating", unavailable)
    page = await win_on_page(device, FIRST)
    await button(page, "3 of 5").click()
    await sees(page, "Couldn't save that.")
    await expect(button(page, "3 of 5")).to_have_attribute("aria-pressed", "false")


async def test_a_replay_deals_the_board_again_and_raises_the_stars_but_not_the_stats(device, player):
    page = await device.open(f"/play?puzzle={FIRST}")
    await start(page)
    dealt = await shown_board(page)
    await tap(page, [0, 1, 0, 0, 0, 1, 1, 1])
    await solve(page, dealt)
    await button(page, "Replay").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "Skip")).to_be_visible()
    assert await shown_board(page) == dealt

    await solve(page, dealt)
    await link(page, "Level Select").click()
    await expect(link(page, "Start at the Walls")).to_have_accessible_name(re.compile("3×3 3 of 3 stars"))
    totals = (await player.get("/api/practice/stats"))["all"]
    assert (totals["solved"], totals["perfect"]) == (1, 0)


async def test_skip_is_free_and_the_attempt_waits_as_it_stands(device, player):
    page = await device.open(f"/play?puzzle={FIRST}")
    await start(page)
    dealt = await shown_board(page)
    await tap(page, [a_corner(dealt)])
    await button(page, "Skip").click()
    await is_at(page, SECOND)
    assert (await player.get("/api/practice/stats"))["all"]["solved"] == 0

    await page.go_back()
    await start(page, "Resume")
    assert await shown_board(page) == turned(dealt, a_corner(dealt))


async def test_skip_at_the_end_of_a_track_comes_round_to_what_was_skipped(device, player):
    await player.win(puzzle=FIRST)
    page = await device.open(f"/play?puzzle={(await first_track(player))[-1]}")
    await start(page)
    await button(page, "Skip").click()
    await is_at(page, SECOND)


async def test_the_win_that_finishes_a_track_offers_its_first_not_yet_perfect_even_before_it_is_saved(device, player):
    for puzzle in (await first_track(player))[1:]:
        await (win_with_rework(player, puzzle=puzzle) if "loop" in puzzle else player.win(puzzle=puzzle))
    await device.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    await device.context.route("**/api/receipts", unavailable)
    offer = "First not yet Perfect: Never Close a Loop"

    page = await win_on_page(device, FIRST)
    await expect(link(page, offer)).to_be_visible()
    await button(page, "Next Puzzle").click()
    await is_at(page, "garden-hose")

    await page.goto(f"{device.url}/#practice")
    await link(page, offer).click()
    await is_at(page, "never-close-a-loop")


async def test_a_practice_game_never_disturbs_the_daily_attempt(device, server, player):
    taps = winning_taps(await dealt_board(server))
    page = await device.open()
    await start(page)
    await tap(page, taps[:5])
    daily = await shown_board(page)

    await button(page, "Back").click()
    await link(page, "Practice").click()
    await link(page, "Start at the Walls").click()
    await start(page)
    await solve(page, await shown_board(page))
    await link(page, "Level Select").click()
    await page.get_by_role("link", name="Back", exact=True).click()
    await expect(heading(page, "Your board is waiting")).to_be_visible()
    await expect(page.get_by_role("main")).not_to_contain_text("Stim")

    await link(page, "Continue").click()
    await start(page, "Resume")
    assert await shown_board(page) == daily
    await tap(page, taps[5:])
    await sees(page, re.compile("^Saved$"))
    today = (await player.me())["today"]
    assert (today["moves"], today["stars"]) == (len(taps), 3)
