from collections import Counter
from statistics import median

from hypothesis import given, settings
from hypothesis import strategies as st

from critical_path.server.ops.figures import spread
from tests.analytics.stand_in import event, granted, send
from tests.support.player import winning_events


async def test_a_game_with_no_players_has_empty_figures(desk):
    figures = await desk.figures()
    assert [(day["players"], day["completions"]) for day in figures["days"]] == [(0, 0)] * 30
    assert (figures["times"]["p50_s"], figures["wins"]["lag_p50_s"], figures["funnel"]["tapped"]) == (None, None, 0)


async def test_days_count_players_completions_and_provisional_against_confirmed_wins(server, desk):
    won, waiting, left, restored = [await server.player() for _ in range(4)]
    await won.win()
    for player in (waiting, left):
        await player.attempt()
    for player in (won, waiting):
        await send(player, granted(server))
    await desk.correct("restore", restored, "2027-05-10")
    await desk.correct("exclude", won, "2027-05-10")
    await server.run_job("announce")
    server.clock.advance(days=1)
    await won.win(42_000)
    figures = await desk.figures(days=2)
    assert [list(day.values()) for day in figures["days"]] == [
        ["2027-05-10", 3, 1, 1, 1, 2, 1],
        ["2027-05-11", 1, 1, 0, 0, 0, 0],
    ]
    assert (figures["times"]["players"], figures["times"]["p50_s"]) == (1, 42)
    assert [win["player"] for win in figures["wins"]["oldest_waiting"]] == [waiting.id]


async def test_the_funnel_counts_a_players_day_once_from_a_tap_on_an_unplayed_tile(server, desk):
    async def visit(taps, *, started=False, won=False):
        player = await server.player()
        await send(player, *(event(server, "tile_tapped", is_played_today=played) for played in taps))
        if started:
            properties = {"node_count": 25, "puzzle_date": "2027-05-10", "theme_active": "default"}
            await send(player, event(server, "puzzle_started", **properties))
        if won:
            await player.win()

    await visit([False, False])
    await visit([False], started=True)
    await visit([False, True], started=True, won=True)
    await visit([True], started=True, won=True)  # They came straight to /play, and looked at the tile afterwards.
    await server.run_job("announce")
    assert (await desk.figures())["funnel"] == {"tapped": 3, "started": 2, "completed": 1}


async def test_with_no_tile_the_funnel_begins_at_the_start_of_a_board(server, desk):
    await (await server.player()).attempt()
    await (await server.player()).win()
    assert (await desk.figures())["funnel"] == {"tapped": 0, "started": 2, "completed": 1}


async def test_return_rates_follow_first_completions_and_wait_for_the_day_to_end(server, desk):
    habits = [(1, 2, 7, 30), (1, 2, 3, 8, 29), (1,), (6, 7), (30, 31)]
    players = [await server.player() for _ in habits]
    today = 1
    for day in sorted({day for habit in habits for day in habit}):
        server.clock.advance(days=day - today)
        today = day
        for player, habit in zip(players, habits, strict=True):
            if day in habit:
                await player.win()
    assert (await desk.figures(days=45))["returns"] == [
        {"day": 2, "players": 4, "returned": 3},
        {"day": 7, "players": 4, "returned": 1},
        {"day": 30, "players": 3, "returned": 1},
    ]
    assert [each["players"] for each in (await desk.figures(days=7))["returns"]] == [0, 0, 3]


async def test_the_median_of_two_times_lies_between_them(server, desk):
    for ms in (40_000, 240_000):
        await (await server.player()).win(ms)
    assert (await desk.figures())["times"]["p50_s"] == 140


async def test_restored_days_neither_begin_a_cohort_nor_count_as_a_return(server, desk, player):
    idle = await server.player()
    await player.win()
    server.clock.advance(days=3)
    for who, day in ((idle, "2027-05-10"), (idle, "2027-05-11"), (player, "2027-05-09"), (player, "2027-05-11")):
        await desk.correct("restore", who, day)
    assert (await desk.figures())["returns"][0] == {"day": 2, "players": 1, "returned": 0}


async def test_reconciliation_lag_runs_from_the_verdict_whichever_report_comes_first(server, desk):
    for lag_s, event_first in ((600, True), (7200, False)):
        player = await server.player()
        view, grant = await player.attempt(), granted(server)
        server.clock.advance(seconds=lag_s)
        if event_first:
            await send(player, grant)
        await player.receipt(view, winning_events(view))
        server.clock.advance(seconds=5)
        await server.run_job("announce")
        await send(player, grant)
    wins = (await desk.figures())["wins"]
    assert (wins["lag_p50_s"], wins["lag_p95_s"], wins["waiting"]) == (3900, 7200, 0)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(2, 400) | st.integers(2, 93_600), min_size=1).map(sorted))
def test_the_spread_holds_every_time_in_its_own_bin(times):
    found = spread(Counter(times))
    width, (*closed, rest) = found["bin_s"], found["bins"]
    assert closed == [sum(time // width == place for time in times) for place in range(len(closed))]
    assert sum(closed) + rest == found["players"] == len(times)
    assert found["p50_s"] == int(median(times))
    assert len(closed) < 30
