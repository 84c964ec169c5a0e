"""Starts stores under supervisors, and waits until they answer."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critical_path.server.errors import StartupError

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_START_SECONDS = 300  # Recovery after a crash can take minutes. A store that cannot start ends at once.
_LOG_LINES = 8


@dataclass(frozen=True)
class Store:
    name: str
    log: Path
    command: Sequence[str]
    options: dict[str, Any]  # For `subprocess.Popen`; always with `pass_fds`.
    stop_signal: int
    is_ready: Callable[[], bool]


def store_environment() -> dict[str, str]:
    """The stores get none of the server's secrets, and no PGDATA or PGPORT that was meant for another Postgres."""
    return {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ} | {"LC_ALL": "C"}


@contextmanager
def connected(path: Path) -> Iterator[socket.socket]:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(2)
        connection.connect(str(path))
        yield connection


def start_supervised(stores: Sequence[Store], users: Path) -> list[subprocess.Popen[bytes]]:
    """Starts all or none. They run until no process holds a shared lock on `users`; the caller must hold one."""
    supervisors: list[subprocess.Popen[bytes]] = []
    # The supervisors share one descriptor, so that when one gets the lock and stops, so do the others.
    with users.open() as watched:
        try:
            for store in stores:
                supervisor = _start_supervisor(store, watched.fileno())
                supervisors.append(supervisor)
                _wait_until_ready(store, supervisor)
        except BaseException:
            for supervisor in supervisors:
                supervisor.communicate()  # Closes its pipe, which tells it to stop, and waits.
            raise
    for supervisor in supervisors:
        assert supervisor.stdin
        with supervisor.stdin as pipe:
            pipe.write(b"+")  # All came up, so from now on it restarts a store that ends.
    return supervisors


def _start_supervisor(store: Store, users: int) -> subprocess.Popen[bytes]:
    with suppress(FileNotFoundError):
        store.log.replace(store.log.with_suffix(".previous.log"))
    job = {"command": store.command, "options": store.options, "stop_signal": store.stop_signal, "users": users}
    with store.log.open("ab") as output:
        return subprocess.Popen(
            [sys.executable, "-I", "-S", str(_SUPERVISOR), json.dumps(job)],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=store_environment(),
            pass_fds=[*store.options["pass_fds"], users],
            start_new_session=True,  # Ctrl-C must not reach the stores, which the server needs while it drains.
        )


def _wait_until_ready(store: Store, supervisor: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not store.is_ready():
        if supervisor.poll() is not None or time.monotonic() > deadline:
            tail = "\n".join(store.log.read_text(errors="replace").splitlines()[-_LOG_LINES:])
            raise StartupError(f"{store.name} did not start. The end of {store.log}:\n{tail}")
        time.sleep(0.02)
