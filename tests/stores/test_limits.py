"""Postgres's side of the time limits, and the difference between an outage and a busy node."""

import asyncio
import contextlib
import time

import asyncpg
import pytest

from critical_path.server.errors import BusyError, StoreDownError
from critical_path.server.stores import migrate
from tests.stores.servers import ask, execute
from tests.support.proxy import proxy_to
from tests.support.server import eventually

each_route = pytest.mark.parametrize("route", ["direct", "pooled"])


@contextlib.asynccontextmanager
async def locked(url, table, mode="ACCESS EXCLUSIVE"):
    holder = await asyncpg.connect(url)
    try:
        await holder.execute(f"BEGIN; LOCK TABLE {table} IN {mode} MODE")
        yield
    finally:
        await holder.close()


def waiting(managed):
    sql = f"SELECT count(*) FROM pg_stat_activity WHERE datname = '{managed.name}' AND wait_event_type = 'Lock'"
    return ask(managed.admin, sql)


async def is_over(postgres):
    async def over():
        return not postgres.outages.under_way

    return await eventually(over)


@each_route
async def test_postgres_knows_each_calls_limit_and_no_other_client_inherits_it(managed, open_pool, route):
    postgres = await open_pool(getattr(managed, route), timeout_s=7)
    told = [await postgres.fetchval("SHOW statement_timeout", timeout=limit) for limit in (None, 40, None)]
    async with postgres.transaction(50) as connection:
        told.append(await connection.fetchval("SHOW idle_in_transaction_session_timeout"))
    assert told == ["7s", "40s", "7s", "50s"]
    assert await ask(getattr(managed, route), "SHOW statement_timeout") == "0"


async def test_a_plain_query_on_a_direct_connection_is_all_that_is_sent(managed, open_pool):
    postgres = await open_pool(managed.direct)
    await postgres.fetchval("SELECT $1::integer", 0)
    sent = []
    async with postgres.connection() as connection:
        connection.add_query_logger(lambda record: sent.append(record.query))
    await postgres.fetchval("SELECT $1::integer", 1)
    await asyncio.sleep(0)
    assert sent == ["SELECT $1::integer"]


@each_route
async def test_a_locked_table_never_holds_more_than_the_pool_and_is_one_outage(managed, open_pool, route, outage_lines):
    postgres = await open_pool(getattr(managed, route), timeout_s=0.5, size=4)

    async def poll():
        for _ in range(5):
            with pytest.raises(StoreDownError):
                await postgres.fetch("SELECT FROM completions")
            with contextlib.suppress(StoreDownError):
                await postgres.fetch("SELECT FROM players")

    async with locked(managed.admin, "completions"):
        polling, seen = asyncio.gather(*(poll() for _ in range(12))), set()
        while not polling.done():
            seen.add(await waiting(managed))
            await asyncio.sleep(0.1)
        await polling
        assert max(seen) == 4
    await is_over(postgres)
    assert outage_lines()[1:] == ["back"]


@each_route
async def test_postgres_ends_a_query_whose_process_cannot_reach_it_to_cancel(managed, open_pool, route):
    async def none_waits():
        return not await waiting(managed)

    async with proxy_to(getattr(managed, route)) as link, locked(managed.admin, "completions"):
        postgres = await open_pool(link.url, timeout_s=2)
        call = asyncio.create_task(postgres.fetch("SELECT FROM completions"))
        await eventually(lambda: waiting(managed))
        link.stall()
        with pytest.raises(StoreDownError):
            await call
        await eventually(none_waits)


async def test_a_call_that_long_ones_crowd_out_is_busy_and_no_outage(start_server, outage_lines):
    server = await start_server(CRITICAL_PATH_DATABASE_POOL="2", CRITICAL_PATH_STORE_TIMEOUT="1")
    player = await server.player()
    async with server.postgres.connection(60), server.postgres.connection(60):
        me, ready = await asyncio.gather(
            server.http.get("/api/me", headers={"authorization": f"Bearer {player.token}"}), server.http.get("/readyz")
        )
    assert (me.status_code, me.json()["error"]["code"], ready.json()["status"]) == (503, "busy", "ok")
    assert outage_lines() == []


async def test_a_flood_is_shed_as_busy_while_the_pool_goes_on_answering(managed, open_pool, outage_lines):
    postgres = await open_pool(managed.direct, timeout_s=2, size=2)
    calls = (postgres.execute("SELECT pg_sleep(0.02)") for _ in range(400))
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert {isinstance(each, BusyError) or each for each in outcomes} == {True, "SELECT 1"}
    assert outage_lines() == []


async def test_a_process_that_stalls_does_not_blame_the_store(managed, open_pool, outage_lines):
    postgres = await open_pool(managed.direct, timeout_s=0.2)
    asyncio.get_running_loop().call_later(0.01, time.sleep, 0.4)
    with pytest.raises(BusyError):
        await postgres.execute("SELECT pg_sleep(0.1); SELECT pg_sleep(0.1)")
    assert outage_lines() == []


async def test_reads_that_work_do_not_end_an_outage_of_writes(managed, open_pool, outage_lines):
    await execute(managed.admin, f"ALTER DATABASE {managed.name} SET default_transaction_read_only = on")
    postgres = await open_pool(managed.direct)
    for _ in range(5):
        with pytest.raises(StoreDownError):
            await postgres.execute("UPDATE flags SET percent = 100")
        assert await postgres.fetchval("SELECT true")
    assert outage_lines() == ["cannot execute UPDATE in a read-only transaction"]
    await execute(managed.admin, "SET default_transaction_read_only = off", f"ALTER DATABASE {managed.name} RESET ALL")
    await is_over(postgres)
    assert outage_lines()[1:] == ["back"]


async def test_a_database_that_cannot_make_a_file_is_not_ready(provider, managed, open_pool):
    postgres = await open_pool(managed.pooled)
    await postgres.probe()
    scratch = provider.home / "data" / "base" / "pgsql_tmp"
    scratch.chmod(0o500)
    try:
        assert await postgres.fetchval("SELECT true")
        with pytest.raises(StoreDownError):
            await postgres.probe()
    finally:
        scratch.chmod(0o700)


@each_route
async def test_a_migration_that_waits_for_a_lock_holds_up_no_query(managed, open_pool, route, monkeypatch, caplog):
    async def has_given_way():
        return "Waiting for a table" in caplog.text

    files = migrate.migration_files() | {"999_more.sql": "ALTER TABLE completions ADD more integer"}
    monkeypatch.setattr(migrate, "migration_files", lambda: files)
    postgres = await open_pool(getattr(managed, route))
    async with locked(managed.admin, "completions", "ACCESS SHARE"):  # As a backup does.
        migrating = asyncio.create_task(managed.migrate(getattr(managed, route)))
        await eventually(lambda: waiting(managed))
        await postgres.probe()
        await eventually(has_given_way)
        assert not migrating.done()
    assert await migrating == ["999_more.sql"]
