"""Runs several serving processes on one listening socket, and replaces any that dies."""

import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, Pipe, wait

from prometheus_client.multiprocess import mark_process_dead

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.telemetry.sentry import start_sentry

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.2
_RESPAWN_SECONDS = 1  # The least time between two starts of one process.
_STOP_SECONDS = 19  # A child that has not drained by then is killed.


class _Child:
    """One serving process, which runs process_main.py. When either side dies, the other sees `link` close."""

    def __init__(self, settings: Settings, listener: socket.socket, metrics_dir: str) -> None:
        self.link: Connection[Settings, str | None]
        self.link, theirs = Pipe()
        with theirs:
            descriptors = (listener.fileno(), theirs.fileno())
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "critical_path.server.runtime.process_main", *map(str, descriptors)],
                stdin=subprocess.DEVNULL,
                env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": metrics_dir},
                pass_fds=descriptors,
                start_new_session=True,  # Ctrl-C then reaches only the parent, which stops each child once.
            )
        self.link.send(settings)
        self.started = time.monotonic()

    def check_started(self) -> None:
        try:
            problem = self.link.recv()
        except (EOFError, OSError):
            problem = f"A serving process ended with status {self.process.wait()} before it could serve."
        if problem:
            raise StartupError(problem)


class _Supervisor:
    def __init__(self, settings: Settings, listener: socket.socket, metrics_dir: str) -> None:
        self._child_arguments = settings, listener, metrics_dir
        self._metrics_dir = metrics_dir
        self._children: list[_Child] = []
        self.stopping = False

    def start(self, count: int) -> None:
        for _ in range(count):
            self._children.append(_Child(*self._child_arguments))
        for child in self._children:
            while not self.stopping:
                if wait([child.link], _POLL_SECONDS):
                    child.check_started()
                    break

    def ask_to_stop(self, *_signal: object) -> None:
        self.stopping = True

    def restart_dead(self) -> None:
        for place, child in enumerate(self._children):
            status = child.process.poll()
            if status is not None and time.monotonic() > child.started + _RESPAWN_SECONDS:
                _log.error("Serving process %d ended with status %d. Starting another.", child.process.pid, status)
                child.link.close()
                mark_process_dead(child.process.pid, self._metrics_dir)  # type: ignore[no-untyped-call]
                self._children[place] = _Child(*self._child_arguments)

    def stop(self) -> None:
        deadline = time.monotonic() + _STOP_SECONDS
        for child in self._children:
            child.process.terminate()
        for child in self._children:
            try:
                child.process.wait(max(0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                child.process.kill()
                child.process.wait()


def run_processes(count: int, settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns once SIGTERM or SIGINT has drained them all."""
    start_sentry(settings)  # Only the parent can report a child's death.
    with tempfile.TemporaryDirectory(prefix="critical-path-metrics-") as metrics_dir:
        supervisor = _Supervisor(settings, listener, metrics_dir)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, supervisor.ask_to_stop)
        try:
            supervisor.start(count)
            if not supervisor.stopping:
                on_ready()
            while not supervisor.stopping:
                supervisor.restart_dead()
                time.sleep(_POLL_SECONDS)
        finally:
            listener.close()  # Or the kernel would go on queueing connections that no process will accept.
            supervisor.stop()
