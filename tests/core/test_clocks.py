"""Nodes whose clocks differ, and a clock that jumps ahead and comes back. Postgres's stays right."""

import pytest

from tests.accounts.visitor import Visitor
from tests.analytics.stand_in import granted, kept, send
from tests.support.player import refusal, winning_events
from tests.support.server import OPS_TOKEN, eventually


async def test_a_game_begun_after_midnight_goes_on_at_a_node_that_is_behind(server, player):
    server.clock.set("2027-05-11 00:00:20")
    await (await player.playing()).play([["turn", 1, 1, 0, 1]])
    grant = granted(server)
    server.clock.skew(minutes=-3)
    socket = await player.playing(day="2027-05-11")
    assert socket.board["seq"] == 1
    assert (await socket.solve())["day"] == "2027-05-11"
    assert (await send(player, grant))["rejected"] == []
    assert len(await kept(server)) == 1


@pytest.mark.parametrize(("now", "skew"), [("2027-05-11 00:00:20", -3), ("2027-05-10 23:59:20", 3)])
async def test_the_day_that_postgres_has_can_be_begun_at_a_node_that_differs(server, player, now, skew):
    server.clock.set(now)
    server.clock.skew(minutes=skew)
    assert (await player.attempt(day=now[:10]))["day"] == now[:10]


@pytest.mark.parametrize("now", ["2027-05-10 12:00", "2027-05-10 23:59:50"])
async def test_tomorrow_is_refused_with_the_reason(server, player, now):
    server.clock.set(now)
    response = await player.http.post("/api/attempts", json={"day": "2027-05-11"})
    assert refusal(response) == (409, "day_over")
    assert "has not begun" in response.json()["error"]["message"]


@pytest.mark.slow
@pytest.mark.parametrize("days", [14, 400])
async def test_a_jump_ahead_and_back_costs_no_session_sign_in_receipt_or_event(server, player, days):
    ada = Visitor(server)
    await ada.register()
    view, grant = await player.attempt(), granted(server)
    server.clock.skew(days=days)
    assert (await Visitor(server).login(password="not this one")).status_code == 401
    assert (await Visitor(server).login()).status_code == 200
    await server.run_job("purge_accounts")
    assert (await player.receipt(view, winning_events(view))).json()["day"] == "2027-05-10"
    assert (await send(player, grant))["rejected"] == []
    server.clock.skew()
    assert (await ada.http.get("/api/me")).status_code == 200
    assert (await Visitor(server).login()).status_code == 200
    assert (await player.me())["streak"] == 1


async def test_a_win_that_a_clock_ahead_left_in_redis_is_swept_up_when_it_is_back(server, player):
    socket = await player.playing()
    await socket.solve()
    await server.postgres.execute("DELETE FROM completions")
    await server.redis.call(
        "ZADD", "cp1:uncommitted", server.clock.time() + 86_400 * 14, f"owner {player.id}.d.2027-05-10"
    )
    await server.run_job("sweep")
    assert await server.postgres.fetchval("SELECT route FROM completions") == "recovery"


async def test_a_session_that_a_node_behind_ends_is_closed_on_the_others(start_server, server, player):
    socket = await player.on(other := await start_server()).socket()
    server.clock.skew(minutes=-5)
    await player.http.post("/api/auth/logout")
    server.clock.skew()
    await other.run_job("ended_sessions")
    assert await socket.close_code() == 4401


async def test_a_node_shows_how_far_its_clock_is_from_postgress(server):
    server.clock.skew(seconds=-90)

    async def shown():
        await server.run_job("clock")
        metrics = await server.http.get("/metrics", headers={"authorization": f"Bearer {OPS_TOKEN}"})
        return "critical_path_clock_difference_seconds -90.0" in metrics.text

    await eventually(shown)
