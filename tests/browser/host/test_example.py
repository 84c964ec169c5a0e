"""The example host at localhost and the game at 127.0.0.1: two sites, with third-party cookies blocked."""

import asyncio
import json
import re
import sys
import time

import pytest
from playwright.async_api import expect

from tests.browser.driver import Device, button, dealt_board, launch_options, solve, start, tap, winning_taps
from tests.browser.game.access import spills, violations
from tests.browser.host.host_site import begin, host_tile, open_game
from tests.host.caller import KEY
from tests.support.process import REPO, Process, environment, free_port
from tests.support.server import HANDOFF_SECRET, eventually

_KEEPS_A_COOKIE = """() => {
    try {
        document.cookie = 'probe=1; SameSite=None; Secure';
        return document.cookie.includes('probe');
    } catch {
        return false;
    }
}"""


@pytest.fixture
def host_url():
    return f"http://localhost:{free_port()}"


@pytest.fixture
async def server(start_server, host_url):
    server = await start_server(
        CRITICAL_PATH_ALLOWED_ORIGINS=host_url,
        CRITICAL_PATH_DAY="local",
        CRITICAL_PATH_HOST_KEYS=KEY,
        CRITICAL_PATH_HOST_HANDLES="push",
        CRITICAL_PATH_SIGN_IN_URL=f"{host_url}/sign-in",
        CRITICAL_PATH_STYLESHEET=str(REPO / "examples/look.css"),
        CRITICAL_PATH_LOCAL_ACCOUNTS="off",
    )
    server.clock.time = time.time  # The example signs by the real clock.
    return server


@pytest.fixture
async def host(server, host_url):
    """The example, run as its users run it."""
    port = host_url.rpartition(":")[2]
    env = environment(
        CRITICAL_PATH_HANDOFF_SECRET=HANDOFF_SECRET, CRITICAL_PATH_HOST_KEYS=KEY, GAME_URL=server.url, HOST_PORT=port
    )
    with Process(sys.executable, REPO / "examples/host.py", env=env) as process:
        await asyncio.to_thread(process.wait_for_output, "Uvicorn running")
        yield process


@pytest.fixture
async def device(playwright, tmp_path, host, host_url):
    """A profile with the browser's own "Block third-party cookies" setting on."""
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
    context = await playwright.chromium.launch_persistent_context(tmp_path, **launch_options())
    device = Device(context, host_url)
    await device.watch()
    device.requests = []
    context.on("request", lambda request: device.requests.append(request.url))
    yield device
    await context.close()
    assert not device.problems


async def test_a_hosts_user_plays_a_whole_game_in_the_frame(device, server, host):
    page = await device.open("/")
    await page.set_viewport_size({"width": 320, "height": 640})
    await expect(host_tile(page)).to_contain_text("Map today's path")
    assert not await spills(page)
    assert not await violations(page)
    await host_tile(page).click()
    game = page.frame_locator("iframe")
    await begin(game)
    assert not await page.frames[1].evaluate(_KEEPS_A_COOKIE)
    assert page.frames[1].url == f"{server.url}/play"

    board = await dealt_board(server)
    await solve(game, board)
    await expect(page.locator("main > p")).to_have_text(f"Solved in {len(winning_taps(board))} moves.")
    await expect(page.locator("#points")).to_have_text("You have 10 points.")
    await expect(game.get_by_text("Saved", exact=True).first).to_be_visible()
    await button(game, "Close").click()
    await game.get_by_label("Back").click()
    await expect(page.locator("main > p")).to_contain_text("moves. Welcome back.")
    await expect(page.locator("iframe")).to_have_count(0)
    await expect(host_tile(page)).to_be_focused()
    await expect(host_tile(page)).to_contain_text("You already mapped today's path")
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")

    assert await device.context.cookies(server.url) == []
    assert not [text for text in (*device.requests, host.output) if "eyJ" in text]
    taps = "SELECT properties::text FROM analytics_events WHERE name = 'critical_path_tile_tapped'"
    assert await eventually(lambda: server.postgres.fetchval(taps)) == '{"is_played_today": false}'


async def test_a_reminder_that_the_host_sets_arrives_on_its_page_and_opens_the_game(device, server):
    page = await device.open("/")
    await expect(host_tile(page)).to_contain_text("Map today's path")
    await button(page, "Remind me in a minute").click()
    await expect(page.locator("output")).to_contain_text("Next reminder: ")
    due = await server.postgres.fetchval("SELECT due_at FROM reminders")
    server.clock.time = lambda: max(time.time(), due.timestamp())
    await server.run_job("reminders")
    reminder = page.locator("#reminder button")
    await expect(reminder).to_contain_text("Today's Critical Path is ready")
    assert not await violations(page)
    await reminder.click()
    await expect(page.frame_locator("iframe").get_by_role("banner", include_hidden=True)).to_be_visible()


async def test_the_reminder_is_turned_on_inside_the_frame(device, server):
    page = await device.open("/")
    await expect(host_tile(page)).to_contain_text("Map today's path")
    await page.locator("critical-path-tile").evaluate("(tile) => tile.open('settings')")
    game = page.frame_locator("iframe")
    await game.get_by_role("switch", name="Daily reminder").click()
    await button(game, "Turn on").click()
    await expect(game.get_by_role("dialog", name="Settings")).to_contain_text("Next reminder:")
    assert await server.postgres.fetchval("SELECT due_at FROM reminders")


@pytest.mark.parametrize(
    ("path", "surface", "accent", "font"),
    [
        ("/", "rgb(255, 255, 255)", "rgb(70, 54, 217)", "Helvetica"),
        ("/?look=night", "rgb(36, 32, 28)", "rgb(255, 138, 61)", "mono"),
    ],
    ids=["day", "night"],
)
async def test_each_of_the_examples_looks_reaches_the_tile_and_the_game_and_passes_axe(
    device, path, surface, accent, font
):
    page = await device.open(path)
    await page.set_viewport_size({"width": 320, "height": 640})
    await expect(host_tile(page)).to_have_css("background-color", surface)
    assert not await spills(page) + await violations(page)
    game = await open_game(page)
    await button(game, "Skip the lesson").click()
    await expect(button(game, "Start")).to_have_css("background-color", accent)
    await expect(button(game, "Start")).to_have_css("font-family", re.compile(font))
    assert not await spills(game) + await violations(game)
    await start(game)
    assert not await spills(game) + await violations(game)


async def test_a_friend_with_a_shared_link_goes_through_the_hosts_sign_in_to_todays_board(device, server):
    page = await device.context.new_page()
    await page.goto(f"{server.url}/play")
    await page.get_by_role("link", name="Sign in").click()
    await page.get_by_label("User name").fill("Zoë; <b>")
    await button(page, "Sign in").click()
    await begin(page)
    assert page.url == f"{server.url}/play"
    assert await server.postgres.fetchval("SELECT host_subject FROM players") == "Zoë; <b>"
    await expect((await device.open("/")).get_by_role("heading")).to_have_text("Hello, Zoë; <b>")


async def test_a_game_that_is_closed_halfway_resumes_and_only_the_frame_is_listened_to(device, server):
    page = await device.open("/")
    await host_tile(page).click()
    game = page.frame_locator("iframe")
    await begin(game)
    await tap(game, [0])
    player = await server.player(sub="user-1")

    async def turn_is_saved():
        return (await player.attempt())["seq"] == 1

    await eventually(turn_is_saved)
    await page.evaluate("postMessage({ type: 'critical-path:completed', result: { moves: 1 } }, '*')")
    await button(page, "Close").click()
    await expect(page.locator("main > p")).to_have_text("Welcome back.")
    await expect(host_tile(page)).to_contain_text("Your board is waiting")
    await page.keyboard.press("Enter")
    await start(game, "Resume")


async def test_the_game_opens_signed_in_in_a_new_tab(device, server):
    page = await device.open("/")
    await page.locator("critical-path-tile").evaluate("(tile) => tile.setAttribute('target', 'tab')")
    async with device.context.expect_page() as opening:
        await host_tile(page).click()
    tab = await opening.value
    await begin(tab)
    assert (tab.url, await tab.evaluate("opener")) == (f"{server.url}/play", None)
    await tab.reload()
    await expect(button(tab, "Resume")).to_be_visible()


async def test_a_host_can_link_to_the_home_page_and_so_to_settings(device, server):
    page = await device.context.new_page()
    await page.goto(f"{server.url}/#handoff={server.handoff_token(name='Ada')}")
    await page.get_by_role("link", name="Settings").click()
    await expect(page.get_by_text("Signed in as Ada")).to_be_visible()


async def test_the_tile_says_when_its_host_gives_no_token_and_takes_one_from_a_function(device, server):
    page = await device.open("/")
    await page.route("**/critical-path-token", lambda route: route.fulfill(status=503))
    await host_tile(page).click()
    await expect(page.get_by_role("alert")).to_have_text("Couldn't open the game. Try again.")

    await (await server.player(sub="user-2")).win(107_000)
    await page.expose_function("newToken", lambda: server.handoff_token(sub="user-2"))
    await page.evaluate(
        """() => document.querySelector('critical-path-tile')
            .replaceWith(Object.assign(document.createElement('critical-path-tile'), { getToken: newToken }))"""
    )
    await expect(host_tile(page)).to_contain_text("1:47 · 1-day Stim Streak")


async def test_a_host_that_is_not_listed_cannot_frame_the_game(device, start_server):
    unlisted = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS="https://app.example.com")
    page = await device.open("/")
    source = f"{unlisted.url}/play#handoff={unlisted.handoff_token(sub='framed')}"
    await page.evaluate(
        """(src) => new Promise((onload) =>
            document.body.append(Object.assign(document.createElement('iframe'), { src, onload })))""",
        source,
    )

    async def is_refused():
        return any("frame-ancestors" in problem for problem in device.problems)

    await eventually(is_refused)
    assert not await unlisted.postgres.fetchval("SELECT 1 FROM players WHERE host_subject = 'framed'")
    device.problems[:] = [problem for problem in device.problems if "frame-ancestors" not in problem]
