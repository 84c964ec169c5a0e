"""A URL that psql takes works, and a database that will not do is named at boot."""

import asyncio
import contextlib
import json
import logging
import struct
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import asyncpg
import pytest

from critical_path.server.config.postgres_url import checked_options, split_by_host
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError, StoreDownError
from critical_path.server.runtime import backup
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from critical_path.server.runtime.postgres_tools import running
from critical_path.server.stores import postgres_connect
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres import Postgres
from critical_path.server.telemetry.logs import _JsonFormatter
from critical_path.server.telemetry.metrics import Metrics
from tests.stores.servers import PASSWORD, ask, execute, pgbouncer
from tests.support.process import free_port
from tests.support.proxy import proxy_to
from tests.support.stand_in import listening

_SESSION = """
SELECT concat_ws(' ', user, current_database(), ssl, current_setting('lock_timeout'),
                 nullif(nullif(current_setting('application_name'), ''), 'psql'))
FROM pg_stat_ssl WHERE pid = pg_backend_pid()
"""
_URLS = (
    "{url}?connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
    "{url}?tcp_user_timeout=9000&client_encoding=auto&gssencmode=disable&sslcompression=0&sslsni=1&",
    "{url}?sslmode=require&channel_binding=prefer",
    "{url}?sslmode=disable&application_name=my%20game+1&options=-c%20lock_timeout%3D9s",
    "{url}?ssl=true&target_session_attrs=read-write",
    "postgres://owner:{password}@localhost:{port}/{name}?sslmode=verify-full&sslrootcert={certificate}",
    "postgresql://owner:{password}@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
    "postgresql://?host=127.0.0.1,127.0.0.1&port={closed},{port}&user=owner&password={password}&dbname={name}",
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
        ("postgresql://u:a#b?c@[::1]:1,[::2]/d", [("::1", "1"), ("::2", None)], "a#b?c"),
        ("postgresql://u:p%40ss%2F@%2Frun%2FPg/d", [("/run/Pg", None)], "p@ss/"),
        ("postgresql://one,two/d?port=7&password=q%26r", [("one", "7"), ("two", "7")], "q&r"),
    ],
)
def test_odd_urls_are_read_as_psql_reads_them(url, hosts, password):
    found = [(each["host"], each.get("port"), each["password"]) for each in split_by_host(checked_options(url, {}))]
    assert found == [(*host, password) for host in hosts]


def test_a_password_reaches_pg_dump_but_not_its_command_line():
    show = ["-c", 'echo "$PGPASSWORD"; echo "$@"', "sh"]
    with running(Path("/bin/sh"), show, checked_options("postgresql://u:s3cret@h/d", {})) as process:
        in_environment, arguments = process.stdout.read().decode().splitlines()
    assert (in_environment, "user=u" in arguments, "s3cret" in arguments) == ("s3cret", True, False)


async def test_the_systems_certificates_are_trusted_for_the_right_name_only(provider, managed, monkeypatch):
    by_address = f"{managed.direct}?sslrootcert=system"
    monkeypatch.setenv("SSL_CERT_FILE", str(provider.certificate))
    monkeypatch.setattr("critical_path.server.stores.postgres_command._CONNECT_TRIES", 1)
    assert await managed.migrate(by_address.replace("127.0.0.1", "localhost"))
    with pytest.raises(StartupError, match="certificate is not valid for"):
        await managed.migrate(by_address)
    with pytest.raises(StartupError, match="certificate is not valid for"):
        await managed.migrate(f"{by_address}&sslmode=require")
    with pytest.raises(StartupError, match="no file where its sslrootcert points"):
        await managed.migrate(f"{managed.direct}?sslmode=verify-ca&sslrootcert=/no/such.crt")


@pytest.fixture
async def no_tls(monkeypatch):
    """A stand-in for a Postgres that has no TLS and asks for the password in clear text. It keeps what it hears."""
    heard = []

    async def serve(reader, writer):
        while len(message := await reader.read(4096)) == 8:  # A request for encryption.
            writer.write(b"N")
        if message:
            writer.write(b"R" + struct.pack("!ii", 8, 3))
            heard.append(await reader.read(4096))

    monkeypatch.setattr("critical_path.server.stores.postgres_command._CONNECT_TRIES", 1)
    async with listening(serve) as port:
        yield f"postgresql://owner:{PASSWORD}@127.0.0.1:{port}/game", heard


async def test_with_no_sslmode_a_server_at_a_public_address_must_have_tls(no_tls, monkeypatch):
    """The stand-in is on loopback, and only passes for public. Nothing is sent to the addresses that are judged."""
    judged = {"1.1.1.1": True, "10.0.0.1": False, "fd00::1": False, "localhost": False, "/run/postgresql": False}
    assert {name: await postgres_connect._is_public({"host": name}) for name in judged} == judged
    url, heard = no_tls
    monkeypatch.setattr(postgres_connect, "ip_address", lambda _: SimpleNamespace(is_global=True))
    with pytest.raises(StartupError, match="rejected SSL"):
        await migrate(Settings(database_url=url))
    assert heard == []
    with pytest.raises(StartupError):
        await migrate(Settings(database_url=f"{url}?sslmode=disable"))
    assert PASSWORD.encode() in heard[0]


async def test_no_option_that_asks_for_safety_lets_the_password_out(provider, no_tls, monkeypatch, tmp_path):
    url, heard = no_tls

    async def query(settings):
        with contextlib.closing(Postgres(settings, Metrics())) as postgres:
            await postgres.fetchval("SELECT 1")

    async def back_up(settings):
        await asyncio.to_thread(backup.back_up, settings, tmp_path / "game.zip", lambda *_: None)

    async def refusals(url):
        said = []
        for way in (migrate, back_up, query):
            with pytest.raises((StartupError, StoreDownError)) as refused:
                await way(Settings(database_url=url, secret="s"))
            said.append(str(refused.value))
        return said[:2]

    implied = ("sslrootcert=system", f"sslrootcert={provider.certificate}", "ssl_min_protocol_version=TLSv1.3")
    enforced = ("ssl=require", "ssl=true", "ssl=1", "requiressl=1", "sslmode=require", "ssl=on&sslmode=disable")
    for option in (*enforced, *implied, "application_name=a#b&sslmode=require"):
        assert all("rejected SSL upgrade" in each for each in await refusals(f"{url}?{option}")), option
    unenforceable = ("channel_binding=require", "require_auth=scram-sha-256", "gssencmode=require", "requirepeer=pg")
    misspelt = ("sslMode=require", "ssl-mode=REQUIRED", "tls=true", "ssl=strict", "sslmode=required")
    for option in (*unenforceable, "sslcertmode=require", "sslcrldir=/crl", "service=game", *misspelt):
        assert all(option.split("=")[0] in each for each in await refusals(f"{url}?{option}")), option
    for name, value, why in (
        ("PGCHANNELBINDING", "require", "PGCHANNELBINDING"),
        ("PGREQUIREAUTH", "scram-sha-256", "PGREQUIREAUTH"),
        ("PGGSSENCMODE", "require", "PGGSSENCMODE"),
        ("PGSERVICE", "game", "PGSERVICE"),
        ("PGSSLMODE", "require", "rejected SSL upgrade"),
        ("PGREQUIRESSL", "1", "rejected SSL upgrade"),
        ("PGSSLROOTCERT", "system", "rejected SSL upgrade"),
    ):
        with monkeypatch.context() as patch:
            patch.setenv(name, value)
            assert all(why in each for each in await refusals(url)), name
    assert heard == []
    await refusals(url)  # With nothing asked for, the stand-in does get the password.
    assert PASSWORD.encode() in heard[0]


async def test_a_pooler_in_statement_mode_is_refused_at_boot(provider, managed):
    await managed.migrate()
    with pgbouncer(provider, "statement") as pooled, pytest.raises(StartupError, match="pool_mode to transaction"):
        await managed.migrate(pooled(managed.direct))


async def test_a_home_that_cannot_be_read_does_not_stop_a_connection(managed, tmp_path):
    # Root can read any folder, so the child gives up root once it has loaded what it needs.
    script = """
import asyncio, os, sys
from critical_path.server.stores.postgres_connect import Connector
async def main():
    await Connector(sys.argv[1]).connect(10)
    os.environ["HOME"] = sys.argv[2]
    if os.geteuid() == 0:
        os.setuid(65534)
    print(await (await Connector(sys.argv[1]).connect(10)).fetchval("SELECT user"))
asyncio.run(main())
"""
    (tmp_path / "home").mkdir(mode=0)
    command = [sys.executable, "-c", script, f"{managed.direct}?sslmode=require", tmp_path / "home"]
    done = subprocess.run(command, capture_output=True, text=True)
    (tmp_path / "home").rmdir()
    assert done.stdout == "owner\n", done.stderr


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
        await managed.migrate(f"{managed.direct}?options=-csearch_path%3Dmissing")
    await execute(provider.admin_url(), f"ALTER DATABASE {managed.name} OWNER TO admin")
    with pytest.raises(StartupError, match="GRANT CREATE") as refused:
        await managed.migrate()
    await execute(managed.admin, str(refused.value).split("`")[1])
    assert await managed.migrate()
