"""The theme picker, and the host's name."""

import asyncio

from playwright.async_api import expect

from tests.browser.driver import button, set_hidden
from tests.browser.game.hands import recorded, sees

# The page acts on an answer after one read of its storage. A later request and a later write finish after both.
_AFTER_ANY_ANSWER = """async () => {
    const { player } = await (await fetch('/api/me')).json();
    const opening = indexedDB.open(`critical-path:${player.id}`);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const write = opening.result.transaction([...opening.result.objectStoreNames], 'readwrite');
    await new Promise((resolve) => (write.oncomplete = resolve));
    await new Promise(requestAnimationFrame);
}"""


async def test_an_earned_theme_is_saved_to_the_account_and_locked_ones_say_what_they_need(server, player, new_device):
    await player.win_days(7)
    page = await (await new_device(server.url, player)).open()
    await button(page, "Theme").click()
    await expect(page.get_by_role("radio", name="Midnight Needs a 30-day streak")).to_be_disabled()
    await expect(page.get_by_role("radio", name="Solar Needs a 100-day streak")).to_be_disabled()
    await page.get_by_role("radio", name="Forest").check()
    assert await recorded(server, "theme_changed", 1) == [{"from_theme": "default", "to_theme": "forest"}]
    elsewhere = await (await new_device(server.url, player)).open()
    for each in (page, elsewhere):
        await expect(each.locator("html")).to_have_attribute("data-theme", "forest")


async def test_a_theme_that_cannot_be_saved_is_taken_back_with_the_reason(server, player, new_device):
    await player.win_days(7)
    page = await (await new_device(server.url, player)).open()
    await button(page, "Theme").click()
    await page.route("**/api/me/theme", lambda route: route.abort())
    await page.get_by_role("radio", name="Forest").click()
    await sees(page, "Couldn't save that theme.")
    await expect(page.get_by_role("radio", name="Default")).to_be_checked()
    await expect(page.locator("html")).to_have_attribute("data-theme", "default")


async def test_a_late_answer_from_before_the_choice_does_not_bring_the_old_theme_back(server, player, new_device):
    await player.win_days(7)
    page = await (await new_device(server.url, player)).open()
    await button(page, "Theme").click()
    held = asyncio.Queue()
    await page.route("**/api/me", lambda route: held.put(route), times=1)
    await set_hidden(page, False)
    late = await held.get()
    stale = await late.fetch()
    async with page.expect_response("**/api/me"):
        await page.get_by_role("radio", name="Forest").check()
    async with page.expect_response("**/api/me"):
        await late.fulfill(response=stale)
    await page.evaluate(_AFTER_ANY_ANSWER)
    assert await page.locator("html").get_attribute("data-theme") == "forest"


async def test_dark_can_be_chosen_on_a_light_device_and_stays(page):
    await button(page, "Theme").click()
    await page.get_by_role("radio", name="Dark").check()
    await page.reload()
    await expect(page.locator("body")).to_have_css("background-color", "rgb(9, 22, 27)")


async def test_the_header_carries_the_hosts_name_as_text(start_server, new_device):
    server = await start_server(CRITICAL_PATH_NAME="<b>Pipe</b> & Dream")
    page = await (await new_device(server.url)).open()
    await expect(page.get_by_role("banner")).to_have_text("<b>Pipe</b> & Dream")
