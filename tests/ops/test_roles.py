import pytest

from tests.analytics.stand_in import granted, send
from tests.ops.desk import TEAM, Desk
from tests.ops.test_access import guarded_routes
from tests.support.player import refusal

MONDAY = "2027-05-10"
FOR_ANALYST = {
    "GET /metrics",
    *(f"GET /api/ops/{name}" for name in ("state", "figures", "holdout", "cohorts", "past-boards")),
}
FOR_SUPPORT = FOR_ANALYST | {
    "GET /api/ops/webhook",
    "GET /api/ops/players",
    "GET /api/ops/players/1",
    "GET /api/ops/players/1/restore/1",
    "POST /api/ops/actions",
    "POST /api/ops/actions/1/undo",
}


@pytest.fixture
async def server(start_server):
    return await start_server(**TEAM)


async def test_each_role_is_refused_every_route_above_it(start_server):
    server = await start_server(**TEAM, CRITICAL_PATH_OPS_TOKEN="")
    every = {" ".join(line) for line in guarded_routes(server)}
    allowed = {"m-token": {"GET /metrics"}, "p-token": FOR_ANALYST, "s-token": FOR_SUPPORT, "a-token": every}
    for token, expected in allowed.items():
        desk = Desk(server, token)
        answers = {line: await desk.http.request(*line.split()) for line in every}
        assert {line for line, answer in answers.items() if answer.status_code not in (401, 403)} == expected
        assert all(refusal(answers[line]) == (403, "role_too_low") for line in every - expected)


async def test_nothing_that_an_analyst_may_read_names_a_player(server, desk):
    player = await server.player(sub="ada-at-the-host", name="Ada Lovelace")
    await player.attempt()
    await send(player, granted(server))
    await desk.correct("restore", player, "2027-05-09", "Ada Lovelace wrote in.")
    server.clock.advance(days=2)
    for job in ("figures", "heat_maps", "alerts"):
        await server.run_job(job)

    async def read_by(token):
        answers = [await Desk(server, token).http.request(*line.split()) for line in FOR_ANALYST]
        return "".join(answer.raise_for_status().text for answer in answers)

    assert player.id in await read_by("s-token")
    analysts = await read_by("p-token")
    assert [trace for trace in (player.id, "ada-at-the-host", "Lovelace") if trace in analysts] == []
    assert (await Desk(server, "p-token").get("figures"))["wins"]["waiting"] == 1


async def test_each_action_and_each_undo_names_who_took_it(server, desk, player):
    sam, ada = Desk(server, "s-token"), Desk(server, "a-token")
    await sam.undo(await ada.correct("restore", player, MONDAY))
    await ada.undo(await desk.set_flag(50))
    await sam.correct("restore", player, MONDAY)
    state = await sam.get("state")
    assert (state["actor"], state["role"]) == ("sam", "support")
    named = [(each["actor"], each["undo_actor"]) for each in state["actions"]]
    assert named == [("sam", None), ("admin", "ada"), ("ada", "sam")]
    assert "actor" not in (await player.http.get("/api/me/export")).text


async def test_support_cannot_move_the_flag_by_undoing_a_change_to_it(server, desk):
    assert refusal(await Desk(server, "s-token").undo(await desk.set_flag(0))) == (403, "role_too_low")
    assert (await desk.get("state"))["flags"]["critical-path-full-product"] == 0


async def test_the_pages_header_carries_the_token_past_a_proxys_basic_auth(server):
    headers = {"authorization": "Basic dXNlcjpwYXNz", "critical-path-token": "s-token"}
    assert (await server.http.get("/api/ops/state", headers=headers)).json()["actor"] == "sam"
