"""Moves a whole database to and from plain SQL, with Postgres's own tools."""

import asyncio
import itertools
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, NamedTuple
from urllib.parse import unquote

from critical_path.server.core.errors import StartupError, StoreDownError
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.settings import Settings
from critical_path.server.runtime.embedded.binaries import find_postgres_tool

_HEADER_LINES = 30
# Postgres 17 added this line to the header. Without it, a dump also loads into older versions.
_NEWER_SETTING = b"SET transaction_timeout = 0;\n"
_SURVEY = """
SELECT current_setting('server_version_num')::integer / 10000, count(*)
FROM pg_tables WHERE schemaname = current_schema()
"""
_SURVEY_SECONDS = 15


class Survey(NamedTuple):
    major: int
    tables: int


def survey(settings: Settings) -> Survey:
    async def ask() -> Survey:
        postgres = Postgres(settings, Metrics())
        await postgres.open()
        try:
            (row,) = await postgres.fetch(_SURVEY, timeout=_SURVEY_SECONDS)
            return Survey(*row)
        finally:
            postgres.close()

    try:
        return asyncio.run(ask())
    except (StoreDownError, ValueError) as error:
        cause = str(error.__cause__ or error) or "no answer in time"
        raise StartupError(f"Cannot reach the Postgres that DATABASE_URL names: {cause}") from None


def dump(database_url: str, major: int, output: IO[bytes]) -> None:
    """One consistent snapshot, which holds up no player."""
    options = ["--no-owner", "--no-privileges", "--no-comments", "--encoding=UTF8"]
    with _running("pg_dump", major, database_url, options, stdout=subprocess.PIPE) as process:
        assert process.stdout
        shutil.copyfileobj(process.stdout, output)


def load(database_url: str, major: int, sql: IO[bytes]) -> None:
    """All or nothing. COMMIT is sent from here, as psql's own --single-transaction would commit a cut-off input."""
    options = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
    with _running("psql", major, database_url, options, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        with suppress(BrokenPipeError), process.stdin as script:  # If psql gives up, it says why.
            script.write(b"BEGIN;\n")
            script.writelines(line for line in itertools.islice(sql, _HEADER_LINES) if line != _NEWER_SETTING)
            shutil.copyfileobj(sql, script)
            script.write(b"\nCOMMIT;\n")


@contextmanager
def _running(tool: str, major: int, url: str, options: list[str], **pipes: Any) -> Iterator[subprocess.Popen[bytes]]:
    environment = {"PGCONNECT_TIMEOUT": "10", **os.environ}
    if match := re.fullmatch(r"(\w+://[^:/@]*):([^/]*)(@.*)", url):
        # The password moves to the environment, since any user can read a command's arguments.
        before, password, after = match.groups()
        url = before + after
        environment["PGPASSWORD"] = unquote(password)
    command = [str(find_postgres_tool(tool, major)), "--no-password", f"--dbname={url}", *options]
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, env=environment, stderr=errors, **pipes) as process:
            yield process
        if process.returncode:
            errors.seek(0)
            raise StartupError(f"{tool} failed, and nothing was changed:\n{errors.read().decode(errors='replace')}")
