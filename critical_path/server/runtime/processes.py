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

from critical_path.server.core.errors import StartupError
from critical_path.server.core.sentry import start_sentry
from critical_path.server.core.settings import Settings

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.2
_RESPAWN_SECONDS = 1  # The least time between two starts of one worker.
_STOP_SECONDS = 19


class _Worker:
    """The other end of `link` is in worker_main.py. Each side learns of the other's death by its closing."""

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
                start_new_session=True,  # Ctrl-C reaches a worker once, by way of this process.
            )
        self.link.send(settings)
        self.started = time.monotonic()

    def check_started(self) -> None:
        try:
            problem = self.link.recv()
        except (EOFError, OSError):
            problem = f"A worker ended with status {self.process.wait()} before it could serve."
        if problem:
            raise StartupError(problem)


class _Pool:
    def __init__(self, settings: Settings, listener: socket.socket, metrics_dir: str) -> None:
        self._arguments = settings, listener, metrics_dir
        self._metrics_dir = metrics_dir
        self._workers: list[_Worker] = []
        self.stopping = False

    def start(self, count: int) -> None:
        for _ in range(count):
            self._workers.append(_Worker(*self._arguments))
        for worker in self._workers:
            while not self.stopping and not wait([worker.link], _POLL_SECONDS):
                pass
            if not self.stopping:
                worker.check_started()

    def replace_the_dead(self) -> None:
        for place, worker in enumerate(self._workers):
            if worker.process.poll() is not None and time.monotonic() > worker.started + _RESPAWN_SECONDS:
                _log.error(
                    "Worker %d ended with status %d. Starting another.", worker.process.pid, worker.process.wait()
                )
                worker.link.close()
                mark_process_dead(worker.process.pid, self._metrics_dir)  # type: ignore[no-untyped-call]
                self._workers[place] = _Worker(*self._arguments)

    def stop(self) -> None:
        deadline = time.monotonic() + _STOP_SECONDS
        for worker in self._workers:
            worker.process.terminate()
        for worker in self._workers:
            try:
                worker.process.wait(max(0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                worker.process.kill()
                worker.process.wait()


def run_workers(count: int, settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns once SIGTERM or SIGINT has drained them all."""
    start_sentry(settings)  # Only this process can report a worker's death.
    with tempfile.TemporaryDirectory(prefix="critical-path-metrics-") as metrics_dir:
        pool = _Pool(settings, listener, metrics_dir)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: setattr(pool, "stopping", True))
        try:
            pool.start(count)
            if not pool.stopping:
                on_ready()
            while not pool.stopping:
                pool.replace_the_dead()
                time.sleep(_POLL_SECONDS)
        finally:
            listener.close()  # Or the kernel would go on queueing connections that no worker will accept.
            pool.stop()
