"""Describes the embedded Redis."""

import signal

from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.embedded.process import Store, connected


def redis_url(folder: DataFolder) -> str:
    return f"unix://{folder.sockets() / 'redis.sock'}"


def redis_is_ready(folder: DataFolder) -> bool:
    try:
        with connected(folder.sockets() / "redis.sock") as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith(b"+PONG")
    except OSError:
        return False


def redis_store(folder: DataFolder, lock: int, *, durable: bool) -> Store:
    settings = {
        "port": "0",
        "unixsocket": str(folder.sockets() / "redis.sock"),
        "unixsocketperm": "600",
        "save": "",
        "appendonly": "yes",
        "appendfsync": "everysec" if durable else "no",
        # A log of plain commands loads in any Redis or Valkey, which a snapshot does not.
        "aof-use-rdb-preamble": "no",
    }
    return Store(
        name="Redis",
        log=folder.private("logs") / "redis.log",
        command=[str(find_redis()), *(part for key, value in settings.items() for part in (f"--{key}", value))],
        options={"cwd": str(folder.private("redis")), "pass_fds": [lock]},
        stop_signal=signal.SIGTERM,
        is_ready=lambda: redis_is_ready(folder),
    )
