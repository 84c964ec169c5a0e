"""What one client can make a node hold or do on sockets is bounded, and the bound falls on that client alone."""

import asyncio
from contextlib import suppress

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from critical_path.engine.events import MAX_EVENTS
from critical_path.server.play import actor
from critical_path.server.play.connections import MOST_FOR_PLAYER
from critical_path.server.rate_limit import RateLimit
from tests.support.player import dial, refusal
from tests.support.server import eventually

pytestmark = pytest.mark.slow


async def closing_code(socket):
    with suppress(ConnectionClosed):
        while True:
            await socket.receive()
    return socket.connection.close_code


async def send_all(socket, messages):
    with suppress(ConnectionClosed):
        for message in messages:
            await socket.connection.send(msgpack.packb(message))


@pytest.fixture
async def others_can_play(server):
    yield
    assert (await (await (await server.player()).playing()).solve())["stars"] == 3


async def test_a_player_has_only_so_many_sockets_whatever_their_sessions(server, others_can_play):
    sessions = [await server.player(sub="ada") for _ in range(2)]
    sockets = [await sessions[n % 2].socket() for n in range(MOST_FOR_PLAYER)]
    extra = await dial(server)
    await extra.send("hello", {"protocol": 1, "token": sessions[0].token})
    assert await extra.close_code() == 4429
    await sockets[0].connection.close()
    await sessions[0].playing()


async def test_a_superseded_socket_is_closed_at_once_and_one_on_another_game_is_not(start_server):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    player = await server.player()
    puzzle = server.services.practice.catalog.tracks[0].puzzles[0].id
    old, practising, idle = await player.playing(), await player.playing(puzzle=puzzle), await player.socket()
    await player.playing()
    assert await old.close_code() == 4409
    assert [await each.ask("ping", 1) for each in (practising, idle)] == [["pong"]] * 2


async def test_hello_for_another_player_than_the_sessions_closes_with_4401(server, player):
    socket = await dial(server)
    await socket.send("hello", {"protocol": 1, "token": player.token, "player": (await server.player()).id})
    assert await socket.close_code() == 4401
    socket = await dial(server)
    assert (await socket.ask("hello", {"protocol": 1, "token": player.token, "player": player.id}))[0] == "welcome"


async def test_queued_messages_are_bounded_in_bytes_over_all_of_a_players_sockets(server, player, others_can_play):
    first, second = await player.socket(), await player.socket()
    async with server.postgres.transaction(60) as connection:
        await connection.execute("LOCK completions")
        for socket in first, second:
            await send_all(socket, [["start", {"day": "2027-05-10"}], *[["ping", 1, bytes(4000)]] * 150])
        closed, _ = await asyncio.wait(
            [asyncio.create_task(each.connection.wait_closed()) for each in (first, second)],
            return_when=asyncio.FIRST_COMPLETED,
        )
    assert len(closed) == 1
    assert {first.connection.close_code, second.connection.close_code} == {4429, None}

    async def all_given_back():
        return not server.services.connections.queued.total

    await eventually(all_given_back)


async def test_a_whole_log_may_wait_behind_a_start(server, player):
    socket = await player.socket()
    await socket.send("start", {"day": "2027-05-10"})
    await send_all(socket, [["turn", seq, 90_000_000, 24, 1] for seq in range(1, MAX_EVENTS + 1)])
    await socket.until("board")
    while (await socket.until("net"))[1] < MAX_EVENTS:
        pass
    assert (await player.attempt())["seq"] == MAX_EVENTS


async def test_hints_are_not_worked_out_for_a_socket_that_has_gone(server, player, monkeypatch):
    asked = []
    monkeypatch.setattr(actor, "hint_for", lambda *board: asked.append(board))
    socket = await player.playing()
    await server.redis.call("CLIENT", "PAUSE", 60_000, "WRITE")
    await send_all(socket, [["ping", 1], *(["hint", seq, seq] for seq in range(1, 51)), ["turn", 51, 51, 0, 1]])
    await socket.connection.close()
    await server.redis.call("CLIENT", "UNPAUSE")

    async def saved():
        return (await player.attempt())["seq"] == 51

    await eventually(saved)
    assert asked == []


@pytest.mark.parametrize("message", [["hint", 1, 1], ["start", {"day": "2027-05-10"}]])
async def test_hints_and_starts_run_out_for_that_player_alone(server, player, message, others_can_play):
    server.services.limits.work = RateLimit(server.clock, 30, 60)
    socket = await player.playing()
    await send_all(socket, [message] * 6)
    assert await closing_code(socket) == 4429


async def test_reconnecting_does_not_renew_a_players_burst_of_messages(server, player, others_can_play):
    server.services.limits.work = RateLimit(server.clock, 100, 60)
    for code in (None, 4429):
        socket = await player.playing()
        await send_all(socket, [["turn", 1, 1, 0, 1]] * 1000 + [["ping", 1]])
        with suppress(ConnectionClosed):
            await socket.until("pong")
        assert socket.connection.close_code == code


async def test_long_receipts_run_out_and_come_back(server, player, others_can_play):
    server.services.limits.work = RateLimit(server.clock, 320, 60)
    view, log = await player.attempt(), [["turn", seq, seq, 0, 1] for seq in range(1, MAX_EVENTS + 1)]
    answers = [await player.receipt(view, log) for _ in range(3)]
    assert list(map(refusal, answers)) == [(422, "not_solved")] * 2 + [(429, "too_many_requests")]
    server.clock.advance(seconds=int(answers[-1].headers["retry-after"]) + 1)
    assert (await player.win())["stars"] == 3


async def socket_from(server, address, player=None):
    socket = await dial(server, additional_headers={"x-forwarded-for": address})
    if player:
        await socket.hello(player.token)
    return socket


async def test_a_full_node_sheds_silent_sockets_then_a_players_spares_then_the_largest_address(start_server):
    server = await start_server(CRITICAL_PATH_MAX_SOCKETS="7")
    greedy = await server.player()
    school = [await socket_from(server, "192.0.2.1", await server.player()) for _ in range(3)]
    spares = [await socket_from(server, f"192.0.2.{n}", greedy) for n in (2, 3)]
    silent = [await socket_from(server, "192.0.2.4") for _ in range(2)]
    for number, shed in enumerate([silent[0], spares[0], school[0]]):
        newcomer = await socket_from(server, f"198.51.100.{number}", await server.player())
        assert await shed.close_code() == 1013
    assert await (await socket_from(server, "192.0.2.1")).close_code() == 1013
    assert [await each.ask("ping", 1) for each in (*school[1:], spares[1], newcomer)] == [["pong"]] * 4
