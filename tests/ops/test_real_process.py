"""The real command, watched as an operator watches it: by its metrics, its logs and Sentry."""

import asyncio
import json
import signal
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from types import SimpleNamespace

import asyncpg

from critical_path.server.clock import Clock
from tests.analytics.stand_in import KEY, running_posthog
from tests.ops.desk import Desk
from tests.ops.stand_in import errors_in
from tests.reminders.push_service import subscription_to
from tests.support.player import dial
from tests.support.process import serve
from tests.support.server import BASE_ENV, Server, eventually

PASSWORD, WRONG_PASSWORD, STORE_PASSWORD = "tulip staircase nine", "tulip staircase ten", "the-stores-own-word"


@asynccontextmanager
async def real_server(*args, **env):
    with serve(*args, **env) as process:
        url = await asyncio.to_thread(lambda: process.url)
        async with AsyncExitStack() as stack:
            outside = SimpleNamespace(clock=Clock(), postgres=None, redis=None)
            yield process, Server(outside, int(url.rstrip("/").rpartition(":")[2]), stack)


@contextmanager
def all_but(worker, workers):
    """Pauses the others, so that this worker takes the next connections."""
    others = [each for each in workers if each != worker]
    for each in others:
        each.suspend()
    try:
        yield
    finally:
        for each in others:
            each.resume()


async def test_either_worker_gives_the_sum_and_a_dead_one_keeps_its_counts_but_not_its_sockets(store_env, sentry):
    async with real_server("--workers", 2, **store_env, SENTRY_DSN=sentry.dsn) as (process, server):
        workers = [each for each in process.family() if "process_main" in " ".join(each.cmdline())]
        assert len(workers) == 2
        moves, names = 0, ("sockets", "turns_total", "completions_total socket")
        for worker in workers:
            with all_but(worker, workers):
                moves += (await (await (await server.player()).playing()).solve())["moves"]
        for worker in workers:
            with all_but(worker, workers):
                metrics = await Desk(server).metrics()
                assert [metrics[name] for name in names] == [2, moves, 2]
        workers[0].kill()

        async def one_socket_left():
            metrics = await Desk(server).metrics()
            return metrics["sockets"] == 1 and sentry.events and metrics

        await asyncio.to_thread(process.wait_for_output, "Starting another")
        metrics = await eventually(one_socket_left, 60)
        assert [metrics[name] for name in names] == [1, moves, 2]
        assert "ended with status" in sentry.events[0]["logentry"]["formatted"]


async def use_every_secret(server):
    """A visit that sends each of a player's secrets, rightly and wrongly. Gives them."""
    http, handoff = server.client(headers={"connection": "close"}), server.handoff_token()
    account = (await http.post("/api/auth/register", json={"name": "Ada", "password": PASSWORD})).json()
    await http.post("/api/auth/login", json={"name": "Ada", "password": WRONG_PASSWORD})
    await http.post("/api/auth/login", content=f'{{"password": "{PASSWORD}"')
    for _ in range(2):
        await server.client().post(f"/api/auth/handoff?token={handoff}", json={"token": handoff})
    socket = await dial(server, additional_headers={"cookie": f"critical_path_session={account['token']}"})
    await socket.hello(account["token"])
    await socket.start()
    await socket.solve()
    await Desk(server).metrics()
    return http, [PASSWORD, WRONG_PASSWORD, account["token"].partition(".")[2], account["recovery_code"], handoff]


async def test_no_secret_reaches_the_logs_or_sentry_even_when_an_error_quotes_it(store_env, sentry):
    database_url = store_env["DATABASE_URL"].replace("@", f":{STORE_PASSWORD}@", 1)
    subscription = subscription_to("https://127.0.0.1:9/send/a-devices-own-address")
    env = {"DATABASE_URL": database_url, "SENTRY_DSN": sentry.dsn, "CRITICAL_PATH_PUSH_HOSTS": "127.0.0.1:9"}
    env |= {
        "CRITICAL_PATH_LOG_LEVEL": "debug",
        "CRITICAL_PATH_JOBS": "on",
        "CRITICAL_PATH_VAPID_CONTACT": "mailto:ops@example.com",
    }
    async with running_posthog() as posthog, real_server(**store_env | posthog.env | env) as (process, server):
        posthog.status = 401
        http, secrets = await use_every_secret(server)
        # Postgres quotes the row that it refuses: a password's hash, and then a device's keys.
        connection = await asyncpg.connect(database_url)
        await connection.execute(
            "ALTER TABLE players ADD CHECK (false) NOT VALID; ALTER TABLE push_devices ADD CHECK (false)"
        )
        await connection.close()
        assert (await http.post("/api/auth/register", json={"name": "Bo", "password": PASSWORD})).status_code == 500
        assert (await http.post("/api/reminder/devices", json=subscription)).status_code == 500
        leaky = " ".join([*secrets[2:], subscription["endpoint"], json.dumps({"password": PASSWORD})])
        await http.post("/api/errors", json={"message": "Oops", "stack": leaky, "page": f"/play#handoff={secrets[-1]}"})
        await asyncio.to_thread(process.wait_for_output, "PostHog did not take")
        process.send(signal.SIGTERM)
        assert await asyncio.to_thread(process.wait) == 0
        output = process.output

    assert sorted(error["type"] for error in errors_in(sentry.events)) == ["CheckViolationError"] * 2 + ["ClientError"]
    entries = [json.loads(line) for line in output.splitlines() if " is at http" not in line]
    assert sum("CheckViolationError" in entry.get("error", "") for entry in entries) == 2
    secrets += [value for name, value in BASE_ENV.items() if name.endswith(("SECRET", "TOKEN"))]
    secrets += [STORE_PASSWORD, KEY, "$argon2", "a-devices-own-address", *subscription["keys"].values()]
    assert [secret for secret in secrets if secret[:24] in sentry.text] == []
    assert [secret for secret in secrets if secret[:24] in output] == []
