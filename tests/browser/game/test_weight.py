"""What a first visit downloads before its first tap, and what a return visit asks for."""

import pytest
from playwright.async_api import expect

from critical_path.server.languages.wording import BUILT_IN
from critical_path.server.web.assets import Asset
from tests.browser.driver import button, installed, start, tile

BUDGET_BYTES = 45_000
NEWCOMERS_BUDGET_BYTES = 50_000
_FETCHED = """() => performance.getEntriesByType('resource')
    .map(({ name, encodedBodySize }) => ({ path: new URL(name).pathname, url: name, bytes: encodedBodySize }))"""


def is_code(path):
    """Script, style and wording, whatever they are called: all but the API, the pictures and the manifest."""
    return not path.startswith("/api/") and not path.endswith((".svg", ".png", ".webmanifest"))


async def code_bytes(page, server):
    await page.wait_for_load_state("networkidle")
    fetched = await page.evaluate(_FETCHED)
    assert all(file["url"].startswith(server.url) for file in fetched)
    code = {file["path"]: file["bytes"] for file in fetched if is_code(file["path"])}
    print(f"{sum(code.values())} bytes: {code}")
    assert code
    assert all(code.values())
    return sum(code.values())


@pytest.mark.parametrize("language", sorted(file.stem for file in BUILT_IN.glob("*.ftl")))
async def test_a_player_gets_to_the_board_on_45_kb_and_a_newcomer_to_a_first_tap_on_50(server, new_device, language):
    """A stranger meets the sign-in form first, and a host's newcomer how-to-play."""
    stranger = await (await new_device(server.url, first_visit=True, locale=language)).open()
    await expect(stranger.locator("input[type=password]")).to_be_visible()
    newcomer = await (await new_device(server.url, await server.player(), first_visit=True, locale=language)).open()
    await expect(newcomer.locator("dialog .board")).to_be_visible()
    player = await (await new_device(server.url, await server.player(), locale=language)).open()
    await player.locator("[data-action=start]").click()
    await expect(tile(player, 0)).to_be_visible()
    weights = []
    for page in (stranger, newcomer, player):
        await expect(page.locator("html")).to_have_attribute("lang", language)
        weights.append(await code_bytes(page, server))
    assert weights[-1] <= BUDGET_BYTES
    assert max(weights) <= NEWCOMERS_BUDGET_BYTES


@pytest.fixture
def served(monkeypatch):
    """The path and status of every file that the server is asked for, be it only whether the file has changed."""
    asked, respond = [], Asset.response

    async def record(asset, request, headers):
        response = await respond(asset, request, headers)
        asked.append((request.url.path, response.status_code))
        return response

    monkeypatch.setattr(Asset, "response", record)
    return asked


@pytest.mark.parametrize("worker", ["allow", "block"])
async def test_a_return_visit_asks_for_no_script_style_or_wording(server, player, new_device, served, worker):
    device = await new_device(server.url, player, service_workers=worker)

    async def visit():
        served.clear()
        page = await device.open("/")
        await page.wait_for_load_state("networkidle")
        await page.goto(f"{server.url}/play")
        await start(page)
        if worker == "allow":
            await installed(page)
        await button(page, "Hint").click()
        await expect(page.locator(".explanation")).to_be_visible()
        await page.close()
        assert {"/", "/play"} <= {path for path, _ in served}
        return {(path, status) for path, status in served if is_code(path) and path not in ("/", "/play")}

    assert await visit()
    server.clock.advance(days=1)
    # No page can stop a browser from asking, in the background, whether its worker has changed.
    assert await visit() <= ({("/sw.js", 304)} if worker == "allow" else set())
