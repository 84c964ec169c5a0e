"""Sessions: their cookies, the pages that may use them, and how they end."""

from http.cookies import SimpleCookie

import pytest

from critical_path.server.accounts import purge
from tests.accounts.visitor import PASSWORD, Visitor, player_of
from tests.support.player import refusal

HOST = "https://app.example.com"


@pytest.mark.parametrize(
    ("env", "headers", "secure"),
    [
        ({}, {}, False),
        ({}, {"x-forwarded-proto": "https"}, True),
        ({"CRITICAL_PATH_TRUSTED_PROXIES": "10.0.0.0/8"}, {"x-forwarded-proto": "https"}, True),
        ({"CRITICAL_PATH_PUBLIC_URL": "https://play.example.com"}, {}, True),
    ],
)
async def test_cookies_are_httponly_and_samesite_and_on_https_secure(start_server, env, headers, secure):
    server = await start_server(**env)
    visitor = Visitor(server, **headers)
    answers = [await visitor.register(), await visitor.post("handoff", token=server.handoff_token())]
    cookies = [
        each for a in answers for line in a.headers.get_list("set-cookie") for each in SimpleCookie(line).values()
    ]
    assert [each.key for each in cookies] == ["critical_path_session", "critical_path_device", "critical_path_session"]
    assert {(each["httponly"], each["samesite"], bool(each["secure"])) for each in cookies} == {(True, "lax", secure)}


async def test_another_origin_can_change_nothing(server, ada):
    posts = ("register", "login", "recover", "handoff", "logout", "logout-everywhere", "password", "recovery-code")
    changes = [("POST", f"/api/auth/{route}") for route in posts]
    changes += [("DELETE", "/api/me"), ("PUT", "/api/reminder"), ("POST", "/api/reminder/devices")]
    body = {"name": "bob", "password": PASSWORD, "new_password": "brand new"}
    for origin in ("https://other.example.com", "null", "http://127.0.0.1", f"{server.url}.example.com"):
        for method, path in changes:
            response = await ada.http.request(method, path, json=body, headers={"origin": origin})
            assert refusal(response) == (403, "bad_origin"), (origin, path)
    assert await ada.is_signed_in()
    assert (await Visitor(server, origin=server.url).login()).status_code == 200


async def test_only_a_listed_host_may_call_from_its_own_page(start_server):
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=HOST)
    asked = {"access-control-request-method": "POST", "access-control-request-headers": "authorization, content-type"}
    preflight = await server.http.options("/api/auth/handoff", headers=asked | {"origin": HOST})
    signed_in = await Visitor(server, origin=HOST).post("handoff", token=server.handoff_token())
    for response in (preflight, signed_in):
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, HOST)
    other = {"origin": "https://other.example.com"}
    for response in (
        await server.http.options("/api/auth/handoff", headers=asked | other),
        await player_of(server, signed_in).http.get("/api/me/export", headers=other),
    ):
        assert "access-control-allow-origin" not in response.headers


async def test_signing_out_ends_this_session_and_its_socket_and_no_other(server, ada):
    here, laptop = player_of(server, ada.registered), player_of(server, await Visitor(server).login())
    socket, other_socket = await here.socket(), await laptop.socket()
    assert (await ada.post("logout")).status_code == 200
    assert await socket.close_code() == 4401
    assert "critical_path_session" not in ada.http.cookies
    assert refusal(await here.http.get("/api/me")) == (401, "sign_in_needed")
    assert await other_socket.ask("ping", 0) == ["pong"]
    assert (await here.http.post("/api/auth/logout")).status_code == 200


async def test_signing_out_everywhere_closes_sockets_on_every_node(server, start_server, ada):
    other_node = await start_server()
    near = await player_of(server, ada.registered).socket()
    laptop = player_of(other_node, await Visitor(other_node).login())
    far, bystander = await laptop.playing(), await (await other_node.player()).playing()
    assert (await ada.post("logout-everywhere")).status_code == 200
    assert (await near.close_code(), await far.close_code()) == (4401, 4401)
    assert (await laptop.http.get("/api/me")).status_code == 401
    assert await bystander.ask("ping", 0) == ["pong"]
    assert refusal(await ada.post("logout-everywhere")) == (401, "sign_in_needed")


async def test_signing_in_and_out_need_no_redis(start_server, redis_link):
    server = await start_server(REDIS_URL=redis_link.url)
    redis_link.refuse()
    visitor = Visitor(server)
    player = player_of(server, await visitor.register())
    assert (await visitor.post("logout-everywhere")).status_code == 200
    assert (await player.http.get("/api/me")).status_code == 401


async def test_a_session_lasts_a_year(server, ada):
    server.clock.advance(days=364)
    assert await ada.is_signed_in()
    server.clock.advance(days=1)
    assert not await ada.is_signed_in()


async def test_the_purge_takes_what_has_run_out_and_nothing_else(server, ada, monkeypatch):
    async def counts():
        await server.run_job("purge_accounts")
        tables = ("sessions", "used_handoffs", "rate_limits", "revoked_sessions")
        return [await server.postgres.fetchval(f"SELECT count(*) FROM {table}") for table in tables]

    monkeypatch.setattr(purge, "_BATCH", 2)
    players = [await server.player() for _ in range(5)]
    await players[0].http.post("/api/auth/logout")
    await Visitor(server).guess(1)
    assert await counts() == [5, 5, 3, 1]  # A registration, and a guess's account and address.
    server.clock.advance(days=2)
    assert await counts() == [5, 0, 0, 0]
    server.clock.advance(days=364)
    assert await counts() == [0, 0, 0, 5]
    server.clock.advance(days=1)
    assert await counts() == [0, 0, 0, 0]


async def test_a_session_that_ends_by_age_has_its_sockets_closed_on_every_node(server, start_server):
    oldest = await server.player(sub="ada")
    sockets = [await oldest.socket(), await oldest.on(await start_server()).socket()]
    server.clock.advance(days=1, seconds=1)
    for _ in range(20):
        newest = await server.player(sub="ada")
    assert [await socket.close_code() for socket in sockets] == [4401, 4401]
    socket = await newest.socket()
    server.clock.advance(days=365)
    await server.run_job("purge_accounts")
    assert await socket.close_code() == 4401


async def test_a_users_sessions_in_one_browser_end_together_and_no_others(server):
    async def hand_off(sub, agent, visitor=None, **body):
        visitor = visitor or Visitor(server, **{"user-agent": agent})
        return player_of(server, await visitor.post("handoff", token=server.handoff_token(sub=sub), **body))

    async def signed_in(*players):
        return [(await player.http.get("/api/me")).is_success for player in players]

    key, laptop = "k" * 32, Visitor(server, **{"user-agent": "laptop"})
    here = [await hand_off("ada", "laptop", browser=each) for each in (key, key, "")]
    others = [
        await hand_off("ada", "laptop", browser="another key".ljust(32)),
        await hand_off("ada", "laptop"),
        await hand_off("ada", "phone", browser=""),
        await hand_off("bea", "laptop", browser=""),
    ]
    socket = await here[1].playing()
    for guess in ("", "laptop", "x" * 32):
        assert (await laptop.post("logout-browser", browser=guess)).json() == {}
    assert all(await signed_in(*here))
    await laptop.post("logout-browser", browser=key)
    assert (await socket.close_code(), await signed_in(*here)) == (4401, [False] * 3)

    tabs = [await hand_off("ada", "laptop", laptop, browser="") for _ in range(2)]
    assert all(await signed_in(*tabs))
    await hand_off("cy", "laptop", laptop, browser="")
    assert (await signed_in(*tabs), await signed_in(*others)) == ([False] * 2, [True] * 4)


@pytest.mark.parametrize("line", ["GET /api/me", "GET /api/me/export", "DELETE /api/me", "POST /api/auth/logout"])
async def test_a_request_that_names_another_player_than_the_sessions_is_refused(server, player, line):
    shown = await server.player()
    assert refusal(await player.http.request(*line.split(), headers={"critical-path-player": shown.id})) == (
        409,
        "wrong_player",
    )
    assert (await player.http.request(*line.split(), headers={"critical-path-player": player.id})).is_success


async def test_a_token_in_its_own_header_leaves_authorization_to_a_proxy(server, player):
    answer = await server.http.get("/api/me", headers={"critical-path-token": player.token}, auth=("staff", "door"))
    assert answer.json()["player"]["id"] == player.id
