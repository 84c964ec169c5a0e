"""Backing up and restoring, on embedded and external stores."""

import asyncio
import shutil
import stat
import subprocess
import zipfile

import asyncpg
import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.runtime import backup as backing_up
from critical_path.server.runtime.backup import restore
from critical_path.server.runtime.embedded.binaries import find_postgres_tool
from tests.host.caller import ENV, Host, subs
from tests.support.process import run, serve
from tests.support.proxy import proxy_to


def succeed(*args, **settings):
    done = run(*args, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(*args, **settings):
    done = run(*args, **settings)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


async def table_count(settings):
    connection = await asyncpg.connect(settings["DATABASE_URL"])
    try:
        return await connection.fetchval("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'")
    finally:
        await connection.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "last night.zip"


@pytest.fixture
async def backup(external, file):
    succeed("migrate", **external)
    succeed("backup", file, **external)
    return file


async def test_a_live_embedded_server_moves_to_a_new_folder_with_its_wins_and_unsent_receipts(embedded, site, file):
    with serve(**embedded) as server:
        site.at(server)
        winner, offline = await site.arrive(), await site.arrive()
        await winner.send_receipt()
        before = (await winner.request("/api/me"))[1]
        succeed("backup", file, **embedded)
        assert "already has tables" in refusal("restore", file, **embedded)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    succeed("restore", file, "--data-dir", file.parent / "new", **embedded)
    with serve("--data-dir", file.parent / "new", **embedded) as server:
        site.at(server)
        after = (await winner.request("/api/me"))[1]
        assert (after["player"], after["xp"], after["streak"]) == (before["player"], before["xp"], 1)
        assert (await offline.send_receipt())[0] == 200


async def test_external_stores_are_restored_and_a_later_win_that_redis_still_holds_returns(new_database, site, file):
    old, new = await new_database(), await new_database()
    with serve(**old) as server:
        site.at(server)
        early, late = await site.arrive(), await site.arrive()
        await early.send_receipt()
        assert "Keep CRITICAL_PATH_SECRET" in succeed("backup", file, **old)
        async with late.mid_game(server, len(late.log)) as socket:
            assert (await socket.receive())[0] == "solved"
    with zipfile.ZipFile(file) as archive:
        assert not any(old["CRITICAL_PATH_SECRET"].encode() in archive.read(name) for name in archive.namelist())
    succeed("restore", file, **new)
    with serve(**new) as server:
        site.at(server)
        assert [(await player.request("/api/me"))[1]["streak"] for player in (early, late)] == [1, 1]


async def test_a_restore_says_what_it_took_back_and_a_cursor_sees_each_event_once(
    start_server, new_database, file, monkeypatch
):
    old, stores = await start_server(**ENV), await new_database()
    for sub in "abc":
        await (await old.player(sub=sub)).win()
    real_dump = backing_up.dump

    def dump_after_more_wins(*arguments):
        async def win():
            for sub in "de":
                await (await old.player(sub=sub)).win()

        asyncio.run_coroutine_threadsafe(win(), loop).result()
        real_dump(*arguments)

    loop = asyncio.get_running_loop()
    monkeypatch.setattr(backing_up, "dump", dump_after_more_wins)
    await asyncio.to_thread(backing_up.back_up, old.services.settings, file, lambda *_: None)
    behind, caught_up = Host(old), Host(old)
    assert (subs(await behind.news(limit=2)), subs(await caught_up.news())) == (list("ab"), list("abcde"))

    report = await asyncio.to_thread(succeed, "restore", file, **stores)
    for words in (" UTC)", "erased since then are back", "critical-path ops erase ID", "Sessions that were ended"):
        assert words in report
    new = await start_server(**ENV, DATABASE_URL=stores["DATABASE_URL"])
    await (await new.player(sub="f")).win()
    assert subs(await Host(new, behind.cursor).news()) == list("cdef")
    assert subs(await Host(new, caught_up.cursor).news()) == ["f"]


async def test_a_move_between_embedded_and_external_stores_says_what_to_do_about_the_secret(embedded, external, file):
    succeed("migrate", **embedded)
    succeed("backup", file, **embedded)
    assert "CRITICAL_PATH_OLD_SECRETS" in succeed("restore", file, **external)
    succeed("backup", file.with_name("back.zip"), **external)
    assert "holds no secret" in succeed("restore", file.with_name("back.zip"), "--data-dir", file.parent / "new")


async def test_a_url_with_a_password_works_over_tcp(external, file):
    succeed("migrate", **external)
    async with proxy_to(external["DATABASE_URL"]) as link:
        external["DATABASE_URL"] = link.url.replace("@", ":p%40ss%2Fword@")
        await asyncio.to_thread(succeed, "backup", file, **external)
    assert b"CREATE TABLE public.completions" in zipfile.ZipFile(file).read("database.dump")


async def test_a_damaged_or_foreign_file_is_refused_before_anything_is_made(backup, embedded):
    whole = backup.read_bytes()
    middle = len(whole) // 2
    for damaged in (b"", b"SELECT 1;", whole[:middle], whole[:middle] + b"\0" * 20 + whole[middle + 20 :]):
        backup.write_bytes(damaged)
        assert "is damaged, or is not a backup" in refusal("restore", backup, **embedded)
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("critical-path.json", '{"format": 3}')
    assert "has format 3" in refusal("restore", backup, **embedded)
    assert "No such file" in refusal("restore", backup.with_name("missing.zip"), **embedded)
    assert not embedded["CRITICAL_PATH_DATA_DIR"].exists()


async def test_a_backup_that_was_unpacked_and_zipped_as_a_folder_restores(backup, external, new_database, tmp_path):
    unpacked, target = tmp_path / "unpacked", await new_database()
    shutil.unpack_archive(backup, unpacked / "last night")
    (unpacked / "__MACOSX" / "last night").mkdir(parents=True)
    (unpacked / "__MACOSX" / "last night" / "._critical-path.json").write_bytes(b"\0\5\26\7")
    assert "is a folder" in refusal("restore", unpacked / "last night", **target)
    succeed("restore", shutil.make_archive(tmp_path / "again", "zip", unpacked), **target)
    assert await table_count(target) == await table_count(external)
    shutil.unpack_archive(backup, unpacked / "another")
    assert "another/" in refusal("restore", shutil.make_archive(tmp_path / "two", "zip", unpacked), **target)


async def test_a_restore_that_fails_halfway_leaves_the_database_empty(backup, new_database):
    broken, target = backup.with_name("broken.zip"), await new_database()
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(broken, "w") as archive:
        archive.writestr("critical-path.json", source.read("critical-path.json"))
        archive.writestr("database.dump", source.read("database.dump")[:-20])
    assert "pg_restore failed, and nothing was changed" in refusal("restore", broken, **target)
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(broken, "w") as archive:
        archive.writestr("critical-path.json", source.read("critical-path.json"))
        archive.writestr("database.dump", source.read("database.dump").replace(b"PRIMARY KEY", b"PRIMARY KEX"))
    assert "syntax error" in refusal("restore", broken, **target)
    assert await table_count(target) == 0


async def test_a_backup_overwrites_nothing_and_invents_nothing(backup, external, embedded, new_database):
    kept, other = backup.read_bytes(), backup.with_name("other.zip")
    assert "already exists" in refusal("backup", backup, **external)
    assert "Cannot write" in refusal("backup", backup.parent / "missing" / "a.zip", **external)
    assert "File name too long" in refusal("backup", backup.with_name("a" * 300), **external)
    assert "There is no data in" in refusal("backup", other, **embedded)
    assert "nothing to back up" in refusal("backup", other, **await new_database())
    assert [(path, path.read_bytes()) for path in backup.parent.iterdir()] == [(backup, kept)]


async def test_a_zip_with_a_bad_secret_or_no_whole_dump_is_refused_in_one_line(backup, tmp_path):
    with zipfile.ZipFile(backup) as source:
        as_sql = [find_postgres_tool("pg_restore"), "--file=-"]
        sql = subprocess.run(as_sql, input=source.read("database.dump"), capture_output=True, check=True).stdout
    good, settings = {"critical-path.json": '{"format": 1}', "database.sql": sql}, Settings(data_dir=tmp_path / "data")
    dumps = (b"", b"\n", b"SELECT 1;", sql[: len(sql) // 2], sql[: sql.index(b"001_")], sql.replace(b"001_", b"x"))
    secrets = (b"", b" \n", b"\xff\xfe", b"a\0b", b"two\nlines", b"a" * 5000)
    for change in [*({"database.sql": each} for each in dumps), *({"secret": each} for each in secrets)]:
        with zipfile.ZipFile(backup, "w") as archive:
            for name, content in (good | change).items():
                archive.writestr(name, content)
        with pytest.raises(StartupError, match=r"\A.* is damaged.*\Z"):
            restore(settings, backup, lambda *_: None)
    assert not settings.data_dir.exists()
