"""Turns are batched into one write, and nothing that a player waits for is held up by that."""

import pytest

from critical_path.server.play import group_commit
from tests.support.player import winning_events


@pytest.fixture
async def crowd(server, monkeypatch):
    monkeypatch.setattr(group_commit, "_MIN_PLAYERS_TO_BATCH", 8)
    return [await (await server.player()).playing() for _ in range(8)]


@pytest.fixture
def endless(monkeypatch):
    """A batch's wait never runs out, so any answer that comes did not depend on that."""
    monkeypatch.setattr(group_commit, "_LONGEST_WAIT_S", 3600)


async def send_and_be_read(socket, *message):
    await socket.send(*message)
    await (await socket.connection.ping())


async def test_a_lone_turn_in_a_crowd_is_answered_when_its_batch_has_waited(crowd):
    assert (await crowd[0].ask("turn", 1, 1, 0, 1))[:2] == ["net", 1]
    assert await crowd[0].ask("ping", 2) == ["pong"]


async def test_one_players_many_sockets_make_nobody_wait(server, player, endless, monkeypatch):
    monkeypatch.setattr(group_commit, "_MIN_PLAYERS_TO_BATCH", 8)
    idle = [await player.socket() for _ in range(10)]
    assert (await (await (await server.player()).playing()).ask("turn", 1, 1, 0, 1))[:2] == ["net", 1]
    assert await idle[0].ask("ping", 1) == ["pong"]


async def test_turns_and_pings_share_one_write_once_half_of_the_players_wait(server, crowd, endless, monkeypatch):
    redis, writes = server.services.redis, []
    write = redis.call_direct
    monkeypatch.setattr(redis, "call_direct", lambda *command: writes.append(command[2]) or write(*command))
    for message in (("turn", 1, 1, 0, 1), ("ping", 2), ("turn", 2, 3, 0, 1)):
        await send_and_be_read(crowd[0], *message)
    await send_and_be_read(crowd[1], "ping", 1)
    for socket in crowd[2:4]:
        await send_and_be_read(socket, "turn", 1, 1, 0, 1)
    assert [(await crowd[0].receive())[:2] for _ in range(3)] == [["net", 1], ["pong"], ["net", 2]]
    assert [(await socket.receive())[0] for socket in crowd[1:4]] == ["pong", "net", "net"]
    assert writes == [4]


async def test_a_start_a_hint_and_a_win_do_not_wait(player, crowd, endless):
    await send_and_be_read(crowd[0], "turn", 1, 1, 0, 1)
    socket = await player.playing()
    assert (await crowd[1].ask("hint", 1, 1))[0] == "hint"
    for event in winning_events(socket.board):
        await socket.send(*event)
    await socket.until("solved")


async def test_the_turn_of_a_socket_that_leaves_is_saved_at_once(player, crowd, endless):
    socket = await player.playing()
    await socket.send("turn", 1, 1, 0, 1)
    await socket.connection.close()
    assert (await player.playing()).board["seq"] == 1


async def test_a_batch_that_is_worth_a_write_waits_only_the_short_time(crowd, endless, monkeypatch):
    monkeypatch.setattr(group_commit, "_WORTH_A_WRITE", 2)
    monkeypatch.setattr(group_commit, "_SHORT_WAIT_S", 0)
    for socket in crowd[:2]:
        await send_and_be_read(socket, "turn", 1, 1, 0, 1)
    assert [(await socket.receive())[0] for socket in crowd[:2]] == ["net", "net"]
