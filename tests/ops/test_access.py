import re

from critical_path.server.app import build_app
from tests.ops.desk import AS_OPERATOR
from tests.support.player import refusal
from tests.support.server import OPS_TOKEN


def guarded_routes(server):
    served = build_app(server.services, []).routes
    lines = [route.name.split() for route in served if route.path.startswith(("/api/ops/", "/metrics"))]
    guarded = [(method, re.sub(r"\{\w+\}", "1", path)) for method, path in lines]
    assert ("GET", "/metrics") in guarded
    return guarded


async def test_every_route_refuses_anything_but_the_ops_token(server, player):
    wrong = ["", "Bearer", "Bearer é".encode(), f"Bearer {OPS_TOKEN}x", f"Basic {OPS_TOKEN}", f"Bearer {player.token}"]
    for method, path in guarded_routes(server):
        for header in wrong:
            response = await server.http.request(method, f"{path}?token={OPS_TOKEN}", headers={"authorization": header})
            assert refusal(response) == (401, "bad_ops_token")


async def test_with_no_token_set_the_routes_and_the_page_are_not_there(start_server, server):
    closed = await start_server(CRITICAL_PATH_OPS_TOKEN="")
    for method, path in [*guarded_routes(server), ("GET", "/ops")]:
        for headers in ({}, {"authorization": "Bearer"}, AS_OPERATOR):
            assert refusal(await closed.http.request(method, path, headers=headers)) == (404, "not_found")


async def test_the_page_may_load_nothing_from_elsewhere_and_may_not_be_framed(start_server):
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS="https://host.example")
    directives = (await server.http.get("/ops")).headers["content-security-policy"].split("; ")
    policy = dict(directive.split(" ", 1) for directive in directives)
    assert policy["default-src"] == policy["frame-ancestors"] == policy["form-action"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


async def test_bad_input_is_refused_with_its_cause(desk, player):
    causes = {
        "figures?days=0": "days",
        "figures?days=46": "days",
        "figures?days=week": "days",
        "audit/2027-13-01": "day",
        "audit/0001-01-01": "day",
        "players": "q",
        "players?q=%20": "search",
        "players?q=%00": "q",
        "players/%00": "player",
    }
    for path, cause in causes.items():
        response = await desk.http.get(f"/api/ops/{path}")
        assert refusal(response) == (400, "bad_request")
        assert cause in response.json()["error"]["message"]
    for percent in (-1, 101, 50.5, "50", True, None):
        assert refusal(await desk.set_flag(percent)) == (400, "bad_request")
    for kind, day, reason in [
        (["restore"], "2027-05-09", "Why"),
        ("restore", "May 9", "Why"),
        ("restore", "2027-05-11", "Why"),
        ("restore", "2027-05-09", "  "),
        ("restore", "2027-05-09", "y" * 501),
    ]:
        assert refusal(await desk.correct(kind, player, day, reason)) == (400, "bad_request")
    assert (await desk.get("state"))["actions"] == []


async def test_what_does_not_exist_is_named(desk, player):
    assert refusal(await desk.http.put("/api/ops/flags/other", json={"percent": 1})) == (404, "no_such_flag")
    assert refusal(await desk.http.get("/api/ops/players/nobody")) == (404, "no_such_player")
    player.id = "nobody"
    assert refusal(await desk.correct("restore", player, "2027-05-09")) == (404, "no_such_player")
    for number in ("1", "9" * 30, "one"):
        response = await desk.http.post(f"/api/ops/actions/{number}/undo", json={"reason": "Why"})
        assert refusal(response) == (404, "no_such_action")
