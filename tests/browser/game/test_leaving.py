"""The ways out of the game when a host holds it."""

import json

from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, start
from tests.browser.game.hands import heading
from tests.browser.host.host_site import running_site
from tests.support.server import eventually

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


async def test_in_a_plain_frame_the_headers_buttons_work_while_the_result_is_up(start_server, new_device):
    with running_site() as site:
        server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=site.url)
        site.game = server.url
        site.body = f"""<script>addEventListener('message', ({{ data }}) => heard.push(data.type))</script>
            <iframe width="390" height="680" src="{server.url}/play#handoff={server.handoff_token(sub="ada")}">"""
        page = await (await new_device(site.url)).open("/")
        game = page.frame_locator("iframe")
        await button(game, "Skip the lesson").click()
        await start(game)
        await solve(game, await dealt_board(server))
        await expect(heading(game, "Path mapped")).to_be_focused()
        # A real press at the button's place. Playwright would otherwise wait for the dialog to go.
        await game.get_by_title("Theme").click(force=True)
        await button(game.get_by_role("dialog", name="Theme"), "Close").click()
        await expect(game.get_by_role("dialog", name="Theme")).to_have_count(0)
        await game.get_by_title("Back").click(force=True)
        await eventually(lambda: page.evaluate("heard.includes('critical-path:closed')"))
