"""What one client can make a node hold or do over HTTP is bounded, and the bound falls on that client alone."""

import asyncio
import secrets
from collections import Counter

import pytest

from critical_path.server.http import fair_share, guard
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
        flood = asyncio.gather(*(ask(greedy[n % 2]) for n in range(fair_share.MOST_REQUESTS + 20)))
        await eventually(the_rest_are_refused)
        assert (await other.get("/api/reminder"))["enabled"] is False
        assert await connection.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted") == 3
    await flood
    assert statuses == {200: fair_share.MOST_REQUESTS, 429: 20}


async def test_requests_run_out_for_a_player_and_not_for_a_stranger_who_claims_their_id(server, player):
    server.services.limits.work = RateLimit(server.clock, 3, 60)
    for _ in range(5):
        forged = {"authorization": f"Bearer {player.id}.{secrets.token_urlsafe(32)}"}
        assert refusal(await server.http.get("/api/me", headers=forged)) == (401, "sign_in_needed")
    assert [(await player.http.get("/api/me")).status_code for _ in range(4)] == [200, 200, 200, 429]
    await (await server.player()).me()


async def test_right_passwords_run_out_for_that_account_alone(server):
    server.services.limits.work = RateLimit(server.clock, 2 * fair_share.PASSWORD, 60)
    for name in ("ada", "bea"):
        await Visitor(server).register(name)
    assert [(await Visitor(server).login("ada")).status_code for _ in range(3)] == [200, 200, 429]
    assert (await Visitor(server).login("bea")).status_code == 200


async def test_unknown_tokens_from_150_connections_cost_a_player_at_that_address_no_request(server, player):
    answers = Counter()

    async def guess():
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        server.stack.callback(writer.close)
        while True:
            token = f"{secrets.token_hex(12)}.{secrets.token_urlsafe(32)}"
            writer.write(f"GET /api/me HTTP/1.1\r\nauthorization: Bearer {token}\r\n\r\n".encode())
            answers[(await reader.readuntil(b"}}")).split()[1]] += 1

    async def under_way():
        return server.services.limits.is_often_refused("127.0.0.1")

    guessing = [asyncio.create_task(guess()) for _ in range(150)]
    await eventually(under_way)
    assert [(await player.http.get("/api/me")).status_code for _ in range(8)] == [200] * 8
    assert (await (await player.playing()).solve())["stars"] == 3
    for task in guessing:
        task.cancel()
    assert answers.keys() == {b"401"}


async def held(server, request):
    """Begins a request, and returns once the server has read it."""
    reader = await begin(server, request)
    await server.http.get("/healthz")
    return reader


async def test_past_its_bytes_an_address_loses_its_oldest_unfinished_body_and_no_other(start_server, monkeypatch):
    monkeypatch.setattr(bounded_http, "_BYTES_FOR_ADDRESS", 1_350_000)
    server = await start_server()
    elsewhere = await held(server, half_a_login(150_000, "192.0.2.2"))
    readers = [await held(server, half_a_login(150_000)) for _ in range(3)]
    assert (await readers[0].readline()).startswith(b"HTTP/1.1 429")
    assert (await Visitor(server, "192.0.2.1").register()).status_code == 200
    assert not [reader for reader in (elsewhere, *readers[1:]) if reader._buffer]


async def test_refusals_that_are_held_back_keep_none_of_their_bodies(start_server, monkeypatch):
    monkeypatch.setattr(bounded_http, "_BYTES_FOR_ADDRESS", 1_000_000)
    server = await start_server()
    server.services.limits.refusals.charge("127.0.0.1", 10_000)
    request = b"POST /api/receipts HTTP/1.1\r\ncontent-length: 100000\r\n\r\n" + b" " * 100_000
    readers = [await held(server, request) for _ in range(8)]
    assert [(await reader.readline()).split()[1] for reader in readers] == [b"401"] * 8


async def test_a_node_short_of_memory_takes_it_from_the_address_that_holds_most(start_server, monkeypatch):
    monkeypatch.setattr(bounded_http, "_BYTES_IN_ALL", 1_350_000)
    server = await start_server()
    first, *greedy, last = [await held(server, half_a_login(110_000, f"192.0.2.{n}")) for n in (1, 2, 2, 3)]
    assert (await greedy[0].readline()).startswith(b"HTTP/1.1 429")
    assert not [reader for reader in (first, greedy[1], last) if reader._buffer]


@pytest.mark.parametrize("sent", [b"", b"GET /healthz HTTP/1.1\r\nx: " + b"a" * 3000], ids=["idle", "half a head"])
async def test_waiting_connections_make_way_for_a_prompt_request(start_server, monkeypatch, sent):
    monkeypatch.setattr(bounded_http, "_BYTES_FOR_ADDRESS", 100_000)
    server = await start_server()
    readers = [await begin(server, sent) for _ in range(30)]
    assert b"200 OK" not in await what_is_left(readers[0])
    await server.player()


async def test_a_long_pipeline_is_cut_off_and_a_short_one_is_answered(server):
    request = b"GET /healthz HTTP/1.1\r\n\r\n"
    assert (await what_is_left(await begin(server, request * 1000))).count(b"200 OK") < 20
    short = await begin(server, request * 9 + b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n")
    assert (await short.read()).count(b"200 OK") == 10


async def test_a_busy_node_refuses_the_address_that_fills_it_and_serves_another(server, player, monkeypatch):
    monkeypatch.setattr(guard, "_MOST_IN_FLIGHT", 5)
    for _ in range(5):
        await held(server, half_a_login(0))
    assert refusal(await Visitor(server, "192.0.2.1").register()) == (503, "busy")
    await player.me()
    assert (await server.http.get("/readyz")).json()["status"] == "ok"


async def test_hand_offs_from_one_address_are_not_limited(server):
    tokens = [server.handoff_token() for _ in range(300)]
    answers = await asyncio.gather(*(server.http.post("/api/auth/handoff", json={"token": each}) for each in tokens))
    assert {answer.status_code for answer in answers} == {200}
