"""The page in an app's WebView, against stand-ins for the three bridges."""

import base64

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, says
from tests.browser.driver import button, dealt_board, solve, start
from tests.browser.host.bridges import BRIDGES, app_around
from tests.browser.host.host_site import open_game


@pytest.mark.parametrize("bridge", BRIDGES)
async def test_an_app_is_asked_for_a_token_and_hears_of_leaving_after_a_reload_too(new_device, server, ada, bridge):
    device = await new_device(server.url)
    app = await app_around(device, bridge)
    page = await device.open(f"/play#embed=native&scheme=dark&handoff={server.handoff_token(sub='ada', exp=1)}")
    await app.hears("token-needed")
    await page.evaluate("(token) => (location.hash = `handoff=${token}`)", server.handoff_token(sub="ada"))
    await expect(button(page, "Start")).to_be_visible()
    await page.reload()
    await expect(button(page, "Start")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    await page.get_by_label("Back").click()
    await app.hears("closed")
    assert [each["type"] for each in app.messages] == ["critical-path:token-needed", "critical-path:closed"]
    assert page.url == f"{server.url}/play"

    await page.evaluate("location.hash = 'scheme=light'")
    await expect(page.locator("html")).to_have_attribute("data-scheme", "light")


async def test_an_app_hears_of_a_win_and_is_handed_the_card_and_no_link_leads_out(new_device, server, ada):
    device = await new_device(server.url)
    app = await app_around(device, "react native")
    page = await device.open(f"/play#handoff={server.handoff_token(sub='ada')}&embed=native")
    await start(page)
    await solve(page, await dealt_board(server))
    await says(page, SAVED)
    assert (await app.hears("completed"))["result"]["streak"] == 2
    await page.get_by_role("dialog").get_by_role("button", name="Share").click()
    share = await app.hears("share")
    assert (share["url"], "May 10" in share["text"]) == (f"{server.url}/play", True)
    assert base64.b64decode(share["image"].removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    await button(page, "Close").click()
    assert await page.locator("a[href]:not([download])").count() == 0
    assert len(app.messages) == 2


@pytest.mark.parametrize("settings", [{"CRITICAL_PATH_SHARE_URL": "hostapp://games/path?from=share"}])
async def test_an_app_opens_settings_and_stats_and_a_share_carries_its_own_link(new_device, server, ada):
    await ada.win(107_000)
    device = await new_device(server.url)
    app = await app_around(device, "android")
    page = await device.open(f"/play#embed=native&screen=settings&handoff={server.handoff_token(sub='ada')}")
    await expect(page.get_by_role("dialog", name="Settings")).to_contain_text("Signed in as")
    await page.evaluate("location.hash = 'screen=stats'")
    await expect(page.get_by_role("dialog", name="Stats")).to_contain_text("2 days")
    await button(page, "Close").click()
    await button(page, "Share").click()
    assert (await app.hears("share"))["url"] == "hostapp://games/path?from=share"
    await button(page, "Settings").click()
    await button(page, "Sign out").click()
    await app.hears("closed")


async def test_a_page_that_was_not_told_it_is_in_an_app_posts_nothing_to_a_bridge(device):
    app = await app_around(device, "react native")
    page = await device.open()
    await page.get_by_label("Back").click()
    await page.wait_for_url(f"{device.url}/")
    assert app.messages == []


async def test_capacitors_origin_may_frame_and_call_the_game_beside_a_sites(start_server, new_device, site, ada):
    capacitor = "capacitor://localhost"
    site.server = server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=f"{capacitor},{site.url}")
    site.game = server.url
    assert f"frame-ancestors {capacitor} " in (await server.http.get("/play")).headers["content-security-policy"]
    asking = {"access-control-request-method": "POST", "access-control-request-headers": "critical-path-token"}
    preflight = await server.http.options("/api/receipts", headers={"origin": capacitor, **asking})
    token = {"token": server.handoff_token()}
    signed_in = await server.http.post("/api/auth/handoff", json=token, headers={"origin": capacitor})
    for response in (preflight, signed_in):
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, capacitor)

    device = await new_device(site.url)
    page = await device.open("/")
    game = await open_game(page)
    await game.get_by_label("Back").click()
    await expect(page.locator("iframe")).to_have_count(0)
