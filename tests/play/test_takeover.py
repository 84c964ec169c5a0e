"""The newest socket to start owns the attempt, on whatever node."""

import asyncio

import pytest

from tests.support.player import dial


@pytest.mark.parametrize("message", [("turn", 2, 9, 5, 1), ("turn", 1, 1, 0, 1), ("turn", 7, 9, 5, 1), ("ping", 99)])
async def test_an_older_socket_writes_nothing_more_and_closes_with_4409(start_server, player, message):
    old = await player.playing("phone")
    await old.play([["turn", 1, 1, 0, 1]])
    new = await player.on(await start_server()).playing("laptop")
    await old.send(*message)
    assert await old.close_code() == 4409
    assert await new.start() == new.board | {"events": [["turn", 1, 1, 0, 1]], "clock_ms": 1}


async def test_a_background_reconnect_never_steals_the_game_from_another_device(player):
    await player.playing("phone")
    await player.playing("phone", day="2027-05-10", auto=True)
    laptop = await player.playing("laptop")
    phone = await player.socket("phone")
    await phone.send("start", {"day": "2027-05-10", "auto": True})
    assert await phone.close_code() == 4409
    assert (await laptop.ask("turn", 1, 1, 0, 1))[0] == "net"


async def test_the_older_socket_learns_of_the_takeover_even_after_the_win(start_server, player):
    old, new = await player.playing("phone"), await player.on(await start_server()).playing("laptop")
    result = await new.solve()
    await old.send("ping", 1)
    assert await old.close_code() == 4409
    assert (await player.socket("phone")).welcome["result"] == result


async def test_of_many_racing_devices_exactly_one_keeps_the_game(start_server, player):
    nodes = [player, player.on(await start_server())]
    sockets = await asyncio.gather(*(nodes[n % 2].playing(f"device {n}") for n in range(8)))
    answers = await asyncio.gather(
        *(each.ask("turn", 1, 1, n, 1) for n, each in enumerate(sockets)), return_exceptions=True
    )
    (winner,) = (n for n, answer in enumerate(answers) if isinstance(answer, list))
    assert (await player.attempt())["events"] == [["turn", 1, 1, winner, 1]]


async def test_a_full_node_refuses_newcomers_with_1013_and_serves_the_rest(start_server):
    server = await start_server(CRITICAL_PATH_MAX_SOCKETS="2")
    first, second = [await (await server.player()).playing() for _ in range(2)]
    assert await (await dial(server)).close_code() == 1013
    await first.solve()
    await second.send("hello", {"protocol": 1})
    assert await second.close_code() == 4400
    await (await server.player()).playing()


async def test_a_drain_answers_what_was_sent_then_closes_with_1012(start_server, player):
    socket = await player.playing()
    net = await socket.play([["turn", seq, seq, 0, 1] for seq in range(1, 50)])
    await player.server.stop()
    assert await socket.close_code() == 1012
    assert (await player.on(await start_server()).playing()).board["seq"] == net[1]
