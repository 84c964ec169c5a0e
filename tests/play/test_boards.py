"""Daily boards: a week ahead, on demand, and from the pool when generation fails."""

import asyncio
from datetime import date

from critical_path.engine import GenerationError, analyze, parse_net_id
from critical_path.server.play import boards
from tests.support.player import board_of


def fail(_seed, _day):
    raise GenerationError("out of steps")


async def stored(server):
    return {row["day"]: row for row in await server.postgres.fetch("SELECT * FROM boards ORDER BY day")}


async def test_a_week_is_stored_ahead_in_each_weekdays_size(server, player):
    await server.run_job("boards")
    week = await stored(server)
    assert [parse_net_id(row["net_id"]).width for row in week.values()] == [5, 5, 6, 6, 6, 7, 7, 5]
    assert board_of(await player.attempt()).net_id == week[date(2027, 5, 10)]["net_id"]


async def test_nodes_that_disagree_on_the_secret_still_deal_one_board(start_server):
    nodes = [await start_server(CRITICAL_PATH_SECRET=secret) for secret in "abc"]
    dealt = await asyncio.gather(*(node.services.boards.get(date(2027, 5, 10)) for node in nodes for _ in range(5)))
    assert len(set(dealt)) == 1


async def test_a_failed_day_takes_a_fair_board_from_the_pool(server, player, monkeypatch):
    monkeypatch.setattr(boards, "daily_board", fail)
    assert analyze(board_of(await player.attempt())).guess_free
    assert (await player.win())["size"] == 5
    assert await boards.fallback_uses(server.postgres) == 1


async def test_a_failed_day_is_tried_hourly_with_a_new_salt_until_it_opens(server, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(boards, "daily_board", fail)
        for minutes, uses in [(0, 8), (59, 8), (1, 15)]:
            server.clock.advance(minutes=minutes)
            await server.run_job("boards")
            assert await boards.fallback_uses(server.postgres) == uses
    today = (await stored(server))[date(2027, 5, 10)]
    server.clock.advance(hours=1)
    await server.run_job("boards")
    first, *coming = (await stored(server)).values()
    assert first == today
    assert {(row["salt"], row["from_pool"]) for row in coming} == {(2, False)}
