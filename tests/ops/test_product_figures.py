import random
from datetime import date, timedelta
from statistics import median

from critical_path.engine import Board
from critical_path.engine.tiles import turned
from critical_path.server.results.medians import median_times
from tests.support.player import board_of, refusal, winning_events
from tests.support.wins import played, record

MONDAY = date(2027, 5, 10)


async def with_wins_on(server, *offsets):
    player = await server.player()
    for offset in offsets:
        await record(server, played(player.id, MONDAY + timedelta(days=offset)))
    return player


async def test_cohorts_follow_the_week_of_the_first_win_and_show_only_finished_weeks(server, desk):
    server.clock.advance(days=27)  # The Sunday that ends the fourth week is still being played.
    for offsets in ((0, 7, 8, 21), (6, 14), (3,), (9, 20), (27,)):
        await with_wins_on(server, *offsets)
    await server.run_job("figures")
    assert (await desk.get("cohorts"))["weeks"] == [
        {"week": "2027-05-31", "players": 1, "won_in_week": []},
        {"week": "2027-05-17", "players": 1, "won_in_week": [1]},
        {"week": "2027-05-10", "players": 3, "won_in_week": [1, 1]},
    ]


async def test_a_lost_streak_counts_once_its_week_is_over_and_not_after_it_is_mended(server, desk):
    async def lost_streaks():
        await server.run_job("figures")
        return [tuple(band.values()) for band in (await desk.get("cohorts"))["lost_streaks"]]

    server.clock.advance(days=20)
    just_in_time = await with_wins_on(server, 0, 1, 9)
    await with_wins_on(server, 0, 1, 10)
    await with_wins_on(server, 0, 2)  # One day is no streak.
    await with_wins_on(server, 11, 12)  # They may yet come back today.
    mended = await with_wins_on(server, *range(7), *range(8, 21))
    assert await lost_streaks() == [(2, 2, 1), (7, 1, 1), (30, 0, 0)]
    await desk.correct("restore", mended, "2027-05-17")
    await server.services.personal_data.erase(just_in_time.id)
    assert await lost_streaks() == [(2, 1, 0), (7, 0, 0), (30, 0, 0)]


async def test_the_median_from_the_ranking_is_the_median_of_the_times(server):
    dice, days = random.Random(3), [MONDAY - timedelta(days=back) for back in range(5)]
    players = [await server.player() for _ in range(12)]
    times = {}
    for day, crowd in zip(days, (12, 11, 2, 1, 0), strict=True):
        times[day] = [
            dice.choice((63, 64, 4096, dice.randrange(3, 300), dice.randrange(3, 9000))) for _ in range(crowd)
        ]
        for player, seconds in zip(players, times[day], strict=False):
            await record(server, played(player.id, day, 1000 * seconds + 999))
    groups = [*((day,) for day in days), tuple(days), tuple(days[1:])]
    together = {group: [seconds for day in group for seconds in times[day]] for group in groups}
    expected = {group: int(median(all_times)) if all_times else None for group, all_times in together.items()}
    assert await median_times(server.postgres, groups) == expected


async def test_a_board_shows_where_people_stalled_and_gave_up_once_nobody_can_play_it(server, desk):
    async def past_boards():
        for job in ("figures", "heat_maps"):
            await server.run_job(job)
        return await desk.get("past-boards")

    winner, quitter = await server.player(), await server.player()
    view = await winner.attempt()
    turns = [
        ["turn", n + 1, 9000 + 100 * n + 50_000 * (n > 4), *turn[3:]] for n, turn in enumerate(winning_events(view))
    ]
    await winner.receipt(view, turns)
    hinted = await (await server.player()).playing()
    await hinted.ask("hint", 1, 1000)
    await hinted.play([[kind, seq + 1, *rest] for kind, seq, *rest in turns])
    await hinted.until("solved")
    await (await quitter.playing()).play(turns[:3])

    server.clock.set("2027-05-11T01:59")
    assert await past_boards() == {"days": [], "characters": []}
    server.clock.set("2027-05-11T02:00")
    found = await past_boards()
    ((day,), (character,)) = found["days"], found["characters"]
    heat_map = day.pop("heat_map")
    seconds = turns[-1][2] // 1000
    expected = {"players": 3, "completions": 2, "hinted": 1, "hints": 1, "median_s": seconds + 7}
    assert day == {"day": "2027-05-10", "character": character["character"], **expected}
    assert character == {"days": 1, "character": day["character"], **expected}
    assert {tile: count for tile, count in enumerate(heat_map["stalls"]) if count} == {turns[5][3]: 2}
    assert {tile: count for tile, count in enumerate(heat_map["give_ups"]) if count} == {turns[2][3]: 1}

    # An admin cannot bring the puzzle back, however it is dealt. If the fallback pool does, its picture is hidden.
    redealt = Board(5, 5, bytes(map(turned, board_of(view).tiles))).net_id
    answer = await desk.http.put("/api/ops/boards/2027-05-17", json={"net_id": redealt, "reason": "Again"})
    assert refusal(answer) == (400, "bad_board")
    assert "the board of 2027-05-10" in answer.text
    await server.postgres.execute("INSERT INTO boards VALUES ('2027-05-17', $1, 0, true, now())", redealt)
    assert (await past_boards())["days"][0]["heat_map"] is None
