import asyncio

import pytest

from tests.support.player import refusal, winning_events
from tests.support.server import eventually

MONDAY, TUESDAY = "2027-05-10", "2027-05-11"


async def standing(player):
    me = await player.me()
    return me["streak"], me["xp"]


async def test_a_restored_day_mends_the_streak_and_undoing_it_takes_that_back(server, desk, player):
    await player.win()
    server.clock.advance(days=2)
    await player.win()
    done = await desk.correct("restore", player, TUESDAY, "Their train lost signal.")
    assert await standing(player) == (3, 250)
    assert (await player.get("/api/stats"))["all"]["solved"] == 2
    server.clock.advance(minutes=5)
    await desk.undo(done, "Wrong player.")
    assert await standing(player) == (1, 200)
    assert (await player.get("/api/me/export"))["operator_actions"] == [
        {
            "kind": "restore",
            "day": TUESDAY,
            "reason": "Their train lost signal.",
            "done_at": "2027-05-12T12:00:00+00:00",
            "undo_reason": "Wrong player.",
            "undone_at": "2027-05-12T12:05:00+00:00",
        }
    ]


async def test_undoing_a_restore_never_deletes_the_receipt_that_replaced_it(desk, player):
    view = await player.attempt()
    done = await desk.correct("restore", player, MONDAY)
    await player.receipt(view, winning_events(view, 61_000))
    assert refusal(await desk.undo(done)) == (409, "cannot_undo")
    assert (await player.me())["today"]["elapsed_ms"] == 61_000
    assert (await desk.get("state"))["actions"][0]["undone_at"] is None


async def test_today_can_be_played_again_once_its_restore_is_undone(desk, player):
    done = await desk.correct("restore", player, MONDAY)
    assert (await player.me())["state"] == "done"
    await desk.undo(done)
    assert (await (await player.playing()).solve())["streak"] == 1


async def test_an_excluded_time_leaves_the_comparison_and_keeps_its_xp_and_streak(server, desk, player):
    cheat = await server.player()
    await cheat.win(5_000)
    for _ in range(9):
        await (await server.player()).win(90_000)
    await player.win(30_000)

    async def percentile():
        return (await player.me())["today"]["comparison"]["percentile"]

    assert await percentile() == 90
    excluded = await desk.correct("exclude", cheat, MONDAY)
    assert (await percentile(), await standing(cheat)) == (99, (1, 100))
    included = await desk.correct("include", cheat, MONDAY)
    assert await percentile() == 90
    assert refusal(await desk.undo(excluded)) == (409, "cannot_undo")
    await desk.undo(included)
    assert await percentile() == 99
    await desk.undo(excluded)
    assert await percentile() == 90


async def test_a_change_that_changes_nothing_is_refused_and_not_recorded(desk, player):
    await player.win()
    await desk.correct("restore", player, "2027-05-09")
    for kind, day in [("restore", MONDAY), ("include", MONDAY), ("exclude", "2027-05-09"), ("exclude", "2027-05-08")]:
        assert refusal(await desk.correct(kind, player, day)) == (409, "nothing_to_do")
    assert len((await desk.get("state"))["actions"]) == 1


async def test_a_double_click_acts_once(desk, player):
    done, refused = sorted(
        await asyncio.gather(*(desk.correct("restore", player, MONDAY) for _ in range(2))),
        key=lambda response: response.status_code,
    )
    assert (done.status_code, refused.status_code) == (200, 409)
    assert sorted(each.status_code for each in await asyncio.gather(desk.undo(done), desk.undo(done))) == [200, 409]


async def test_a_request_that_is_sent_again_with_its_key_gets_the_first_answer_and_acts_once(desk, player):
    for ask in (lambda: desk.correct("restore", player, MONDAY, key="one"), lambda: desk.set_flag(0, key="two")):
        done, again = await asyncio.gather(ask(), ask())
        assert (done.status_code, done.json()) == (200, again.json())
        undone, again = await asyncio.gather(desk.undo(done, key="back"), desk.undo(done, key="back"))
        assert (undone.status_code, undone.json()) == (200, again.json())
    assert refusal(await desk.set_flag(50, key="two")) == (409, "key_used")
    assert refusal(await desk.set_flag(50, key="\0")) == (400, "bad_request")
    state = await desk.get("state")
    assert (state["action_count"], state["flags"]["critical-path-full-product"]) == (2, 100)


async def test_a_restore_is_previewed_with_the_streak_and_what_may_surprise(server, desk, player):
    async def preview(day):
        found = await desk.get(f"players/{player.id}/restore/{day}")
        return found["streak_after"], " ".join(found["warnings"])

    await player.win()
    server.clock.advance(days=1)
    await player.attempt()
    server.clock.set("2027-05-12T01:00")
    assert "in the middle of that board" in (await preview(TUESDAY))[1]
    server.clock.advance(hours=2)
    assert await preview(TUESDAY) == (2, "")
    assert "cannot play it" in (await preview("2027-05-12"))[1]
    assert await preview("2026-12-22") == (0, "That day is before the account was made, on 2027-05-10.")
    server.clock.advance(days=1)
    assert await preview("2027-05-12") == (1, "They never started that day's board.")
    assert refusal(await desk.http.get(f"/api/ops/players/{player.id}/restore/{MONDAY}")) == (409, "nothing_to_do")


@pytest.mark.parametrize(("name", "shown", "typed"), [("Fay", "Fay", "fay"), ("Éva B.", "ÉVA B.", " éva  b. ")])
async def test_a_name_that_a_local_and_a_hosts_player_share_finds_both(server, desk, name, shown, typed):
    local = (await server.http.post("/api/auth/register", json={"name": name, "password": "long enough"})).json()
    hosted, longer = await server.player(name=shown), await server.player(name=f"{shown}e")
    found = await desk.get("players", q=typed)
    assert [each["id"] for each in found["players"]] == [local["player"]["id"], hosted.id, longer.id]


async def test_a_search_says_how_many_more_there_are(server, desk):
    sams = "INSERT INTO players (id, name, created_at) SELECT n, 'Sam', now() FROM generate_series(1, 25) AS n"
    await server.postgres.execute(sams)
    found = await desk.get("players", q="sam")
    assert (len(found["players"]), found["total"]) == (20, 25)


async def test_erasing_a_player_erases_what_was_recorded_about_them(desk, player):
    await desk.correct("restore", player, MONDAY)
    await player.http.delete("/api/me")
    assert (await desk.get("state"))["actions"] == []


async def test_the_flag_reaches_another_node_and_can_be_undone(start_server, desk, player):
    elsewhere = player.on(await start_server())
    await player.win()
    done = await desk.set_flag(0)
    assert (await player.me())["xp"] is None

    async def follows():
        return (await elsewhere.me())["xp"] is None

    await eventually(follows)
    await desk.undo(done)
    assert (await player.me())["xp"] == 100


async def test_each_stage_of_the_flag_only_adds_players(server, desk):
    players, inside = [f"{number:024x}" for number in range(2000)], set()
    for percent in (0, 10, 50, 100):
        await desk.set_flag(percent, reason="Staging.")
        before, inside = (
            inside,
            {each for each in players if server.services.flags.is_on("critical-path-full-product", each)},
        )
        assert before <= inside
        assert abs(len(inside) / 20 - percent) < 3
    record = (await desk.get("state"))["actions"]
    assert [(each["percent_before"], each["percent"]) for each in record] == [(50, 100), (10, 50), (0, 10), (100, 0)]


async def test_a_player_is_found_by_id_name_part_of_a_name_or_the_hosts_id(server, desk):
    ada = (await server.http.post("/api/auth/register", json={"name": "Ada", "password": "long enough"})).json()
    ada, adam = ada["player"]["id"], (await server.player(sub="user-42", name="Adam 100%")).id
    await server.http.post("/api/auth/register", json={"name": adam, "password": "long enough"})
    expected = {
        " ＡＤＡ ": [ada],
        "user-42": [adam],
        adam: [adam],
        "%": [adam],
        "adam": [adam],
        "_": [],
        ".*": [],
        "(\\": [],
        "' OR ''='": [],
    }
    for text, ids in expected.items():
        found = (await desk.get("players", q=text))["players"]
        assert [each["id"] for each in found] == ids, text
        assert all(each.keys() == {"id", "name", "host_subject", "created_at"} for each in found)


async def test_a_profile_tells_won_restored_and_unfinished_days_apart(server, desk, player):
    await player.win(75_000)
    server.clock.advance(days=2)
    await player.attempt()
    await desk.correct("restore", player, TUESDAY)
    profile = await desk.get(f"players/{player.id}")
    assert [(day["day"], day.get("route"), day.get("elapsed_ms")) for day in profile["days"]] == [
        ("2027-05-12", None, None),
        (TUESDAY, "restore", None),
        (MONDAY, "receipt", 75_000),
    ]
    assert (profile["streak"], profile["xp"]) == await standing(player) == (2, 150)
