"""Describes the embedded Redis, and mends its log after a power cut."""

import logging
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.embedded.process import Store, connected, store_environment

_log = logging.getLogger(__name__)

_DAMAGE = re.compile(
    r"(?i)(reading|loading) the append only file|AOF manifest|AOF file|append log file .* doesn't exist"
)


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


def log_is_damaged(store: Store) -> bool:
    """After a start that failed."""
    return bool(_DAMAGE.search(store.log.read_text(errors="replace")))


def set_damage_aside(folder: DataFolder, *, keep_whole_part: bool) -> None:
    """The game can do without it: Postgres has every confirmed win, and devices send the rest again."""
    log = folder.private("redis") / "appendonlydir"
    aside = Path(tempfile.mkdtemp(prefix="damaged-", dir=log.parent))
    if keep_whole_part:
        shutil.copytree(log, aside, dirs_exist_ok=True)
        program = find_redis()
        # Under this name the server is its own repair tool. It asks before it cuts the log at the damage.
        command = [program.name.replace("server", "check-aof"), "--fix", str(log / "appendonly.aof.manifest")]
        subprocess.run(command, executable=program, input=b"y\n", capture_output=True, env=store_environment())
    else:
        log.replace(aside)
    outcome = "with what came before the damage" if keep_whole_part else "empty"
    _log.warning("Redis's log is damaged, and is set aside in %s. Redis starts %s.", aside, outcome)
