"""Describes the embedded Redis."""

import signal
from pathlib import Path

from critical_path.server.storage.embedded.binaries import find_redis
from critical_path.server.storage.embedded.process import Store, connected


def redis_url(sockets: Path) -> str:
    return f"unix://{sockets / 'redis.sock'}"


def redis_is_ready(sockets: Path) -> bool:
    try:
        with connected(sockets / "redis.sock") as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith(b"+PONG")
    except OSError:
        return False


def redis_store(home: Path, sockets: Path, lock: int, *, durable: bool) -> Store:
    settings = {
        "port": "0",
        "unixsocket": str(sockets / "redis.sock"),
        "unixsocketperm": "600",
        "save": "",
        "appendonly": "yes",
        "appendfsync": "everysec" if durable else "no",
        # A log of plain commands loads in any Redis or Valkey, which a snapshot does not.
        "aof-use-rdb-preamble": "no",
    }
    return Store(
        name="Redis",
        command=[str(find_redis()), *(part for key, value in settings.items() for part in (f"--{key}", value))],
        options={"cwd": str(home), "pass_fds": [lock]},
        stop_signal=signal.SIGTERM,
        is_ready=lambda: redis_is_ready(sockets),
    )
