"""Streaks on nodes whose clocks are wrong."""

import pytest

from tests.support.player import refusal


async def win_during_a_jump(server, sub, days):
    server.clock.skew(days=days)
    await (await server.player(sub=sub)).win(200_000)
    server.clock.skew()


@pytest.mark.parametrize("days", [2, 14, 400])
async def test_a_win_dated_ahead_leaves_the_streak_as_it_was(server, days):
    player = await server.player(sub="ada")
    await player.win_days(3)
    await win_during_a_jump(server, "ada", days)
    me = await player.me()
    assert (me["streak"], me["best_streak"], me["runs"]) == (3, 3, [["2027-05-10", "2027-05-12"]])
    server.clock.advance(days=1)
    await server.run_job("early_wins")
    assert (await player.win())["streak"] == 4


@pytest.mark.parametrize("plays", [True, False])
async def test_a_day_that_was_won_ahead_is_open_when_it_comes_and_counts_either_way(server, plays):
    await win_during_a_jump(server, "ada", 14)
    await server.run_job("early_wins")
    server.clock.advance(days=13)
    player = await server.player(sub="ada")
    await player.win()
    server.clock.advance(days=1)
    await server.redis.call("FLUSHALL")  # Its keys last for a day or so, by Redis's own clock.
    me = await player.me()
    assert (me["today"], me["streak"]) == (None, 1)
    if plays:
        result = await (await player.playing()).solve(50_000)
        assert (result["elapsed_ms"], result["streak"]) == (50_000, 2)
        assert refusal(await player.http.post("/api/attempts", json={"day": me["day"]})) == (409, "already_played")
    server.clock.advance(days=1)
    assert (await player.me())["streak"] == 2


async def test_a_node_that_is_behind_at_midnight_counts_the_new_days_win(server, player):
    await player.win_days(2)
    server.clock.set("2027-05-12T00:01:00")
    await player.win()
    server.clock.skew(minutes=-5)
    assert (await player.me())["streak"] == 3


@pytest.mark.parametrize("days", [-14, 14])
async def test_a_node_whose_clock_stays_wrong_reopens_no_day(server, days):
    player = await server.player(sub="ada")
    await player.win()
    server.clock.skew(days=days)
    await (await server.player()).win()
    await server.run_job("early_wins")
    assert await server.postgres.fetchval("SELECT count(*) FROM completions WHERE early") == 0
