"""What the device tells others: analytics, its own errors, and the host that frames it."""

import asyncio
from collections import Counter

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, go_offline, go_online, says
from tests.browser.driver import button, dealt_board, solve, start, tap
from tests.support.server import eventually
from tests.support.stand_in import serving_page


async def test_each_event_of_an_offline_game_is_counted_once(installed_phone, link, server, taps):
    page = await installed_phone.open()
    await expect(button(page, "Start")).to_be_visible()
    await start(page)
    link.stall(requests=False)  # The server may get the first event, but the device never hears so.
    await tap(page, [0])
    await button(page, "Undo").click()
    await go_offline(installed_phone, link)
    await page.reload()
    await start(page, "Resume")
    await tap(page, taps)
    await eventually(lambda: page.evaluate("Object.values(localStorage).join().includes('win_granted')"))
    await page.close()
    await go_online(installed_phone, link)
    page = await installed_phone.open()
    await eventually(lambda: page.evaluate("!Object.keys(localStorage).join().includes(':event:')"))
    names = Counter(row["name"] for row in await server.postgres.fetch("SELECT name FROM analytics_events"))
    fired = ("puzzle_started", "undo_tapped", "puzzle_abandoned", "win_granted")
    assert [names[f"critical_path_{name}"] for name in fired] == [1, 1, 1, 1]


async def test_a_client_error_is_relayed_once_and_without_the_address(phone):
    page, reports = await phone.open("/play?private=1"), []
    page.on("request", lambda request: request.url.endswith("/api/errors") and reports.append(request.post_data_json))
    await expect(button(page, "Start")).to_be_visible()
    async with page.expect_response(lambda response: "Another" in (response.request.post_data or "")) as last:
        await page.evaluate("['Oops', 'Oops', 'Another'].forEach((text) => reportError(new Error(text)))")
    assert (await last.value).ok
    assert [(each["message"], each["page"]) for each in reports] == [("Oops", "/play"), ("Another", "/play")]
    assert len(phone.problems) == 3
    phone.problems.clear()


async def test_a_hand_off_leaves_the_address_before_the_server_has_answered(new_device, server):
    device, held = await new_device(server.url), asyncio.Queue()
    await device.context.route("**/api/auth/handoff", held.put_nowait)
    page = await device.open(f"/play#handoff={server.handoff_token()}")
    route = await held.get()
    assert await page.evaluate("location.href") == f"{server.url}/play"
    await route.continue_()
    await start(page)


async def test_a_spent_hand_off_keeps_its_own_session_and_opens_nobody_elses(new_device, server):
    device, token = await new_device(server.url), server.handoff_token(sub="ada")
    for _ in range(2):
        await expect(button(await device.open(f"/play#handoff={token}"), "Start")).to_be_visible()
    page = await device.open(f"/play#handoff={server.handoff_token(sub='ben', exp=1)}")
    await says(page, "That sign-in link no longer works.")


@pytest.fixture
async def host():
    """An empty page on another site, which notes the messages that it is sent."""
    html = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><link rel=icon href=data:,>"
    async with serving_page(html) as port:
        yield f"http://localhost:{port}"


async def test_a_framed_game_needs_no_cookie_and_tells_its_host_of_the_win_once(new_device, start_server, host):
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=f"https://other.example,{host}")
    device = await new_device(server.url)
    await (await server.player(sub="ada")).win()  # So that how-to-play stays shut.
    server.clock.advance(days=1)
    page = await device.context.new_page()
    await page.goto(host)
    await page.evaluate(
        "(src) => document.body.append(Object.assign(document.createElement('iframe'), { src, height: 700 }))",
        f"{server.url}/play#handoff={server.handoff_token(sub='ada')}",
    )
    game = page.frame_locator("iframe")
    await expect(button(game, "Start")).to_be_visible()
    await device.context.clear_cookies()
    await start(game)
    await solve(game, await dealt_board(server))
    await says(game, SAVED)
    (message,) = await eventually(lambda: page.evaluate("heard"))
    today = (await (await server.player(sub="ada")).me())["today"]
    assert message == {"type": "critical-path:completed", "result": today | {"duplicate": False}}
