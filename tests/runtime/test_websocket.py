"""What the game's socket must do for itself: keep alive, close, and drop a reader that does not read."""

import asyncio
import socket as sockets

import msgpack
import pytest

from critical_path.server.rate_limit import RateLimit
from critical_path.server.runtime import node, websocket
from tests.support.player import dial
from tests.support.server import eventually

HANDSHAKE = (
    "GET /ws/play HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass for the open sockets. Time passes for none otherwise. Ask for it before a server starts."""
    made = []
    # Compiled code calls its own methods directly, so only names in a module can be replaced.
    monkeypatch.setattr(node, "GameSockets", lambda *args: made.append(websocket.GameSockets(*args)) or made[-1])
    monkeypatch.setattr(websocket, "_TICK_S", 10**6)

    def let_pass(seconds):
        for _ in range(seconds // 5):
            for socket in list(made[-1].open):
                socket.tick(5)

    return let_pass


async def raw(server, request=HANDSHAKE):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    server.stack.callback(writer.close)
    writer.write(request.encode())
    return reader, writer, await reader.readuntil(b"\r\n\r\n")


async def test_a_silent_socket_is_pinged_and_then_dropped_after_60_seconds(wait, server):
    reader, _writer, _ = await raw(server)
    wait(60)
    assert await reader.readexactly(6) == b"\x89\x00" * 3
    assert len(server.services.connections) == 1
    wait(5)
    assert len(server.services.connections) == 0


async def test_a_socket_that_answers_pings_stays(wait, player):
    socket = await player.playing()
    for _ in range(6):
        wait(20)
        await (await socket.connection.ping())
    assert await socket.ask("ping", 1) == ["pong"]


async def test_the_timer_reaches_every_socket(start_server, monkeypatch):
    monkeypatch.setattr(websocket, "_SLICES", 2)
    monkeypatch.setattr(websocket, "_TICK_S", 1)
    monkeypatch.setattr(websocket, "_PING_EVERY_S", 1)
    server = await start_server()
    for reader, _writer, _ in [await raw(server) for _ in range(5)]:
        assert await reader.readexactly(2) == b"\x89\x00"


async def test_compression_is_declined_and_a_close_is_echoed(server):
    socket = await dial(server, compression="deflate")
    assert "sec-websocket-extensions" not in socket.connection.response.headers
    await socket.connection.close(1001)
    assert socket.connection.close_code == 1001


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [("AAAA==", "", 400), ("/ws/play", "/ws/other", 403), ("GET", "POST", 405)],
)
async def test_a_bad_handshake_gets_an_http_answer(server, old, new, status):
    *_, head = await raw(server, HANDSHAKE.replace(old, new))
    assert int(head.split()[1]) == status


async def test_another_version_of_websocket_is_told_which_one_is_spoken(server):
    *_, head = await raw(server, HANDSHAKE.replace("Version: 13", "Version: 8"))
    assert head.startswith(b"HTTP/1.1 426")
    assert b"\r\nSec-WebSocket-Version: 13\r\n" in head


async def test_a_close_between_fragments_is_echoed(server):
    reader, writer, _ = await raw(server)
    fragment, going_away = b"\x02\x81\0\0\0\0x", b"\x88\x82\0\0\0\0\x03\xe9"
    writer.write(fragment + going_away)
    assert await reader.read() == b"\x88\x02\x03\xe9"


async def test_a_reader_that_does_not_read_is_dropped_and_holds_up_nobody(server, player):
    server.services.limits.work = RateLimit(server.clock, 10**9, 1)  # Or it would be closed for asking.
    slow, other = await player.playing(), await (await server.player()).playing()
    await slow.play([["turn", seq, 90_000_000, 0, 1] for seq in range(1, 5001)])
    slow.connection.transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    slow.connection.transport.pause_reading()
    for _ in range(400):  # Each is answered with the whole log.
        await slow.connection.send(msgpack.packb(["turn", 5001, 90_000_000, 0, 1]))
    assert (await other.solve())["stars"] == 3

    async def dropped():
        return len(server.services.connections) == 1

    await eventually(dropped)
