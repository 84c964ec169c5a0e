"""Midnight, and the two hours' grace after it."""

from tests.support.player import refusal, winning_events


async def test_a_win_at_one_past_midnight_is_yesterdays_and_today_is_fresh(server, player):
    server.clock.set("2027-05-10 23:59")
    socket = await player.playing()
    assert socket.welcome["next_day_in_ms"] == 60_000
    server.clock.set("2027-05-11 00:01")
    assert (await socket.solve())["day"] == "2027-05-10"
    fresh = await player.playing()
    assert (fresh.welcome["state"], fresh.welcome["unfinished"], fresh.board["seq"]) == ("ready", None, 0)
    assert fresh.board["dealt"] != socket.board["dealt"]
    assert (await fresh.solve())["streak"] == 2


async def test_yesterdays_attempt_resumes_until_two_and_only_for_those_who_began_it(server, player):
    await (await player.playing()).play([["turn", 1, 1, 0, 1]])
    server.clock.set("2027-05-11 01:59:59")
    socket = await player.playing(day="2027-05-10")
    assert (socket.welcome["unfinished"], socket.welcome["state"], socket.board["seq"]) == ("2027-05-10", "ready", 1)
    latecomer = await server.player()
    assert refusal(await latecomer.http.post("/api/attempts", json={"day": "2027-05-10"})) == (409, "day_over")

    server.clock.set("2027-05-11 02:00")
    assert (await socket.ask("turn", 2, 2, 0, 1))[1]["code"] == "day_over"
    assert (await socket.ask("start", {"day": "2027-05-10"}))[1]["code"] == "day_over"
    assert (await player.socket()).welcome["unfinished"] is None
    late = await player.receipt(socket.board, socket.board["events"] + winning_events(socket.board))
    assert late.json()["day"] == "2027-05-10"
