"""Signing in with a host's token."""

import asyncio
import base64
import hmac
import json
import logging

import jwt
import pytest

from tests.accounts.visitor import Visitor, all_of_postgres
from tests.support.player import refusal
from tests.support.server import HANDOFF_SECRET

REFUSED = (401, "bad_handoff")


async def hand_off(server, token):
    return await server.http.post("/api/auth/handoff", json={"token": token})


def signed_by_hand(claims, secret=HANDOFF_SECRET):
    """The library will not sign with an empty secret, or sign claims that it dislikes."""

    def encoded(raw):
        return base64.urlsafe_b64encode(raw).rstrip(b"=")

    signed = b".".join(encoded(json.dumps(part).encode()) for part in ({"alg": "HS256"}, claims))
    return (signed + b"." + encoded(hmac.digest(secret.encode(), signed, "sha256"))).decode()


@pytest.fixture
def claims(server):
    return {"sub": "user-1", "aud": "critical-path", "exp": server.clock.time() + 60, "jti": "once"}


async def test_a_subject_is_one_player_whose_name_follows_the_host(server):
    first = await server.player(sub="user-1")
    assert (await first.me())["player"] == {"id": first.id, "name": "Player", "local": False}
    await server.player(sub="user-1", name="Ada")
    again = await server.player(sub="user-1")
    assert (
        (await again.me())["player"] == (await first.me())["player"] == {"id": first.id, "name": "Ada", "local": False}
    )
    assert (await server.player(sub="USER-1")).id != first.id


async def test_a_hosts_player_is_apart_from_a_local_one_of_that_name(server, ada):
    assert (await server.player(sub="ada", name="ada")).id != ada.registered.json()["player"]["id"]
    await server.player(sub="bob", name="bob")
    assert (await Visitor(server).login("bob", "")).status_code == 401
    assert (await Visitor(server).register("bob")).status_code == 200


async def test_a_hosts_name_is_made_to_fit(server):
    for given, shown in (("x" * 500, "x" * 40), (" Ada\0\nKing ", "Ada King"), ("  ", "Player")):
        assert (await (await server.player(name=given)).me())["player"]["name"] == shown


async def test_a_token_works_once_over_two_nodes_at_once_and_after_redis_is_emptied(server, start_server):
    nodes, token = [server, await start_server()], server.handoff_token(exp=server.clock.time() + 330)
    answers = await asyncio.gather(*(hand_off(nodes[number % 2], token) for number in range(10)))
    assert sorted(answer.status_code for answer in answers) == [200] + [401] * 9
    await server.redis.call("FLUSHALL")
    server.clock.advance(seconds=360)
    await server.run_job("purge_accounts")
    assert "used already" in (await hand_off(server, token)).json()["error"]["message"]
    assert await server.postgres.fetchval("SELECT count(*) FROM sessions") == 1


async def test_clocks_may_differ_by_30_seconds_and_no_more(server):
    edges = [("exp", -30, -31), ("exp", 330, 331), ("nbf", 30, 31), ("iat", 30, 31)]
    for name, inside, outside in edges:
        await server.player(**{name: server.clock.time() + inside})
        assert refusal(await hand_off(server, server.handoff_token(**{name: server.clock.time() + outside}))) == REFUSED


@pytest.mark.filterwarnings("ignore:The HMAC key")
async def test_anything_else_is_401_and_spends_nothing(server, claims):
    changes = [{"aud": each} for each in ("another-app", "", 7, ["another-app"], "critical-path-2")]
    changes += [{"exp": each} for each in (str(claims["exp"]), True, None, [], float("nan"), float("inf"), 10**400)]
    changes += [{"sub": each} for each in ("", 7, None, "a\0", "\ud800", "x" * 513)]
    changes += [{"jti": each} for each in ("", 7, None, "\ud800")] + [{"name": 7}, {"name": {}}, {"nbf": "soon"}]
    tokens = [signed_by_hand(claims | change) for change in changes]
    tokens += [signed_by_hand({name: claims[name] for name in claims if name != left_out}) for left_out in claims]
    tokens += [signed_by_hand(claims, "another secret"), signed_by_hand([claims]), signed_by_hand(claims)[:-4]]
    tokens += [jwt.encode(claims, None, "none"), jwt.encode(claims, HANDOFF_SECRET, "HS512")]
    nested = base64.urlsafe_b64encode(b"[" * 30_000).decode()
    for token in [*tokens, "", "junk", "a.b.c", "é.é.é", f"{nested}.e30.e30", None, 7]:
        assert refusal(await hand_off(server, token)) == REFUSED, token
    for body in (b"", b"{", b"[]", b"{}"):
        assert refusal(await server.http.post("/api/auth/handoff", content=body)) == REFUSED
    assert await server.postgres.fetchval("SELECT count(*) FROM players") == 0
    assert (await hand_off(server, signed_by_hand(claims))).status_code == 200


async def test_with_no_secret_set_every_token_is_refused(start_server, claims):
    server = await start_server(CRITICAL_PATH_HANDOFF_SECRET="")
    for secret in ("", HANDOFF_SECRET):
        assert refusal(await hand_off(server, signed_by_hand(claims, secret))) == REFUSED


async def test_valid_hand_offs_are_never_limited(server):
    await Visitor(server).guess(11)
    for _ in range(25):
        await hand_off(server, "junk")
    answers = await asyncio.gather(*(hand_off(server, server.handoff_token(sub="user-1")) for _ in range(50)))
    assert len({answer.json()["player"]["id"] for answer in answers}) == 1


async def test_a_hand_off_is_one_call_to_postgres_and_none_to_redis(server, monkeypatch):
    calls = []
    for store, method in ((server.postgres, "connection"), (server.redis, "_connected")):
        real = getattr(store, method)

        def noted(*args, real=real, method=method):
            calls.append((asyncio.current_task().get_coro().__name__, method))
            return real(*args)

        monkeypatch.setattr(store, method, noted)
    await server.player()
    assert [method for task, method in calls if task != "keep_running"] == ["connection"]


async def test_a_daily_visitor_does_not_pile_up_sessions(server):
    visits = []
    for _ in range(25):
        server.clock.advance(days=1)
        visits.append(await server.player(sub="user-1"))
    assert [(await visit.http.get("/api/me")).status_code for visit in visits] == [401] * 5 + [200] * 20


async def test_a_token_reaches_no_log_and_no_table(server, caplog):
    caplog.set_level(logging.DEBUG, "critical_path")
    token = server.handoff_token()
    session = (await hand_off(server, token)).json()["token"]
    refused = await hand_off(server, token)
    seen = refused.text + await all_of_postgres(server) + "".join(str(vars(record)) for record in caplog.records)
    for secret in (token.rpartition(".")[2], session.partition(".")[2]):
        assert secret not in seen


async def test_an_old_secret_is_accepted_while_it_is_listed(start_server):
    new = {"CRITICAL_PATH_HANDOFF_SECRET": "a-newer-hand-off-secret-for-the-tests"}
    rotating = await start_server(**new, CRITICAL_PATH_OLD_HANDOFF_SECRETS=f"{'x' * 32}, {HANDOFF_SECRET}")
    assert (await hand_off(rotating, rotating.handoff_token())).is_success
    rotated = await start_server(**new)
    assert refusal(await hand_off(rotated, rotated.handoff_token())) == (401, "bad_handoff")


async def test_the_tile_keeps_a_session_only_for_the_user_whom_the_hosts_token_names(server):
    ada, bob = await server.player(sub="ada"), await server.player(sub="bob")
    for sub, player, is_kept in (("ada", ada, True), ("bob", bob, False)):
        visit = {"token": server.handoff_token(sub=sub), "session": ada.token}
        answer = (await server.http.post("/api/tile", json=visit)).json()
        assert (answer["me"]["player"]["id"], answer["token"] == ada.token) == (player.id, is_kept)
