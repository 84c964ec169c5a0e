"""The counts behind a rank, held to Postgres's own PERCENT_RANK()."""

import asyncio
import random
from datetime import date

import pytest

from tests.support.wins import played, record, record_in

DAY = date(2027, 5, 10)
PERCENT_RANKS = """
SELECT player, percent_rank() OVER (ORDER BY elapsed_ms / 1000 DESC) AS share FROM completions
WHERE day = $1 AND NOT excluded AND elapsed_ms >= 2500
"""


async def add_players(server, count):
    await server.postgres.execute(
        "INSERT INTO players (id, name, created_at) SELECT n::text, 'P', now() FROM generate_series(1, $1) AS n", count
    )
    return [str(n) for n in range(1, count + 1)]


@pytest.mark.parametrize("seed", range(3))
async def test_the_percentile_equals_percent_rank_through_ties_exclusions_and_erasures(server, seed):
    luck, sql = random.Random(seed), server.postgres.execute
    players = await add_players(server, 80)
    edges = [0, 2_499, 2_500, 63_999, 64_000, 4_095_999, 4_096_000, 168_600_000, None]
    times = [luck.choice([luck.choice(edges), luck.randrange(60_000, 68_000), luck.randrange(10**7)]) for _ in players]
    await asyncio.gather(*(record(server, played(player, DAY, ms)) for player, ms in zip(players, times, strict=True)))
    await record(server, played("1", date(2027, 5, 9), 5_000))
    for _ in range(4):
        expected = await server.postgres.fetch(PERCENT_RANKS, DAY)
        assert len(expected) >= 10
        for player, share in expected:
            result = (await server.services.completions.history(player, since=DAY)).result(DAY)
            assert result["comparison"]["percentile"] == min(99, max(1, int(100 * share + 1e-9)))
        await sql("UPDATE completions SET excluded = NOT excluded WHERE player = any($1)", luck.sample(players, 12))
        await sql("UPDATE completions SET elapsed_ms = 65000 WHERE player = any($1)", luck.sample(players, 4))
        await sql("DELETE FROM players WHERE id = any($1)", luck.sample(players, 6))


async def test_completions_with_the_same_time_do_not_wait_for_each_other(server):
    async def complete_while_the_earlier_are_uncommitted(players):
        if players:
            async with server.postgres.transaction() as connection:
                await connection.execute("SET LOCAL lock_timeout = '1ms'")
                await record_in(connection, server.clock, played(players[0], DAY))
                await complete_while_the_earlier_are_uncommitted(players[1:])

    await complete_while_the_earlier_are_uncommitted(await add_players(server, 6))
    assert (await (await server.player()).win(59_000))["comparison"] == {"kind": "first"}
    assert await server.postgres.fetchval("SELECT sum(at_least[1]) FROM rank_counts WHERE shift = 12") == 7


async def test_ranking_begins_with_the_tenth_player_who_counts_and_stays_fresh(server, player):
    assert (await player.win(50_000))["comparison"] == {"kind": "first"}
    too_quick = await (await server.player()).win(2_499)
    assert (too_quick["xp"]["total"], too_quick["streak"]) == (100, 1)
    for seconds in (40, 50, 60, 61, 62, 63, 64, 65):
        await (await server.player()).win(seconds * 1000 + 999)
    assert (await player.me())["today"]["comparison"] == {"kind": "first"}
    assert (await (await server.player()).win(1))["comparison"] == {"kind": "first"}
    await (await server.player()).win(66_000)
    assert (await (await server.player()).win(1))["comparison"] == {"kind": "ranked", "percentile": 99}
    assert (await player.me())["today"]["comparison"] == {"kind": "ranked", "percentile": 77}
    server.clock.advance(days=1)
    assert (await player.me())["today"] is None
