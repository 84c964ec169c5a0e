"""The tile strands no win, tells the host of each once, and follows the host's user."""

import json
import subprocess

import pytest
from playwright.async_api import expect

from critical_path.server.analytics.wins import recent_wins
from tests.browser.device.checks import SAVED, says
from tests.browser.driver import button, dealt_board, set_hidden, start, tap, winning_taps
from tests.browser.game.hands import recorded
from tests.browser.host.host_site import close_dialog, completed, completed_once, host_tile, open_game, refreshed
from tests.support.process import REPO
from tests.support.server import eventually

DONE = "You already mapped today's path"
_RELEASED = "1fdfa14399050f329003bb17157edfb6415a2408:critical_path/static"
_NO_STORAGE = """if (parent !== window || %s) {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
        Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });
    }
}"""


@pytest.fixture
async def taps(server):
    return winning_taps(await dealt_board(server))


async def _win_unheard(page, link, taps):
    """Wins in the frame while the game's server is out of reach, and closes it."""
    game = await open_game(page)
    await start(game)
    await expect(game.get_by_text("Keep this page open")).to_have_count(0)
    link.refuse()
    await tap(game, taps)
    await expect(host_tile(page)).to_contain_text("Saving…")
    await close_dialog(page)
    await refreshed(page)  # It reads the tile's database, and so waits until the receipt has been written there.


async def _sessions(server, sub):
    query = "SELECT count(*) FROM sessions JOIN players ON id = player WHERE host_subject = $1"
    return await server.postgres.fetchval(query, sub)


@pytest.mark.parametrize("host_too", ["false", "true"], ids=["frame without storage", "nothing has storage"])
async def test_an_offline_win_shows_on_the_tile_and_is_delivered_when_the_network_returns(
    visitor, link, server, ada, taps, host_too
):
    await visitor.context.add_init_script(_NO_STORAGE % host_too)
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak · Level 1 · 100 Stim XP")
    await _win_unheard(page, link, taps)
    await visitor.context.set_offline(True)
    await expect(host_tile(page)).to_contain_text(DONE)
    await expect(host_tile(page)).to_contain_text("2-day Stim Streak · Level 1 · 200 Stim XP · Saving…")
    assert (await completed(page), (await ada.me())["today"]) == ([], None)

    link.heal()
    await visitor.context.set_offline(False)
    result = await completed_once(page)
    assert (result["moves"], result["streak"], (await ada.me())["streak"]) == (len(taps), 2, 2)
    await expect(host_tile(page)).not_to_contain_text("Saving…")
    # The frame's storage has gone with it, so only the tile can have told the operator's figures.
    granted = "SELECT properties::text FROM analytics_events WHERE name = 'critical_path_win_granted'"
    assert json.loads(await server.postgres.fetchval(granted))["puzzle_date"] == result["day"]
    await server.run_job("announce")
    assert (await recent_wins(server.postgres, server.clock)).lag_p50_s is not None


async def test_a_frame_closed_while_the_answer_is_on_its_way_is_one_event_though_it_sends_the_win_again(
    visitor, link, site, ada, taps
):
    site.game = f"http://localhost:{link.port}"  # The host's own site, where a frame's storage is sure to last.
    page = await visitor.open("/")
    game = await open_game(page)
    await start(game)
    link.stall(requests=False)
    await tap(game, taps)

    async def recorded():
        return (await ada.me())["today"]

    await eventually(recorded)
    await close_dialog(page)
    link.cut()
    link.heal()
    await completed_once(page)

    await page.reload()
    await page.evaluate("addEventListener('message', ({ data }) => heard.push([data.type, null]))")
    game = await open_game(page)
    await says(game, DONE)
    await page.wait_for_function("() => heard.some(([name]) => name === 'critical-path:completed')")
    await close_dialog(page)
    await refreshed(page)
    assert await completed(page) == []


async def test_a_win_waits_through_a_reload_and_another_user_and_then_one_of_two_tabs_is_told(
    visitor, link, site, server, ada, taps
):
    await visitor.context.add_init_script(_NO_STORAGE % "false")
    page = await visitor.open("/")
    await _win_unheard(page, link, taps)
    await page.goto("about:blank")
    site.user = "bea"
    link.heal()
    await page.goto(site.url)
    other = await visitor.open("/")
    for each in (page, other):
        await refreshed(each)
        await expect(host_tile(each)).to_contain_text("Map today's path")
    assert (await completed(page, other), (await ada.me())["today"]) == ([], None)

    site.user = "ada"
    await set_hidden(other, False)
    assert (await completed_once(page, other))["streak"] == 2
    for each in (page, other):
        await expect(host_tile(each)).to_contain_text("2-day Stim Streak")
    assert await server.postgres.fetchval("SELECT count(*) FROM completions") == 2


async def _page_with_released_tile(visitor):
    """The script as the last release served it, with that release's words and the address of its translations."""

    def released(path):
        return subprocess.check_output(["git", "show", f"{_RELEASED}/{path}"], cwd=REPO, text=True)

    languages = {"en": "ltr", "de": "ltr"}
    brand = {"name": "Released", "stylesheet": "", "wording": "/static/wording/0123456789/", "languages": languages}
    brand["english"] = released("wording/en.ftl")
    script = f"{released('bundle/tile-GO7KRSLD.js')}\nfunction operatorsBrand() {{ return {json.dumps(brand)}; }}"
    answer = {"body": script, "content_type": "text/javascript", "headers": {"Access-Control-Allow-Origin": "*"}}
    page = await visitor.context.new_page()
    await page.route("**/embed/tile.js", lambda route: route.fulfill(**answer))
    await page.goto(visitor.url)
    await expect(host_tile(page)).to_contain_text("Released")
    return page


async def test_the_released_tile_from_a_cache_plays_a_win_and_finds_its_translations_on_todays_server(visitor, taps):
    page = await _page_with_released_tile(visitor)
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    game = await open_game(page)
    await start(game)
    await tap(game, taps)
    assert (await completed_once(page))["streak"] == 2
    await close_dialog(page)
    await page.locator("critical-path-tile").evaluate("(tile) => (tile.lang = 'de')")
    await expect(host_tile(page).locator("b")).to_contain_text("heutigen")


async def test_a_win_that_the_released_tile_kept_is_delivered_by_todays(visitor, link, ada, taps):
    await visitor.context.add_init_script(_NO_STORAGE % "false")
    page = await _page_with_released_tile(visitor)
    await _win_unheard(page, link, taps)
    await page.close()
    assert (await ada.me())["today"] is None
    link.heal()
    assert (await completed_once(await visitor.open("/")))["moves"] == len(taps)


async def test_a_receipt_that_is_too_late_is_taken_off_the_tile_and_is_no_event(visitor, link, server, taps):
    page = await visitor.open("/")
    await _win_unheard(page, link, taps)
    server.clock.advance(days=32)
    link.heal()
    await refreshed(page)
    await expect(host_tile(page)).to_have_text(
        "Critical Path Map today's path One board. About two minutes. Level 1 · 100 Stim XP"
    )
    assert await completed(page) == []


async def test_the_tile_follows_the_hosts_user_from_another_tab_and_keeps_one_session(visitor, site, server):
    page = await visitor.open("/")
    for _ in range(3):
        await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
        await refreshed(page)
        await page.reload()
    await refreshed(page)
    assert await _sessions(server, "ada") == 2  # The tile's, and the one with which she won yesterday.

    await open_game(page)
    site.user = "bea"
    await visitor.open("/")
    await expect(host_tile(page)).not_to_contain_text("Stim Streak")
    await expect(page.locator("iframe")).to_have_count(0)

    site.user = "ada"
    await set_hidden(page, False)
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    site.user = None
    await set_hidden(page, False)
    await expect(host_tile(page)).not_to_contain_text("Stim Streak")


@pytest.mark.parametrize("settings", [{"CRITICAL_PATH_NAME": "<b>Pipe</b> & Dream"}])
async def test_the_tile_has_the_games_name_unless_it_is_given_one_and_escape_in_its_frame_closes_it(visitor):
    page = await visitor.open("/")
    await expect(host_tile(page)).to_contain_text("<b>Pipe</b> & Dream")
    await page.locator("critical-path-tile").evaluate("(tile) => tile.setAttribute('name', 'Daily pipes')")
    await expect(host_tile(page)).to_contain_text("Daily pipes")
    game = await open_game(page)
    await button(game, "Start").focus()
    await page.keyboard.down("Escape")
    await expect(page.locator("iframe")).to_have_count(0)
    await expect(host_tile(page)).to_be_focused()
    assert await page.evaluate("heard") == [["closed", None]]


async def test_a_frame_whose_session_ends_is_given_a_new_one_and_its_game_goes_on(visitor, ada, taps):
    page = await visitor.open("/")
    game = await open_game(page)
    await start(game)
    await tap(game, taps[:2])
    async with page.expect_response(lambda response: response.url.endswith("/tile") and response.frame is game):
        assert (await ada.http.post("/api/auth/logout-everywhere")).status_code == 200
    await start(game, "Resume")
    await tap(game, taps[2:])
    assert (await completed_once(page))["moves"] == len(taps)


async def test_a_hosts_own_frame_hears_completed_and_closed_and_nothing_else(visitor, site, server, taps):
    site.body = f"""<script>addEventListener('message', ({{ data }}) => heard.push(data))</script>
        <iframe src="{site.game}/play#handoff={server.handoff_token(sub="ada")}" width="400" height="700"></iframe>"""
    page = await visitor.open("/")
    game = page.frame_locator("iframe")
    await start(game)
    await tap(game, taps)
    await says(game, SAVED)
    await button(game, "Close").click()
    await game.get_by_label("Back").click()
    await page.wait_for_function("() => heard.length > 1")
    won, closed = await page.evaluate("heard")
    assert (won["type"], sorted(won), closed) == (
        "critical-path:completed",
        ["result", "type"],
        {"type": "critical-path:closed"},
    )


@pytest.mark.parametrize("ending", ["closed", "left"])
@pytest.mark.parametrize("game_loads", [True, False])
async def test_a_tap_is_counted_however_the_visit_ends(new_device, site, link, ada, server, game_loads, ending):
    # Playwright's interception, which is on wherever workers are blocked, would drop a request that outlives its page.
    page = await (await new_device(site.url, service_workers="allow")).open("/")
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    if game_loads:
        await start(await open_game(page))
    else:
        link.stall()
        await host_tile(page).click()
        await expect(page.locator("iframe")).to_have_count(1)
    if ending == "closed":
        await page.locator("critical-path-tile").evaluate("(tile) => tile.close()")
    else:
        await page.goto("about:blank")
    link.heal()
    assert await recorded(server, "tile_tapped", 1) == [{"is_played_today": False}]
