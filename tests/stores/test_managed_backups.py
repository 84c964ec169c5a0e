"""Backups of a managed database, through a pooler, and into one that the release phase has migrated."""

import asyncio
import re
import shlex
import subprocess
import zipfile
from types import SimpleNamespace

import asyncpg
import pytest

from critical_path.server.app import build_jobs
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.jobs import run_if_due
from critical_path.server.runtime import backup
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from critical_path.server.stores.migrate import migration_files, own_names
from tests.faults.player import Player
from tests.faults.rig import HANDOFF_SECRET, http_client
from tests.released.install import Program
from tests.stores.servers import ask, execute, pgbouncer
from tests.support.process import REPO, on_a_terminal, run
from tests.support.server import HandClock, running_server

RELEASES = ("6cffd7d56fbebcccdb9bdd3d6a6fb5523d22f78e", "1fdfa14399050f329003bb17157edfb6415a2408")
_SESSION = "SELECT array_agg(name || '=' || setting ORDER BY name) FROM pg_settings WHERE setting <> reset_val"


def do(command, file, env):
    return asyncio.to_thread(command, Settings.from_env(env), file, lambda *_: None)


async def contents(url):
    """Every row of every table, and every definition."""
    connection = await asyncpg.connect(url)
    try:
        tables = await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        rows = {name: sorted(map(str, await connection.fetch(f"TABLE {name}"))) for (name,) in tables}
        parts = await connection.fetch(
            "WITH own AS (SELECT current_schema()::regnamespace) "
            "SELECT relname FROM pg_class WHERE relnamespace IN (TABLE own) UNION ALL "
            "SELECT proname FROM pg_proc WHERE pronamespace IN (TABLE own) UNION ALL "
            "SELECT conname FROM pg_constraint WHERE connamespace IN (TABLE own) UNION ALL "
            "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal UNION ALL "
            "SELECT concat(sequencename, last_value) FROM pg_sequences"
        )
        return rows, sorted(name for (name,) in parts)
    finally:
        await connection.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.zip"


@pytest.fixture
async def played(managed, logged_errors):
    """A database with a win in it, played through the pooler."""
    await managed.migrate(managed.pooled)
    async with running_server(managed.env(managed.pooled), HandClock()) as server:
        managed.player = await server.player(name="Zoë \\. public.players")
        await (await managed.player.playing()).solve()
        await server.set_flag(100)
        await server.run_job("announce")  # It places the feed's events, which a restore would otherwise do.
    return managed


async def test_a_backup_through_a_pooler_is_refused_by_name_and_leaves_its_sessions_alone(played, file):
    untouched = await ask(played.pooled, _SESSION)
    for direct in ({}, {"CRITICAL_PATH_DIRECT_DATABASE_URL": played.pooled}, {"CRITICAL_PATH_PGBOUNCER": "on"}):
        with pytest.raises(StartupError, match="Set CRITICAL_PATH_DIRECT_DATABASE_URL"):
            await do(backup.back_up, file, played.env(played.pooled, **direct))
    assert (list(file.parent.iterdir()), await ask(played.pooled, _SESSION)) == ([], untouched)
    assert await ask(played.pooled, "SELECT count(*) FROM completions") == 1


async def test_a_pooler_in_session_mode_is_as_good_as_direct(provider, played, file):
    with pgbouncer(provider, "session") as pooled:
        assert "Backed up" in await do(backup.back_up, file, played.env(pooled(played.direct)))


async def test_a_backup_restores_through_a_pooler_under_a_node_that_is_running(played, new_managed, file):
    direct = {"CRITICAL_PATH_DIRECT_DATABASE_URL": f"{played.direct}?connect_timeout=10&options=-clock_timeout%3D5s"}
    await do(backup.back_up, file, played.env(played.pooled, **direct))
    target = await new_managed()
    await target.migrate(target.pooled)
    untouched = await ask(target.pooled, _SESSION)
    async with running_server(target.env(target.pooled), HandClock()) as server:
        for job in build_jobs(server.services):
            await run_if_due(job, server.postgres, server.clock)
        assert await ask(target.direct, "SELECT count(*) FROM boards")
        assert "Restart any node" in await do(backup.restore, file, target.env(target.pooled))
        assert await contents(target.direct) == await contents(played.direct)
        assert await ask(target.pooled, _SESSION) == untouched
        assert (await played.player.on(server).me())["streak"] == 1
        await (await server.player()).win()
    before = await contents(target.direct)
    with pytest.raises(StartupError, match="with players in them"):
        await do(backup.restore, file, target.env(target.pooled))
    assert await contents(target.direct) == before


async def test_a_backup_holds_nothing_of_the_providers_and_loads_with_pg_restore_alone(played, new_managed, file):
    await execute(played.admin, "CREATE TABLE not_ours (secret text)")
    await do(backup.back_up, file, played.env(played.direct))
    dump = zipfile.ZipFile(file).read("database.dump")
    assert [word for word in (b"_provider", b"EXTENSION", b"not_ours") if word in dump] == []
    target = await new_managed("TEMPLATE template0")
    pg_restore = [find_postgres_tool("pg_restore"), "-1", "--no-owner", "--schema=public", "--dbname", target.direct]
    subprocess.run(pg_restore, input=dump, check=True, stdout=subprocess.DEVNULL)
    assert await ask(target.direct, "SELECT count(*) FROM completions") == 1


async def test_a_whole_database_backup_as_released_restores_into_any_schema(played, new_managed, file):
    as_released = [find_postgres_tool("pg_dump", 15), played.direct, "--no-owner", "--no-privileges", "--no-comments"]
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("critical-path.json", '{"format": 1}')
        archive.writestr("database.sql", subprocess.run(as_released, capture_output=True, check=True).stdout)
    target = await new_managed()
    await do(backup.restore, file, target.env(target.direct))
    assert await contents(target.direct) == await contents(played.direct)

    shared = await new_managed()
    await execute(shared.direct, "CREATE TABLE players AS SELECT 'theirs' AS name", 'CREATE SCHEMA "Game"')
    with pytest.raises(StartupError, match='"players" already'):
        await do(backup.restore, file, shared.env(shared.direct))
    own_schema = f"{shared.direct}?options=-csearch_path%3D%22Game%22"
    await do(backup.restore, file, shared.env(own_schema))
    await do(backup.back_up, file.with_name("again.zip"), shared.env(own_schema))
    last = await new_managed()
    await do(backup.restore, file.with_name("again.zip"), last.env(last.direct))
    assert await contents(last.direct) == await contents(played.direct)
    assert await ask(shared.direct, "SELECT name FROM players") == "theirs"


@pytest.mark.parametrize("commit", RELEASES)
async def test_a_backup_that_a_release_made_restores_as_its_database_upgrades(commit, managed, new_managed, file):
    tree = file.parent / "release"
    tree.mkdir()
    subprocess.run(f"git archive {commit} critical_path | tar -xC {shlex.quote(str(tree))}", shell=True, cwd=REPO)
    release, env = Program(tree), managed.env(managed.direct, CRITICAL_PATH_HANDOFF_SECRET=HANDOFF_SECRET)
    with release.serve(**env) as server:
        async with http_client() as http:
            player = await Player(SimpleNamespace(http=http, nodes=[server])).arrive()
            assert (await player.send_receipt())[0] == 200
    assert release.run("backup", file, **env).returncode == 0
    assert "database.sql" in zipfile.ZipFile(file).namelist()
    target = await new_managed()
    await do(backup.restore, file, target.env(target.pooled))
    await managed.migrate()
    (restored, parts), (upgraded, expected_parts) = await contents(target.direct), await contents(managed.direct)
    assert len(restored["completions"]) == 1
    # A migration may stamp a row or a sequence with the time at which it ran.
    assert {name: len(rows) for name, rows in restored.items()} == {name: len(rows) for name, rows in upgraded.items()}
    for table in ("players", "sessions", "boards", "starts", "migrations"):
        assert restored[table] == upgraded[table]
    assert [each.rstrip("0123456789") for each in parts] == [each.rstrip("0123456789") for each in expected_parts]


async def test_a_user_who_may_not_move_a_backup_between_schemas_is_told_how(played, new_managed, file):
    await do(backup.back_up, file, played.env(played.direct))
    target = await new_managed()
    await execute(target.admin, "CREATE SCHEMA game AUTHORIZATION owner", "ALTER SCHEMA public OWNER TO admin")
    with pytest.raises(StartupError, match="owns the database and both schemas"):
        await do(backup.restore, file, target.env(f"{target.direct}?options=-csearch_path%3Dgame"))


async def test_all_that_the_migrations_make_is_known_by_name_so_that_a_restore_can_replace_it(new_managed):
    plain = await new_managed("TEMPLATE template0")
    assert await plain.migrate() == list(migration_files())
    made = await ask(
        plain.direct,
        "SELECT ARRAY(SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind <> 'i' "
        "AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype IN ('a', 'i') AND refobjsubid > 0) "
        "UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace)",
    )
    assert len(made) > 20
    assert set(made) <= own_names()


async def test_a_terminal_gets_progress_bars_and_a_pipe_gets_one_line(played, new_managed, file):
    target = await new_managed()
    assert re.search(r"(?s)Backing up: +\d+%\|.*Backed up", on_a_terminal("backup", file, **played.env(played.direct)))
    assert re.search(r"(?s)Restoring: +\d+%\|.*Restored", on_a_terminal("restore", file, **target.env(target.direct)))
    piped = run("backup", file.with_name("piped.zip"), **played.env(played.direct))
    assert (piped.stderr, len(piped.stdout.splitlines())) == ("", 1)
