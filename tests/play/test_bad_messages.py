"""Junk, oversized, mistyped and out-of-order messages get their stated answer, and change nothing."""

import random

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from critical_path.engine.events import MAX_EVENTS, MAX_MS
from critical_path.server.accounts.sessions import COOKIE
from critical_path.server.play import actor
from tests.support.player import dial

JUNK = [
    b"",
    b"\xc1",
    b"\xdd\xff\xff\xff\xff",
    b"\x91" * 2000,
    b"\x91\xa1\xff",
    msgpack.packb(["ping", 1]) + b"\x00",
    "a text frame",
    *map(
        msgpack.packb,
        [
            None,
            [],
            [1, 2],
            {"turn": 1},
            [b"turn", 2, 5, 0, 1],
            ["turn", 2, 5, 0],
            ["turn", "2", 5, 0, 1],
            ["turn", 2, 5.5, 0, 1],
            ["turn", 2, 5, 0, True],
            ["turn", 2, 5, None, 1],
            ["pin", 2, 5, 0, 1],
            ["reset", 2],
            ["hint", [2], 5],
            ["ping"],
            ["ping", "now"],
            ["start"],
            ["start", {}],
            ["start", {"day": 20270510}],
            ["start", {"day": "2027-05-10", "puzzle": "a"}],
            ["start", {"day": "2027-05-10", "auto": "yes"}],
            ["hello", {"protocol": 1}],
        ],
    ),
]


async def test_junk_closes_with_4400_changes_nothing_and_disturbs_nobody(server, player):
    bystander = await (await server.player()).playing()
    await (await player.playing()).play([["turn", 1, 1, 0, 1]])
    for seq, frame in enumerate(JUNK, 1):
        socket = await player.playing()
        assert socket.board["events"] == [["turn", 1, 1, 0, 1]]
        await socket.connection.send(frame)
        assert await socket.close_code() == 4400, frame
        assert (await bystander.ask("turn", seq, seq, 0, 1))[:2] == ["net", seq]


async def test_seeded_noise_never_raises_on_the_server(player):
    noise = random.Random(7)
    for _ in range(60):
        frame = bytearray(msgpack.packb(noise.choice([["start", {"day": "2027-05-10"}], ["turn", 1, 5, 0, 1]])))
        frame[noise.randrange(len(frame))] = noise.randrange(256)
        socket = await player.playing()
        await socket.connection.send(frame)
        await socket.connection.close()
        assert socket.connection.close_code in (1000, 4400)


async def test_turns_sent_just_before_junk_are_still_answered(player):
    socket = await player.playing()
    await socket.send("turn", 1, 1, 0, 1)
    await socket.connection.send(b"\xc1")
    assert (await socket.receive())[:2] == ["net", 1]
    assert await socket.close_code() == 4400


@pytest.mark.parametrize("first", [("start", {"day": "2027-05-10"}), ("ping", 1), ("turn", 1, 1, 0, 1), ("hello", {})])
async def test_hello_must_come_first(server, first):
    socket = await dial(server)
    await socket.send(*first)
    assert await socket.close_code() == 4400


async def test_an_event_before_start_is_out_of_place(player):
    socket = await player.socket()
    assert await socket.ask("ping", 1) == ["pong"]
    await socket.send("turn", 1, 1, 0, 1)
    assert await socket.close_code() == 4400


async def test_a_socket_that_never_says_hello_is_closed(player, monkeypatch):
    greeted = await player.socket()
    monkeypatch.setattr(actor, "HELLO_WITHIN_S", 0.05)
    assert await (await dial(player.server)).close_code() == 4400
    assert await greeted.ask("ping", 1) == ["pong"]


async def test_another_protocol_closes_with_4426(server, player):
    socket = await dial(server)
    await socket.send("hello", {"protocol": 2, "token": player.token})
    assert await socket.close_code() == 4426


async def test_a_missing_or_wrong_token_closes_with_4401(server, player):
    for token in (None, "", "nonsense\0", player.token[:-4] + "AAAA"):
        socket = await dial(server)
        await socket.send("hello", {"protocol": 1, "token": token})
        assert await socket.close_code() == 4401


async def test_a_browser_may_leave_the_token_to_its_cookie(server, player):
    socket = await dial(server, origin=server.url, additional_headers={"cookie": f"a=b; {COOKIE}={player.token}"})
    assert (await socket.hello())["state"] == "ready"


async def test_only_the_games_own_origin_and_listed_hosts_may_connect(start_server):
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS="https://Host.example/")
    await dial(server, origin="https://host.example")
    for origin in ("https://stranger.example", "http://host.example", "null", f"{server.url}.stranger.example"):
        with pytest.raises(InvalidStatus, match="403"):
            await dial(server, origin=origin)


async def test_a_frame_of_4_kib_is_taken_and_one_byte_more_closes_with_1009(player):
    def ping_of(size):
        return msgpack.packb(["ping", 1, bytes(size - 10)])

    socket = await player.playing()
    assert len(ping_of(4096)) == 4096
    await socket.connection.send([ping_of(4096)[:100], ping_of(4096)[100:]])
    assert await socket.receive() == ["pong"]
    await socket.connection.send(ping_of(4097))
    assert await socket.close_code() == 1009


async def test_an_unknown_message_gets_an_error_and_the_socket_stays_open(player):
    socket = await player.playing()
    assert (await socket.ask("dance", 1))[1]["code"] == "unknown_message"
    assert (await socket.ask("turn", 1, 1, 0, 1))[0] == "net"


async def test_a_refused_event_gets_an_error_and_a_board_and_later_ones_are_dropped(player):
    socket = await player.playing()
    events = [["pin", 1, 100, 3, True]]
    await socket.play(events)
    for code, name, skip, *fields in [
        ("out_of_order", "turn", 1, 100, 0, 1),
        ("bad_event", "turn", 0, 99, 0, 1),
        ("bad_event", "turn", 0, MAX_MS + 1, 0, 1),
        ("bad_event", "turn", 0, 100, 25, 1),
        ("bad_event", "turn", 0, 100, -1, 1),
        ("bad_event", "turn", 0, 100, 2**64 - 1, 1),
        ("bad_event", "turn", 0, 100, 0, 0),
        ("bad_event", "turn", 0, 100, 0, 4),
        ("bad_event", "turn", 0, 100, 3, 1),
        ("bad_event", "pin", 0, 100, 25, True),
        ("bad_event", "reset", -99, 100),
    ]:
        seq = len(events) + 1
        await socket.send(name, seq + skip, *fields)
        await socket.send("turn", seq + 2, 100, 0, 1)
        assert (await socket.receive())[1]["code"] == code
        assert (await socket.until("board"))[1]["events"] == events
        events.append(["turn", seq, 100, 0, 1])
        assert (await socket.ask(*events[-1]))[:2] == ["net", seq]


async def test_an_attempt_holds_5000_events_and_no_more(player):
    socket = await player.playing()
    await socket.play([["turn", seq, seq, 0, 1] for seq in range(1, MAX_EVENTS + 1)])
    assert (await socket.ask("turn", MAX_EVENTS + 1, MAX_EVENTS, 0, 1))[1]["code"] == "too_many_events"
    assert len((await socket.until("board"))[1]["events"]) == MAX_EVENTS


async def test_a_socket_may_burst_6000_messages_refilled_at_20_a_second(player, monkeypatch):
    now = 1000.0
    monkeypatch.setattr(actor, "monotonic", lambda: now)
    socket = await player.playing()  # Two messages.
    for _ in range(5996):
        await socket.send("turn", 1, 1, 0, 1)
    await socket.send("ping", 1)
    await socket.until("pong")
    now += 1
    for _ in range(20):
        assert await socket.ask("ping", 1) == ["pong"]
    await socket.send("ping", 1)
    await socket.send("ping", 1)
    with pytest.raises(ConnectionClosed):
        for _ in range(2):
            await socket.receive()
    assert socket.connection.close_code == 4429


@pytest.mark.parametrize("day", ["2027-05-09", "2027-05-11", "20270510", "soon", ""])
async def test_any_day_but_today_is_over(player, day):
    socket = await player.socket()
    assert (await socket.ask("start", {"day": day}))[1]["code"] == "day_over"
    assert (await socket.ask("start", {"puzzle": day}))[1]["code"] == "no_such_puzzle"
