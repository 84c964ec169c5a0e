"""The home page: signing in, the tile, and the ways to the other screens."""

import asyncio
import re

from playwright.async_api import expect

from tests.accounts.visitor import PASSWORD, Visitor
from tests.browser.driver import button, dealt_board, installed, set_hidden, solve, start
from tests.browser.game.hands import crowd, heading, recorded, sees
from tests.browser.home.visits import arrives_at, link, restore, unavailable

READY = "Map today's path"
DONE = "You already mapped today's path"


async def test_a_newcomer_makes_an_account_and_no_refresh_takes_its_recovery_code_away(new_device, server):
    page = await (await new_device(server.url)).open("/")
    await expect(page.get_by_label("Name")).to_be_focused()
    await button(page, "Create an account").click()
    await page.get_by_label("Name").fill("ada")
    await page.get_by_label("password").fill("a long password")
    await button(page, "Create account").click()
    await arrives_at(page, READY)
    await button(page, "Get your recovery code").click()
    await expect(page.locator(".recovery-code")).to_be_visible()

    async with page.expect_response("**/api/me") as asked:
        await set_hidden(page, False)
    await (await asked.value).finished()
    await button(page, "Done").click()

    await expect(button(page, "Get your recovery code")).to_be_hidden()
    await expect(page.locator(".today .primary")).to_be_focused()
    await expect(page.get_by_role("main")).not_to_contain_text("Stim")


async def test_a_known_name_on_create_your_account_is_offered_a_sign_in(new_device, server):
    await Visitor(server).register("Ada")
    page = await (await new_device(server.url, first_visit=True)).open("/")
    await page.get_by_label("Name").fill("Ada")
    await page.get_by_label("Password").fill("not her password")
    await button(page, "Create account").click()
    await expect(page.get_by_role("alert")).to_have_text("That name is taken.")
    await button(page, "Is it yours? Sign in").click()
    refusal = server.services.languages["en"].entries["refusal-bad_credentials"].text
    await expect(page.get_by_role("alert")).to_have_text(refusal)

    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Is it yours? Sign in").click()
    await arrives_at(page, READY)


async def test_a_tap_anywhere_on_the_tile_opens_the_game_and_is_counted(device, server, player):
    page = await device.open("/")
    await arrives_at(page, READY)
    await page.locator(".today").click(position={"x": 30, "y": 30})
    await expect(button(page, "Start")).to_be_visible()
    await set_hidden(page, True)  # The event waits for the end of the visit.
    assert await recorded(server, "tile_tapped", 1) == [{"is_played_today": False}]

    server.clock.advance(hours=1)
    await player.win()
    await page.go_back()
    await link(page, "See result").press("Enter")
    await expect(page.get_by_text("You already mapped")).to_be_visible()
    await page.go_back()
    assert (await recorded(server, "tile_tapped", 2))[1] == {"is_played_today": True}


async def test_the_tile_follows_the_day_from_ready_to_done_after_the_back_button(device, server, player):
    await player.win_days(3)
    server.clock.advance(days=1)
    await crowd(server)
    page = await device.open("/")
    await expect(page.locator(".today")).to_contain_text(re.compile("Thursday, May 13.*3-day Stim Streak300 Stim XP"))

    await player.attempt()
    await restore(page)
    await expect(link(page, "Continue")).to_be_visible()

    await player.win(107_000)
    await restore(page)
    await arrives_at(page, DONE)
    await expect(page.locator(".today")).to_contain_text(
        re.compile("1:47Faster than 63% of players today.4-day Stim Streak395 Stim XP")
    )
    await expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


async def test_a_missed_day_leaves_no_streak_and_no_remark(device, server, player):
    await player.win_days(2)
    server.clock.advance(days=2)
    page = await device.open("/")
    await expect(page.locator(".today")).to_have_text(
        "Thursday, May 13Map today's pathOne board. About two minutes.200 Stim XPPlay"
    )


async def test_with_the_flag_off_the_tile_keeps_the_streak_and_hides_the_xp(device, server, player):
    await player.win()
    await server.set_flag(0)
    page = await device.open("/")
    await sees(page, "1-day Stim Streak")
    await expect(page.get_by_role("main")).not_to_contain_text("XP")


async def test_the_next_board_is_given_in_local_time_and_comes_with_no_reload(new_device, server, player):
    await player.win()
    device = await new_device(server.url, player, timezone_id="Asia/Kolkata", locale="en-US")
    await device.context.clock.install(time=server.clock.now())
    page = await device.open("/")
    await arrives_at(page, DONE)
    await sees(page, re.compile(r"Next board at 5:30\sAM"))

    server.clock.advance(hours=12, minutes=5)
    await device.context.clock.fast_forward("12:05:00")

    await expect(page.locator(".today")).to_contain_text("Tuesday, May 11Map today's path")
    await sees(page, "1-day Stim Streak")
    await expect(page.locator(".today")).not_to_contain_text("1:00")


async def test_yesterdays_board_is_mentioned_while_it_can_be_finished(device, server, player):
    await player.attempt()
    server.clock.set("2027-05-11T01:00")
    page = await device.open("/")
    await sees(page, "Yesterday's board can still be finished.")
    server.clock.set("2027-05-11T02:01")
    await set_hidden(page, False)
    await expect(page.get_by_text("Yesterday's board")).to_have_count(0)


async def test_a_win_that_waits_on_the_device_counts_and_is_delivered_from_home(device, server, player):
    await device.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    await device.context.route("**/api/receipts", unavailable)
    page = await device.open()
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "Couldn't load today's comparison.")

    await page.goto(device.url)
    await arrives_at(page, DONE)
    await expect(page.locator(".today")).to_contain_text("1-day Stim Streak100 Stim XPSaving…")
    assert (await player.me())["streak"] == 0

    await device.context.unroute("**/api/receipts")
    await expect(page.locator(".today")).to_contain_text("first today.1-day Stim Streak100 Stim XPSee result")


async def test_offline_the_page_opens_with_what_the_device_knows_and_recovers(new_device, server, player):
    await player.win()
    device = await new_device(server.url, player, service_workers="allow")
    page = await device.open("/")
    await arrives_at(page, DONE)
    await installed(page)
    await device.context.set_offline(True)

    await page.reload()
    await sees(page, "You're offline")
    await sees(page, "1-day Stim Streak")
    await link(page, "Stats").click()
    await arrives_at(page, "You're offline")

    await device.context.set_offline(False)
    await arrives_at(page, "Stats")


async def test_a_first_load_says_that_it_is_loading_then_what_is_wrong_then_mends_itself(device):
    held = asyncio.Event()

    async def slow_failure(route):
        await held.wait()
        await unavailable(route)

    await device.context.route("**/api/me", slow_failure)
    page = await device.open("/")
    await arrives_at(page, "Loading…")
    held.set()
    await arrives_at(page, "Just a moment")
    await device.context.unroute("**/api/me")
    await arrives_at(page, READY)


async def test_screens_load_on_demand_and_back_returns_focus_to_their_link(device):
    asked = []
    device.context.on("request", lambda request: asked.append(request.url))
    page = await device.open("/")
    await arrives_at(page, READY)
    assert not [url for url in asked if re.search("(?i)stats|settings|practice|level|share", url)]

    for name in ("Stats", "Settings"):
        await link(page, name).click()
        await arrives_at(page, name)
        await expect(page).to_have_title(f"{name} – Critical Path")
        await link(page, "Back").click()
        await expect(link(page, name)).to_be_focused()


async def test_a_screen_whose_script_did_not_arrive_can_be_tried_again(device):
    await device.context.route("**/bundle/stats-*.js", lambda route: route.abort())
    page = await device.open("/#stats")
    await arrives_at(page, "Something went wrong")
    await device.context.unroute("**/bundle/stats-*.js")
    await button(page, "Try again").click()
    await arrives_at(page, "Stats")


async def test_a_slow_screen_that_was_left_never_replaces_the_one_on_show(device):
    held = asyncio.Event()

    async def slow(route):
        await held.wait()
        await route.continue_()

    await device.context.route("**/api/stats", slow)
    page = await device.open("/")
    async with page.expect_request("**/api/stats") as asked:
        await link(page, "Stats").click()
    await page.go_back()
    held.set()
    await (await (await asked.value).response()).finished()
    await link(page, "Settings").click()
    await arrives_at(page, "Settings")


async def test_with_practice_off_its_link_and_its_address_lead_nowhere(device):
    page = await device.open("/#practice")
    await arrives_at(page, READY)
    await expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        [re.compile("^Stats"), re.compile("^Settings")]
    )


async def test_a_session_that_ends_takes_the_players_figures_off_the_page(device, player):
    await player.win()
    page = await device.open("/")
    await arrives_at(page, DONE)
    await device.context.clear_cookies()
    await link(page, "Stats").click()
    await expect(heading(page, "Sign in to play")).to_be_visible()
    await expect(page.get_by_role("main")).not_to_contain_text("Stim")
