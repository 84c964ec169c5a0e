"""A win that the device has granted reaches the server, once, with no help from the player."""

import json
import re

import pytest
from playwright.async_api import expect

from critical_path.engine.events import MAX_EVENTS
from tests.browser.device.checks import (
    LOCKED,
    SAVED,
    SAVING,
    completions,
    go_online,
    kept,
    nothing_is_kept,
    says,
    win_offline,
)
from tests.browser.driver import button, dealt_board, start, tap, winning_taps
from tests.support.server import eventually

_DENY_STORAGE = """for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });
}"""


async def test_a_win_in_airplane_mode_counts_once_after_the_tab_is_closed_and_reopened(phone, link, server, player):
    await player.win_days(2)
    server.clock.advance(days=1)
    page, receipt = await win_offline(phone, link, player, winning_taps(await dealt_board(server)))
    await says(page, "3-day Stim Streak")
    await says(page, "Couldn't load today's comparison.")
    await says(page, "you can close this tab")
    await page.close()
    assert await completions(server) == 2
    await go_online(phone, link)
    page = await phone.open()
    await says(page, LOCKED)
    await says(page, "One of the first today.")
    again = (await player.receipt(receipt, receipt["events"])).json()
    assert again == receipt["result"] | {"comparison": {"kind": "first"}, "duplicate": False}
    assert (await completions(server), (await player.me())["streak"]) == (3, 3)
    await nothing_is_kept(page, player)


@pytest.mark.whole_browser
async def test_background_sync_delivers_the_win_with_no_page_open(installed_phone, link, server, player, taps):
    await installed_phone.context.grant_permissions(["background-sync"])
    page, _ = await win_offline(installed_phone, link, player, taps)
    await eventually(lambda: page.evaluate("navigator.serviceWorker.ready.then(({ sync }) => sync.getTags())"))
    await page.close()
    assert await completions(server) == 0
    await go_online(installed_phone, link)
    await eventually(lambda: completions(server))
    assert installed_phone.context.pages == []


async def test_a_receipt_is_retried_until_the_server_answers(playing, link, server, taps):
    """The browser never learns that the network went or came back, so only the retries can save this win."""
    link.refuse()
    await tap(playing, taps[:-1])
    failures = [
        {"status": 503, "json": {"error": {"code": "store_down", "message": "Postgres is unreachable."}}},
        {"status": 200, "content_type": "text/html", "body": "<h1>Welcome to the hotel's wifi</h1>"},
        {"status": 403, "json": {"blocked": "by a gateway"}},
    ]
    await playing.route("**/api/receipts", lambda route: route.fulfill(**failures.pop()), times=len(failures))
    async with playing.expect_event("requestfailed", lambda request: request.url.endswith("/api/receipts")):
        await tap(playing, taps[-1:])
    await says(playing, SAVING)
    link.heal()
    await says(playing, SAVED)
    assert (failures, await completions(server)) == ([], 1)


async def test_an_offline_win_still_shows_after_an_offline_reload(installed_phone, link, player, taps):
    page, _ = await win_offline(installed_phone, link, player, taps)
    await page.reload()
    await says(page, LOCKED)
    await says(page, "1-day Stim Streak")
    await says(page, SAVING)


async def test_an_expired_sign_in_keeps_the_receipt_until_the_player_is_back(phone, link, server, player, taps):
    page, _ = await win_offline(phone, link, player, taps)
    await phone.context.clear_cookies()
    await go_online(phone, link)
    await says(page, "Sign in to save it.")
    await page.reload()
    await says(page, "Sign in to play")
    assert await completions(server) == 0
    await phone.sign_in(player)
    await page.reload()
    await eventually(lambda: completions(server))


async def test_a_win_on_another_device_corrects_the_provisional_one(phone, link, player, taps):
    page, _ = await win_offline(phone, link, player, taps)
    await player.win(ms=200_000)
    await go_online(phone, link)
    await says(page, "Another game of yours was saved first")
    await says(page, "3:20")
    assert (await player.me())["today"]["elapsed_ms"] == 200_000


async def test_a_refused_win_is_corrected_and_lands_once_the_server_is_mended(
    phone, link, server, start_server, player, taps
):
    page, _ = await win_offline(phone, link, player, taps)
    link.target = (await start_server(CRITICAL_PATH_SECRET="set-wrongly-on-this-node")).port
    await go_online(phone, link)
    await says(page, "couldn't confirm your last solve")
    assert await completions(server) == 0
    link.target = server.port
    link.cut()
    await page.reload()
    await says(page, LOCKED)
    assert await completions(server) == 1


async def test_a_receipt_with_too_many_events_is_refused_for_good(phone, link, player, taps):
    page, _ = await win_offline(phone, link, player, taps)

    async def overfill(route):
        events = [["reset", seq, 0] for seq in range(1, MAX_EVENTS + 2)]
        await route.continue_(post_data=json.dumps(route.request.post_data_json | {"events": events}))

    async def is_marked_refused():
        return "refusedAt" in (await kept(page, player, "receipts"))[0]

    await page.route("**/api/receipts", overfill)
    async with page.expect_response(lambda response: response.status == 422) as refusal:
        await go_online(phone, link)
    assert (await (await refusal.value).json())["error"]["code"] == "too_many_events"
    await says(page, "couldn't confirm your last solve")
    await eventually(is_marked_refused)


async def test_a_receipt_past_thirty_days_is_refused_in_plain_words_and_kept_in_case_the_clock_was_wrong(
    phone, link, server, player, taps
):
    page, _ = await win_offline(phone, link, player, taps)
    await page.close()
    server.clock.advance(days=32)
    await go_online(phone, link)
    page = await phone.open()
    await says(page, "arrived too late")
    await expect(button(page, "Start")).to_be_visible()
    server.clock.advance(days=-32)
    await page.reload()
    await says(page, LOCKED)
    assert await completions(server) == 1


async def test_with_storage_denied_the_page_says_so_and_the_win_is_still_delivered(phone, link, server, taps):
    await phone.context.add_init_script(_DENY_STORAGE)
    page = await phone.open()
    await button(page, re.compile("Close")).click()
    await start(page)
    await says(page, "Keep this page open")
    link.refuse()
    await tap(page, taps)
    await says(page, SAVING)
    await expect(page.get_by_text("you can close this tab")).to_have_count(0)
    link.heal()
    await says(page, SAVED)
    assert await completions(server) == 1


async def test_a_correction_to_an_old_win_is_kept_off_todays_result_and_told_later(phone, link, server, player, taps):
    page, _ = await win_offline(phone, link, player, taps)
    await page.close()
    server.clock.advance(days=32)
    await player.win()
    await go_online(phone, link)
    async with phone.context.expect_event("response", lambda response: response.status == 410):
        page = await phone.open()
    await eventually(lambda: page.evaluate("Object.keys(localStorage).join().includes(':correction')"))
    await page.reload()
    await says(page, SAVED)
    await expect(page.get_by_text("arrived too late")).to_have_count(0)
    server.clock.advance(days=1)
    await page.reload()
    await says(page, "arrived too late")


async def test_a_receipt_waits_as_long_as_a_busy_server_asks(phone, server, taps):
    await phone.context.route_web_socket("**/ws/play", lambda socket: socket.close(code=4429))
    page, tries = await phone.context.new_page(), []
    await page.clock.install()
    page.on("request", lambda request: request.url.endswith("/api/receipts") and tries.append(request))
    busy = {"status": 429, "headers": {"Retry-After": "200"}, "json": {"error": {"code": "too_many_requests"}}}
    await page.route("**/api/receipts", lambda route: route.fulfill(**busy), times=1)
    await page.goto(f"{phone.url}/play")
    await start(page)
    await tap(page, taps)
    await says(page, "Couldn't load today's comparison.")
    await page.clock.fast_forward("01:00")
    async with page.expect_response("**/api/me"):
        await page.evaluate("dispatchEvent(new Event('focus'))")
    assert len(tries) == 1
    await page.clock.fast_forward("02:30")
    await says(page, SAVED)
    assert await completions(server) == 1


@pytest.mark.parametrize("first_time", [True, False])
async def test_a_seventh_day_unlocks_a_theme_only_the_first_time(phone, server, player, first_time):
    if not first_time:
        await player.win_days(7)
        server.clock.advance(days=2)
    await player.win_days(6)
    server.clock.advance(days=1)
    page = await phone.open()
    await start(page)
    await tap(page, winning_taps(await dealt_board(server)))
    await says(page, SAVED)
    await says(page, "7-day Stim Streak")
    await expect(page.get_by_text("theme unlocked")).to_have_count(int(first_time))
