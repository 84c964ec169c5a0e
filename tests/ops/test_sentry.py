import asyncio
import logging
import re
import uuid

import asyncpg
import pytest
import sentry_sdk

from critical_path import __version__
from critical_path.server import jobs
from critical_path.server.accounts.passwords import new_recovery_code
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.telemetry import sentry as reporting
from critical_path.server.web.client import STATIC
from tests.ops.stand_in import errors_in
from tests.support.player import refusal
from tests.support.server import HandClock, eventually

STACKS = {
    "Chromium": "TypeError: It broke\n    at Xe.spin ({0})\n    at async {1}\n    at run (chrome-extension://a/b.js:1:1)",
    "Firefox": "spin@{0}\nEventListener.handleEvent*Ze/<@{1}\n",
    "Safari": "spin@{0}\nforEach@[native code]\nmodule code@{1}",
}


@pytest.fixture
def server(reporting_server):
    return reporting_server


async def test_a_failure_in_a_route_a_socket_or_a_job_is_reported(server, player, sentry, logged_errors):
    await server.postgres.execute("ALTER TABLE starts RENAME TO gone; ALTER TABLE incidents RENAME TO lost")
    assert refusal(await player.http.get("/api/me")) == (500, "server_error")
    with pytest.raises(Exception, match="1013"):
        await player.socket()
    failing = jobs.Job("alerts", 60, lambda: server.run_job("alerts"))
    running = asyncio.create_task(jobs.keep_running(failing, server.postgres, server.clock))

    async def all_three():
        return len(await sentry.received()) == 3

    await eventually(all_three)
    running.cancel()
    assert [error["type"] for error in errors_in(sentry.events)] == ["UndefinedTableError"] * 3
    assert [event["logger"].split(".")[-1] for event in sentry.events] == ["error", "actor", "jobs"]
    assert sentry.events[2]["extra"]["job"] == "alerts"
    assert {event["release"] for event in sentry.events} == {f"critical-path@{__version__}"}
    assert not any("vars" in frame for error in errors_in(sentry.events) for frame in error["stacktrace"]["frames"])
    logged_errors.clear()


async def test_a_game_and_a_refusal_never_touch_sentry(server, player, sentry):
    await (await player.playing()).solve()
    await server.http.get("/api/me")
    assert (await sentry.received(), sentry.text) == ([], "")
    assert sentry_sdk.get_client().integrations.keys() == {"atexit", "excepthook"}


@pytest.fixture
def still_clock(monkeypatch):
    monkeypatch.setattr(reporting, "Clock", HandClock)


async def test_a_fault_that_repeats_is_reported_ten_times_at_first_and_hides_no_other(
    still_clock, server, sentry, logged_errors
):
    for error in [KeyError] * 30 + [ValueError]:
        logging.getLogger("critical_path").error("It failed", exc_info=error())
    assert [error["type"] for error in errors_in(await sentry.received())] == ["KeyError"] * 10 + ["ValueError"]
    logged_errors.clear()


def _position(text, words):
    before = text[: text.index(words)].split("\n")
    return len(before), len(before[-1]) + 1


async def _relayed_frames(server, sentry, stack):
    report = {"message": "It broke", "stack": stack, "page": "/play"}
    assert (await server.http.post("/api/errors", json=report)).status_code == 200
    (event,) = await sentry.received()
    (error,) = errors_in([event])
    assert (event["platform"], event["tags"]["page"], error["value"]) == ("javascript", "/play", "It broke")
    return [(frame["filename"], frame["lineno"], frame["colno"]) for frame in error["stacktrace"]["frames"]]


@pytest.mark.parametrize("browser", STACKS)
async def test_each_browsers_stack_is_mapped_to_the_source(server, sentry, browser):
    address = re.search(r"/static/bundle/play-\w+\.js", (await server.http.get("/play")).text)[0]
    script = (await server.http.get(address)).text
    marks = {"device/socket.js": "new WebSocket(", "play/main.jsx": "new URLSearchParams(location.search)"}
    places = ["https://game.example{}:{}:{}".format(address, *_position(script, words)) for words in marks.values()]
    sources = [(f"/static/{file}", *_position((STATIC / file).read_text(), words)) for file, words in marks.items()]
    assert await _relayed_frames(server, sentry, STACKS[browser].format(*places)) == sources[::-1]


async def test_a_frame_that_no_map_covers_is_relayed_as_it_came(server, sentry):
    ours = re.search(r"/static/bundle/play-\w+\.js", (await server.http.get("/play")).text)[0]
    places = [("/static/play.pack.js", 7, 3), ("/static/bundle/play-AAAAAAAA.js", 1, 9), (ours, 999, 1), (ours, 0, 0)]
    stack = "\n".join("@https://game.example{}:{}:{}".format(*place) for place in places)
    assert await _relayed_frames(server, sentry, stack) == places[::-1]


async def test_client_errors_are_bounded_for_each_address_and_in_all(server, sentry):
    async def report(address, **fields):
        return await server.http.post(
            "/api/errors", json={"message": "It broke"} | fields, headers={"x-forwarded-for": f"192.0.2.{address}"}
        )

    for fields in ({"message": None}, {"message": "x" * 2001}, {"stack": "x" * 8001}, {"page": 3}):
        assert refusal(await report(1, **fields)) == (400, "bad_request")
    assert [(await report(1, message=f"Error {n}")).status_code for n in range(6)] == [200] * 5 + [429]
    server.clock.advance(minutes=10)
    assert (await report(1)).status_code == 429
    assert [(await report(address)).status_code for address in range(2, 12)] == [200] * 10
    assert len(await sentry.received()) == 5 + 3
    assert [(await report(n, message=f"Error {n}")).status_code for n in range(20, 63)] == [200] * 42 + [429]
    assert len(await sentry.received()) == 50


async def test_a_browsers_error_carries_no_token_or_recovery_code(server, player, sentry):
    handoff, code = server.handoff_token(), new_recovery_code()
    page = f"https://game.example/play#handoff={handoff}&browser=b7"
    message = f"Cannot open '{page}' as {player.token} with {handoff} or {code} in getBoundingClientRect"
    report = {"message": message, "stack": f"{message}\n at {page}:1:2", "page": page}
    assert (await server.http.post("/api/errors", json=report)).status_code == 200
    (error,) = errors_in(await sentry.received())
    assert error["value"].startswith("Cannot open 'https://game.example/play[hidden]' as ")
    assert error["value"].endswith("or [hidden] in getBoundingClientRect")
    assert [part for part in (*handoff.split("."), player.token[25:], code) if part in sentry.text] == []


async def test_without_sentry_a_client_error_is_taken_quietly(start_server):
    server = await start_server()
    for _ in range(12):
        assert (await server.http.post("/api/errors", json={"message": "It broke"})).status_code == 200


def test_a_malformed_dsn_is_named_and_not_repeated():
    with pytest.raises(StartupError, match="SENTRY_DSN must") as raised:
        reporting.start_sentry(Settings(sentry_dsn="http://a-key@127.0.0.1/not-a-number"))
    assert "a-key" not in str(raised.value)


async def test_what_postgres_quotes_is_not_reported_and_other_text_is_left_alone(server, sentry, logged_errors):
    said = "No token: postgres://db/game has no stores/postgres.py for Xk3vQ9sLm2ZpW8rTy5NcB7hJ"
    secret = uuid.uuid4().hex + "g"
    for sql in ("SELECT $1::int", "SELECT $1::text::int"):
        try:
            await server.postgres.fetchval(sql, secret)
        except asyncpg.DataError as error:
            failure = RuntimeError(said)
            failure.__cause__ = error
            logging.getLogger("critical_path").error("It failed", exc_info=failure)
    assert [error["value"] for error in errors_in(await sentry.received())].count(said) == 2
    assert secret not in sentry.text
    logged_errors.clear()
