"""Backups: one zip file with a dump of the database and, for the embedded stores, the data folder's secret.

critical-path.json  The format. From format 2 on, also the schema, the version of pg_dump, and when it was made.
database.dump       Format 2: an archive for pg_restore.
database.sql        Format 1: plain SQL for psql.
secret              Only where CRITICAL_PATH_SECRET is not set.
"""

import asyncio
import io
import json
import os
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from critical_path.server.config.postgres_url import url_of
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.runtime import dump_format_1
from critical_path.server.runtime.dump import CHUNK_BYTES, Report, dump, plan_dump
from critical_path.server.runtime.dump_loading import items_to_load, load, plan_load, restored_sql, table_of_contents
from critical_path.server.runtime.embedded.binaries import find_postgres_tool, major_version
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.stores import data_dir_of, stores_for
from critical_path.server.stores.migrate import migrate
from critical_path.server.stores.postgres_connect import Connector

_MANIFEST, _DUMP, _SQL, _SECRET = "critical-path.json", "database.dump", "database.sql", "secret"
_FORMAT = 2
_MOST_SECRET_BYTES = 4096
_TAKEN_BACK = """\
The game is as it was at the backup ({made}). What happened since then has been taken back:
- Players who were erased since then are back. The server's log, or the output of `ops erase`, has "Erased player ID"
  for each, so run `critical-path ops erase ID --reason TEXT`. Or have the host repeat DELETE /api/host/players/{{sub}}
  for each `player.erased` event that it has had since then.
- Sessions that were ended since then work again, and so do old passwords. A host ends a user's sessions with
  DELETE /api/host/players/{{sub}}/sessions. A local player changes their password, or signs out everywhere.
- Later wins and operators' actions are missing. `critical-path ops restore` gives a player a day back."""


class _Contents(NamedTuple):
    member: str  # The dump's name in the zip file.
    schema: str
    secret: str
    pg_dump_version: int | None  # None in format 1.
    made: str  # When, in words.


def back_up(given: Settings, file: Path, report: Report) -> str:
    """Returns a line for the operator. The file appears only once it is whole. Progress is in bytes."""
    if not given.database_url and not DataFolder(data_dir_of(given)).exists():
        raise StartupError(f"There is no data in {data_dir_of(given)}. Give --data-dir, or set the store URLs.")
    with _new_archive(file) as archive, stores_for(given) as settings:
        plan = asyncio.run(plan_dump(_connector(given, settings)))
        manifest = {
            "format": _FORMAT,
            "schema": plan.schema,
            "pg_dump": major_version(plan.pg_dump),
            "made_at": plan.made_at.isoformat(),
        }
        archive.writestr(_MANIFEST, json.dumps(manifest))
        with archive.open(_DUMP, "w", force_zip64=True) as member:
            dump(plan, member, report)
        if not given.secret:
            archive.writestr(_SECRET, settings.secret)
    advice = " Keep CRITICAL_PATH_SECRET too: the file does not hold it." if given.secret else ""
    return f"Backed up to {file}.{advice}"


def restore(given: Settings, file: Path, report: Report) -> str:
    """Returns a report for the operator. Refuses a database that has players.

    The dump is read twice, to check it and then to load it. Progress is in bytes, over both readings.
    """
    member, schema, secret, version, made = _checked_contents(file, report)
    # The same folder has both programs. An older psql would not know every command that pg_restore writes.
    psql = find_postgres_tool("pg_restore", version).with_name("psql") if version else find_postgres_tool("psql")
    pg_restore = psql.with_name("pg_restore")
    contents = table_of_contents(pg_restore, _read(file, member, lambda *_: None)) if version else []
    with stores_for(given) as settings:
        connector = _connector(given, settings)
        plan = asyncio.run(plan_load(connector, schema))
        data = _read(file, member, lambda done, size: report(done + size, 2 * size))
        if version:
            sql = restored_sql(pg_restore, data, schema, items_to_load(contents, schema, plan.skipped_names))
        else:
            sql = dump_format_1.statements_for(data, schema, plan.skipped_names)
        with closing(sql):
            load(psql, plan, sql)
        if secret and not given.database_url:
            DataFolder(data_dir_of(given)).keep_secret(secret)
        try:
            asyncio.run(migrate(replace(settings, database_url=url_of(connector.options))))
        except StartupError as error:
            raise StartupError(f"{file} is loaded, but `critical-path migrate` has yet to succeed. {error}") from None
    restart = " Restart any node that is running on this database." if plan.replaces else ""
    return f"Restored {file}.{_advice_on(secret, given)}{restart}\n{_TAKEN_BACK.format(made=made)}"


def _connector(given: Settings, settings: Settings) -> Connector:
    if given.database_url and given.direct_database_url:
        return Connector(given.direct_database_url, "CRITICAL_PATH_DIRECT_DATABASE_URL")
    return Connector(settings.database_url, pooled=given.pgbouncer)


def _advice_on(secret: str, given: Settings) -> str:
    if not secret and not given.secret:
        return " It holds no secret: serve with the CRITICAL_PATH_SECRET of before, or unsent receipts are refused."
    if secret and given.secret and secret not in (given.secret, *given.old_secrets):
        return (
            f" It was made under another secret: add the file {_SECRET!r} inside it to CRITICAL_PATH_OLD_SECRETS,"
            " or unsent receipts are refused."
        )
    return ""


@contextmanager
def _new_archive(file: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with suppress(FileNotFoundError):
            file.lstat()
            raise StartupError(f"{file} already exists. A backup never overwrites: choose another name.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as scratch:
            draft = Path(scratch) / "draft"
            draft.touch(0o600)
            with draft.open("wb") as output:
                with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
                    yield archive
                output.flush()
                os.fsync(output.fileno())
            draft.rename(file)
    except OSError as error:
        raise StartupError(f"Cannot write {file}: {error.strerror}.") from error


def _checked_contents(file: Path, report: Report) -> _Contents:
    """Reads the whole dump, so that damage is found before anything is made."""
    try:
        with zipfile.ZipFile(file) as archive:
            folder = _folder_in(archive)
            manifest = json.loads(archive.read(folder + _MANIFEST))
            if (found := manifest["format"]) not in (1, _FORMAT):
                raise StartupError(f"{file} has format {found}, and this release reads up to {_FORMAT}. Upgrade it.")
            secret = _secret_in(archive, folder + _SECRET) if folder + _SECRET in archive.namelist() else ""
            made = _when_made(manifest, archive.getinfo(folder + _MANIFEST))
        member = folder + (_SQL if found == 1 else _DUMP)
        data = _read(file, member, lambda done, size: report(done, 2 * size))
        if found == 1:
            return _Contents(member, dump_format_1.schema_of(data), secret, None, made)
        for _line in data:  # zipfile compares the checksum at the end.
            pass
        return _Contents(member, str(manifest["schema"]), secret, int(manifest["pg_dump"]), made)
    except IsADirectoryError:
        raise StartupError(f"{file} is a folder. Give the backup's zip file, or zip the folder.") from None
    except OSError as error:
        raise StartupError(f"Cannot read {file}: {error.strerror}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError):
        raise StartupError(f"{file} is damaged, or is not a backup that `critical-path backup` made.") from None


def _when_made(manifest: dict[str, str], entry: zipfile.ZipInfo) -> str:
    if "made_at" in manifest:
        return f"{datetime.fromisoformat(manifest['made_at']).astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
    # Format 1 has only the zip file's own date, which is in no known time zone.
    return "about {}-{:02}-{:02}".format(*entry.date_time)


def _folder_in(archive: zipfile.ZipFile) -> str:
    """Empty, unless the backup was unpacked and its folder zipped again."""
    folders = [name.removesuffix(_MANIFEST) for name in archive.namelist() if name.split("/")[-1] == _MANIFEST]
    if len(folders) > 1:
        listed = ", ".join(folder or "/" for folder in folders)
        raise StartupError(f"{archive.filename} holds more than one backup: {listed}. Zip only the one to restore.")
    return "".join(folders)


def _secret_in(archive: zipfile.ZipFile, name: str) -> str:
    with archive.open(name) as member:
        stored = member.read(_MOST_SECRET_BYTES + 1)
    secret = stored.decode("utf-8-sig", errors="replace").strip()
    if (
        not secret
        or not secret.isprintable()
        or "\N{REPLACEMENT CHARACTER}" in secret
        or len(stored) > _MOST_SECRET_BYTES
    ):
        raise StartupError(f"{archive.filename} is damaged: the file {_SECRET!r} inside it is not one line of text.")
    return secret


def _read(file: Path, name: str, report: Callable[[int, int], None]) -> Iterator[bytes]:
    """A member of the zip file, line by line."""
    with zipfile.ZipFile(file) as archive, archive.open(name) as member:
        size, reader = archive.getinfo(name).file_size, io.BufferedReader(member)  # type: ignore[type-var]
        while parts := reader.readlines(CHUNK_BYTES):
            yield from parts
            report(member.tell(), size)
