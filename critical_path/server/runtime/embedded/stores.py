"""Starts the embedded stores of a data folder, or joins them. They stop when the last command leaves.

server.lock  Held by the one server that a folder may have.
users.lock   Shared by every command that uses the stores. The supervisors take it exclusively in order to stop.
start.lock   Held while a command starts the stores, or checks that they answer.
stores.lock  Inherited by the stores, so it is free only once all their processes have ended.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from critical_path.server.errors import StartupError
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.embedded.locks import Lock
from critical_path.server.runtime.embedded.postgres import postgres_is_ready, postgres_store, postgres_url
from critical_path.server.runtime.embedded.process import start_supervised
from critical_path.server.runtime.embedded.redis import (
    log_is_damaged,
    redis_is_ready,
    redis_store,
    redis_url,
    set_damage_aside,
)

_WAIT_SECONDS = 60


@dataclass(frozen=True)
class Stores:
    database_url: str
    redis_url: str
    secret: str = field(repr=False)


@contextmanager
def running_stores(data_dir: Path, *, durable: bool = True, as_server: bool = True) -> Iterator[Stores]:
    """The stores run for the length of the block. `durable=False` starts them with fsync off, for tests."""
    folder = DataFolder(data_dir)
    supervisors: list[subprocess.Popen[bytes]] = []
    with ExitStack() as stack:
        try:
            folder.prepare()
            stores = Stores(postgres_url(folder), redis_url(folder), folder.secret())
            if as_server:
                server = stack.enter_context(Lock(folder.path / "server.lock"))
                _take_server_lock(folder, server)
            stack.callback(_wait_until_stopped, folder, supervisors)
            users = stack.enter_context(Lock(folder.path / "users.lock"))
            users.take(shared=True)
            supervisors += _start_or_join(folder, durable)
        except OSError as error:
            raise StartupError(f"The data folder {folder.path} cannot be used: {error}.") from error
        yield stores


def _take_server_lock(folder: DataFolder, lock: Lock) -> None:
    if not lock.try_take():
        pid = os.read(lock.descriptor, 20).decode(errors="replace")
        raise StartupError(
            f"The data folder {folder.path} is already in use by process {pid}. "
            "Stop that server, or give this one another --data-dir."
        )
    os.ftruncate(lock.descriptor, 0)
    os.write(lock.descriptor, str(os.getpid()).encode())


def _start_or_join(folder: DataFolder, durable: bool) -> list[subprocess.Popen[bytes]]:
    with Lock(folder.path / "start.lock") as starting, Lock(folder.path / "stores.lock") as running:
        starting.take()
        deadline = time.monotonic() + _WAIT_SECONDS
        while not running.try_take():
            # Wait before asking: a store whose supervisor has just been killed still answers for a moment.
            time.sleep(0.1)
            if redis_is_ready(folder) and postgres_is_ready(folder):
                return []
            if time.monotonic() > deadline:
                raise StartupError(f"The stores in {folder.path} are running but do not answer. See its logs folder.")
        folder.make_sockets()
        redis = redis_store(folder, running.descriptor, durable=durable)
        with postgres_store(folder, running.descriptor, durable=durable) as postgres:
            for keep_whole_part in (True, False):
                try:
                    return start_supervised([redis, postgres], folder.path / "users.lock")
                except StartupError:
                    if not log_is_damaged(redis):
                        raise
                set_damage_aside(folder, keep_whole_part=keep_whole_part)
            return start_supervised([redis, postgres], folder.path / "users.lock")


def _wait_until_stopped(folder: DataFolder, supervisors: list[subprocess.Popen[bytes]]) -> None:
    """Waits for the stores to stop, unless another command is still using them."""
    if not folder.exists():
        return
    deadline = time.monotonic() + _WAIT_SECONDS
    with Lock(folder.path / "stores.lock") as running:
        while not running.try_take():
            with Lock(folder.path / "users.lock") as users:
                if users.is_shared() or time.monotonic() > deadline:
                    return
            time.sleep(0.02)
        shutil.rmtree(folder.sockets(), ignore_errors=True)
    for supervisor in supervisors:
        supervisor.wait()
