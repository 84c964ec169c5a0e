"""A URL that psql takes works, and a database that will not do is named at boot."""

import asyncio
import json
import logging
import subprocess

import asyncpg
import pytest

from critical_path.server.config.postgres_url import Host, PostgresUrl
from critical_path.server.errors import StartupError, StoreDownError
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from critical_path.server.telemetry.logs import _JsonFormatter
from tests.stores.servers import PASSWORD, ask, execute
from tests.support.process import free_port
from tests.support.proxy import proxy_to

_SESSION = """
SELECT concat_ws(' ', user, current_database(), ssl, current_setting('lock_timeout'),
                 nullif(nullif(current_setting('application_name'), ''), 'psql'))
FROM pg_stat_ssl WHERE pid = pg_backend_pid()
"""
_URLS = (
    "{url}?connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
    "{url}?tcp_user_timeout=9000&client_encoding=auto&gssencmode=disable&sslcompression=0&sslsni=1&",
    "{url}?sslmode=require&channel_binding=require",
    "{url}?sslmode=disable&application_name=my%20game+1&options=-c%20lock_timeout%3D9s",
    "{url}?ssl=true&target_session_attrs=read-write",
    "postgres://owner:{password}@localhost:{port}/{name}?sslmode=verify-full&sslrootcert={certificate}",
    "postgresql://owner:{password}@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
    "postgresql://?host=127.0.0.1,127.0.0.1&port={closed},{port}&user=owner&password={password}&dbname={name}",
    "postgresql://owner:{password}@/{name}?hostaddr=127.0.0.1&port={port}",
    "postgresql://nobody:wrong@127.0.0.1:{closed}/other?port={port}&user=owner&password={password}&dbname={name}",
)


async def test_each_url_leads_to_the_same_session_as_it_does_in_psql(provider, managed, open_pool):
    parts = {"url": managed.direct, "name": managed.name, "password": PASSWORD, "closed": free_port()}
    for pattern in _URLS:
        url = pattern.format(**parts, port=provider.port, certificate=provider.certificate)
        psql = subprocess.run([find_postgres_tool("psql", 15), url, "-XAtc", _SESSION], capture_output=True, text=True)
        assert await managed.migrate(url) == []
        assert await (await open_pool(url)).fetchval(_SESSION) == psql.stdout.strip(), (pattern, psql.stderr)


@pytest.mark.parametrize(
    ("url", "hosts", "password"),
    [
        ("postgresql://u:a#b?c@[::1]:1,[::2]/d", [("::1", "1", ""), ("::2", "", "")], "a#b?c"),
        ("postgresql://u:p%40ss%2F@%2Frun%2Fpg/d", [("/run/pg", "", "")], "p@ss/"),
        ("postgresql://one,two/d?port=7&password=q%26r", [("one", "7", ""), ("two", "7", "")], "q&r"),
    ],
)
def test_odd_urls_are_read_and_their_passwords_reach_no_log_or_command_line(url, hosts, password):
    parsed = PostgresUrl.parse(url)
    assert (parsed.hosts, parsed.options["password"]) == (tuple(map(Host._make, hosts)), password)
    assert "password" not in parsed.for_libpq(parsed.hosts[0])


async def test_the_systems_certificates_are_trusted_for_the_right_name_only(provider, managed, monkeypatch):
    by_address = f"{managed.direct}?sslrootcert=system"
    monkeypatch.setenv("SSL_CERT_FILE", str(provider.certificate))
    monkeypatch.setattr("critical_path.server.stores.postgres_command._CONNECT_TRIES", 1)
    assert await managed.migrate(by_address.replace("127.0.0.1", "localhost"))
    with pytest.raises(StartupError, match="certificate is not valid for"):
        await managed.migrate(by_address)
    with pytest.raises(StartupError, match="needs sslmode=verify-full"):
        await managed.migrate(f"{by_address}&sslmode=require")
    with pytest.raises(StartupError, match="no file where its sslrootcert points"):
        await managed.migrate(f"{managed.direct}?sslmode=verify-ca&sslrootcert=/no/such.crt")


async def test_a_check_that_cannot_be_made_is_said_and_never_sends_in_the_clear(managed, caplog):
    await managed.migrate(f"{managed.direct}?channel_binding=require")
    assert "cannot enforce channel_binding" in caplog.text
    assert (
        "sslmode=require"
        in PostgresUrl.parse("postgres://h?channel_binding=require").for_asyncpg(Host("h", "", ""))["dsn"]
    )


async def test_a_frozen_first_host_is_passed_over(provider, managed, open_pool):
    async with proxy_to(managed.direct) as frozen:
        frozen.stall()
        postgres = await open_pool(managed.direct.replace("@", f"@127.0.0.1:{frozen.port},"), timeout_s=3)
        assert await asyncio.gather(*(postgres.fetchval("SELECT true") for _ in range(3))) == [True] * 3


async def test_a_wrong_password_is_named_at_boot_and_in_the_log(managed, open_pool, caplog):
    url = managed.direct.replace(PASSWORD, "mistyped")
    with pytest.raises(StartupError, match=r"DATABASE_URL.*password authentication failed"):
        await managed.migrate(url)
    with pytest.raises(StoreDownError):
        await (await open_pool(url)).fetchval("SELECT 1")
    (record,) = (each for each in caplog.records if each.levelno == logging.WARNING)
    line = json.loads(_JsonFormatter().format(record))
    assert line["cause"] == 'password authentication failed for user "owner"'


@pytest.mark.parametrize(
    "theirs",
    [
        "CREATE TABLE migrations (id serial, migration text, batch integer)",
        "CREATE TABLE migrations (name text PRIMARY KEY); INSERT INTO migrations VALUES ('add_users')",
        "CREATE TABLE sessions (id text)",
        "CREATE VIEW flags AS SELECT 1",
    ],
)
async def test_a_name_that_is_taken_is_refused_with_advice_that_works(managed, theirs):
    await execute(managed.direct, theirs)
    before = await ask(managed.direct, "SELECT count(*) FROM pg_class WHERE relnamespace = 'public'::regnamespace")
    with pytest.raises(StartupError, match=rf'"{theirs.split()[2]}".*CREATE SCHEMA game') as refused:
        await managed.migrate()
    await execute(managed.direct, "CREATE SCHEMA game")
    (option,) = (word for word in str(refused.value).split() if word.startswith("?"))
    assert await managed.migrate(managed.direct + option)
    after = await ask(managed.direct, "SELECT count(*) FROM pg_class WHERE relnamespace = 'public'::regnamespace")
    assert after == before


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
async def test_another_encoding_is_refused_unless_the_game_is_in_it_already(new_managed, encoding, monkeypatch, caplog):
    managed = await new_managed(f"ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(StartupError, match=f"encoding is {encoding}.*UTF8"):
        await managed.migrate()
    with monkeypatch.context() as as_released:
        as_released.setattr("critical_path.server.stores.migrate.check_fit", lambda _: asyncio.sleep(0))
        await managed.migrate()
    assert await managed.migrate() == []
    assert f"encoding is {encoding}" in caplog.text


async def test_a_postgres_that_is_too_old_is_named(managed, monkeypatch):
    monkeypatch.setattr(asyncpg.Connection, "get_server_version", lambda _: asyncpg.ServerVersion(14, 0, 9, "final", 0))
    with pytest.raises(StartupError, match=r"runs Postgres 14.*15 or later"):
        await managed.migrate()


async def test_a_user_with_nowhere_to_make_tables_is_told_what_to_grant(provider, managed):
    with pytest.raises(StartupError, match="names no schema"):
        await managed.migrate(f"{managed.direct}?search_path=missing")
    await execute(provider.admin_url(), f"ALTER DATABASE {managed.name} OWNER TO admin")
    with pytest.raises(StartupError, match="GRANT CREATE") as refused:
        await managed.migrate()
    await execute(managed.admin, str(refused.value).split("`")[1])
    assert await managed.migrate()
