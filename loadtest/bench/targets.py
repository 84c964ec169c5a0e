"""The servers under test, and one run of the load generator against one of them."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from critical_path.server.config.settings import Settings
from critical_path.server.runtime.embedded.binaries import find_redis
from critical_path.server.runtime.embedded.stores import running_stores

OURS = "critical-path"
PEERS = ("bun-redis", "bun", "colyseus", "socketio")

_HERE = Path(__file__).parent
_BOARD_SEARCH = "critical_path.server.play.board_search"
_STORES = ("redis", "valkey", "postgres")
_RUN_LIMIT_S = 600


@dataclass(frozen=True)
class Target:
    wire: str
    url: str
    pid: int
    secret: str = ""  # For hand-off, and the ops token.
    redis_pid: int = 0


class Usage(NamedTuple):
    cpu_s: float
    redis_cpu_s: float
    rss_kib: float


def install() -> None:
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=_HERE, check=True)


@contextmanager
def started(wire: str, **settings: str) -> Iterator[Target]:
    """A fresh server on loopback. Ours is the default `serve` on a throw-away folder, whatever the shell has set."""
    port = _free_port()
    secret = secrets.token_hex(32)
    env = {name: value for name, value in os.environ.items() if name not in Settings.names()}
    env |= {
        "NODE_ENV": "production",
        "CRITICAL_PATH_LOG_LEVEL": "error",
        "CRITICAL_PATH_HANDOFF_SECRET": secret,
        "CRITICAL_PATH_OPS_TOKEN": secret,
    }
    with tempfile.TemporaryDirectory(prefix="critical-path-bench-") as folder:
        env |= settings
        with subprocess.Popen(_command(wire, port, folder), cwd=_HERE, env=env, stdout=subprocess.DEVNULL) as process:
            try:
                _wait_until_listening(process, port)
                yield Target(wire, f"http://127.0.0.1:{port}", process.pid, secret)
            finally:
                process.terminate()


@contextmanager
def started_with_redis(wire: str) -> Iterator[Target]:
    """The same, but a server that saves turns reaches a Redis of its own over TCP, as in a deployment."""
    with ExitStack() as stack:
        if wire not in (OURS, "bun-redis"):
            yield stack.enter_context(started(wire))
            return
        port = _free_port()
        command = [str(find_redis()), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        redis = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        stack.callback(redis.terminate)
        _wait_until_listening(redis, port)
        settings = {"REDIS_URL": f"redis://127.0.0.1:{port}"}
        if wire == OURS:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="critical-path-bench-"))
            stores = stack.enter_context(running_stores(Path(folder)))
            settings |= {"DATABASE_URL": stores.database_url, "CRITICAL_PATH_SECRET": stores.secret}
        yield replace(stack.enter_context(started(wire, **settings)), redis_pid=redis.pid)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port: int = spare.getsockname()[1]
    return port


def _command(wire: str, port: int, folder: str) -> list[str]:
    if wire == OURS:
        return [sys.executable, "-m", "critical_path", "serve", "--port", str(port), "--data-dir", folder]
    if wire.startswith("bun"):
        return [str(_HERE / "node_modules/.bin/bun"), "bun-peers.js", str(port)]
    return ["node", "peers.js", wire, str(port)]


def _wait_until_listening(process: "subprocess.Popen[bytes]", port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if process.poll() is not None:
            break
        time.sleep(0.1)
    sys.exit(f"{process.args!r} did not start.")


def usage(target: Target) -> Usage:
    """Of the server's process tree, without any stores in it."""
    root = psutil.Process(target.pid)
    cpu_s, rss = 0.0, 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            if not process.name().startswith(_STORES):
                cpu_s += sum(process.cpu_times()[:2])
                # A new server's search for boards ends by itself, which would hide what the server grows by.
                if _BOARD_SEARCH not in process.cmdline():
                    rss += process.memory_info().rss
    redis_cpu_s = sum(psutil.Process(target.redis_pid).cpu_times()[:2]) if target.redis_pid else 0
    return Usage(cpu_s, redis_cpu_s, rss / 1024)


def drive(target: Target, mode: str, **job: object) -> tuple[dict[str, Any], Usage, Usage]:
    """The generator's result, and the server's usage at its two marks."""
    env = os.environ | {"BENCH_JOB": json.dumps(vars(target) | job | {"mode": mode})}
    command = ["timeout", "--foreground", str(_RUN_LIMIT_S), "node", "load.js"]
    marks, result = [], {}
    with subprocess.Popen(command, cwd=_HERE, env=env, stdout=subprocess.PIPE) as generator:
        for result in map(json.loads, generator.stdout or ()):
            if "mark" in result:
                marks.append(usage(target))
    if generator.returncode:
        sys.exit(f"The load on {target.wire} failed or timed out.")
    time.sleep(1)  # Lets the server close its sockets before the next run.
    return result, marks[0], marks[1]
