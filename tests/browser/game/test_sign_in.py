"""The sign-in prompt."""

import re

from playwright.async_api import expect

from tests.accounts.visitor import Visitor
from tests.browser.accounts.lost_answers import lose_answer
from tests.browser.driver import button, dealt_board, set_hidden, solve, start
from tests.browser.game.access import assert_accessible
from tests.browser.game.hands import PHONE, heading, sees

PASSWORD = "correct horse battery"


async def send(page, **fields):
    for label, text in fields.items():
        await page.get_by_label(label.replace("_", " ")).fill(text)
    await page.keyboard.press("Enter")


def offer(page):
    return button(page, "Get your recovery code")


async def test_a_shared_link_is_two_fields_and_three_taps_from_the_first_turn(server, new_device):
    device = await new_device(server.url, first_visit=True, **PHONE)
    page = await device.open()
    await expect(page.get_by_label("Name")).to_have_accessible_description(re.compile("^Turn the pipes until"))
    await expect(page.locator("[data-tile]")).to_have_count(0)
    for part in (page.locator(".picture"), button(page, "Create account")):
        await expect(part).to_be_in_viewport(ratio=0.99)
    await page.get_by_label("Name").fill("Ada")
    await page.get_by_label("Password").fill(PASSWORD)
    for name in ("Create account", "Skip the lesson"):
        await button(page, name).click()
    await expect(offer(page)).to_be_in_viewport(ratio=1)
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "One of the first today.")
    time = await page.locator(".time").text_content()

    await offer(page).click()
    code = await page.locator(".recovery-code").text_content()
    await button(page, "Done").click()
    await expect(offer(page)).to_be_hidden()
    await expect(page.locator("dialog.result :focus")).to_have_count(1)
    assert code not in await page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")

    second = await (await new_device(server.url)).open()
    await send(second, name="ada", password=PASSWORD)
    await expect(heading(second, "You already mapped today's path")).to_be_focused()
    await sees(second, time)
    await expect(offer(second)).to_be_hidden()
    assert (await Visitor(server).recover(code)).is_success

    # That recovery ended the first device's session. It is no stranger now, and its next account is taught too.
    await page.reload()
    await sees(page, "You've been signed out on this device.")
    await page.reload()
    await button(page, "Create an account").click()
    await send(page, name="Bea", password=PASSWORD)
    await expect(heading(page, "How to play")).to_be_focused()


async def test_an_account_whose_answer_was_lost_gets_in_and_is_offered_a_code_on_any_device(server, new_device):
    device = await new_device(server.url)
    page = await device.open()
    await button(page, "Create an account").click()
    await lose_answer(page, server, "/api/auth/register")
    await send(page, name="Ada", password=PASSWORD)
    await sees(page, "Couldn't reach the server")
    await page.reload()
    await button(page, "Create an account").click()
    await send(page, name="Ada", password="not the same one")
    await sees(page, "That name is taken.")
    await send(page, password=PASSWORD)
    await button(page, "Skip the lesson").click()
    await expect(offer(page)).to_be_visible()

    second = await (await new_device(server.url)).open("/")
    await send(second, name="Ada", password=PASSWORD)
    await offer(second).click()
    await lose_answer(second, server, "/api/auth/recovery-code")
    await send(second, current_password=PASSWORD)
    await sees(second, "Couldn't reach the server")
    await assert_accessible(second)
    await second.keyboard.press("Enter")
    code = await second.locator(".recovery-code").text_content()
    await button(second, "Done").click()
    await expect(offer(second)).to_be_hidden()
    await set_hidden(page, False)
    await expect(offer(page)).to_be_hidden()
    assert (await Visitor(server).recover(code)).is_success


async def test_a_code_that_was_replaced_elsewhere_is_withdrawn_and_the_offer_can_be_declined(server, new_device):
    page = await (await new_device(server.url, first_visit=True)).open("/")
    await send(page, name="Ada", password=PASSWORD)
    await expect(offer(page)).to_be_visible()
    laptop = Visitor(server)
    await laptop.login("Ada", PASSWORD)
    await laptop.post("recovery-code", password=PASSWORD, will_confirm=True)
    await offer(page).click()
    await sees(page, "A newer code has replaced that one")
    await expect(page.locator(".recovery-code")).to_have_count(0)
    await page.keyboard.press("Escape")
    await offer(page).click()
    await button(page, "No thanks").click()
    await expect(offer(page)).to_be_hidden()
    assert not (await laptop.http.get("/api/me")).json()["recovery_code_due"]


async def test_the_recovery_code_sets_a_new_password_and_is_replaced_though_an_answer_is_lost(server, new_device):
    code = (await Visitor(server).register()).json()["recovery_code"]
    page = await (await new_device(server.url, permissions=["clipboard-read", "clipboard-write"])).open()
    await button(page, "Forgot password?").click()
    await lose_answer(page, server, "/api/auth/recover")
    await send(page, name="Ada", recovery_code=code, new_password="another password")
    await sees(page, "Couldn't reach the server")
    await page.keyboard.press("Enter")
    await button(page, "Copy code").click()
    await sees(page, "Copied.")
    fresh = await page.evaluate("navigator.clipboard.readText()")
    assert fresh == await page.locator("code").text_content() != code
    await button(page, "Done").click()
    await expect(button(page, "Start")).to_be_focused()
    await expect(offer(page)).to_be_hidden()
    assert (await Visitor(server).recover(fresh)).is_success


async def test_a_refusal_gives_its_reason_and_keeps_what_was_typed(server, new_device):
    page = await (await new_device(server.url)).open()
    await send(page, name="Nobody", password=PASSWORD)
    await expect(page.get_by_role("alert")).to_contain_text("do not match")
    await page.route("**/api/auth/login", lambda route: route.abort())
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("Couldn't reach the server")
    await expect(page.get_by_label("Password")).to_have_value(PASSWORD)


async def test_the_forms_tell_a_password_manager_what_each_field_is(server, new_device):
    page = await (await new_device(server.url)).open()
    await expect(page.get_by_label("Name")).to_have_attribute("autocomplete", "username")
    await expect(page.get_by_label("Password")).to_have_attribute("autocomplete", "current-password")
    await button(page, "Create an account").click()
    await expect(page.get_by_label("Password")).to_have_attribute("autocomplete", "new-password")


async def test_without_local_accounts_the_prompt_points_to_the_host_and_explains_a_spent_link(start_server, new_device):
    server = await start_server(CRITICAL_PATH_LOCAL_ACCOUNTS="off")
    device = await new_device(server.url)
    page = await device.open()
    await sees(page, "Open the game from the app or site that offers it")
    await expect(page.locator("input")).to_have_count(0)
    await sees(await device.open(f"/play#handoff={server.handoff_token(exp=1)}"), "That sign-in link no longer works.")
