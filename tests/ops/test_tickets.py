import pytest

from tests.analytics.stand_in import granted, send
from tests.holdout.users import HELD_OUT_AT_50
from tests.host.caller import ENV, Host
from tests.ops.desk import TEAM, Desk
from tests.support.player import refusal

STREAK, PLAYED, REMINDER, REWARDS = range(4)


@pytest.fixture
async def server(start_server):
    return await start_server(**TEAM)


async def answer(server, player, question):
    return " ".join((await Desk(server).get(f"players/{player.id}"))["answers"][question]["sentences"])


async def test_an_ended_streak_is_explained_in_the_players_own_zone(server):
    absent, quitter, offline = players = [await server.player(zoneinfo="America/Los_Angeles") for _ in range(3)]
    assert "never completed a day" in await answer(server, absent, STREAK)
    for player in players:
        await player.win()
    server.clock.set("2027-05-11T20:00")
    assert await answer(server, absent, STREAK) == "It has not ended: it stands at 1 day."
    for player in (quitter, offline):
        await player.attempt()
    await send(offline, granted(server))
    server.clock.set("2027-05-12T01:00")  # It is still Tuesday evening for them.
    await absent.win()
    assert await answer(server, absent, STREAK) == (
        "Their streak of 1 day ended because they did not complete the board of Tue May 11. "
        "They never began it, and that day ended on Tue May 11 at 17:00. "
        "The game that they began on Tue May 11 at 18:00 was already the next day's. "
        "The game's days change at midnight UTC, so for them the board of Tue May 11 is the one from "
        "Mon May 10 at 17:00 to Tue May 11 at 17:00. "
        "Their present streak of 1 day began on Wed May 12. Restoring the 1 missed day would join the two."
    )
    assert "They began it on Tue May 11 at 13:00, and no win has reached" in await answer(server, quitter, STREAK)
    assert "Their device reported a win on Tue May 11 at 13:00" in await answer(server, offline, STREAK)
    assert "Their device holds 1 win" in await answer(server, offline, REWARDS)


async def test_a_long_streak_that_ended_lately_is_not_hidden_by_a_short_one_after_it(server, player):
    await player.win_days(3)
    server.clock.advance(days=1)
    await player.attempt()
    server.clock.advance(days=1)
    await player.win()
    server.clock.advance(days=2)
    words = await answer(server, player, STREAK)
    assert words.startswith("Their streak of 1 day ended because they did not complete the board of Sat May 15.")
    assert (
        "Before that, a longer streak of 3 days ended with the missed board of Thu May 13. "
        "They began it on Thu May 13 at 12:00, and no win has reached the server."
    ) in words


async def test_a_played_day_says_who_played_it_and_when_the_next_board_comes(start_server):
    server = await start_server(CRITICAL_PATH_DAY="local")
    winner, restored = [await server.player(zoneinfo="Asia/Tokyo") for _ in range(2)]
    assert "their board of today, Mon May 10, is still open" in await answer(server, winner, PLAYED)
    await winner.win(83_000)
    assert await answer(server, winner, PLAYED) == (
        "Their board of today, Mon May 10, is complete. Their win, in 1:23, reached the server on Mon May 10 at 21:00. "
        "It counts on all their devices. Their next board comes on Tue May 11 at 00:00."
    )
    await Desk(server).correct("restore", restored, "2027-05-10")
    assert "An operator restored that day on Mon May 10 at 21:00" in await answer(server, restored, PLAYED)


async def test_a_missing_reminder_is_traced_to_its_cause(server, start_server):
    player, choices = await server.player(), {"time": "15:00", "time_zone": "Europe/Paris"}
    assert "never turned the reminder on" in await answer(server, player, REMINDER)
    for enabled, cause in ((False, "turned the reminder off"), (True, "none of their devices is subscribed")):
        (await player.http.put("/api/reminder", json={"enabled": enabled, **choices})).raise_for_status()
        assert cause in await answer(server, player, REMINDER)

    server = await start_server(CRITICAL_PATH_HOST_HANDLES="push")
    player = await server.player()
    (await player.http.put("/api/reminder", json={"enabled": True, **choices})).raise_for_status()
    await player.win()
    server.clock.advance(minutes=70)
    assert "One was due on Mon May 10 at 15:00, and is still unsent" in await answer(server, player, REMINDER)
    await server.run_job("reminders")
    assert "because they had solved the board on Mon May 10 at 14:00" in await answer(server, player, REMINDER)
    server.clock.advance(days=1)
    await server.run_job("reminders")
    assert await answer(server, player, REMINDER) == (
        "One was handed to the host to deliver on Tue May 11 at 15:10. It is set for 15:00 in Europe/Paris. "
        "The next is due on Wed May 12 at 15:00, unless they have solved the board by then."
    )


async def test_hidden_xp_and_a_locked_theme_and_a_hidden_game_are_explained(server, desk, player):
    await player.win_days(2)
    await desk.set_flag(0)
    said = await answer(server, player, REWARDS)
    assert "is off for them" in said
    assert "They have 200 XP, from 2 completed days." in said
    assert "Forest needs a streak of 7 days." in said
    await desk.offer(50)
    assert "in the hold-out" in await answer(server, await server.player(sub=HELD_OUT_AT_50), 0)


async def test_an_admin_erases_a_player_once_and_the_record_does_not_name_them(server, desk, player):
    await player.win()
    path, body = f"/api/ops/players/{player.id}/erase", {"reason": "They asked.", "key": "once"}
    assert refusal(await desk.http.post(path, json={"reason": " "})) == (400, "bad_request")
    first, again = [await desk.http.post(path, json=body) for _ in range(2)]
    assert first.json() == again.json()
    other = await server.player()
    assert refusal(await desk.http.post(f"/api/ops/players/{other.id}/erase", json=body)) == (409, "key_used")
    assert refusal(await player.http.get("/api/me"))[0] == 401
    assert refusal(await desk.http.post(path, json={"reason": "Twice"})) == (404, "no_such_player")
    assert refusal(await desk.undo(first)) == (409, "cannot_undo")
    (action,) = (await desk.get("state"))["actions"]
    assert (action["kind"], action["player"], action["actor"]) == ("erase", None, "admin")


async def test_a_search_lists_the_exact_match_first_and_the_others_too(server, desk):
    await server.player(name="Grace Hopper")
    await server.player(name="Someone Else Entirely", sub="grace")
    await server.http.post("/api/auth/register", json={"name": "Grace", "password": "long enough"})
    found = await desk.get("players", q="grace")
    assert [each["name"] for each in found["players"]] == ["Grace", "Someone Else Entirely", "Grace Hopper"]


async def test_a_day_that_a_flight_left_open_is_not_called_missed(start_server):
    server = await start_server(CRITICAL_PATH_DAY="local")
    traveller = await server.player(sub="ada", zoneinfo="America/Los_Angeles")
    await traveller.win(day="2027-05-10")
    server.clock.set("2027-05-11T20:00")  # Tuesday in Los Angeles, and Wednesday in Sydney.
    traveller = await server.player(sub="ada", zoneinfo="Australia/Sydney")
    await traveller.win(day="2027-05-12")
    assert await answer(server, traveller, STREAK) == "It has not ended: it stands at 2 days."
    server.clock.set("2027-05-12T08:00")
    assert "did not complete the board of Tue May 11" in await answer(server, traveller, STREAK)


async def test_a_reminder_that_the_host_both_sets_and_delivers_is_explained_as_ours_to_schedule(start_server):
    server = await start_server(CRITICAL_PATH_HOST_HANDLES="reminders,push", **ENV)
    player, choices = await server.player(sub="ada"), {"enabled": True, "time_zone": "Europe/Paris"}
    (await Host(server).http.put("/api/host/players/ada/reminder", json=choices)).raise_for_status()
    assert "The next is due on Tue May 11 at 09:00" in await answer(server, player, REMINDER)


async def test_a_day_that_was_won_before_an_erasure_is_not_offered_for_restoring(server, desk):
    before = await server.player(sub="ada")
    await before.win()
    await before.http.delete("/api/me")
    after = await server.player(sub="ada")
    assert refusal(await desk.http.get(f"/api/ops/players/{after.id}/restore/2027-05-10")) == (409, "nothing_to_do")
