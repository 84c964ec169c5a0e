"""Keeps one store running for as long as its owner lives. Runs as a script, on the standard library alone.

Standard input is a pipe from the owner. A byte on it says that the store came up, and is worth restarting from
then on. The kernel closes the pipe however the owner ends, `kill -9` included, and that stops the store.
"""

import ctypes
import json
import os
import select
import signal
import subprocess
import sys
from typing import Any

_PR_SET_PDEATHSIG = 1
_POLL_SECONDS = 0.2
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


def _supervise(job: dict[str, Any]) -> None:
    store, came_up = _start(job), False
    while True:
        if select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
            if not os.read(sys.stdin.fileno(), 1):
                _stop(store, job["stop_signal"])
                return
            came_up = True
        elif store.poll() is not None:
            if not came_up:
                return
            print(f"The store ended with status {store.returncode}. Starting it again.", flush=True)
            store = _start(job)


if __name__ == "__main__":
    _supervise(json.loads(sys.argv[1]))
