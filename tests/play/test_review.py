"""The review of a solve."""

from itertools import pairwise

import pytest

from critical_path.engine import analyze, solve
from critical_path.server.results.recording import Win
from tests.support.player import board_of, refusal, winning_events
from tests.support.wins import record

MONDAY = "/api/me/review?day=2027-05-10"


async def test_a_review_has_the_players_log_the_longest_chain_the_reworked_tile_and_on_a_monday_no_crux(player):
    view = await player.attempt()
    first, second, *rest = [event[3:] for event in winning_events(view)]
    slip = first[1] % 3 + 1
    turns = [[first[0], slip], second, *rest[:-1], [first[0], (first[1] - slip) % 4], rest[-1]]
    events = [["turn", seq, seq * 1000, *turn] for seq, turn in enumerate(turns, 1)]
    assert (await player.receipt(view, events)).json()["reworks"] == 1

    review, analysis = await player.get(MONDAY), analyze(board_of(view))
    path = review.pop("path")
    assert review == {
        "day": "2027-05-10",
        "size": 5,
        "dealt": view["dealt"],
        "solution": solve(board_of(view)).solution.tiles.hex(),
        "events": events,
        "reworked": [first[0]],
        "crux": None,
        "crux_step": None,
        "story": {"pause": None, "is_smooth": False, "hints_at_ms": [], "at_crux": None},
    }
    because = {each.tile: each.because for step in analysis.steps for each in step}
    assert len(path) == analysis.depth
    assert all(reason in because[tile] for reason, tile in pairwise(path))


async def test_only_a_player_who_has_solved_the_day_sees_its_review(server, player):
    await (await server.player()).win()
    await player.attempt()
    assert refusal(await player.http.get(MONDAY)) == (404, "no_review")
    assert (await server.http.get(MONDAY)).status_code == 401


async def test_a_review_lasts_as_long_as_its_day_can_be_played(server, player):
    await player.win()
    server.clock.set("2027-05-11T01:59:59")
    assert (await player.get(MONDAY))["day"] == "2027-05-10"
    server.clock.advance(seconds=1)
    assert refusal(await player.http.get(MONDAY)) == (404, "no_review")


async def test_a_restored_day_does_not_give_away_the_solution(server, player):
    await record(server, Win(player.id, server.clock.today(), 5, "restore"))
    assert refusal(await player.http.get(MONDAY)) == (404, "no_review")


@pytest.mark.parametrize("query", ["", "?day=2027-05-11", "?day=2027-13-45"])
async def test_any_other_day_has_no_review(player, query):
    await player.win()
    assert refusal(await player.http.get(f"/api/me/review{query}")) == (404, "no_review")
