"""A game goes on, and is won, whatever the link does."""

import msgpack
import pytest
from playwright.async_api import expect

from critical_path.engine.events import MAX_EVENTS
from tests.browser.device.checks import (
    OFFLINE,
    RECONNECTING,
    SAVED,
    SAVING,
    completions,
    connected,
    go_offline,
    go_online,
    hinted,
    labels,
    says,
    server_log,
    tapped,
)
from tests.browser.driver import button, start, tap, tile
from tests.support.server import eventually


async def test_a_restart_mid_puzzle_loses_no_turn_and_needs_no_reload(
    playing, server, start_server, link, player, taps
):
    await tap(playing, taps[:3])
    await server_log(player, 3)
    await server.stop()
    await says(playing, RECONNECTING)
    await tap(playing, taps[3:8])
    restarted = await start_server()
    link.target = restarted.port
    assert tapped(await server_log(player.on(restarted), 8)) == taps[:8]
    await expect(playing.get_by_text(RECONNECTING).filter(visible=True)).to_have_count(0)


async def test_a_turn_whose_answer_was_lost_counts_once_with_the_five_after_it(playing, link, player, taps):
    link.stall(requests=False)
    await tap(playing, taps[:1])
    await server_log(player, 1)
    link.refuse()
    await tap(playing, taps[1:6])
    link.heal()
    assert tapped(await server_log(player, 6)) == taps[:6]
    await tap(playing, taps[6:])
    await says(playing, SAVED)
    assert (await player.me())["today"]["moves"] == len(taps)


async def test_a_link_that_carries_nothing_is_noticed_and_the_game_is_won_after_a_reload(
    installed_phone, link, server, taps
):
    page = await installed_phone.open()
    await start(page)
    await connected(page)
    link.stall()
    await tap(page, taps[:4])
    await says(page, OFFLINE)
    board = await labels(page)
    await page.reload()
    await start(page, "Resume")
    await says(page, OFFLINE)
    assert await labels(page) == board
    await tap(page, taps[4:])
    await says(page, "1-day Stim Streak")
    assert await completions(server) == 0
    link.heal()
    await says(page, SAVED)
    assert await completions(server) == 1


async def test_a_game_is_won_through_slow_3g(phone, player, taps):
    page = await phone.context.new_page()
    tools = await phone.context.new_cdp_session(page)
    slow_3g = {"latency": 2000, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", {"offline": False, **slow_3g})
    await page.goto(f"{phone.url}/play", timeout=120_000)
    await start(page)
    await tap(page, taps)
    await says(page, SAVED)
    assert (await player.me())["today"]["moves"] == len(taps)


async def test_a_game_is_played_over_http_where_websockets_are_blocked(phone, player, taps):
    await phone.context.route_web_socket("**/ws/play", lambda socket: socket.close())
    page = await phone.open()
    await start(page)
    await tap(page, taps)
    await says(page, SAVED)
    assert (await player.me())["today"]["stars"] == 3


async def test_a_socket_that_opens_and_says_nothing_does_not_hold_up_the_start(phone, player):
    await phone.context.route_web_socket("**/ws/play", lambda socket: None)
    await start(await phone.open())
    assert (await player.me())["state"] == "playing"


async def test_starting_a_board_with_no_network_says_so_and_works_when_it_returns(phone, link):
    page = await phone.open()
    await expect(button(page, "Start")).to_be_visible()
    await go_offline(phone, link)
    await button(page, "Start").click()
    await says(page, "needs the network once")
    await go_online(phone, link)
    await start(page)


async def test_the_client_sends_its_log_again_when_redis_has_lost_it(playing, server, player, taps):
    await tap(playing, taps[:4])
    await server_log(player, 4)
    await server.redis.call("FLUSHALL")
    await tap(playing, taps[4:5])
    assert tapped(await server_log(player, 5)) == taps[:5]


async def test_a_game_resumed_offline_reconnects_with_no_tap_however_long_the_player_thinks(installed_phone, link):
    page = await installed_phone.context.new_page()
    await page.clock.install()
    await page.goto(f"{installed_phone.url}/play")
    await start(page)
    await connected(page)
    await go_offline(installed_phone, link)
    await page.reload()
    await start(page, "Resume")
    await page.clock.fast_forward("01:00")
    await go_online(installed_phone, link)
    await connected(page)
    await page.get_by_role("button", name="Hint").click()
    await expect(hinted(page)).to_have_count(1)
    await expect(page.get_by_text(OFFLINE).or_(page.get_by_text(RECONNECTING))).to_have_count(0)


async def test_a_full_log_is_folded_and_the_game_is_won_by_receipt(phone, player, taps):
    await (await player.playing()).play([["pin", seq, 70_000, 0, False] for seq in range(1, MAX_EVENTS - 1)])
    page = await phone.open()
    await start(page, "Resume")
    await tap(page, taps)
    await says(page, SAVED)
    result = (await player.me())["today"]
    assert (result["stars"], result["elapsed_ms"] >= 70_000) == (3, True)


class Tapped:
    """Passes the page's sockets through to the server, and lets a test speak in the server's place."""

    def __init__(self):
        self.sockets = []
        self.starts = []

    def __call__(self, socket):
        upstream = socket.connect_to_server()
        self.sockets.append(socket)

        def forward(frame):
            name, fields, *_ = msgpack.unpackb(frame)
            if name in ("hello", "start"):
                self.starts.append(fields.get("start", fields))
            upstream.send(frame)

        socket.on_message(forward)

    async def started(self, count):
        async def enough():
            return len(self.starts) >= count

        await eventually(enough)


@pytest.fixture
async def wire(phone):
    await phone.context.route_web_socket("**/ws/play", wire := Tapped())
    return wire


@pytest.mark.parametrize("code", [1012, 1013, 4429])
async def test_the_client_comes_back_by_itself_after_a_passing_close(wire, playing, player, taps, code):
    await wire.sockets[0].close(code=code)
    await tap(playing, taps[:2])
    await wire.started(2)
    assert tapped(await server_log(player, 2)) == taps[:2]
    assert [each.get("auto") for each in wire.starts] == [None, True]


@pytest.mark.parametrize("code", [1009, 4400])
async def test_the_client_gives_up_its_socket_but_not_the_game_after_a_final_close(wire, playing, taps, code):
    await wire.sockets[0].close(code=code)
    await tap(playing, taps)
    await says(playing, SAVED)
    assert len(wire.sockets) == 1


async def test_the_client_reloads_once_for_a_protocol_that_is_not_served(wire, playing, taps):
    await tap(playing, taps[:2])
    async with playing.expect_navigation():
        await wire.sockets[0].close(code=4426)
    await start(playing, "Resume")
    await connected(playing)
    await wire.sockets[1].close(code=4426)
    await tap(playing, taps[2:])
    await says(playing, SAVED)


async def test_unknown_messages_are_ignored(wire, playing, player, taps):
    for message in (["news", {"from": "tomorrow"}], ["pong", "and more"]):
        wire.sockets[0].send(msgpack.packb(message))
    await tap(playing, taps[:2])
    await server_log(player, 2)
    await expect(tile(playing, 0)).to_be_visible()
    assert len(wire.sockets) == 1


async def test_a_win_whose_last_turn_never_arrives_goes_in_as_a_receipt(playing, link, server, taps):
    await tap(playing, taps[:-1])
    link.stall()
    await tap(playing, taps[-1:])
    await says(playing, SAVING)
    link.cut()
    link.heal()
    await says(playing, SAVED)
    assert await completions(server) == 1
