"""The sign-in prompt."""

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, start
from tests.browser.game.hands import heading, sees

PASSWORD = "correct horse battery"


async def send(page, **fields):
    for label, text in fields.items():
        await page.get_by_label(label.replace("_", " ")).fill(text)
    await page.keyboard.press("Enter")


async def register(page):
    await button(page, "Create an account").click()
    await send(page, name="Ada", password=PASSWORD)
    code = await page.locator("code").text_content()
    await button(page, "Continue").click()
    return code


async def test_a_new_account_solves_the_board_and_finds_it_locked_in_a_second_browser(server, new_device):
    page = await (await new_device(server.url)).open()
    await expect(heading(page, "Sign in to play")).to_be_visible()
    await expect(page.locator("[data-tile]")).to_have_count(0)
    await register(page)
    await start(page)
    await solve(page, await dealt_board(server))
    await sees(page, "One of the first today.")
    time = await page.locator(".time").text_content()

    second = await (await new_device(server.url)).open()
    await send(second, name="ada", password=PASSWORD)
    await expect(heading(second, "You already mapped today's path")).to_be_focused()
    await sees(second, time)


async def test_the_recovery_code_sets_a_new_password_and_is_replaced(server, new_device):
    code = await register(await (await new_device(server.url)).open())
    page = await (await new_device(server.url, permissions=["clipboard-read", "clipboard-write"])).open()
    await button(page, "Forgot password?").click()
    await send(page, name="Ada", recovery_code=code, new_password="another password")
    await button(page, "Copy code").click()
    await sees(page, "Copied.")
    assert await page.evaluate("navigator.clipboard.readText()") == await page.locator("code").text_content() != code
    await button(page, "Continue").click()
    await expect(button(page, "Start")).to_be_focused()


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
