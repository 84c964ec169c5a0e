"""What a first visit downloads before its first tap."""

from playwright.async_api import expect

from tests.browser.driver import button, start

BUDGET_BYTES = 45_000
NEWCOMERS_BUDGET_BYTES = 50_000
_FETCHED = """() => performance.getEntriesByType('resource')
    .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize }))"""


async def code_bytes(page, server):
    fetched = await page.evaluate(_FETCHED)
    assert all(file["name"].startswith(server.url) for file in fetched)
    code = {file["name"]: file["bytes"] for file in fetched if file["name"].endswith((".js", ".css"))}
    print(f"{sum(code.values())} bytes: {code}")
    assert all(code.values())
    return sum(code.values())


async def test_a_player_gets_to_the_board_on_45_kb_of_script_style_and_wording(server, page):
    await start(page)
    assert await code_bytes(page, server) <= BUDGET_BYTES


async def test_a_newcomer_gets_to_the_board_on_50_kb_of_script_and_style_from_one_origin(server, new_device):
    """The heaviest way in: the sign-in prompt, a new account, how-to-play, then Start."""
    page = await (await new_device(server.url, first_visit=True)).open()
    await page.get_by_label("Name").fill("Ada")
    await page.get_by_label("Password").fill("a long password")
    for name in ("Create account", "Got it"):
        await button(page, name).click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await start(page)
    assert await code_bytes(page, server) <= NEWCOMERS_BUDGET_BYTES
