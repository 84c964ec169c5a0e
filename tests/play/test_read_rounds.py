"""A busy node reads its sockets in rounds, and the turns of a round share one write."""

import socket
import struct

import pytest

from critical_path.server.runtime import read_rounds
from tests.support.player import dial, winning_events


@pytest.fixture
async def crowd(server, monkeypatch):
    monkeypatch.setattr(read_rounds, "_MIN_SOCKETS_TO_WAIT", 8)
    return [await (await server.player()).playing() for _ in range(8)]


@pytest.fixture
async def next_round(crowd, monkeypatch):
    """No more rounds come until the test calls this, so any answer before that did not depend on one."""
    usual, held = read_rounds.ReadRounds._wait_after, []

    def an_hour(rounds, reads, now):
        held.append(rounds)
        return 3600 if reads else 0

    def release():
        monkeypatch.setattr(read_rounds.ReadRounds, "_wait_after", usual)
        held[0]._round()

    monkeypatch.setattr(read_rounds.ReadRounds, "_wait_after", an_hour)
    assert await crowd[-1].ask("ping", 1) == ["pong"]
    return release


async def test_a_lone_turn_in_a_crowd_is_answered_and_so_is_all_that_follows(crowd):
    assert (await crowd[0].ask("turn", 1, 1, 0, 1))[:2] == ["net", 1]
    assert await crowd[0].ask("ping", 2) == ["pong"]
    assert (await crowd[1].ask("hint", 1, 1))[0] == "hint"
    for event in winning_events(crowd[2].board):
        await crowd[2].send(*event)
    await crowd[2].until("solved")


async def test_the_turns_and_pings_of_a_round_share_one_write(server, crowd, next_round, monkeypatch):
    redis, writes = server.services.redis, []
    write = redis.call_direct
    monkeypatch.setattr(redis, "call_direct", lambda *command: writes.append(command[2]) or write(*command))
    for message in (("turn", 1, 1, 0, 1), ("ping", 2), ("turn", 2, 3, 0, 1)):
        await crowd[0].send(*message)
    for each in crowd[1:4]:
        await each.send("turn", 1, 1, 0, 1)
    await server.http.get("/healthz")  # It is answered meanwhile, and by then the turns have been sent.
    next_round()
    assert [(await crowd[0].receive())[:2] for _ in range(3)] == [["net", 1], ["pong"], ["net", 2]]
    assert [(await each.receive())[0] for each in crowd[1:4]] == ["net"] * 3
    assert writes == [4]


async def test_a_hello_and_its_start_wait_for_no_round(server, player, next_round):
    joining = await dial(server)
    await joining.send(
        "hello", {"protocol": 1, "token": player.token, "start": {"day": server.clock.today().isoformat()}}
    )
    assert [(await joining.receive())[0] for _ in range(2)] == ["welcome", "board"]
    next_round()


async def test_a_turn_is_saved_though_its_socket_hung_up_before_the_round(player, crowd):
    leaving = await player.playing()
    await leaving.send("turn", 1, 1, 0, 1)
    await leaving.connection.close()
    assert (await player.playing()).board["seq"] == 1


async def test_a_socket_that_is_reset_between_rounds_leaves_and_harms_no_other(server, crowd, next_round):
    transport = crowd[0].connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    transport.abort()
    await crowd[1].send("turn", 1, 1, 0, 1)
    await server.http.get("/healthz")
    next_round()
    assert (await crowd[1].receive())[:2] == ["net", 1]
    assert len(server.services.connections) == 7


@pytest.mark.parametrize(("turns_a_second", "wait_ms"), [(25, 60), (500, 44), (1000, 22), (4400, 5), (50_000, 0)])
async def test_a_round_waits_for_about_22_turns_and_never_over_60_ms(monkeypatch, turns_a_second, wait_ms):
    monkeypatch.setattr(read_rounds, "_MIN_SOCKETS_TO_WAIT", 0)
    rounds = read_rounds.ReadRounds()
    step_s = max(0.01, 1 / turns_a_second)
    waits = [rounds._wait_after(round(turns_a_second * step_s), now=step * step_s) for step in range(1000)]
    rounds.close()
    assert 1000 * waits[-1] == pytest.approx(wait_ms, rel=0.05)
    assert max(waits) <= 0.06
