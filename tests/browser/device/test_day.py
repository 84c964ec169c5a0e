"""Midnight, the play clock, and one player's game on several tabs and devices."""

from playwright.async_api import expect

from tests.browser.device.checks import (
    LOCKED,
    SAVED,
    TAKEN_OVER,
    completions,
    connected,
    go_offline,
    go_online,
    kept,
    labels,
    moves_are_kept,
    says,
    server_log,
    tapped,
    win_offline,
)
from tests.browser.driver import button, dealt_board, set_hidden, start, tap, tile, winning_taps
from tests.support.server import eventually


async def test_a_game_begun_before_midnight_is_yesterdays_win_and_today_is_fresh(phone, server, player, taps):
    server.clock.set("2027-05-10T23:59")
    await phone.context.clock.install()
    page = await phone.open()
    await start(page)
    server.clock.set("2027-05-11T00:01")
    await page.clock.fast_forward("02:00")
    await tap(page, taps)
    await says(page, SAVED)
    me = await player.me()
    assert (me["runs"], me["state"]) == ([["2027-05-10", "2027-05-10"]], "ready")
    await button(page, "Go to today's board").click()
    await start(page)
    await tap(page, winning_taps(await dealt_board(server)))
    await says(page, "2-day Stim Streak")


async def test_a_finished_tab_left_past_midnight_offers_todays_board_with_no_reload(playing, server, player, taps):
    await tap(playing, taps)
    await says(playing, SAVED)
    await set_hidden(playing, True)
    server.clock.advance(days=1)
    await set_hidden(playing, False)
    await start(playing)
    await tap(playing, [7])
    assert tapped(await server_log(player, 1)) == [7]


async def test_an_open_page_moves_on_at_midnight_by_itself(phone, server, player):
    await player.win()
    server.clock.set("2027-05-10T23:59:59")
    page = await phone.open()
    await says(page, LOCKED)
    server.clock.set("2027-05-11T00:00:01")
    await expect(button(page, "Start")).to_be_visible()


async def test_yesterdays_game_is_offered_until_two_and_a_game_in_hand_then_finishes_by_receipt(
    playing, server, player, taps
):
    await tap(playing, taps[:3])
    await server_log(player, 3)
    board = await labels(playing)
    server.clock.set("2027-05-11T01:30")
    await playing.reload()
    await start(playing, "Finish yesterday's board")
    assert await labels(playing) == board
    await connected(playing)
    server.clock.set("2027-05-11T02:01")
    other_tab = await playing.context.new_page()
    await other_tab.goto(playing.url)
    await expect(button(other_tab, "Start")).to_be_visible()
    await expect(button(other_tab, "Finish yesterday's board")).to_have_count(0)
    await tap(playing, taps[3:])
    await says(playing, SAVED)
    assert (await player.me())["runs"] == [["2027-05-10", "2027-05-10"]]


async def test_twenty_offline_turns_and_the_clock_outlive_a_reload(installed_phone, link, player, taps):
    await (await player.playing()).ask("ping", 100_000)
    page = await installed_phone.open()
    await start(page, "Resume")
    await go_offline(installed_phone, link)
    await tap(page, taps[:20])
    board = await labels(page)
    await moves_are_kept(page, player, 20)
    await page.reload()
    await start(page, "Resume")
    assert await labels(page) == board
    await button(page, "Undo").click()
    await go_online(installed_phone, link)
    events = await server_log(player, 21)
    assert tapped(events) == [*taps[:20], taps[19]]
    assert 100_000 <= events[19][2] < events[20][2]


async def test_the_clock_leaves_out_a_hidden_tab_and_the_wait_for_the_board(phone, player, taps):
    page = await phone.context.new_page()
    await page.clock.install()
    await page.goto(f"{phone.url}/play")
    await expect(button(page, "Start")).to_be_visible()
    await page.clock.fast_forward("01:00:00")
    await start(page)
    await page.clock.fast_forward("10:00")
    await set_hidden(page, True)
    await expect(tile(page, 0)).to_be_hidden()
    await page.clock.fast_forward("01:00:00")
    await set_hidden(page, False)
    await start(page, "Resume")
    await tap(page, taps[:1])
    assert 600_000 <= (await server_log(player, 1))[0][2] < 3_600_000


async def test_a_win_on_one_device_shows_on_the_other(playing, new_device, server, player, taps):
    await tap(playing, taps[:3])
    await server_log(player, 3)
    laptop = await (await new_device(server.url, player)).open()
    await start(laptop, "Resume")
    await tap(laptop, taps[3:])
    await says(laptop, SAVED)
    await says(playing, LOCKED)
    assert await completions(server) == 1


async def test_a_background_reconnect_leaves_the_game_with_the_device_in_hand(playing, link, player):
    link.refuse()
    in_hand = await player.playing("laptop")
    link.heal()
    await says(playing, TAKEN_OVER)
    await in_hand.play([["turn", 1, 1000, 0, 1]])
    await start(playing, "Play here")
    await connected(playing)
    await tap(playing, [1])
    assert tapped(await server_log(player, 2)) == [0, 1]
    assert await in_hand.close_code() == 4409


async def test_two_tabs_take_turns_even_with_no_network(installed_phone, link, player, taps):
    first = await installed_phone.open()
    await start(first)
    await go_offline(installed_phone, link)
    await tap(first, taps[:2])
    await moves_are_kept(first, player, 2)
    second = await installed_phone.open()
    await start(second, "Resume")
    await says(first, TAKEN_OVER)
    await tap(second, taps[2:4])
    await start(first, "Play here")
    await says(second, TAKEN_OVER)
    await go_online(installed_phone, link)
    await tap(first, taps[4:5])
    assert tapped(await server_log(player, 5)) == taps[:5]


async def test_a_browser_with_no_storage_gets_the_streak_from_the_server(phone, server, player):
    await player.win_days(3)
    await says(await phone.open(), "3-day Stim Streak")


async def test_one_player_never_sees_or_sends_anothers_saved_game(phone, link, server, player, taps):
    page, _ = await win_offline(phone, link, player, taps)
    await page.close()
    other, receipts = await server.player(), []
    phone.context.on("request", lambda request: request.url.endswith("/api/receipts") and receipts.append(request))
    await phone.sign_in(other)
    await go_online(phone, link)
    page = await phone.open()
    await start(page)
    await tap(page, [3])
    assert tapped(await server_log(other, 1)) == [3]
    assert (receipts, len(await kept(page, player, "receipts"))) == ([], 1)
    await phone.sign_in(player)
    await page.reload()
    await eventually(lambda: completions(server))
    assert (await player.me())["state"] == "done"


async def test_a_reconnect_under_another_players_cookie_gives_them_none_of_the_log(playing, phone, link, server, taps):
    await tap(playing, taps[:3])
    await phone.sign_in(other := await server.player())
    link.cut()
    await expect(button(playing, "Start")).to_be_visible()
    assert (await other.me())["state"] == "ready"


async def test_a_sign_in_that_ends_mid_game_is_asked_for_and_the_log_is_kept(playing, phone, link, player, taps):
    link.refuse()
    await tap(playing, taps[:3])
    await phone.context.clear_cookies()
    link.heal()
    await says(playing, "Sign in to play")
    await phone.sign_in(player)
    await playing.reload()
    await start(playing, "Resume")
    assert tapped(await server_log(player, 3)) == taps[:3]
