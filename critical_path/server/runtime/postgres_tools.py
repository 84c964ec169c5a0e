"""Runs pg_dump, pg_restore and psql."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from critical_path.server.config.postgres_url import url_of
from critical_path.server.errors import StartupError


@contextmanager
def running(
    program: Path, arguments: Sequence[str], database: Mapping[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """Yields the process, with pipes to and from it. If it fails, raises StartupError with what it said.

    `database` is libpq's options for a program that connects.
    """
    command = [str(program), *arguments]
    environment = {"PGCONNECT_TIMEOUT": "10", **os.environ, "PGCLIENTENCODING": "UTF8"}
    if database is not None:
        options = dict(database)
        if password := options.pop("password", ""):  # Any user of the machine can read a command's arguments.
            environment["PGPASSWORD"] = password
        command += ["--no-password", f"--dbname={url_of(options)}"]
    pipe = subprocess.PIPE
    with tempfile.TemporaryFile() as errors:
        # A broken pipe means that the program has ended early. Its exit status and its message say why.
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=errors) as process,
        ):
            yield process
        if process.returncode:
            errors.seek(0)
            said = errors.read().decode(errors="replace").strip()
            raise StartupError(f"{program.name} failed, and nothing was changed:\n{said}")
