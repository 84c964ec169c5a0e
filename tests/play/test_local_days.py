"""Local days: each player's own date, and what a change of zone or of the setting does to it.

The clock begins at noon UTC on Monday, May 10. It is then 05:00 in Los Angeles and 22:00 in Sydney.
"""

import random
from datetime import date, timedelta
from uuid import uuid4

import pytest

from critical_path.server.days import zone_names
from critical_path.server.play.attempt_store import key_of
from critical_path.server.play.tickets import DailyTicket
from tests.support.player import refusal, winning_events
from tests.support.proxy import proxy_to
from tests.support.server import OPS_TOKEN

SUNDAY, MONDAY, TUESDAY, WEDNESDAY = "2027-05-09", "2027-05-10", "2027-05-11", "2027-05-12"
LOS_ANGELES, SYDNEY = "America/Los_Angeles", "Australia/Sydney"
HOUR_MS = 3_600_000
DAY_OVER = (409, "day_over")


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_DAY="local")


async def move(player, zone):
    assert (await player.http.put("/api/me/time-zone", json={"time_zone": zone})).json() == {"time_zone": zone}
    return await player.me()


async def refused(player, day):
    return refusal(await player.http.post("/api/attempts", json={"day": day}))


def pick(fields, names):
    return tuple(fields[name] for name in names.split())


def as_admin(server):
    return server.client(headers={"authorization": f"Bearer {OPS_TOKEN}"})


async def test_the_zone_comes_from_the_hosts_token_or_else_from_the_device(server):
    server.clock.set("2027-05-10 15:00")
    shown = "day next_day_in_ms time_zone time_zone_from_host"
    ada = await server.player(sub="ada")
    tile = (
        await server.http.post("/api/tile", json={"token": server.handoff_token(sub="ada"), "session": ada.token})
    ).json()
    assert tile["player"].keys() == tile["me"]["player"].keys() == {"id", "name", "local"}
    assert pick(await ada.me(), shown) == (MONDAY, 9 * HOUR_MS, None, False)
    assert pick(await move(ada, "Asia/Calcutta"), shown) == (MONDAY, 3.5 * HOUR_MS, "Asia/Calcutta", False)
    await server.player(sub="ada", zoneinfo=SYDNEY)
    assert pick(await ada.me(), shown) == (TUESDAY, 23 * HOUR_MS, SYDNEY, True)
    assert pick((await ada.socket()).welcome, "day next_day_in_ms") == (TUESDAY, 23 * HOUR_MS)
    for unknown in ("Mars/Olympus", "", "../etc/passwd", "a\0b", 7, ["UTC"]):
        await server.player(sub="ada", zoneinfo=unknown)
        assert (await ada.http.put("/api/me/time-zone", json={"time_zone": unknown})).status_code == 400
    assert pick(await ada.me(), "time_zone time_zone_from_host") == (SYDNEY, False)
    assert pick(await ada.get("/api/me/export"), "time_zone earlier_time_zone") == (SYDNEY, "Asia/Calcutta")


async def test_under_utc_days_a_zone_is_kept_and_moves_no_day(start_server):
    server = await start_server()
    player = await server.player(zoneinfo="Pacific/Kiritimati")
    assert pick(await player.me(), "day next_day_in_ms time_zone") == (MONDAY, 12 * HOUR_MS, "Pacific/Kiritimati")
    assert await refused(player, TUESDAY) == DAY_OVER


async def test_the_grace_the_review_and_receipts_end_by_the_players_own_clock(server):
    server.clock.set("2027-05-10 13:00")
    ada, grace, late = [await server.player(zoneinfo=SYDNEY) for _ in range(3)]
    socket, board = await ada.playing(), await grace.attempt(day=MONDAY)
    server.clock.set("2027-05-10 15:59:59")
    assert pick(await ada.me(), "day unfinished closes_in_ms") == (TUESDAY, MONDAY, {MONDAY: 1000})
    assert await refused(late, MONDAY) == DAY_OVER
    await socket.play([["turn", 1, 1, 0, 1]])
    server.clock.set("2027-05-10 16:00")
    assert (await socket.ask("turn", 2, 2, 0, 1))[1]["code"] == "day_over"
    assert await refused(ada, MONDAY) == DAY_OVER

    await late.win(day=TUESDAY)
    assert (await late.get(f"/api/me/review?day={TUESDAY}"))["day"] == TUESDAY
    server.clock.set("2027-05-11 16:00")
    assert refusal(await late.http.get(f"/api/me/review?day={TUESDAY}")) == (404, "no_review")

    server.clock.set("2027-06-09 13:59:59")
    assert (await grace.receipt(board, winning_events(board))).status_code == 200
    server.clock.set("2027-06-09 14:00")
    assert refusal(await ada.receipt(socket.board, winning_events(socket.board))) == (410, "too_late")


async def test_a_skipped_day_stays_open_until_it_ends_in_the_zone_that_was_left(server):
    ada, grace, newcomer = [await server.player(zoneinfo=LOS_ANGELES) for _ in range(3)]
    await ada.win(day=MONDAY)
    await grace.win(day=MONDAY)
    server.clock.set("2027-05-11 20:00")  # Tuesday 13:00 in Los Angeles, and Wednesday 06:00 in Sydney.
    for traveller in (ada, grace):
        assert pick(await move(traveller, SYDNEY), "day also_open streak") == (WEDNESDAY, TUESDAY, 1)
        assert (await traveller.win(day=WEDNESDAY))["streak"] == 2
    assert (await move(newcomer, SYDNEY))["also_open"] is None
    assert await refused(newcomer, TUESDAY) == DAY_OVER

    server.clock.set("2027-05-12 06:59:59")
    assert pick(await move(ada, "Pacific/Auckland"), "also_open streak best_streak") == (TUESDAY, 2, 1)
    socket = await ada.playing(day=TUESDAY)
    server.clock.set("2027-05-12 07:00")
    assert pick(await grace.me(), "also_open streak") == (None, 1)
    assert await refused(grace, TUESDAY) == DAY_OVER
    assert (await ada.me())["unfinished"] == TUESDAY
    assert (await socket.solve())["streak"] == 3


async def test_a_jump_of_two_dates_leaves_both_open_in_turn(server):
    player = await server.player(zoneinfo="Pacific/Pago_Pago")
    await player.win(day=MONDAY)
    server.clock.set("2027-05-12 10:30")
    assert pick(await move(player, "Pacific/Kiritimati"), "day also_open") == ("2027-05-13", TUESDAY)
    await player.win(day=TUESDAY)
    server.clock.set("2027-05-13 09:00")
    assert pick(await player.me(), "also_open streak") == (WEDNESDAY, 2)


async def test_after_a_move_west_tomorrows_win_counts_and_tomorrows_game_goes_on(server):
    ada, grace = [await server.player(zoneinfo=SYDNEY) for _ in range(2)]
    await ada.win(day=MONDAY)
    server.clock.set("2027-05-10 20:00")
    await ada.win(day=TUESDAY)
    await (await grace.playing()).play([["turn", 1, 1, 0, 1]])
    assert pick(await move(ada, LOS_ANGELES), "day state streak") == (MONDAY, "done", 2)
    assert await refused(ada, TUESDAY) == (409, "already_played")
    assert pick(await move(grace, LOS_ANGELES), "day state unfinished") == (MONDAY, "ready", TUESDAY)
    # Tuesday closes in the last zone on Earth at 14:00 UTC on Wednesday, and Redis keeps the game an hour more.
    key = key_of(DailyTicket(grace.id, date.fromisoformat(TUESDAY)))
    assert await server.redis.call("TTL", key) == pytest.approx(43 * 3600, abs=120)
    assert (await grace.playing(day=TUESDAY)).board["seq"] == 1
    server.clock.set("2027-05-12 08:59")
    assert (await (await grace.playing(day=TUESDAY)).solve())["day"] == TUESDAY


async def test_a_move_east_takes_no_game_in_progress_away(server):
    player = await server.player(zoneinfo=LOS_ANGELES)
    await player.attempt(day=MONDAY)
    await move(player, "Europe/Paris")
    server.clock.set("2027-05-11 08:59")
    assert pick(await move(player, SYDNEY), "day unfinished") == (TUESDAY, MONDAY)
    await player.attempt(day=MONDAY)
    server.clock.set("2027-05-11 09:00")
    assert await refused(player, MONDAY) == DAY_OVER


async def test_hopping_between_zones_wins_no_date_twice_and_opens_none_that_is_not_live_somewhere(server, player):
    dice, won = random.Random(1), []
    zones = [*sorted(zone_names())[::40], *["Etc/GMT+12", "Pacific/Kiritimati"] * 8]
    for _ in range(40):
        server.clock.advance(hours=dice.uniform(0, 5))
        await move(player, dice.choice(zones))
        first, last = ((server.clock.now() + timedelta(hours=offset)).date() for offset in (-12, 14))
        for day in (first + timedelta(days=ahead) for ahead in range(-1, 4)):
            answer = await player.http.post("/api/attempts", json={"day": str(day)})
            if answer.status_code != 409:
                assert first <= day <= last
                assert not (await player.receipt(answer.json(), winning_events(answer.json()))).json()["duplicate"]
                won.append(day)
    assert len(won) == len(set(won)) == await server.postgres.fetchval("SELECT count(*) FROM feed") > 4


async def test_a_date_has_one_board_and_one_ranking_over_all_its_fifty_hours(server):
    server.clock.set("2027-05-10 10:00")
    first = await server.player(zoneinfo="Pacific/Kiritimati")
    dealt = (await first.attempt(day=TUESDAY))["dealt"]
    await first.win(50_000, day=TUESDAY)
    server.clock.set("2027-05-12 11:59")
    for number in range(9):
        last = await server.player(zoneinfo="Etc/GMT+12")
        assert (await last.attempt(day=TUESDAY))["dealt"] == dealt
        result = await last.win(60_000 - 1000 * number, day=TUESDAY)
    assert result["comparison"] == {"kind": "ranked", "percentile": 88}


async def test_a_board_is_final_before_it_opens_anywhere_and_stays_so_after_a_switch(server, start_server):
    async def reroll(node):
        return await as_admin(node).post(f"/api/ops/boards/{TUESDAY}/reroll", json={"reason": "Too easy"})

    server.clock.set("2027-05-10 09:54")
    await server.run_job("boards")
    assert await server.postgres.fetchval("SELECT min(day)::text FROM boards") == SUNDAY
    assert (await reroll(server)).status_code == 200
    server.clock.set("2027-05-10 09:55")
    assert refusal(await reroll(server)) == (409, "day_opened")
    server.clock.set("2027-05-10 10:00")
    assert (await as_admin(server).get("/api/ops/boards")).json()["boards"][0]["day"] == WEDNESDAY

    player = await server.player(zoneinfo="Pacific/Kiritimati")
    await player.attempt(day=TUESDAY)
    utc = await start_server()
    assert refusal(await reroll(utc)) == (409, "day_opened")
    assert (await player.on(utc).win(day=TUESDAY))["streak"] == 1


async def test_after_a_switch_the_old_days_stay_open_until_the_player_plays_by_the_new(server, start_server):
    player = await server.player(zoneinfo=LOS_ANGELES)
    await player.win(day=MONDAY)
    player = player.on(await start_server())
    server.clock.set("2027-05-11 17:00")
    assert pick(await player.me(), "day also_open") == (TUESDAY, None)
    server.clock.set("2027-05-12 03:00")  # Their usual Tuesday evening.
    assert pick(await player.me(), "day also_open streak") == (WEDNESDAY, TUESDAY, 1)
    await player.win(day=WEDNESDAY)
    assert (await player.win(day=TUESDAY))["streak"] == 3
    server.clock.set("2027-05-14 03:00")
    assert pick(await player.me(), "also_open streak") == (None, 0)


async def test_the_figures_count_each_players_own_day_and_say_which_are_not_over(server):
    server.clock.set("2027-05-10 11:00")
    for zone, day in (("Pacific/Kiritimati", TUESDAY), ("Etc/GMT+12", SUNDAY)):
        player = await server.player(zoneinfo=zone)
        tap = {"name": "critical_path_tile_tapped", "properties": {"is_played_today": False}}
        tap |= {"id": str(uuid4()), "at": int(server.clock.time() * 1000)}
        assert (await player.http.post("/api/events", json={"events": [tap]})).json()["accepted"] == 1
        assert (
            await server.postgres.fetchval("SELECT day::text FROM analytics_events WHERE player = $1", player.id) == day
        )
        await player.win(day=day)

    async def figures():
        await server.run_job("figures")
        return (await as_admin(server).get("/api/ops/figures?days=3")).json()

    early = await figures()
    assert early["open_days"] == [SUNDAY, MONDAY, TUESDAY]
    assert [(each["day"], each["completions"]) for each in early["days"][1:]] == [
        (SUNDAY, 1),
        (MONDAY, 0),
        (TUESDAY, 1),
    ]
    restore = {"kind": "restore", "player": player.id, "day": MONDAY, "reason": "They have not reached it"}
    assert (await as_admin(server).post("/api/ops/actions", json=restore)).status_code == 400
    # Sunday's newcomer can still come back until Monday is over everywhere.
    for moment, cohort in (("2027-05-11 11:59", 0), ("2027-05-11 12:00", 1)):
        server.clock.set(moment)
        assert (await figures())["returns"][0] == {"day": 2, "players": cohort, "returned": 0}


async def test_without_postgres_a_game_goes_on_and_the_day_is_still_the_players(start_server, store_env):
    async with proxy_to(store_env["DATABASE_URL"]) as link:
        server = await start_server(CRITICAL_PATH_DAY="local", DATABASE_URL=link.url)
        server.clock.set("2027-05-10 20:00")
        player = await server.player(zoneinfo=SYDNEY)
        await (await player.playing()).play([["turn", 1, 1, 0, 1]])
        link.refuse()
        socket = await player.playing()
        assert pick(socket.welcome, "day state next_day_in_ms") == (TUESDAY, "playing", 18 * HOUR_MS)
        assert socket.board["seq"] == 1
        link.heal()
