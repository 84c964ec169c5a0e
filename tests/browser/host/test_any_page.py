"""The tile on the pages that hosts really have, and all that a host's script can do with it."""

import pytest
from playwright.async_api import expect
from starlette.middleware.cors import CORSMiddleware

from tests.browser.driver import button, dealt_board, installed, solve, start, tile
from tests.browser.game.access import spills, violations
from tests.browser.host.host_site import close_dialog, completed_once, host_tile, open_game, refreshed
from tests.support.server import eventually

TILE = '<critical-path-tile token-url="/token"></critical-path-tile>'
_SURROUNDINGS = {
    "a menu that hides": f'<div onclick="this.hidden = true">{TILE}</div>',
    "a transformed parent": f'<div style="transform: scale(0.5); overflow: hidden; contain: paint">{TILE}</div>',
    "a native modal": f"<dialog>{TILE}</dialog><script>document.querySelector('dialog').showModal()</script>",
    "a library's modal": f"""<style>body {{ pointer-events: none }}</style>
        <div id="modal" tabindex="-1" style="pointer-events: auto">{TILE}</div>
        <script>addEventListener('focusin', ({{ target }}) => modal.contains(target) || modal.focus())</script>""",
}
_BACKGROUND = "(element) => getComputedStyle(element).backgroundColor"


def _element(page):
    return page.locator("critical-path-tile")


def _dialog(page):
    return page.locator("[part=dialog]")


async def test_the_game_opens_and_takes_taps_whatever_surrounds_the_tile_on_an_isolated_page(visitor, site):
    site.headers = {"Cross-Origin-Embedder-Policy": "require-corp", "Cross-Origin-Opener-Policy": "same-origin"}
    page = await visitor.context.new_page()
    for name, site.body in _SURROUNDINGS.items():
        await page.goto(site.url)
        assert await page.evaluate("crossOriginIsolated")
        game = await open_game(page)
        assert (await _dialog(page).bounding_box())["width"] == 544, name
        await button(game, "Stats").click()
        await expect(game.get_by_role("dialog", name="Stats")).to_be_visible()
        await close_dialog(page)
        assert await page.evaluate("[heard, errors]") == [[["closed", None]], []], name
        await expect(page.locator("critical-path-dialog")).to_have_count(0)


async def test_a_menu_that_takes_its_tile_off_the_page_leaves_a_game_whose_win_is_heard(visitor, site, server):
    site.body = f'<div onclick="window.gone = this.firstChild; this.remove()">{TILE}</div>'
    page = await visitor.open("/")
    game = await open_game(page)
    await start(game)
    await solve(game, await dealt_board(server))
    await page.wait_for_function("() => heard.length")
    await close_dialog(page)
    assert [name for name, _ in await page.evaluate("heard")] == ["completed", "closed"]


@pytest.mark.parametrize("style", ["", "html, body { height: 100%; margin: 0 } body { overflow-x: hidden }"])
async def test_the_page_behind_keeps_its_place_and_scrolls_again_once_the_game_has_gone(visitor, site, style):
    site.style, site.body = style, f'<div style="padding: 1500px 0">{TILE}</div>'
    page = await visitor.open("/")
    await host_tile(page).scroll_into_view_if_needed()
    place = await page.evaluate("[scrollY, history.length]")
    assert place[0] > 500
    game = await open_game(page)
    await start(game)
    for x in (640, 20):  # Over the game, and beside it.
        await page.mouse.move(x, 400)
        await page.mouse.wheel(0, 600)
    await page.keyboard.press("PageDown")
    await page.locator("dialog .close").press("End")
    await _element(page).evaluate("(tile) => tile.open('stats')")
    await expect(game.get_by_role("dialog", name="Stats")).to_contain_text("Perfect")
    assert await page.evaluate("[scrollY, history.length]") == place

    # A tile that is only moved keeps its game. One that the host takes away later, as on another route, closes it.
    await _element(page).evaluate("(tile) => tile.parentNode.append(tile)")
    await expect(game.get_by_role("dialog", name="Stats")).to_be_visible()
    await page.evaluate("performance.now = ((now) => () => now() + 1000)(performance.now.bind(performance))")
    await _element(page).evaluate("(tile) => tile.remove()")
    await expect(page.locator("iframe")).to_have_count(0)
    await page.mouse.wheel(0, 100)
    await page.wait_for_function("(before) => scrollY > before", arg=place[0])


async def test_properties_set_before_the_script_has_run_or_at_any_later_time_take_effect(visitor, site, server):
    await visitor.context.expose_function("tokenOf", lambda sub: server.handoff_token(sub=sub))
    site.body = """<critical-path-tile></critical-path-tile><script>
        Object.assign(document.querySelector('critical-path-tile'), { name: 'Early', scheme: 'light', user: 'ada' })
    </script>"""
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("Early")
    await expect(_element(page)).to_have_attribute("scheme", "light")
    await _element(page).evaluate("(tile) => (tile.tokenUrl = '/token')")
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    await _element(page).evaluate("(tile) => Object.assign(tile, { name: null, getToken: () => tokenOf('bea') }) && 0")
    await expect(host_tile(page)).not_to_contain_text("Stim Streak")
    await expect(host_tile(page)).to_contain_text("Critical Path")
    assert await page.evaluate("errors") == []


async def test_a_change_of_user_forgets_the_last_one_at_once_though_their_token_is_on_its_way(visitor, site, server):
    await (await server.player(sub="bea")).win(107_000)
    site.body = TILE.replace("token-url", 'user="ada" token-url')
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("100 Stim XP")
    await open_game(page)
    await page.evaluate("window.waiting = []")
    await _element(page).evaluate("(tile) => void (tile.getToken = () => new Promise((give) => waiting.push(give)))")
    await page.wait_for_function("() => waiting.length")

    text = await _element(page).evaluate("(tile) => ((tile.user = 'bea'), tile.shadowRoot.textContent)")
    assert ("XP" in text, await page.locator("iframe").count()) == (False, 0)
    sessions = "SELECT count(*) = 1 FROM sessions JOIN players ON id = player WHERE host_subject = 'ada'"
    await eventually(lambda: server.postgres.fetchval(sessions))  # Only the one with which she won yesterday is left.

    await page.evaluate("(token) => waiting[0](token)", server.handoff_token(sub="ada"))
    await page.wait_for_function("() => waiting.length > 1")
    await expect(host_tile(page)).not_to_contain_text("XP")
    await page.evaluate("(token) => waiting[1](token)", server.handoff_token(sub="bea"))
    await expect(host_tile(page)).to_contain_text("1:47")
    assert await server.postgres.fetchval(sessions)

    # A page may keep a tile aside while its user changes.
    switching = "async (tile) => (tile.remove(), await 0, (tile.user = 'cy'), document.body.append(tile))"
    await _element(page).evaluate(switching)
    assert "1:47" not in await host_tile(page).inner_text()


async def test_the_open_game_follows_the_hosts_scheme_colours_and_language_with_its_board_kept(visitor, site):
    site.style = """.dark { color-scheme: dark; --critical-path-background: #112; }
        .styled critical-path-tile::part(dialog) { width: 50%; border-radius: 0; background: white; }"""
    site.body = f'<div onclick="this.hidden = true">{TILE}</div>'
    page = await visitor.open("/")
    game = await open_game(page)
    await start(game)
    await game.evaluate("window.isSamePage = true")
    for scheme in ("dark", "light"):
        await _element(page).evaluate("(tile, scheme) => (tile.scheme = scheme)", scheme)
        await expect(game.locator("html")).to_have_attribute("data-scheme", scheme)
        await expect(_dialog(page)).to_have_css("background-color", await game.locator("body").evaluate(_BACKGROUND))

    await _element(page).evaluate("(tile) => (tile.scheme = null)")
    await page.evaluate("document.documentElement.className = 'dark'")
    for part in (game.locator("body"), _dialog(page)):
        await expect(part).to_have_css("background-color", "rgb(17, 17, 34)")
    await page.evaluate("document.body.className = 'styled'")
    for name, value in {"width": "640px", "border-radius": "0px", "color": "rgb(0, 0, 0)"}.items():
        await expect(_dialog(page)).to_have_css(name, value)

    await _element(page).evaluate("(tile) => (tile.lang = 'de')")
    await expect(game.locator("html")).to_have_attribute("lang", "de")
    await expect(button(page, "Schließen")).to_be_visible()
    await expect(tile(game, 0)).to_be_visible()
    assert await game.evaluate("isSamePage")


async def test_stats_and_settings_open_from_the_hosts_script_and_from_the_game(new_device, site, link, ada, server):
    page = await (await new_device(site.url, viewport={"width": 320, "height": 640})).open("/")
    assert await _element(page).evaluate("(tile) => tile.open('nowhere').catch((error) => error.name)") == "TypeError"
    await _element(page).evaluate("(tile) => (tile.open(), tile.close(), tile.open('settings'))")
    await expect(page.frame_locator("iframe").get_by_text("Signed in as")).to_be_visible()
    game = page.frames[1]
    assert not await spills(game) + await violations(game)
    await page.keyboard.press("Escape")
    await start(game)
    for _ in range(2):
        await _element(page).evaluate("(tile) => tile.open('stats')")
        await expect(game.get_by_role("dialog", name="Stats")).to_contain_text("1 day")
        await expect(tile(game, 0)).to_be_hidden()
        assert not await spills(game) + await violations(game)
        await button(game, "Close").click()
        await expect(tile(game, 0)).to_be_visible()

    await solve(game, await dealt_board(server))
    await completed_once(page)
    await button(game, "Close").click()
    await button(game, "Stats").click()
    await expect(game.get_by_role("dialog", name="Stats")).to_contain_text("2 days")
    await _element(page).evaluate("(tile) => (tile.close(), tile.close())")
    assert [name for name, _ in await page.evaluate("heard")] == ["completed", "closed"]


async def test_each_failure_has_its_own_words_a_retry_and_an_event(visitor, site, link):
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("Stim Streak")
    link.refuse()
    await host_tile(page).click()
    await expect(_dialog(page).get_by_role("alert")).to_contain_text("Couldn't reach the server")
    await expect(page.locator("iframe")).to_have_count(0)
    await expect(button(page, "Try again")).to_be_focused()
    assert not await violations(page)
    link.heal()
    await button(page, "Try again").click()
    await expect(button(page.frame_locator("iframe"), "Start")).to_be_visible()
    await close_dialog(page)
    await refreshed(page)
    assert await page.evaluate("errors.splice(0)") == ["unreachable"]

    site.user = None
    await host_tile(page).click()
    await expect(_element(page).get_by_role("alert")).to_have_text("You're signed out. Sign in to play.")
    await expect(host_tile(page)).not_to_contain_text("Stim Streak")
    await refreshed(page)
    site.user = "ada"
    await button(page, "Try again").click()
    await close_dialog(page)
    await expect(page.get_by_role("alert")).to_have_count(0)
    await refreshed(page)

    for answer in ("'not.a.token'", "({ token: 'inside an object' })"):
        await _element(page).evaluate(f"(tile) => ((tile.getToken = () => {answer}), tile.refresh())")
    assert await page.evaluate("errors") == ["signed_out", "bad_handoff", "token_failed"]

    # With the tile out of sight, as in a menu that has closed, the dialog tells the player.
    await _element(page).evaluate("(tile) => ((tile.hidden = true), tile.open())")
    await expect(_dialog(page).get_by_role("alert")).to_have_text("Couldn't open the game. Try again.")


async def test_a_returning_player_is_not_called_offline_when_the_game_is_down_and_the_host_is_told(
    new_device, site, link, ada
):
    # This browser gives a frame a service worker only if it is on the page's own site.
    site.game = link.url.replace("127.0.0.1", "localhost")
    page = await (await new_device(site.url, service_workers="allow")).open("/")
    await installed(await open_game(page))
    await close_dialog(page)
    await refreshed(page)
    link.refuse()
    game = await open_game(page)  # The service worker has the page, so the frame is no error page.
    await expect(game.get_by_text("Couldn't reach the server")).to_be_visible()
    await expect(game.get_by_text("You're offline")).to_have_count(0)
    async with page.expect_event(
        "requestfailed", lambda request: request.url.endswith("/tile") and request.frame is game
    ):
        await button(game, "Try again").click()
    link.heal()
    await expect(button(game, "Start")).to_be_visible()
    assert await page.evaluate("errors") == ["unreachable"]


async def test_a_screen_that_finds_its_session_ended_opens_once_the_host_has_given_a_new_one(visitor, ada):
    page = await visitor.open("/")
    game = await open_game(page)
    await expect(button(game, "Start")).to_be_visible()
    assert (await ada.http.post("/api/auth/logout-everywhere")).status_code == 200
    await _element(page).evaluate("(tile) => tile.open('stats')")
    await expect(game.get_by_role("dialog", name="Stats")).to_contain_text("1 day")


@pytest.mark.parametrize("settings", [{"CRITICAL_PATH_DAY": "local"}])
async def test_a_tile_that_is_only_seen_costs_one_request_once_its_script_is_cached(
    new_device, site, link, ada, monkeypatch
):
    asked, serve = [], CORSMiddleware.__call__

    async def record(middleware, scope, receive, send):
        asked.append((scope["method"], scope["path"]))
        await serve(middleware, scope, receive, send)

    monkeypatch.setattr(CORSMiddleware, "__call__", record)
    # Blocking service workers would turn the cache off, and hide preflight requests.
    device = await new_device(site.url, service_workers="allow", timezone_id="Europe/Paris")
    page = await device.open("/")
    await expect(host_tile(page)).to_contain_text("Stim Streak")
    assert asked == [("GET", "/static/embed/tile.js"), ("POST", "/api/tile")]
    assert (await ada.me())["time_zone"] == "Europe/Paris"
    for visit in (page.reload, lambda: device.open("/")):
        asked.clear()
        await visit()
        await expect(host_tile(device.context.pages[-1])).to_contain_text("Stim Streak")
        await device.context.pages[-1].wait_for_load_state("networkidle")
        assert asked == [("POST", "/api/tile")]
