"""The Settings screen: the account and the player's data."""

import json

import pytest
from playwright.async_api import expect

from tests.accounts.visitor import PASSWORD, Visitor, player_of
from tests.browser.accounts.lost_answers import lose_answer
from tests.browser.driver import button, start, tap
from tests.browser.game.access import assert_accessible, spills
from tests.support.server import eventually

NAME = "<b>Ada</b>" + "W" * 30
_STORED = """async () => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, await indexedDB.databases()])"""


@pytest.fixture
async def player(server):
    return player_of(server, await Visitor(server).register(NAME))


@pytest.fixture
async def page(device):
    page = await device.open("/#settings")
    await page.set_viewport_size({"width": 320, "height": 568})
    await expect(page.get_by_role("heading", name="Settings")).to_be_focused()
    return page


async def expect_signed_out(page):
    await expect(page.get_by_role("heading", name="Sign in to play")).to_be_visible()


async def test_settings_shows_the_name_as_text_fits_a_phone_and_passes_axe(page):
    await expect(page.get_by_text(f"Signed in as {NAME}")).to_be_visible()
    assert not await spills(page)
    await assert_accessible(page)


async def test_the_password_is_changed_in_a_form_that_a_password_manager_can_read(page, server):
    await button(page, "Change password").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.get_by_label("Current password")).to_be_focused()
    fields = await dialog.locator("form input").evaluate_all("(all) => all.map((i) => [i.autocomplete, i.value])")
    assert fields == [["username", NAME], ["current-password", ""], ["new-password", ""]]
    await dialog.get_by_label("Current password").fill("not this")
    await dialog.get_by_label("New password").fill("brand new")
    await page.keyboard.press("Enter")
    await expect(dialog.get_by_role("alert")).to_have_text("That is not your current password.")
    await assert_accessible(page)

    await dialog.get_by_label("Current password").fill(PASSWORD)
    await lose_answer(page, server, "/api/auth/password")
    await page.keyboard.press("Enter")
    await expect(dialog.get_by_role("alert")).to_contain_text("Couldn't reach the server")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Password changed.")).to_be_visible()
    await expect(button(page, "Change password")).to_be_focused()
    assert (await Visitor(server).login(NAME, "brand new")).status_code == 200


async def test_a_new_recovery_code_is_shown_and_works(page, server):
    await button(page, "New recovery code").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Save your recovery code")).to_be_focused()
    code = await page.locator(".recovery-code").inner_text()
    assert not await spills(page)
    await button(page, "Done").click()
    await expect(button(page, "New recovery code")).to_be_focused()
    assert (await Visitor(server).recover(code, NAME)).status_code == 200


async def test_signing_out_leaves_other_devices_signed_in(page, server, player):
    laptop = Visitor(server)
    await laptop.login(NAME)
    await button(page, "Sign out").click()
    await expect_signed_out(page)
    assert (await player.http.get("/api/me")).status_code == 401
    assert await laptop.is_signed_in()


async def test_signing_out_everywhere_stops_a_game_in_another_browser(page, server, new_device):
    laptop = await new_device(server.url, player_of(server, await Visitor(server).login(NAME)))
    game = await laptop.open()
    await start(game)
    await button(page, "Sign out everywhere").click()
    await button(page.get_by_role("dialog"), "Sign out everywhere").click()
    await expect_signed_out(page)
    await expect_signed_out(game)


async def test_the_export_is_saved_as_a_file(page, player):
    await player.win()
    async with page.expect_download() as saving:
        await button(page, "Export my data").click()
    saved = json.loads((await (await saving.value).path()).read_text())
    assert (saved["player"]["name"], len(saved["completions"])) == (NAME, 1)


async def test_erasure_asks_first_then_clears_the_server_and_this_device(device, player):
    async def game_is_saved():
        return f'"critical-path:{player.id}"' in await page.evaluate(_STORED)

    page = await device.open()
    await start(page)
    await tap(page, [0])
    await eventually(game_is_saved)
    await page.goto(f"{device.url}/#settings")
    await button(page, "Erase my account").click()
    await expect(page.get_by_role("dialog")).to_have_accessible_name(f"Erase the account “{NAME}”?")
    await expect(button(page, "Cancel")).to_be_focused()
    await page.keyboard.press("Enter")
    assert (await player.me())["state"] == "playing"

    await button(page, "Erase my account").click()
    await button(page.get_by_role("dialog"), "Erase my account").click()
    await expect_signed_out(page)
    assert (await player.http.get("/api/me")).status_code == 401
    assert player.id not in await page.evaluate(_STORED)
    assert await device.context.cookies() == []


async def test_with_no_network_settings_says_so_and_erases_nothing(device, player):
    page = await device.open("/")
    await page.route("**/api/reminder", lambda route: route.abort())
    await page.get_by_role("link", name="Settings").click()
    await expect(page.get_by_text("Couldn't load your reminder.")).to_be_visible()
    await page.route("**/api/**", lambda route: route.abort())
    await button(page, "Erase my account").click()
    await button(page.get_by_role("dialog"), "Erase my account").click()
    await expect(page.get_by_role("region", name="Your data")).to_contain_text("Couldn't reach the server.")
    assert player.id in await page.evaluate(_STORED)
    # The page also tries again by itself, and may take the button away before a click could reach it.
    await button(page, "Try again").focus()
    await page.unroute_all()
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("switch", name="Daily reminder")).to_be_focused()


async def test_a_hosts_player_is_offered_no_password(server, new_device):
    page = await (await new_device(server.url, await server.player(name="Ada"))).open("/#settings")
    await expect(button(page, "Export my data")).to_be_visible()
    await expect(button(page, "Change password")).to_have_count(0)


async def test_what_the_host_handles_is_not_offered_to_its_players(start_server, new_device):
    server = await start_server(CRITICAL_PATH_HOST_HANDLES="sign-out,erasure,reminders")
    page = await (await new_device(server.url, await server.player())).open("/#settings")
    # With no sign-in address, a page that the host has not vouched for always has a way out.
    offered = ["Not you? Sign out", "Change language", "Export my data"]
    await expect(page.get_by_role("main").get_by_role("button")).to_have_text(offered)
    await expect(page.get_by_role("region", name="Notifications")).to_have_count(0)
    local = await (await new_device(server.url, player_of(server, await Visitor(server).register()))).open("/#settings")
    for name in ("Sign out", "Erase my account"):
        await expect(button(local, name)).to_be_visible()
    await expect(local.get_by_role("region", name="Notifications")).to_be_visible()
