"""Backups: one zip file with the database as SQL and, for the embedded stores, the folder's secret."""

import json
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from critical_path.server.core.errors import StartupError
from critical_path.server.core.settings import Settings
from critical_path.server.runtime.dump import dump, load, survey
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.stores import data_dir_of, stores_for

_MANIFEST, _DATABASE, _SECRET = "critical-path.json", "database.sql", "secret"
_FORMAT = 1


def back_up(given: Settings, file: Path) -> str:
    """Returns a line for the operator. The file appears only once it is whole."""
    if file.exists():
        raise StartupError(f"{file} already exists. A backup never overwrites: choose another name.")
    if not given.database_url and not DataFolder(data_dir_of(given)).exists():
        raise StartupError(f"There is no data in {data_dir_of(given)}. Give --data-dir, or set the store URLs.")
    with stores_for(given) as settings:
        database = survey(settings)
        if not database.tables:
            raise StartupError("The database is empty, so there is nothing to back up.")
        with _new_archive(file) as archive:
            archive.writestr(_MANIFEST, json.dumps({"format": _FORMAT}))
            with archive.open(_DATABASE, "w", force_zip64=True) as sql:
                dump(settings.database_url, database.major, sql)
            if not given.secret:
                archive.writestr(_SECRET, settings.secret)
    advice = " Keep CRITICAL_PATH_SECRET too: the file does not hold it." if given.secret else ""
    return f"Backed up to {file}.{advice}"


def restore(given: Settings, file: Path) -> str:
    """Returns a line for the operator. Only ever fills an empty database, so it cannot destroy anything."""
    with _checked_archive(file) as archive, stores_for(given) as settings:
        database = survey(settings)
        if database.tables:
            raise StartupError("The database already has tables. Restore into a new --data-dir or an empty database.")
        secret = archive.read(_SECRET).decode() if _SECRET in archive.namelist() else ""
        if secret and not given.database_url:
            DataFolder(data_dir_of(given)).keep_secret(secret)
        with archive.open(_DATABASE) as sql:
            load(settings.database_url, database.major, sql)
    return f"Restored {file}.{_advice_on(secret, given)}"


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


def _checked_archive(file: Path) -> zipfile.ZipFile:
    try:
        with zipfile.ZipFile(file) as archive:
            found = json.loads(archive.read(_MANIFEST))["format"]
            if found != _FORMAT:
                raise StartupError(f"{file} has format {found}, and this release reads format {_FORMAT}. Upgrade it.")
            if archive.testzip() or _DATABASE not in archive.namelist():
                raise zipfile.BadZipFile
        return zipfile.ZipFile(file)
    except OSError as error:
        raise StartupError(f"Cannot read {file}: {error.strerror}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError):
        raise StartupError(f"{file} is damaged, or is not a backup that `critical-path backup` made.") from None
