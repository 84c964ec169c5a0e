"""The ways out of the game when a host holds it."""

import json

from playwright.async_api import expect

from tests.browser.driver import button
from tests.browser.game.hands import heading

_BRIDGE = "window.told = []; window.criticalPath = { postMessage: (message) => told.push(message) }"


async def test_in_an_app_every_way_out_leads_to_the_app(start_server, new_device):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    device = await new_device(server.url, await server.player())
    await device.context.add_init_script(_BRIDGE)
    page = await device.open("/play?puzzle=gone#embed=native")
    await button(page, "Start").click()
    await expect(heading(page, "No such puzzle")).to_be_visible()
    for way_out in await button(page, "Back").all():
        await way_out.click()
    assert [json.loads(message)["type"] for message in await page.evaluate("told")] == ["critical-path:closed"] * 2
    assert "/play" in page.url
    await expect(page.get_by_role("link")).to_have_count(0)
