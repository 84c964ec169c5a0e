import asyncio
import re
import shutil
import sys

import jsonschema_rs
import pytest

from critical_path.server.app import build_app
from critical_path.server.http.api import JsonRoute
from tests.host.caller import ENV, KEY
from tests.support.player import winning_events
from tests.support.process import REPO, environment
from tests.support.server import OPS_TOKEN

# A body can fit its schema and still be wrong, as a password can. So a refusal of one is no failure.
_CHECKS = """not_a_server_error status_code_conformance content_type_conformance response_schema_conformance
negative_data_rejection ignored_auth""".split()  # noqa: SIM905
_ENDS_THE_SESSION = re.compile(r"post_auth_logout.*|delete_me|delete_host_players_sub.*")


@pytest.fixture
async def server(start_server):
    return await start_server(**ENV, CRITICAL_PATH_PRACTICE="on")


def operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


async def test_it_describes_every_json_route_with_its_key_parameters_body_and_answer(server, host):
    document = await host.get("/openapi.json")
    described = operations(document)
    served = {route.name for route in build_app(server.services, []).routes if isinstance(route, JsonRoute)}
    assert described.keys() == served - {"GET /metrics"} | {"GET /healthz", "GET /readyz"}
    assert len({operation["operationId"] for operation in described.values()}) == len(described)
    answers = {line: each["responses"]["200"]["content"]["application/json"] for line, each in described.items()}
    assert [line for line, answer in answers.items() if "$ref" not in str(answer)] == ["GET /openapi.json"]
    events = described["GET /api/host/events"]
    assert (document["openapi"], events["security"]) == ("3.1.0", [{"hostKey": []}])
    assert events["parameters"][1]["schema"] == {"type": "integer", "minimum": 1, "maximum": 1000, "default": 100}
    schemas = document["components"]["schemas"]
    assert schemas["Rating"]["properties"]["rating"] == {"type": "integer", "minimum": 1, "maximum": 5}
    assert "default" not in (time := schemas["Choices"]["properties"]["time"]) and '"09:00"' in time["description"]
    assert len(schemas["Result"]["properties"]["comparison"]["anyOf"]) == 4


async def test_every_operation_says_what_it_does_and_who_may_call_it(host):
    described = operations(await host.get("/openapi.json"))
    said = {line: each["description"].rpartition("\n\nWho may call it: ") for line, each in described.items()}
    assert [line for line, (what, _, _) in said.items() if not what.endswith(".")] == []
    assert said["GET /healthz"][2] == "anyone."
    assert said["GET /api/me"][2] == "a signed-in player."
    assert said["GET /api/host/events"][2] == "the host's server."
    assert said["POST /api/ops/purge"][2] == "an operator with the role `admin`."


async def test_a_route_is_described_as_open_exactly_when_it_is(server, host):
    for line, operation in operations(await host.get("/openapi.json")).items():
        method, path = line.replace("{puzzle}", next(iter(server.services.practice.catalog.puzzles))).split()
        response = await server.http.request(method, path)
        assert (response.headers.get("www-authenticate") == "Bearer") == bool(operation["security"]), line


async def test_under_a_path_it_names_that_path(start_server):
    server = await start_server(CRITICAL_PATH_PUBLIC_URL="https://example.com/games/path")
    assert (await server.http.get("/games/path/openapi.json")).json()["servers"] == [{"url": "/games/path"}]


async def test_the_answers_that_chance_does_not_reach_fit_it_too(server, host):
    document = await host.get("/openapi.json")

    async def call(method, path, **sent):
        response = await server.http.request(method, path, **sent)
        answer = operations(document)[f"{method} {path}"]["responses"][str(response.status_code)]
        schema = answer["content"]["application/json"]["schema"] | {"components": document["components"]}
        jsonschema_rs.validate(schema, response.json())
        assert not jsonschema_rs.is_valid(schema, {}), "The route has no type for its answer."
        return response.json()

    await call("POST", "/api/auth/handoff", json={"token": server.handoff_token()})
    await call("POST", "/api/auth/register", json={"name": "ada", "password": "long enough 1"})
    view = await call("POST", "/api/attempts", json={"day": "2027-05-10"})
    events = [["pin", 1, 0, 0, False], ["reset", 2, 0], ["hint", 3, 0], *winning_events(view | {"seq": 3})]
    await call("POST", "/api/receipts", json={"attempt": view["attempt"], "events": events})
    await call("GET", "/api/me/review", params={"day": "2027-05-10"})
    for path in ("/api/me/export", "/healthz", "/readyz"):
        await call("GET", path)


@pytest.mark.slow
async def test_a_generated_client_compiles_strictly_and_an_events_type_narrows_its_data(server, tmp_path):
    (tmp_path / "openapi.json").write_bytes((await server.http.get("/openapi.json")).content)
    shutil.copy(REPO / "tests/host/client.ts", tmp_path)

    async def run(tool, *arguments):
        command = (REPO / "node_modules/.bin" / tool, *arguments)
        process = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, stdout=asyncio.subprocess.PIPE)
        printed = (await process.communicate())[0].decode()
        assert process.returncode == 0, printed

    await run("swagger-typescript-api", "generate", "--path", "openapi.json", "--output", ".")
    # The generator exempts its own output from checking.
    client = tmp_path / "Api.ts"
    client.write_text(client.read_text("utf-8").replace("@ts-nocheck", ""), "utf-8")
    await run("tsc", "--strict", "--noEmit", "client.ts")


@pytest.mark.slow
async def test_schemathesis_finds_no_answer_that_breaks_it(server, host, tmp_path):
    """The players have something of every kind, and the parameters often name it, so that full answers are checked."""
    player, puzzle = await server.player(sub="ada"), next(iter(server.services.practice.catalog.puzzles))
    await player.win_days(2)
    await player.win(puzzle=puzzle)
    await (await server.player(sub="gone")).http.delete("/api/me")
    leaver = await server.player(sub="leaver")
    settings = [
        f'[parameters]\nsub = "ada"\npuzzle = "{puzzle}"\nplayer = "{player.id}"',
        f'"path.day" = "{server.clock.today()}"',
        f'"query.day" = "{server.clock.today()}"\n"header.critical-path-player" = "{player.id}"',
        f'[auth.openapi.session]\nbearer = "{player.token}"',
        f'[auth.openapi.hostKey]\nbearer = "{KEY}"\n[auth.openapi.opsToken]\nbearer = "{OPS_TOKEN}"',
    ]
    for operation in operations(await host.get("/openapi.json")).values():
        if _ENDS_THE_SESSION.fullmatch(name := operation["operationId"]):
            settings.append(f'[[operations]]\ninclude-operation-id = "{name}"\nparameters = {{ sub = "leaver" }}')
            settings.append(f'headers = {{ critical-path-token = "{leaver.token}" }}' if "host" not in name else "")
    erased = await server.player(sub="erased-by-an-admin")
    settings.append('[[operations]]\ninclude-path = "/api/ops/players/{player}/erase"')
    settings.append(f'parameters = {{ player = "{erased.id}" }}')
    (tmp_path / "schemathesis.toml").write_text("\n".join(settings))
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--no-color", "--no-shrink"),
        *("--seed=1", "--max-examples=8", "--phases=fuzzing", "--max-redirects=0", f"--checks={','.join(_CHECKS)}"),
        *("--generation-database=none", "--suppress-health-check=all"),
        cwd=tmp_path,
        env=environment(no_proxy="*"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    report = (await process.communicate())[0].decode()
    assert process.returncode == 0, report
    assert (await player.me())["streak"] == 2
