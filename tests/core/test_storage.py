"""Migrations, the time limits on both stores, and what counts as an outage."""

import asyncio
from pathlib import Path

import asyncpg
import pytest
from redis.exceptions import DataError, ResponseError

from critical_path.server import stores as stores_package
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import SignInNeededError, StartupError, StoreDownError
from critical_path.server.jobs import Job, keep_running
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Postgres
from critical_path.server.stores.redis import Redis
from critical_path.server.telemetry.metrics import Metrics
from tests.support.proxy import proxy_to
from tests.support.server import eventually


@pytest.fixture
async def postgres(store_env):
    postgres = Postgres(Settings.from_env(store_env), Metrics())
    yield postgres
    postgres.close()


@pytest.fixture
async def redis(store_env):
    redis = Redis(Settings.from_env(store_env), Metrics())
    yield redis
    await redis.close()


async def test_nodes_that_migrate_at_once_apply_each_file_once(store_env, postgres):
    settings = Settings.from_env(store_env)
    await postgres.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    applied = await asyncio.gather(*(migrate(settings) for _ in range(4)))
    files = sorted(path.name for path in Path(stores_package.__file__).with_name("migrations").glob("*.sql"))
    assert sorted(applied) == [[], [], [], files]
    assert len({name[:3] for name in files}) == len(files)


async def test_a_transaction_that_fails_leaves_nothing_behind(server):
    with pytest.raises(KeyError):
        async with server.postgres.transaction() as connection:
            await connection.execute("UPDATE flags SET percent = 0")
            raise KeyError
    assert await server.postgres.fetchval("SELECT percent FROM flags") == 100


async def test_calls_to_a_frozen_store_end_and_leave_the_pool_whole(store_env, start_server):
    async with proxy_to(store_env["DATABASE_URL"]) as postgres, proxy_to(store_env["REDIS_URL"]) as redis:
        server = await start_server(DATABASE_URL=postgres.url, REDIS_URL=redis.url)

        def many_calls(timeout):
            calls = [server.postgres.fetchval("SELECT true", timeout=timeout) for _ in range(40)]
            calls += [server.redis.call("PING", timeout=timeout) for _ in range(80)]
            return asyncio.gather(*calls, return_exceptions=True)

        assert set(await many_calls(None)) == {True}
        for link in (postgres, redis):
            link.stall()
        for _ in range(2):
            assert {type(answer) for answer in await many_calls(0.1)} == {StoreDownError}
        for link in (postgres, redis):
            link.heal()
        assert set(await many_calls(None)) == {True}
        await server.stop()


async def test_a_wrong_query_is_a_bug_and_no_outage(postgres, caplog):
    for arguments, why in ((["text"], "invalid input"), ([], "expects 1 argument"), ([1, 2], "expects 1 argument")):
        with pytest.raises((asyncpg.InterfaceError, asyncpg.DataError), match=why):
            await postgres.fetchval("SELECT $1::integer", *arguments)
    async with postgres.connection() as released:
        pass
    with pytest.raises(asyncpg.InterfaceError, match="released"):
        async with postgres.transaction():
            await released.execute("SELECT 1")
    assert not caplog.records


async def test_the_callers_own_error_inside_a_block_is_no_outage(postgres):
    for block in (postgres.connection, postgres.transaction):
        for error in (FileNotFoundError, ConnectionResetError, TimeoutError):
            with pytest.raises(error):
                async with block():
                    raise error


async def test_a_connection_lost_between_two_queries_is_an_outage(postgres):
    for block in (postgres.connection, postgres.transaction):
        with pytest.raises(StoreDownError):
            async with block() as connection:
                await postgres.execute("SELECT pg_terminate_backend($1, 2000)", connection.get_server_pid())
                await connection.execute("SELECT 1")
    assert await postgres.fetchval("SELECT true")


async def test_a_write_for_an_erased_player_means_sign_in_and_any_other_broken_key_is_a_bug(postgres):
    with pytest.raises(SignInNeededError):
        await postgres.execute("INSERT INTO starts (player, day, started_at) VALUES ('gone', current_date, now())")
    await postgres.execute("CREATE TABLE notes (flag text REFERENCES flags)")
    with pytest.raises(asyncpg.ForeignKeyViolationError):
        await postgres.execute("INSERT INTO notes VALUES ('no such flag')")


def each_way_to_send(redis, *command):
    return redis.call(*command), redis.call_direct(*command), redis.pipeline([("PING",), command])


async def test_a_wrong_redis_command_or_script_is_a_bug_and_no_outage(redis, caplog):
    await redis.call("SET", "text", "a", "EX", 60)
    for command in (
        (b"EVAL", b"not lua", 0),
        (b"EVAL", b"return nothing.here", 0),
        (b"EVAL", b"return redis.call('LLEN', KEYS[1])", 1, b"text"),
        (b"LLEN", b"text"),
        (b"GET",),
    ):
        for call in each_way_to_send(redis, *command):
            with pytest.raises(ResponseError):
                await call
    with pytest.raises(DataError):
        await redis.call("SET", "text", None)
    assert not caplog.records


@pytest.mark.parametrize(("setting", "value"), [("maxmemory", 1), ("min-replicas-to-write", 1)])
async def test_a_redis_that_refuses_writes_is_down_even_inside_a_script(redis, setting, value):
    await redis.call("CONFIG", "SET", setting, value)
    try:
        for command in ((b"SET", b"key", 1), (b"EVAL", b"return redis.call('SET', KEYS[1], 1)", 1, b"key")):
            for call in each_way_to_send(redis, *command):
                with pytest.raises(StoreDownError):
                    await call
    finally:
        await redis.call("CONFIG", "SET", setting, 0)


async def test_every_reply_that_says_not_now_is_an_outage(redis):
    for code in ("BUSY", "LOADING", "MISCONF", "READONLY", "MASTERDOWN", "CLUSTERDOWN", "TRYAGAIN", "NOAUTH", "NOPERM"):
        for call in each_way_to_send(redis, b"EVAL", f"return redis.error_reply('{code} not now')".encode(), 0):
            with pytest.raises(StoreDownError):
                await call


async def test_a_bug_in_a_job_is_logged_as_an_error(postgres, logged_errors):
    async def was_logged():
        return logged_errors

    job = Job("broken", 3600, lambda: postgres.fetchval("SELECT $1::integer"), on_every_node=True)
    running = asyncio.create_task(keep_running(job, postgres, Clock()))
    await eventually(was_logged)
    running.cancel()
    assert logged_errors.pop().exc_info[0] is asyncpg.InterfaceError


async def test_stores_that_refuse_writes_are_down_and_recover_with_no_restart(store_env, start_server):
    async def states():
        return list((await server.http.get("/readyz")).json().values())[1:]

    async def both_are_up():
        return await states() == ["up", "up"]

    admin = await asyncpg.connect(store_env["DATABASE_URL"])
    name = await admin.fetchval("SELECT current_database()")
    await admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    server = await start_server()
    await server.redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        assert await states() == ["down", "down"]
    finally:
        await server.redis.call("CONFIG", "SET", "maxmemory", 0)
        await admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        await admin.close()
    await eventually(both_are_up)


@pytest.mark.parametrize(
    ("name", "option"), [("REDIS_URL", "?db=x"), ("REDIS_URL", "?foo=1"), ("DATABASE_URL", "&pgbouncer=true")]
)
async def test_a_store_url_with_a_wrong_option_is_named_at_boot(store_env, name, option):
    settings = Settings.from_env(store_env | {name: store_env[name] + option})
    with pytest.raises(StartupError, match=name):
        await migrate(settings)
        Redis(settings, Metrics())
