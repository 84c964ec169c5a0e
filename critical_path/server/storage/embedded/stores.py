"""Starts the embedded stores of a data folder, or joins those that are running."""

import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from critical_path.server.errors import StartupError
from critical_path.server.storage.embedded.folder import DataFolder
from critical_path.server.storage.embedded.postgres import postgres_is_ready, postgres_store, postgres_url
from critical_path.server.storage.embedded.process import supervised
from critical_path.server.storage.embedded.redis import redis_is_ready, redis_store, redis_url

_ATTACH_SECONDS = 60


@dataclass(frozen=True)
class Stores:
    database_url: str
    redis_url: str
    secret: str = field(repr=False)


@contextmanager
def running_stores(data_dir: Path, *, durable: bool = True) -> Iterator[Stores]:
    """Runs the stores until the block or this process ends. `durable=False` turns fsync off, for tests."""
    folder = DataFolder(data_dir)
    with ExitStack() as stack:
        with _explained(folder):
            lock = stack.enter_context(folder.claimed())
            stores = _describe(folder)
            sockets = stack.enter_context(folder.sockets_made())
            stack.callback(shutil.rmtree, sockets, ignore_errors=True)
            logs = folder.private("logs")
            redis = redis_store(folder.private("redis"), sockets, lock, durable=durable)
            postgres = stack.enter_context(postgres_store(folder.private("postgres"), sockets, lock, durable=durable))
            stack.enter_context(supervised(postgres, logs / "postgres.log"))
            stack.enter_context(supervised(redis, logs / "redis.log"))
        yield stores


def attached_stores(data_dir: Path) -> Stores | None:
    """The stores that another process is running on this folder, if one is. Waits while they start or stop."""
    folder = DataFolder(data_dir)
    deadline = time.monotonic() + _ATTACH_SECONDS
    with _explained(folder):
        while folder.in_use():
            sockets = folder.sockets()
            if redis_is_ready(sockets) and postgres_is_ready(folder.path / "postgres", sockets):
                return _describe(folder)
            if time.monotonic() > deadline:
                raise StartupError(f"A server is running on {folder.path}, but its stores do not answer.")
            time.sleep(0.1)
    return None


def _describe(folder: DataFolder) -> Stores:
    return Stores(postgres_url(folder.sockets()), redis_url(folder.sockets()), folder.secret())


@contextmanager
def _explained(folder: DataFolder) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartupError(f"The data folder {folder.path} cannot be used: {error}.") from error
