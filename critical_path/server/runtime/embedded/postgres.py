"""Makes and describes the embedded Postgres."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from critical_path.server.errors import StartupError
from critical_path.server.runtime.embedded.binaries import MissingProgramError, find_postgres
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.embedded.process import Store, connected, store_environment

_NAME = "critical_path"
_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",  # Only names the socket.
    "max_connections": "200",
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
    "log_error_verbosity": "terse",  # The detail of an error quotes rows.
}


def postgres_url(folder: DataFolder) -> str:
    return f"postgresql://{_NAME}@/{_NAME}?host={folder.sockets() / 'postgres'}&port=5432"


def postgres_is_ready(folder: DataFolder) -> bool:
    try:
        with connected(folder.sockets() / "postgres" / ".s.PGSQL.5432"):
            return (folder.path / "postgres" / "cluster" / "postmaster.pid").read_bytes().rstrip().endswith(b"\nready")
    except OSError:
        return False


@contextmanager
def postgres_store(folder: DataFolder, lock: int, *, durable: bool) -> Iterator[Store]:
    cluster, sockets = folder.private("postgres") / "cluster", folder.sockets()
    programs = postgres_programs(folder)
    if not cluster.exists():
        _create(cluster, programs, lock, durable=durable)
    for lock_file in (cluster / "postmaster.pid", sockets / "postgres" / ".s.PGSQL.5432.lock"):
        _remove_if_blank(lock_file)
    with _handed_over(cluster) as (data, data_fd), _handed_over(sockets / "postgres") as (run, run_fd):
        settings = _SETTINGS | {"unix_socket_directories": run, "fsync": "on" if durable else "off"}
        yield Store(
            name="Postgres",
            log=folder.private("logs") / "postgres.log",
            command=[str(programs / "postgres"), "-D", data, *(f"--{key}={value}" for key, value in settings.items())],
            options=_options(lock, data_fd, run_fd),
            stop_signal=signal.SIGINT,  # Postgres's fast shutdown, which waits for no client.
            is_ready=lambda: postgres_is_ready(folder),
        )


def _remove_if_blank(lock_file: Path) -> None:
    """A power cut can leave it empty or all zeros, and Postgres will not start until someone removes it."""
    if lock_file.exists() and not lock_file.read_bytes().strip(b"\0"):
        lock_file.unlink()


def postgres_programs(folder: DataFolder) -> Path:
    """The folder of the programs that can open this data folder, or make it."""
    cluster = folder.path / "postgres" / "cluster"
    if not cluster.exists():
        return find_postgres()
    major = (cluster / "PG_VERSION").read_text(errors="replace").strip()
    if not major.isdecimal():
        raise StartupError(f"{cluster / 'PG_VERSION'} is damaged. Restore a backup into a new data folder.")
    try:
        return find_postgres(int(major))
    except MissingProgramError as error:
        raise MissingProgramError(f"{cluster} was made by Postgres {major}, and opens with no other. {error}") from None


def _create(cluster: Path, programs: Path, lock: int, *, durable: bool) -> None:
    """Builds it under another name, so that an interrupted first start leaves nothing half made."""
    draft = cluster.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    with _handed_over(draft) as (data, data_fd):
        options = _options(lock, data_fd)
        # The C locale sorts alike on every system, so the folder can move between them.
        initdb = ["-D", data, "-U", _NAME, "--auth-local=trust", "--auth-host=reject", "-E", "UTF8", "--locale=C"]
        _run([programs / "initdb", *initdb, *([] if durable else ["--no-sync"])], options)
        single = ["--single", "-D", data, "--exit_on_error=on", *([] if durable else ["-F"]), "postgres"]
        _run([programs / "postgres", *single], options, f"CREATE DATABASE {_NAME}\n")
    draft.rename(cluster)


def _run(command: list[str | Path], options: dict[str, Any], script: str = "") -> None:
    done = subprocess.run(
        command, input=script, capture_output=True, text=True, errors="replace", env=store_environment(), **options
    )
    if done.returncode:
        raise StartupError(f"Postgres could not make its database:\n{done.stderr.strip()}")


def _options(*descriptors: int) -> dict[str, Any]:
    options: dict[str, Any] = {"cwd": "/", "pass_fds": descriptors}
    if account := _account():
        options |= {"user": account[0], "group": account[1], "extra_groups": []}
    return options


def _account() -> tuple[int, int] | None:
    """The user and group to run as, since Postgres refuses root."""
    if os.geteuid() != 0:
        return None
    try:
        entry = pwd.getpwnam("postgres")
    except KeyError:
        return 65534, 65534  # nobody
    return entry.pw_uid, entry.pw_gid


@contextmanager
def _handed_over(folder: Path) -> Iterator[tuple[str, int]]:
    """Yields a path by which Postgres's user can reach the folder, and the descriptor behind that path.

    A path through /proc skips the folders above, so these can stay closed to everyone but root.
    """
    folder.mkdir(exist_ok=True)
    folder.chmod(0o700)
    account = _account()
    if account and folder.stat().st_uid != account[0]:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, *account, follow_symlinks=False)
    if account and sys.platform != "linux":
        raise StartupError("Postgres does not run as root. Start Critical Path as an ordinary user.")
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield (f"/proc/self/fd/{descriptor}" if account else str(folder)), descriptor
    finally:
        os.close(descriptor)
