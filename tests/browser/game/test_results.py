"""The result dialog, the locked state, and what the server's answer does to them."""

import re

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, installed, solve, start, tap, tile
from tests.browser.game.hands import (
    completions_held,
    crowd,
    heading,
    play_all_but_one,
    recorded,
    sees,
    serve_sources,
    shown_board,
)
from tests.browser.game.tour import regular
from tests.support.server import OPS_TOKEN

_DENY_STORAGE = """for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });
}"""


async def test_a_skeleton_holds_the_comparisons_place_and_nothing_moves_when_it_comes(server, page):
    await page.emulate_media(reduced_motion="reduce")
    last = await play_all_but_one(page, server)
    dialog = page.get_by_role("dialog")
    async with completions_held(server):
        await tile(page, last).click()
        await expect(dialog.get_by_role("img", name="Loading…")).to_be_visible()
        before = await dialog.bounding_box()
    await sees(page, "One of the first today.")
    await expect(button(page, "Share")).to_be_visible()
    await sees(page, "Saved")
    assert await dialog.bounding_box() == before
    await expect(heading(page, "Path mapped")).to_be_focused()


async def test_another_device_is_locked_with_the_board_the_time_and_a_fresh_comparison(server, player, new_device):
    await player.win(137_400)
    await crowd(server)
    page = await (await new_device(server.url, player)).open()
    await expect(heading(page, "You already mapped today's path")).to_be_visible()
    for text in ("2:17", "Faster than 45% of players today.", "You earned 87 Stim XP (50 base + 37 speed bonus)."):
        await expect(page.get_by_text(text, exact=True)).to_be_visible()
    solved = page.get_by_role("img", name="Your solved board")
    await expect(solved.locator(".tile.lit")).to_have_count(25)
    await expect(page.locator("[data-tile]")).to_have_count(0)
    await expect(button(page, "Start")).to_have_count(0)


async def test_each_comparison_has_its_exact_words(page):
    def pace(usual, delta):
        return {"kind": "pace", "usual_s": usual, "delta_s": delta}

    cases = [
        ({"kind": "ranked", "percentile": 78}, "Faster than 78% of players today."),
        (pace(72, -18), "18s quicker than your usual 1:12."),
        (pace(58, 12), "12s slower than your usual 58s."),
        (pace(65, 0), "Right on your usual 1:05."),
        (pace(40, -3), "Right on your usual 40s."),
        (pace(40, 4), "4s slower than your usual 40s."),
        (pace(200, 10), "Right on your usual 3:20."),
        (pace(200, -11), "11s quicker than your usual 3:20."),
        (pace(60, 3725), "1:02:05 slower than your usual 1:00."),
        ({"kind": "first"}, "One of the first today."),
        (None, "Couldn't load today's comparison."),
    ]
    await serve_sources(page)
    say = """async (cases) => {
        const { comparisonText } = await import('/source/results/outcome.js');
        return cases.map((comparison) => comparisonText(comparison));
    }"""
    assert await page.evaluate(say, [case for case, _ in cases]) == [words for _, words in cases]


async def test_after_a_missed_day_no_streak_is_mentioned(server, player, new_device):
    await player.win()
    server.clock.advance(days=2)
    page = await (await new_device(server.url, player)).open()
    await sees(page, "100 Stim XP")
    await expect(page.get_by_text(re.compile("streak|missed", re.I))).to_have_count(0)


async def test_the_next_board_is_named_in_the_players_local_time(server, player, new_device):
    device = await new_device(server.url, player, timezone_id="Asia/Kolkata", locale="en-GB")
    await device.context.clock.set_fixed_time(server.clock.now())
    await sees(await device.open(), re.compile("Next board at 0?5:30$"))


async def test_with_the_flag_off_a_win_shows_no_xp_and_no_share(server, player, new_device):
    headers = {"authorization": f"Bearer {OPS_TOKEN}"}
    await server.http.put("/api/ops/flags/critical-path-full-product", json={"percent": 0}, headers=headers)
    page = await (await new_device(server.url, player)).open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "One of the first today.")
    await sees(page, "1-day Stim Streak")
    await expect(page.get_by_text(re.compile("Stim XP|Share|Level"))).to_have_count(0)


async def test_where_storage_is_denied_the_page_says_so_and_the_game_can_be_won(server, player, new_device):
    device = await new_device(server.url, player)
    await device.context.add_init_script(_DENY_STORAGE)
    page = await device.open()
    await button(page, "Skip the lesson").click()
    await start(page)
    await sees(page, "Keep this page open until your win is saved.")
    await solve(page, await dealt_board(server))
    await sees(page, "One of the first today.")


async def test_a_win_that_the_server_rejects_is_corrected_without_its_rewards(server, device, page):
    last = await play_all_but_one(page, server)
    await device.context.set_offline(True)
    await sees(page, "You're offline")
    await tile(page, last).click()

    async def tamper(route):
        await route.continue_(post_data=route.request.post_data_json | {"events": []})

    await page.route("**/api/receipts", tamper)
    await device.context.set_offline(False)
    await sees(page, "couldn't confirm your last solve")
    await expect(page.get_by_role("dialog").get_by_text(re.compile("Stim|Share"))).to_have_count(0)


async def test_a_win_whose_session_has_ended_waits_for_a_sign_in(server, player, device, page):
    last = await play_all_but_one(page, server)
    await device.context.set_offline(True)
    await sees(page, "You're offline")
    await tile(page, last).click()
    await player.http.post("/api/auth/logout")
    await device.context.set_offline(False)
    await sees(page, "Your win is kept on this device.")
    await button(page, "Sign in").click()
    await expect(page.get_by_label("Name")).to_be_focused()


async def test_yesterdays_game_can_be_finished_and_then_leads_on_to_todays(server, player, new_device):
    server.clock.set("2027-05-10T23:59")
    await player.attempt()
    server.clock.advance(minutes=2)
    page = await (await new_device(server.url, player)).open()
    await start(page, "Finish yesterday's board")
    await expect(heading(page, "Monday, May 10")).to_be_visible()
    await solve(page, await shown_board(page))
    await sees(page, "One of the first that day.")
    await button(page, "Share").click()
    await expect(page.get_by_label("Text to share")).to_have_value(re.compile("May 10: .* first that day"))
    await expect(page.get_by_text("Tomorrow")).to_have_count(0)
    await button(page, "Go to today's board").click()
    await start(page)
    assert await shown_board(page) == await dealt_board(server, "2027-05-11")


async def test_practice_shows_no_time_or_xp_and_replays_in_place(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    page = await (await new_device(server.url, await server.player())).open("/play?puzzle=start-at-the-walls")
    await start(page)
    dealt = await shown_board(page)
    await solve(page, dealt)
    await expect(page.get_by_role("dialog", name="Start at the Walls")).to_contain_text("Perfect")
    await expect(page.get_by_text(re.compile(r"\d:\d\d|Stim"))).to_have_count(0)
    await start(page, "Replay")
    await expect(tile(page, 0)).to_be_focused()
    assert await shown_board(page) == dealt
    await button(page, "Skip").click()
    await expect(page).to_have_url(re.compile("puzzle=follow-the-neighbours"))


async def test_a_device_that_paints_slowly_gets_lighter_effects(page):
    await start(page)
    await page.evaluate("""() => addEventListener('click', () => {
        for (const began = performance.now(); performance.now() - began < 80; );
    })""")
    await tap(page, [0] * 4)
    await expect(page.locator(".lit .flow").first).to_have_css("transition-duration", "0s")


async def test_a_theme_can_be_chosen_on_the_page_that_unlocked_it(start_server, new_device):
    server, player = await regular(start_server, "2027-05-17T12:00")
    page = await (await new_device(server.url, player)).open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "Saved")
    await button(page, "Close").click()
    await button(page, "Theme").click()
    await page.get_by_role("radio", name="Forest").check()
    assert await recorded(server, "theme_changed", 1) == [{"from_theme": "default", "to_theme": "forest"}]
    await expect(page.locator("html")).to_have_attribute("data-theme", "forest")


async def test_a_new_day_opened_offline_says_so_before_any_tap_and_recovers_by_itself(server, player, new_device):
    await player.win()
    device = await new_device(server.url, player, service_workers="allow")
    page = await device.open()
    await expect(heading(page, "You already mapped today's path")).to_be_visible()
    await installed(page)
    server.clock.advance(days=1)
    await device.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 86_400_000 }")
    await device.context.set_offline(True)
    await page.reload()
    await expect(heading(page, "You're offline")).to_be_visible()
    await expect(button(page, "Try again")).to_be_focused()
    await expect(page.locator("[data-action=start]")).to_have_count(0)
    await device.context.set_offline(False)
    await expect(button(page, "Start")).to_be_focused()
    await start(page)
