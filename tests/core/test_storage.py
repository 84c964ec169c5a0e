"""Migrations, and the time limits on both stores."""

import asyncio
from pathlib import Path

import asyncpg
import pytest

from critical_path.server import core
from critical_path.server.core.errors import StartupError, StoreDownError
from critical_path.server.core.migrate import migrate
from critical_path.server.core.settings import Settings
from critical_path.server.services import open_services
from tests.support.proxy import proxy_to
from tests.support.server import eventually


async def test_nodes_that_migrate_at_once_apply_each_file_once(store_env):
    settings = Settings.from_env(store_env)
    async with open_services(settings) as services:
        await services.postgres.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    applied = await asyncio.gather(*(migrate(settings) for _ in range(4)))
    files = sorted(path.name for path in Path(core.__file__).with_name("migrations").glob("*.sql"))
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


async def test_a_bad_argument_is_not_mistaken_for_an_outage(server):
    with pytest.raises(Exception, match="invalid input") as caught:
        await server.postgres.fetchval("SELECT $1::integer", "text")
    assert not isinstance(caught.value, StoreDownError)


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
        async with open_services(settings):
            pass
