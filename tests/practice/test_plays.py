"""Practice on the same actor and routes as the daily game."""

import pytest

from tests.support.player import refusal, winning_events


@pytest.fixture
async def server(start_server):
    return await start_server(CRITICAL_PATH_PRACTICE="on")


@pytest.fixture
def puzzle(server):
    return server.services.practice.catalog.tracks[0].puzzles[0]


async def entry(player):
    return (await player.get("/api/practice"))["tracks"][0]["puzzles"][0]


async def win_with_a_hint(player, puzzle):
    view = await player.attempt(puzzle=puzzle.id)
    return (await player.receipt(view, [["hint", 1, 0], *winning_events(view | {"seq": 1}, 5_000)])).json()


async def test_practice_is_off_by_default(start_server, player, puzzle):
    off = player.on(await start_server())
    assert refusal(await off.http.get("/api/practice")) == (404, "not_found")
    assert refusal(await off.http.post("/api/attempts", json={"puzzle": puzzle.id})) == (404, "no_such_puzzle")


async def test_a_practice_win_earns_stars_and_nothing_of_the_daily_game(player, puzzle):
    socket = await player.playing(puzzle=puzzle.id)
    assert (socket.board["puzzle"], socket.board["day"], socket.board["title"]) == (puzzle.id, None, puzzle.title)
    assert socket.board["lesson"].startswith("No pipe may point at a wall")
    result, me = await socket.solve(), await player.me()
    assert result == result | {"puzzle": puzzle.id, "stars": 3} | dict.fromkeys(["day", "xp", "streak", "comparison"])
    assert (me["xp"], me["streak"], me["state"]) == (0, 0, "ready")
    assert (await player.get("/api/stats"))["all"]["solved"] == 0
    assert (await player.receipt(socket.board, winning_events(socket.board))).json() == result | {"duplicate": False}
    replay = await socket.start(puzzle=puzzle.id)
    assert (replay["seq"], replay["tiles"]) == (0, puzzle.board.tiles)


async def test_stats_count_the_first_try_and_stars_the_best(player, puzzle):
    await win_with_a_hint(player, puzzle)
    first = await player.get("/api/practice/stats")
    assert (first["all"]["average_ms"], first["tracks"][0]["hints"], (await entry(player))["stars"]) == (5_000, 1, 2)
    await player.win(puzzle=puzzle.id)
    await win_with_a_hint(player, puzzle)
    assert await player.get("/api/practice/stats") == first
    assert (await entry(player))["stars"] == 3


async def test_a_skipped_puzzle_waits_and_never_disturbs_the_daily_attempt(server, player, puzzle):
    daily, practice = await player.playing("phone"), await player.playing("laptop", puzzle=puzzle.id)
    await practice.play([["turn", 1, 5, 1, 1]])
    await practice.start(puzzle=server.services.practice.catalog.tracks[0].puzzles[1].id)
    await practice.solve()
    assert (await daily.solve())["streak"] == 1
    assert await entry(player) == {
        "id": puzzle.id,
        "title": puzzle.title,
        "size": puzzle.board.width,
        "stars": 0,
        "started": True,
    }
    server.clock.advance(days=20)
    assert (await practice.start(puzzle=puzzle.id))["events"] == [["turn", 1, 5, 1, 1]]


async def test_a_receipt_outlives_its_puzzles_place_in_the_catalog(start_server, player, puzzle):
    view = await player.attempt(puzzle=puzzle.id)
    assert (await player.on(await start_server()).receipt(view, winning_events(view))).json()["stars"] == 3


async def test_only_a_solved_puzzle_can_be_rated_and_the_last_rating_stands(server, player, puzzle):
    async def rate(rating):
        return await player.http.put(f"/api/practice/{puzzle.id}/rating", json={"rating": rating})

    assert refusal(await rate(3)) == (409, "not_solved")
    await player.win(puzzle=puzzle.id)
    assert [(await rate(rating)).status_code for rating in (2, 4, 0, 6, "5", True)] == [200, 200, 400, 400, 400, 400]
    assert await server.postgres.fetchval("SELECT array_agg(rating) FROM practice_ratings") == [4]
