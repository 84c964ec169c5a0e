"""A managed Redis's user may do less than everything. The game works, or names the cause."""

import json
import re
import subprocess

import pytest
import redis.asyncio as redis

from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.telemetry.logs import _JsonFormatter
from tests.support.process import free_port


@pytest.fixture
async def url_of_user(stores):
    async with redis.from_url(stores.redis_url) as admin:

        async def make(rules, password="its-password"):
            await admin.execute_command("ACL SETUSER", "game", "on", ">its-password", *rules.split())
            return stores.redis_url.replace("://", f"://game:{password}@")

        yield make
        await admin.execute_command("ACL DELUSER", "game")


@pytest.mark.parametrize("commands", ["+@all -@dangerous", "+@read +@write +@scripting +@connection -@dangerous"])
async def test_a_restricted_user_plays_a_whole_game(url_of_user, start_server, commands, outage_lines):
    server = await start_server(REDIS_URL=await url_of_user(f"~cp1:* {commands}"))
    socket = await (await server.player()).playing()
    assert (await socket.solve())["stars"]
    assert ((await server.http.get("/readyz")).json()["status"], outage_lines()) == ("ok", [])


@pytest.mark.parametrize(
    ("rules", "password", "cause"),
    [
        ("~* +@all", "mistyped", "invalid username-password pair"),
        ("~* +@all -@scripting", "its-password", "no permissions to run the 'eval' command"),
        ("~* +@all -@write", "its-password", "can't run this command|no permissions to run the 'set' command"),
        ("~other:* +@all", "its-password", "no permissions to access"),
    ],
)
async def test_a_user_who_cannot_play_is_down_with_the_cause(url_of_user, start_server, caplog, rules, password, cause):
    server = await start_server(REDIS_URL=await url_of_user(rules, password))
    assert [(await server.http.get("/readyz")).json()["redis"] for _ in range(3)] == ["down"] * 3
    (record,) = (each for each in caplog.records if each.name.endswith(".outage"))
    assert re.search(cause, json.loads(_JsonFormatter().format(record))["cause"])


async def test_turns_are_saved_over_tls_and_after_redis_drops_its_connections(start_server, tmp_path, outage_lines):
    pem, port = tmp_path / "redis.pem", free_port()
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=r", "-keyout", pem, "-out", pem]
    subprocess.run(making, check=True, capture_output=True)
    tls = ["--tls-port", str(port), "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    command = [find_redis(), "--port", "0", "--bind", "127.0.0.1", "--save", "", *tls]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as store:
        try:
            assert any(b"Ready to accept" in line for line in store.stdout)
            server = await start_server(REDIS_URL=f"rediss://127.0.0.1:{port}", CRITICAL_PATH_REDIS_VERIFY_TLS="off")
            socket = await (await server.player()).playing()
            for seq in (1, 2, 3):
                assert (await socket.ask("turn", seq, seq, 0, 1))[:2] == ["net", seq]
                await server.redis.call("CLIENT", "KILL", "TYPE", "normal")
            assert outage_lines() == []
            await server.stop()
        finally:
            store.kill()
