"""What every route shares."""

import asyncio

import pytest

from critical_path.server.core import http
from critical_path.server.play import routes
from critical_path.server.runtime import node
from tests.support.player import refusal


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 100_000, b'{"a":' + b"9" * 5000 + b"}"], ids=len
)
async def test_a_body_that_is_no_json_object_is_refused(player, body):
    assert refusal(await player.http.post("/api/receipts", content=body)) == (400, "bad_request")


async def test_json_saved_with_a_byte_order_mark_reads_like_any_other(player):
    for encoding in ("utf-8-sig", "utf-16"):
        assert (await player.http.post("/api/attempts", content='{"day": "2027-05-10"}'.encode(encoding))).is_success


async def test_a_body_past_256_kib_is_refused_with_or_without_a_length(player):
    async def chunks():
        for _ in range(257):
            yield b" " * 1024

    body = b'{"day": "2027-05-10"}'.ljust(256 * 1024)
    assert (await player.http.post("/api/attempts", content=body)).is_success
    assert refusal(await player.http.post("/api/attempts", content=body + b" ")) == (413, "too_large")
    assert refusal(await player.http.post("/api/attempts", content=chunks())) == (413, "too_large")


async def test_text_that_postgres_cannot_hold_is_refused_by_name(player):
    for body in (b'{"theme": "a\\u0000"}', b'{"theme": "\\ud800"}'):
        response = await player.http.put("/api/me/theme", content=body)
        assert response.json()["error"]["message"] == "theme holds a character that is not text."


async def test_unknown_routes_and_methods_are_refused_in_the_same_shape(server):
    assert refusal(await server.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(await server.http.get("/api/receipts")) == (405, "method_not_allowed")


async def test_a_fault_of_ours_is_logged_and_shows_nothing_of_itself(player, monkeypatch, logged_errors):
    monkeypatch.setattr(routes, "Start", lambda *_, **__: 1 / 0)
    response = await player.http.post("/api/attempts", json={"day": "2027-05-10"})
    assert refusal(response) == (500, "server_error")
    assert response.headers["connection"] == "close"
    assert "zero" not in response.text.lower()
    assert [record.exc_info[0] for record in logged_errors] == [ZeroDivisionError]
    logged_errors.clear()


async def answer_to(server, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    server.stack.callback(writer.close)
    writer.write(request)
    return await reader.read()


async def test_a_head_past_64_kib_is_refused_before_it_ends(server):
    assert (await answer_to(server, b"GET /healthz HTTP/1.1\r\nx: ".ljust(64 * 1024 + 1, b"a"))).startswith(
        b"HTTP/1.1 431"
    )


async def test_a_request_that_never_ends_does_not_keep_its_connection(start_server, monkeypatch):
    monkeypatch.setattr(node, "_KEEP_ALIVE_S", 0.5)
    monkeypatch.setattr(http, "_BODY_WITHIN_S", 0.1)
    server = await start_server()
    assert await answer_to(server, b"") == await answer_to(server, b"GET /healthz HT") == b""
    assert (await answer_to(server, b"GET /healthz HTTP/1.1\r\n\r\nGET /hea")).count(b"200 OK") == 1
    assert b"too_slow" in await answer_to(server, b"POST /api/auth/login HTTP/1.1\r\ncontent-length: 9\r\n\r\n{")
