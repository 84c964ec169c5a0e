"""No page acts for a player other than the one that it shows."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, go_offline, says
from tests.browser.driver import button, start, tap
from tests.support.server import eventually

_SIGN_IN = "Sign in to play"


async def _cookies(device):
    return [cookie["name"] for cookie in await device.context.cookies()]


async def test_every_request_of_a_game_names_its_player_and_leaves_authorization_to_a_proxy(phone, player, taps):
    await phone.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    named = {}

    def note(request):
        if "/api/" in request.url:
            named[request.url.rpartition("/api/")[2]] = request.headers.get("critical-path-player")
            assert "authorization" not in request.headers

    phone.context.on("request", note)
    page = await phone.open()
    await start(page)
    await tap(page, taps)
    await says(page, SAVED)
    await eventually(lambda: page.evaluate("!Object.keys(localStorage).join().includes(':event:')"))
    assert named.pop("me") is None
    assert (set(named.values()), {"attempts", "receipts", "events"} <= named.keys()) == ({player.id}, True)


async def test_an_erasure_that_was_asked_for_one_player_erases_nobody_once_another_is_signed_in(phone, server, player):
    page = await phone.open("/#settings")
    await button(page, "Erase my account").click()
    await phone.sign_in(alice := await server.player(sub="alice", name="Alice"))
    await button(page.get_by_role("dialog"), "Erase my account").click()
    await says(page, "is no longer signed in here, so nothing was done")
    await says(page, "Alice")
    assert [(await each.http.get("/api/me")).status_code for each in (player, alice)] == [200, 200]


@pytest.mark.parametrize("reachable", [True, False], ids=["refused", "reloaded before any answer"])
async def test_a_hand_off_that_fails_leaves_the_last_player_signed_out(new_device, server, reachable):
    device = await new_device(server.url)
    await expect(button(await device.open(f"/play#handoff={server.handoff_token(sub='ada')}"), "Start")).to_be_visible()
    if not reachable:
        await device.context.route("**/api/auth/handoff", lambda route: route.abort())
    page = await device.open(f"/play#handoff={server.handoff_token(sub='bea', exp=1)}")
    await says(page, "That sign-in link no longer works." if reachable else "Couldn't reach the server")
    await page.reload()
    await says(page, _SIGN_IN)
    await says(await device.open("/#settings"), _SIGN_IN)
    assert await _cookies(device) == []


async def test_the_form_that_an_ended_session_brings_outlasts_a_refocus_with_no_network(playing, phone, link, player):
    await player.http.post("/api/auth/logout")
    await expect(playing.get_by_label("Name")).to_have_accessible_description(re.compile("You've been signed out"))
    await playing.get_by_label("Name").fill("Ada")
    await go_offline(phone, link)
    async with playing.expect_event("requestfailed", lambda request: request.url.endswith("/api/me")):
        await playing.evaluate("dispatchEvent(new Event('focus'))")
    await playing.get_by_label("Password").fill("a long password")
    await expect(playing.get_by_label("Name")).to_have_value("Ada")
