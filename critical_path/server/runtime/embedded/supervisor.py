"""Keeps one store running for as long as any command uses it. Runs as a script, on the standard library alone.

Standard input is a pipe from the command that started it. A byte on it says that the stores came up, and are worth
restarting from then on. Every command holds a shared lock on the `users` file. The kernel closes the pipe and drops
the locks however a command ends, `kill -9` included.
"""

import ctypes
import fcntl
import json
import os
import select
import signal
import subprocess
import sys
import time
from typing import Any

_PR_SET_PDEATHSIG = 1
_POLL_SECONDS = 0.1
_RESTART_SECONDS = 1  # The least time between two restarts.
_STOP_SECONDS = 15


def _start(job: dict[str, Any]) -> subprocess.Popen[bytes]:
    def end_with_supervisor() -> None:
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, job["stop_signal"])

    return subprocess.Popen(job["command"], stdin=subprocess.DEVNULL, preexec_fn=end_with_supervisor, **job["options"])


def _stop(store: subprocess.Popen[bytes], stop_signal: int) -> None:
    store.send_signal(stop_signal)
    store.send_signal(signal.SIGCONT)  # A frozen process cannot act on the first signal.
    try:
        store.wait(_STOP_SECONDS)
    except subprocess.TimeoutExpired:
        store.kill()
        store.wait()


def _take_if_unused(users: int) -> bool:
    """The lock is kept until this process ends, so no command can join a store that is stopping."""
    try:
        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _came_up(store: subprocess.Popen[bytes]) -> bool:
    while store.poll() is None:
        if select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
            return bool(os.read(sys.stdin.fileno(), 1))
    return False


def _supervise(job: dict[str, Any]) -> None:
    store = _start(job)
    if _came_up(store):
        restarted = 0.0
        while not _take_if_unused(job["users"]):
            if store.poll() is not None and time.monotonic() > restarted + _RESTART_SECONDS:
                print(f"The store ended with status {store.returncode}. Starting it again.", flush=True)
                store = _start(job)
                restarted = time.monotonic()
            time.sleep(_POLL_SECONDS)
    _stop(store, job["stop_signal"])


if __name__ == "__main__":
    _supervise(json.loads(sys.argv[1]))
