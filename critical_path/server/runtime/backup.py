"""Backups: one zip file with the database as SQL and, for the embedded stores, the folder's secret."""

import asyncio
import io
import json
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.runtime.dump import Report, dump, survey
from critical_path.server.runtime.dump_loading import load, schema_of
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.stores import data_dir_of, stores_for
from critical_path.server.stores.postgres_connect import Connector

_MANIFEST, _DATABASE, _SECRET = "critical-path.json", "database.sql", "secret"
_FORMAT = 1
_MOST_SECRET_BYTES = 4096
_READ_BYTES = 1 << 20


class _Contents(NamedTuple):
    schema: str
    secret: str


def back_up(given: Settings, file: Path, report: Report) -> str:
    """Returns a line for the operator. The file appears only once it is whole. Progress is in rows."""
    if not given.database_url and not DataFolder(data_dir_of(given)).exists():
        raise StartupError(f"There is no data in {data_dir_of(given)}. Give --data-dir, or set the store URLs.")
    with _new_archive(file) as archive, stores_for(given) as settings:
        source = asyncio.run(survey(_hosts(given, settings)))
        archive.writestr(_MANIFEST, json.dumps({"format": _FORMAT}))
        with archive.open(_DATABASE, "w", force_zip64=True) as sql:
            dump(source, sql, report)
        if not given.secret:
            archive.writestr(_SECRET, settings.secret)
    advice = " Keep CRITICAL_PATH_SECRET too: the file does not hold it." if given.secret else ""
    return f"Backed up to {file}.{advice}"


def restore(given: Settings, file: Path, report: Report) -> str:
    """Returns a line for the operator. Refuses a database that has players. Progress is in bytes, read twice."""
    schema, secret = _checked_contents(file, report)

    def read() -> Iterator[bytes]:
        with zipfile.ZipFile(file) as archive:
            yield from _sql_lines(archive, report, reading=2)

    def keep_secret() -> None:
        if secret and not given.database_url:
            DataFolder(data_dir_of(given)).keep_secret(secret)

    with stores_for(given) as settings:
        replaced = asyncio.run(load(_hosts(given, settings), read, schema, keep_secret))
    restart = " Restart any node that is running on this database." if replaced else ""
    return f"Restored {file}.{_advice_on(secret, given)}{restart}"


def _hosts(given: Settings, settings: Settings) -> Connector:
    if given.database_url and given.direct_database_url:
        return Connector(given.direct_database_url, "CRITICAL_PATH_DIRECT_DATABASE_URL")
    return Connector(settings.database_url, "DATABASE_URL", pooled=given.pgbouncer)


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
    try:
        with zipfile.ZipFile(file) as archive:
            found = json.loads(archive.read(_MANIFEST))["format"]
            if found != _FORMAT:
                raise StartupError(f"{file} has format {found}, and this release reads format {_FORMAT}. Upgrade it.")
            secret = _secret_in(archive) if _SECRET in archive.namelist() else ""
            return _Contents(schema_of(_sql_lines(archive, report, reading=1)), secret)
    except OSError as error:
        raise StartupError(f"Cannot read {file}: {error.strerror}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError):
        raise StartupError(f"{file} is damaged, or is not a backup that `critical-path backup` made.") from None


def _secret_in(archive: zipfile.ZipFile) -> str:
    with archive.open(_SECRET) as member:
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


def _sql_lines(archive: zipfile.ZipFile, report: Report, *, reading: int) -> Iterator[bytes]:
    """`reading` is 1 for the check and 2 for the load."""
    size = archive.getinfo(_DATABASE).file_size
    with archive.open(_DATABASE) as member, io.BufferedReader(member) as sql:  # type: ignore[type-var]
        while lines := sql.readlines(_READ_BYTES):
            yield from lines
            report((reading - 1) * size + member.tell(), 2 * size)
