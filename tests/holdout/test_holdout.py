import asyncio
import json

import pytest

from critical_path.server.host.import_file import PastDay
from critical_path.server.host.importing import store
from tests.accounts.visitor import Visitor, player_of
from tests.holdout.users import HELD_OUT_AT_50, OFFERED_AT_50, seen, subs_placed
from tests.host.caller import ENV, Host, address_of
from tests.ops.desk import Desk
from tests.support.player import refusal


@pytest.fixture
async def server(start_server):
    return await start_server(**ENV, CRITICAL_PATH_PRACTICE="on", CRITICAL_PATH_HOST_HANDLES="push")


async def periods(server):
    await server.run_job("figures")
    return (await Desk(server).get("holdout"))["periods"]


def counts(period, nth):
    """The offered arm's users and returns, and then the held-out arm's."""
    returns = period["returns"][str(nth)]
    return tuple(returns[arm][what] for arm in ("offered", "held_out") for what in ("users", "returned"))


async def test_a_held_out_user_can_start_nothing_and_gets_no_reminder(server):
    host = Host(server)
    await Desk(server).offer(50)
    held, offered = [await server.player(sub=sub) for sub in (HELD_OUT_AT_50, OFFERED_AT_50)]
    assert [(await each.me())["offered"] for each in (held, offered)] == [False, True]
    puzzle = (await offered.get("/api/practice"))["tracks"][0]["puzzles"][0]["id"]
    socket = await held.socket()
    for what in ({"day": "2027-05-10"}, {"puzzle": puzzle}):
        assert refusal(await held.http.post("/api/attempts", json=what)) == (403, "not_offered")
        name, error = await socket.ask("start", what)
        assert (name, error["code"]) == ("error", "not_offered")
        assert refusal(await held.receipt(await offered.attempt(**what), [])) == (403, "not_offered")
    for sub in (HELD_OUT_AT_50, OFFERED_AT_50):
        choices = {"enabled": True, "time": "13:00", "time_zone": "UTC"}
        (await host.http.put(f"{address_of(sub)}/reminder", json=choices)).raise_for_status()
    server.clock.advance(hours=1)
    await server.run_job("reminders")
    assert [event["data"]["sub"] for event in await host.news()] == [OFFERED_AT_50]


async def test_only_a_hosts_new_users_take_part(server):
    earlier, imported = subs_placed(80, 99, 2)
    await server.player(sub=earlier)
    await Desk(server).offer(1)
    past = [PastDay(imported, server.clock.today().replace(day=1), None, "line 1")]
    assert [each.new async for each in store(server.postgres, server.services.days, past, print)] == [1]
    assert [(await seen(Host(server), sub))["offered"] for sub in (earlier, imported)] == [True, True]
    await player_of(server, await Visitor(server).register()).win()
    server.clock.advance(days=2)
    assert counts((await periods(server))[0], 2) == (0, 0, 0, 0)


async def test_a_user_met_by_the_tile_and_the_hosts_server_at_once_is_never_offered_by_mistake(server):
    await Desk(server).offer(50)
    host, subs = Host(server), subs_placed(50, 99, 8)

    async def by_handoff(sub):
        return await (await server.player(sub=sub)).me()

    answers = await asyncio.gather(*(way for sub in subs for way in (seen(host, sub), by_handoff(sub))))
    assert {answer["offered"] for answer in answers} == {False}
    server.clock.advance(days=2)
    assert counts((await periods(server))[0], 2) == (0, 0, 8, 0)


async def test_a_return_is_a_sighting_on_a_finished_day_and_nothing_else(server):
    await Desk(server).offer(50)
    host, (sighted, player, by_tile), held = Host(server), subs_placed(0, 49, 3), subs_placed(50, 99, 2)
    for sub in (sighted, player, by_tile, *held):
        assert await seen(host, sub) == await host.get(address_of(sub))
    server.clock.advance(days=1)
    for sub in (sighted, held[0]):
        await seen(host, sub)
    await server.http.post("/api/tile", json={"token": server.handoff_token(sub=by_tile), "seen": True})
    by_link = await server.player(sub=player)
    await by_link.win()
    await by_link.me()
    await host.get(address_of(held[1]))
    assert counts((await periods(server))[0], 2) == (0, 0, 0, 0)
    server.clock.advance(days=1)
    (period,) = await periods(server)
    assert (counts(period, 2), counts(period, 7)) == ((3, 2, 2, 1), (0, 0, 0, 0))
    assert period["returns"]["2"]["lift"] == pytest.approx(1 / 3)
    assert (period["percent"], period["until"], period["returns"]["7"]["low"]) == (50, None, None)
    assert "too early to tell" in period["verdicts"]["2"]["sentence"]

    server.clock.advance(days=27)
    await seen(host, held[1])
    server.clock.advance(days=60)
    for job in ("purge", "purge_feed"):
        await server.run_job(job)
    assert [counts((await periods(server))[0], nth) for nth in (2, 7, 30)] == [(3, 2, 2, 1), (3, 0, 2, 0), (3, 0, 2, 1)]


async def test_seeing_a_user_again_on_the_same_day_writes_nothing(server):
    await Desk(server).offer(50)
    host, sql = Host(server), "SELECT players.xmin::text, holdout_users.xmin::text, (SELECT count(*) FROM changed_days)"
    sql += " FROM players JOIN holdout_users ON player = id"
    versions = []
    for days_on in (0, 0, 1, 0, 1):
        server.clock.advance(days=days_on)
        await seen(host, HELD_OUT_AT_50)
        versions.append(tuple(await server.postgres.fetchrow(sql)))
    assert versions[0] == versions[1] != versions[2] == versions[3] == versions[4]


async def test_lowering_takes_the_game_from_nobody_and_raising_ends_the_comparison(server):
    desk, host = Desk(server), Host(server)
    (low,), (middle, later), (high,) = subs_placed(0, 19), subs_placed(20, 49, 2), subs_placed(50, 69)

    async def offered(*subs):
        return [(await seen(host, sub))["offered"] for sub in subs]

    for _ in range(2):
        await desk.offer(50)
    assert await offered(low, middle, high, HELD_OUT_AT_50) == [True, True, False, False]
    server.clock.advance(days=1)
    await desk.offer(20)
    assert await offered(middle, later, high) == [True, False, False]
    server.clock.advance(days=2)
    await desk.undo(await desk.offer(70))
    assert await offered(later, high, HELD_OUT_AT_50) == [True, True, False]
    server.clock.advance(days=10)
    *_, at_20, at_50 = found = await periods(server)
    assert [period["percent"] for period in found] == [20, 70, 20, 50]
    assert at_50["until"] == at_20["from"] == "2027-05-11T12:00:00+00:00"
    assert (counts(at_50, 2), counts(at_20, 2)) == ((2, 1, 2, 1), (0, 0, 1, 0))
    assert counts(at_50, 7) == (0, 0, 0, 0)  # By their day 7, some of its held-out users had the game.
    await desk.offer(100)
    assert await offered(HELD_OUT_AT_50) == [True]


async def test_days_are_counted_in_the_zone_known_at_first_sight_and_wait_for_the_last_zone(start_server):
    server = await start_server(**ENV, CRITICAL_PATH_DAY="local")
    host = Host(server)
    await Desk(server).offer(50)
    (in_tokyo,) = subs_placed(50, 99, prefix="tokyo")
    await server.player(sub=in_tokyo, zoneinfo="Asia/Tokyo")
    await seen(host, HELD_OUT_AT_50)
    playing = await server.player(sub=OFFERED_AT_50)
    await playing.http.put("/api/me/time-zone", json={"time_zone": "Asia/Tokyo"})  # Only a player's device can say so.
    server.clock.set("2027-05-10T16:00")  # It is day 2 in Tokyo alone.
    for sub in (in_tokyo, HELD_OUT_AT_50, OFFERED_AT_50):
        await seen(host, sub)
    server.clock.set("2027-05-12T11:59")
    assert counts((await periods(server))[0], 2) == (0, 0, 0, 0)
    server.clock.set("2027-05-12T12:00")
    assert counts((await periods(server))[0], 2) == (1, 0, 2, 1)


async def test_an_erased_user_leaves_the_figures_and_no_trace(server):
    host = Host(server)
    await Desk(server).offer(50)
    player = (await seen(host, HELD_OUT_AT_50))["player"]["id"]
    server.clock.advance(days=2)
    assert counts((await periods(server))[0], 2) == (0, 0, 1, 0)
    assert (await host.get(f"{address_of(HELD_OUT_AT_50)}/export"))["holdout"]["first_day"] == "2027-05-10"
    (await host.http.delete(address_of(HELD_OUT_AT_50))).raise_for_status()
    assert counts((await periods(server))[0], 2) == (0, 0, 0, 0)
    for table in ("holdout_users", "figure_entries", "changed_days"):
        assert player not in json.dumps(await server.postgres.fetch(f"SELECT * FROM {table}"), default=str)
    assert not (await seen(host, HELD_OUT_AT_50))["offered"]


async def test_seen_takes_any_sub_that_a_hand_off_would(server):
    host = Host(server)
    for sub in ("a/seen", "é ", "x" * 512):
        assert (await seen(host, sub))["player"]["id"] == (await server.player(sub=sub)).id
    for sub in ("x" * 513, "%00", "%FF"):
        assert refusal(await host.http.post(f"/api/host/players/{sub}/seen")) == (400, "bad_request")
    assert refusal(await server.http.post("/api/host/players/ada/seen")) == (401, "bad_host_key")


async def test_a_user_who_is_seen_after_erasing_a_win_has_still_played_today(server):
    before = await server.player(sub="ada")
    await before.win()
    await before.http.delete("/api/me")
    me = await seen(Host(server), "ada")
    assert (me["state"], me["xp"], me["player"]["id"] == before.id) == ("done", 0, False)
