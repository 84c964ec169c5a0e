"""`POST /api/attempts` and `POST /api/receipts`."""

import asyncio

from critical_path.engine.events import MAX_EVENTS
from tests.support.player import refusal, winning_events


async def test_an_attempt_over_http_is_the_sockets_board_in_hex_and_takes_nothing_over(player):
    socket = await player.playing()
    await socket.play([["turn", 1, 5, 0, 1], ["pin", 2, 6, 0, True]])
    board = await socket.start()
    assert await player.attempt() == {name: v.hex() if isinstance(v, bytes) else v for name, v in board.items()}
    assert (await socket.ask("reset", 3, 7))[0] == "net"


async def test_attempts_are_refused_by_name(server, player):
    await player.win()
    for body, expected in [
        ({"day": "2027-05-10"}, (409, "already_played")),
        ({"day": "2027-05-11"}, (409, "day_over")),
        ({"puzzle": "nothing"}, (404, "no_such_puzzle")),
        ({"day": 5}, (400, "bad_request")),
        ({}, (400, "bad_request")),
    ]:
        assert refusal(await player.http.post("/api/attempts", json=body)) == expected
    assert refusal(await server.http.post("/api/attempts", json={"day": "2027-05-10"})) == (401, "sign_in_needed")


async def test_a_receipt_counts_once_however_often_and_wherever_it_is_sent(server, start_server, player):
    view, nodes = await player.attempt(), [player, player.on(await start_server())]
    responses = await asyncio.gather(*(nodes[n % 2].receipt(view, winning_events(view)) for n in range(12)))
    assert {response.text for response in responses} == {responses[0].text}
    assert responses[0].json()["duplicate"] is False
    assert (await player.me())["xp"] == 100
    assert await server.postgres.fetchval("SELECT sum(at_least[1]) FROM rank_counts WHERE shift = 12") == 1


async def test_the_first_log_stands_and_a_different_one_is_told_so(player):
    socket = await player.playing()
    result = await socket.solve(80_000)
    same, other = winning_events(socket.board, 80_000), winning_events(socket.board, 20_000)
    assert (await player.receipt(socket.board, same)).json() == result | {"duplicate": False}
    assert (await player.receipt(socket.board, other)).json() == result | {"duplicate": True}


async def test_a_socket_that_wins_after_a_receipt_gets_the_result_that_stands(player):
    socket = await player.playing()
    await player.win(30_000)
    assert (await socket.solve(90_000))["elapsed_ms"] == 30_000


async def test_a_log_that_is_not_a_win_is_refused_and_uses_up_nothing(player):
    view = await player.attempt()
    win = winning_events(view)
    for events, code in [
        ([], "not_solved"),
        (win[:-1], "not_solved"),
        (win[1:], "bad_event"),
        ([win[0], ["turn", 1, -5, 999, 9], *win[1:]], "bad_event"),
        ([["turn", 1, 5, 99, 1]], "bad_event"),
        ([["turn", 1, 5.5, 0, 1]], "bad_event"),
        ([["turn", 1, 10**30, 0, 1]], "bad_event"),
        ([["turn", 1]], "bad_event"),
        ([["ping", 1]], "bad_event"),
        ([[["turn"]]], "bad_event"),
        (["turn"], "bad_event"),
        (None, "bad_event"),
        ([["reset", seq, 0] for seq in range(1, MAX_EVENTS + 2)], "too_many_events"),
    ]:
        assert refusal(await player.receipt(view, events)) == (422, code), events
    padded = [[*event, "trailing"] for event in win] + [["turn", len(win) + 1, 99_000, 0, 1]]
    assert (await player.receipt(view, padded)).json()["elapsed_ms"] == 60_000


async def test_a_forged_or_borrowed_attempt_is_refused(server, player):
    view = await player.attempt()
    borrowed = (await (await server.player()).attempt())["attempt"]
    for attempt in (borrowed, view["attempt"].replace("05-10", "05-09"), view["attempt"] + "é", "", None, 7):
        assert refusal(await player.receipt({"attempt": attempt}, winning_events(view))) == (403, "bad_attempt")


async def test_late_receipt_mends_the_streak(server, player):
    await player.win_days(3)
    server.clock.advance(days=1)
    offline = await player.attempt()
    server.clock.advance(days=1)
    assert (await player.win_days(3))["streak"] == 3
    assert (await player.me())["runs"] == [["2027-05-10", "2027-05-12"], ["2027-05-14", "2027-05-16"]]
    result = (await player.receipt(offline, winning_events(offline))).json()
    assert (result["day"], result["streak"]) == ("2027-05-13", 7)
    assert (await player.me())["themes"] == ["default", "forest"]


async def test_a_receipt_is_good_for_30_days_after_its_day_ends(server):
    prompt, tardy = await server.player(), await server.player()
    views = {each: await each.attempt() for each in (prompt, tardy)}
    events = winning_events(views[prompt])
    server.clock.set("2027-06-09 23:59:59")
    assert (await prompt.receipt(views[prompt], events)).status_code == 200
    server.clock.set("2027-06-10 00:00")
    assert refusal(await tardy.receipt(views[tardy], events)) == (410, "too_late")
    assert (await prompt.receipt(views[prompt], events)).status_code == 200


async def test_rotating_the_secret_voids_no_receipt_and_changes_no_stored_board(server, start_server, player):
    view = await player.attempt()
    careless = player.on(await start_server(CRITICAL_PATH_SECRET="new"))
    assert refusal(await careless.receipt(view, winning_events(view))) == (403, "bad_attempt")
    old = f"older, {server.services.settings.secret}"
    rotated = player.on(await start_server(CRITICAL_PATH_SECRET="new", CRITICAL_PATH_OLD_SECRETS=old))
    assert (await rotated.attempt())["dealt"] == view["dealt"]
    assert (await rotated.receipt(view, winning_events(view))).status_code == 200
