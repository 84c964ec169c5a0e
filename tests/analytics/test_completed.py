import asyncio

import pytest

from critical_path.server.analytics import completed
from critical_path.server.errors import StoreDownError
from critical_path.server.feed import entries as feed
from tests.analytics.stand_in import kept
from tests.ops.desk import Desk
from tests.support.player import winning_events


async def announced(server):
    await server.run_job("announce")
    return [properties for name, properties in await kept(server) if name == "puzzle_completed"]


async def test_a_win_by_socket_and_two_receipts_fires_one_event(server, player):
    socket = await player.playing()
    result = await socket.solve(137_400)
    for _ in range(2):
        assert (await player.receipt(socket.board, winning_events(socket.board, 137_400))).is_success
        assert await announced(server) == [
            {
                "time_taken_seconds": 137,
                "path_moves": result["moves"],
                "grid_size": "5x5",
                "percentile": None,
                "stim_xp_earned": 87,
                "theme_active": "default",
            }
        ]


async def test_a_win_does_not_wait_for_the_analytics_tables(server, player):
    async with server.postgres.transaction(60) as connection:
        await connection.execute("LOCK analytics_events, analytics_wins")
        assert (await (await player.playing()).solve())["streak"] == 1


async def test_it_carries_the_percentile_that_the_player_saw(server):
    for seconds in (10, 20, 70, 80, 90, 100, 110, 120, 130):
        await (await server.player()).win(seconds * 1000)
    server.clock.advance(seconds=1)
    result = await (await server.player()).win(60_000)
    assert (await announced(server))[-1]["percentile"] == result["comparison"]["percentile"] == 77


async def test_it_carries_the_theme_and_xp_only_while_the_flag_is_on(server, player):
    await player.win_days(7)
    await player.http.put("/api/me/theme", json={"theme": "forest"})
    last = (await announced(server))[-1]
    assert (last["theme_active"], last["stim_xp_earned"]) == ("forest", 100)
    await server.set_flag(0)
    server.clock.advance(days=1)
    await player.win()
    last = (await announced(server))[-1]
    assert (last["theme_active"], last["stim_xp_earned"]) == ("default", None)


@pytest.mark.parametrize("step", [(completed, "keep"), (feed, "advance")], ids=["keep", "advance"])
async def test_a_crash_before_either_write_neither_loses_nor_doubles_the_event(server, player, monkeypatch, step):
    async def crash(*_):
        raise StoreDownError("Postgres")

    await player.win()
    with monkeypatch.context() as patch, pytest.raises(StoreDownError):
        patch.setattr(*step, crash)
        await server.run_job("announce")
    assert len(await announced(server)) == 1
    assert await feed.position_of(server.postgres, "analytics") == await server.postgres.fetchval(
        "SELECT position FROM feed"
    )


async def test_racing_workers_fire_one_event_for_each_completion(start_server, server, monkeypatch):
    monkeypatch.setattr(completed, "_BATCH", 2)
    for _ in range(7):
        await (await server.player()).win()
    await asyncio.gather(*(node.run_job("announce") for node in (server, await start_server(), server)))
    assert len(await kept(server)) == 7


async def test_a_restored_day_fires_nothing_until_a_receipt_replaces_it(server, player):
    view = await player.attempt()
    await Desk(server).correct("restore", player, "2027-05-10")
    assert await announced(server) == []
    await player.receipt(view, winning_events(view))
    assert len(await announced(server)) == 1


@pytest.mark.parametrize(("ranked_players", "percentile"), [(9, None), (10, 99)])
async def test_an_unranked_winner_gets_the_same_percentile_on_screen_and_in_analytics(
    server, ranked_players, percentile
):
    for _ in range(ranked_players):
        await (await server.player()).win(60_000)
    server.clock.advance(seconds=1)
    result = await (await server.player()).win(1_000)
    assert (await announced(server))[-1]["percentile"] == result["comparison"].get("percentile") == percentile


async def test_a_win_that_fails_the_schema_is_reported_once_and_holds_up_no_other(server, player, logged_errors):
    await player.win()
    await server.postgres.execute("UPDATE feed SET result = jsonb_set(result::jsonb, '{size}', '9')")
    await (await server.player()).win()
    for _ in range(2):
        assert [each["grid_size"] for each in await announced(server)] == ["5x5"]
    assert [record.player for record in logged_errors] == [player.id]
    logged_errors.clear()
