"""What a first visit downloads before its first tap, and what a return visit asks for."""

import gzip
import re

import pytest
from playwright.async_api import expect

from critical_path.server.languages.wording import BUILT_IN
from critical_path.server.web.assets import Asset
from tests.browser.driver import button, dealt_board, installed, solve, start, tile

BUDGET_BYTES = 60_000
_FETCHED = """() => performance.getEntriesByType('resource')
    .map(({ name, encodedBodySize }) => ({ path: new URL(name).pathname, url: name, bytes: encodedBodySize }))"""


def is_code(path):
    """Script, style and wording, whatever they are called: all but the API, the pictures and the manifest."""
    return not path.startswith("/api/") and not path.endswith((".svg", ".png", ".webmanifest"))


async def code_bytes(page, server):
    """In each language, which differ only in their wording. The inline script counts at what it adds to the page."""
    await page.wait_for_load_state("networkidle")
    fetched = await page.evaluate(_FETCHED)
    assert all(file["url"].startswith(server.url) for file in fetched)
    code = {file["path"]: file["bytes"] for file in fetched if is_code(file["path"])}
    html = (await server.http.get(page.url)).content
    code["inline"] = len(gzip.compress(html)) - len(gzip.compress(re.sub(rb"(?s)<script>.*?</script>", b"", html)))
    assert all(code.values())
    english = [path for path in code if path.endswith(".ftl")]
    assert english

    async def wording_bytes(language):
        paths = [path.replace("/en.", f"/{language}.") for path in english]
        files = [await server.http.get(path, headers={"accept-encoding": "br"}) for path in paths]
        return sum(file.raise_for_status().num_bytes_downloaded for file in files)

    assert await wording_bytes("en") == sum(code[path] for path in english)
    rest = sum(size for path, size in code.items() if path not in english)
    return {file.stem: rest + await wording_bytes(file.stem) for file in BUILT_IN.glob("*.ftl")}


async def test_every_way_in_takes_at_most_60_kb_before_the_first_tap_in_any_language(server, new_device):
    """A stranger meets the sign-in form first, and a host's newcomer how-to-play. A player is weighed at the board."""
    stranger = await (await new_device(server.url, first_visit=True)).open()
    await expect(stranger.locator("input[type=password]")).to_be_visible()
    newcomer = await (await new_device(server.url, await server.player(), first_visit=True)).open()
    await expect(newcomer.locator("dialog .board")).to_be_visible()
    player = await (await new_device(server.url, await server.player())).open()
    await player.locator("[data-action=start]").click()
    await expect(tile(player, 0)).to_be_visible()
    weights = {}
    for name, page in {"stranger": stranger, "newcomer": newcomer, "player": player}.items():
        weights[name] = await code_bytes(page, server)
    for name, page, shown in (("stranger", stranger, "input[type=password]"), ("player", player, "a.primary")):
        await page.goto(server.url)
        await expect(page.locator(shown)).to_be_visible()
        weights[f"{name} at home"] = await code_bytes(page, server)
    print(weights)
    assert max(max(by_language.values()) for by_language in weights.values()) <= BUDGET_BYTES


async def test_a_page_that_shows_start_has_all_that_a_win_needs(server, device, page):
    await expect(button(page, "Start")).to_be_visible()
    await device.context.route("**/static/**", lambda route: route.abort())
    await start(page)
    await device.context.set_offline(True)
    await solve(page, await dealt_board(server))
    await expect(page.locator("dialog.result .stars")).to_be_visible()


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
        if worker == "allow":
            await installed(page)  # A worker never claims a page that is still on its way.
        await page.goto(f"{server.url}/play")
        await start(page)
        await button(page, "Hint").click()
        await expect(page.locator(".explanation")).to_be_visible()
        await page.close()
        assert {"/", "/play"} <= {path for path, _ in served}
        return {(path, status) for path, status in served if is_code(path) and path not in ("/", "/play")}

    assert await visit()
    server.clock.advance(days=1)
    # No page can stop a browser from asking, in the background, whether its worker has changed.
    assert await visit() <= ({("/sw.js", 304)} if worker == "allow" else set())
