"""Runs the real `critical-path` command as a process, and watches it from outside."""

import contextlib
import os
import pty
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from critical_path.server.config.settings import Settings

REPO = Path(__file__).parents[2]
CRITICAL_PATH = (sys.executable, "-m", "critical_path")
STARTUP = REPO / "tests" / "support" / "startup"
PATIENCE = 120  # Seconds. Only a test that is about to fail waits this long.


def environment(**settings):
    """This process's environment, with the given settings in place of any that the developer has set."""
    inherited = {name: value for name, value in os.environ.items() if name not in Settings.names()}
    inherited["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(STARTUP)]))
    return inherited | {name: str(value) for name, value in settings.items()}


def run(*args, **settings):
    command = [*CRITICAL_PATH, *map(str, args)]
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=PATIENCE)


def on_a_terminal(*args, **settings):
    """What the command draws on a terminal, which does not know its own size."""
    ours, theirs = pty.openpty()
    with subprocess.Popen([*CRITICAL_PATH, *args], env=environment(**settings), stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


def wait_for(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return outcome


def free_port():
    """A port below the range that the kernel hands to outgoing connections, so that none takes it meanwhile."""
    while True:
        port = 10_000 + int.from_bytes(os.urandom(2)) % 20_000
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until_gone(processes):
    wait_for(lambda: not any(map(is_alive, processes)), f"the end of {processes}")


class Process:
    """A command in a session of its own, as in a terminal. Leaving the `with` block ends it and its children."""

    def __init__(self, *command, env=None, **options):
        descriptor, self._log = tempfile.mkstemp(prefix="critical-path-test-")
        self._popen = subprocess.Popen(
            [*map(str, command)],
            env=env or environment(),
            stdin=subprocess.DEVNULL,
            stdout=descriptor,
            stderr=descriptor,
            start_new_session=True,
            # A test run that was started in the background ignores SIGINT, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **options,
        )
        os.close(descriptor)
        self.pid = self._popen.pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        print(self.output[-5000:])  # pytest shows it when the test has failed.
        self.close()

    def close(self):
        if self.running:
            family = self.family()
            for member in family:
                with contextlib.suppress(psutil.NoSuchProcess, ProcessLookupError):
                    if os.getsid(member.pid) == self.pid:
                        member.kill()
            self.wait()
            wait_until_gone(family)
        Path(self._log).unlink()

    @property
    def output(self):
        return Path(self._log).read_text(errors="replace")

    @property
    def running(self):
        return self._popen.poll() is None

    def family(self):
        process = psutil.Process(self.pid)
        return [process, *process.children(recursive=True)]

    def wait_for_output(self, pattern, patience=PATIENCE):
        wait_for(lambda: re.search(pattern, self.output) or not self.running, repr(pattern), patience)
        match = re.search(pattern, self.output)
        assert match, f"The process ended without printing {pattern!r}:\n{self.output}"
        return match

    @property
    def url(self):
        """The address that a server prints once it serves."""
        return self.wait_for_output(r" is at (http://\S+)\n")[1]

    def send(self, number):
        self._popen.send_signal(number)

    def press_ctrl_c(self):
        os.killpg(self.pid, signal.SIGINT)

    def wait(self, patience=PATIENCE):
        return self._popen.wait(patience)


def serve(*args, **settings):
    return Process(*CRITICAL_PATH, "serve", *args, env=environment(**{"PORT": 0} | settings))
