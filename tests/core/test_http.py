"""What every route shares."""

import asyncio

import asyncpg
import httpx2
import pytest
from msgspec import Struct
from starlette.applications import Starlette

from critical_path.server.accounts.sessions import COOKIE
from critical_path.server.errors import RefusalError, SignInNeededError
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import answer_error, api
from critical_path.server.play import routes
from critical_path.server.runtime import bounded_http
from tests.support.player import dial, refusal
from tests.support.server import OPS_TOKEN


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
        assert response.json()["error"]["message"].endswith("at `$.theme`")


async def test_any_type_of_field_gets_a_message_that_says_where_it_is_wrong():
    class Item(Struct):
        count: int

    class Order(Struct):
        items: list[Item]

    async def order(shop: int, body: Order):
        return {"total": shop + sum(item.count for item in body.items)}

    routes = api(ANYONE, {"POST /{shop}": order})
    transport = httpx2.ASGITransport(Starlette(routes=routes, exception_handlers={RefusalError: answer_error}))
    async with httpx2.AsyncClient(transport=transport, base_url="http://game") as http:
        assert (await http.post("/1", json={"items": [{"count": 2}]})).json() == {"total": 3}
        for path, item, said in (
            ("/1", {"count": "2"}, "$.items[0].count"),
            ("/1", 7, "$.items[0]"),
            ("/a", 7, "$.shop"),
        ):
            response = await http.post(path, json={"items": [item]})
            assert refusal(response) == (400, "bad_request")
            assert response.json()["error"]["message"].endswith(f"at `{said}`")


async def test_of_broken_foreign_keys_only_an_erased_players_asks_for_sign_in(server):
    with pytest.raises(SignInNeededError):
        await server.postgres.execute("INSERT INTO sessions VALUES ('', 'erased', now(), now())")
    with pytest.raises(asyncpg.ForeignKeyViolationError):
        await server.postgres.execute(
            "CREATE TEMP TABLE parts (id int PRIMARY KEY, whole int REFERENCES parts); INSERT INTO parts VALUES (1, 2)"
        )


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


@pytest.mark.slow
async def test_a_request_that_never_ends_does_not_keep_its_connection(start_server, monkeypatch):
    monkeypatch.setattr(bounded_http, "_ARRIVES_WITHIN_S", 0.3)
    server = await start_server()
    assert await answer_to(server, b"") == b""
    assert b"too_slow" in await answer_to(server, b"GET /healthz HT")
    assert (await answer_to(server, b"GET /healthz HTTP/1.1\r\n\r\nGET /hea")).count(b"200 OK") == 1
    assert b"too_slow" in await answer_to(server, b"POST /api/auth/login HTTP/1.1\r\ncontent-length: 9\r\n\r\n{")


@pytest.mark.parametrize(
    "framing",
    [
        b'content-length: 21\r\n\r\n{"day": "2027-05-10"}',
        b'transfer-encoding: chunked\r\n\r\n15\r\n{"day": "2027-05-10"}\r\n0\r\n\r\n',
    ],
)
async def test_a_client_that_offers_http2_as_java_does_is_served_with_its_body(server, player, framing):
    head = (
        "POST /api/attempts HTTP/1.1\r\nconnection: Upgrade, HTTP2-Settings, close\r\nupgrade: h2c\r\n"
        f"http2-settings: AAEAAEAAAAIAAAAB\r\nauthorization: Bearer {player.token}\r\n"
    )
    assert (await answer_to(server, head.encode() + framing)).startswith(b"HTTP/1.1 200")


async def test_a_body_behind_an_upgrade_that_is_not_made_is_never_read_as_a_request(server):
    inner = b"GET /healthz HTTP/1.1\r\n\r\n"
    head = b"POST /api/errors HTTP/1.1\r\nconnection: upgrade\r\nupgrade: websockets\r\ncontent-length: %d\r\n\r\n"
    assert await answer_to(server, head % len(inner) + inner) == b""


async def test_cookies_that_a_page_takes_do_not_stop_the_socket(server):
    headers = {"cookie": f"host={'a' * 60_000}; {COOKIE}={(await server.player()).token}"}
    assert (await server.http.get("/api/me", headers=headers)).is_success
    assert (await (await dial(server, additional_headers=headers)).hello())["state"] == "ready"


@pytest.mark.parametrize("prefix", ["", "/games/path"])
async def test_under_a_path_the_proxy_may_strip_it_or_not(start_server, prefix):
    server = await start_server(CRITICAL_PATH_PUBLIC_URL="http://example.com/games/path")
    answer = await server.http.post(f"{prefix}/api/auth/handoff", json={"token": server.handoff_token()})
    assert "Path=/games/path/;" in answer.headers["set-cookie"]
    socket = await dial(server, f"{prefix}/ws/play", origin="http://example.com")
    assert (await socket.hello(answer.json()["token"]))["state"] == "ready"


async def test_requests_are_counted_and_timed_by_the_routes_pattern(server, player):
    await player.me()
    for path in ("/api/practice/one/rating", "/api/practice/two/rating", "/no/such/thing"):
        await player.http.put(path)
    metrics = (await server.http.get("/metrics", headers={"authorization": f"Bearer {OPS_TOKEN}"})).text
    assert 'http_requests_total{route="PUT /api/practice/{puzzle}/rating",status="404"} 2.0' in metrics
    assert 'http_requests_total{route="other",status="404"} 1.0' in metrics
    assert 'http_request_seconds_count{route="GET /api/me"} 1.0' in metrics
