"""What one client can make a node hold or do over HTTP is bounded, and the bound falls on that client alone."""

import asyncio
import secrets
from collections import Counter

import pytest

from critical_path.server.accounts import sessions
from critical_path.server.http import guard
from critical_path.server.rate_limit import RateLimit
from critical_path.server.runtime import bounded_http
from tests.accounts.visitor import Visitor
from tests.support.player import refusal
from tests.support.server import HandClock, eventually

pytestmark = pytest.mark.slow


async def begin(server, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    server.stack.callback(writer.close)
    writer.write(request)
    return reader


def half_a_login(sent, address="192.0.2.1"):
    head = f"POST /api/auth/login HTTP/1.1\r\nx-forwarded-for: {address}\r\ncontent-length: 200000\r\n\r\n"
    return head.encode() + b" " * sent


async def what_is_left(reader):
    try:
        return await reader.read()
    except ConnectionResetError:
        return b""


def test_a_rate_limit_refills_evenly_and_outlives_a_clock_that_jumps_and_comes_back():
    clock = HandClock()
    limit = RateLimit(clock, 10, 100)
    assert [limit.allows("ada", 5) for _ in range(3)] == [True, True, False]
    assert (limit.wait_s("ada"), limit.wait_s("bea")) == (10, 0)
    clock.advance(days=14)
    assert limit.allows("ada", 10)
    clock.advance(days=-14)
    assert limit.allows("ada")


async def test_a_flood_from_one_account_holds_few_connections_and_gets_429(server):
    greedy, other = [await server.player(sub="greedy") for _ in range(2)], await server.player()
    statuses = Counter()

    async def ask(player):
        statuses.update([(await player.http.get("/api/me")).status_code])

    async def the_rest_are_refused():
        return statuses[429] == 20

    async with server.postgres.transaction(60) as connection:
        await connection.execute("LOCK completions")
        flood = asyncio.gather(*(ask(greedy[n % 2]) for n in range(sessions._MOST_IN_FLIGHT + 20)))
        await eventually(the_rest_are_refused)
        assert (await other.get("/api/reminder"))["enabled"] is False
        assert await connection.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted") == sessions._AT_ONCE
    await flood
    assert statuses == {200: sessions._MOST_IN_FLIGHT, 429: 20}


async def test_requests_run_out_for_a_player_and_not_for_a_stranger_who_claims_their_id(server, player):
    server.services.sessions._requests = RateLimit(server.clock, 3, 60)
    for _ in range(5):
        forged = {"authorization": f"Bearer {player.id}.{secrets.token_urlsafe(32)}"}
        assert refusal(await server.http.get("/api/me", headers=forged)) == (401, "sign_in_needed")
    assert [(await player.http.get("/api/me")).status_code for _ in range(4)] == [200, 200, 200, 429]
    await (await server.player()).me()


async def test_right_passwords_run_out_for_that_account_alone(start_server, monkeypatch):
    monkeypatch.setattr("critical_path.server.accounts.local._HASHES", 2)
    server = await start_server()
    for name in ("ada", "bea"):
        await Visitor(server).register(name)
    assert [(await Visitor(server).login("ada")).status_code for _ in range(3)] == [200, 200, 429]
    assert (await Visitor(server).login("bea")).status_code == 200


async def test_unfinished_bodies_past_an_addresss_bytes_are_refused_oldest_first(server):
    elsewhere = await begin(server, half_a_login(150_000, "192.0.2.2"))
    readers = [await begin(server, half_a_login(150_000)) for _ in range(guard._MOST_UNFINISHED_BYTES // 150_000 + 1)]
    assert (await readers[0].readline()).startswith(b"HTTP/1.1 429")
    await server.player()
    assert not [reader for reader in (elsewhere, readers[-1]) if reader._buffer]


async def test_large_requests_that_arrive_in_one_moment_are_refused_past_an_addresss_bytes(server, monkeypatch):
    monkeypatch.setattr(bounded_http, "_MOST_READ_BYTES", 100_000)
    request = b"POST /api/auth/login HTTP/1.1\r\ncontent-length: 20000\r\n\r\n" + b" " * 20_000
    links = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(8)]
    await server.player()  # By now the server has accepted them all.
    for _, writer in links:
        server.stack.callback(writer.close)
        writer.write(request)
    assert Counter([(await reader.readline()).split()[1] for reader, _ in links]) == {b"400": 4, b"429": 4}
    assert (await (await begin(server, request)).readline()).split()[1] == b"400"


async def test_slow_bodies_past_an_addresss_count_are_refused(start_server, monkeypatch):
    monkeypatch.setattr(guard, "_SLOW_AFTER_S", 0.01)
    monkeypatch.setattr(guard, "_MOST_SLOW_BODIES", 2)
    server = await start_server()
    readers = [await begin(server, half_a_login(0)) for _ in range(3)]
    answered, _ = await asyncio.wait(
        [asyncio.create_task(each.readline()) for each in readers], return_when="FIRST_COMPLETED"
    )
    assert [task.result()[:12] for task in answered] == [b"HTTP/1.1 429"]


@pytest.mark.parametrize(("bound", "most"), [("_MOST_WAITING", 3), ("_MOST_WAITING_BYTES", 100_000)])
async def test_unfinished_heads_make_way_for_a_prompt_request(start_server, monkeypatch, bound, most):
    monkeypatch.setattr(bounded_http, bound, most)
    server = await start_server()
    readers = [await begin(server, b"GET /healthz HTTP/1.1\r\nx: " + b"a" * 30_000) for _ in range(4)]
    assert await what_is_left(readers[0]) == b""
    await server.player()


async def test_a_long_pipeline_is_cut_off_and_a_short_one_is_answered(server):
    request = b"GET /healthz HTTP/1.1\r\n\r\n"
    assert (await what_is_left(await begin(server, request * 1000))).count(b"200 OK") < 20
    short = await begin(server, request * 9 + b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n")
    assert (await short.read()).count(b"200 OK") == 10


async def test_a_node_with_too_much_in_flight_says_busy_and_stays_alive(server, player, monkeypatch):
    monkeypatch.setattr(guard, "_MOST_IN_FLIGHT", 0)
    assert refusal(await player.http.get("/api/me")) == (503, "busy")
    assert (await server.http.get("/readyz")).json()["status"] == "ok"


async def test_hand_offs_from_one_address_are_not_limited(server):
    tokens = [server.handoff_token() for _ in range(300)]
    answers = await asyncio.gather(*(server.http.post("/api/auth/handoff", json={"token": each}) for each in tokens))
    assert {answer.status_code for answer in answers} == {200}
