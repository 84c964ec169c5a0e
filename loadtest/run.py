"""`make loadtest`: the steady crowd, then the midnight spike, against a throw-away server on loopback.

Any other argument goes to locust, after the defaults, so it overrides them.
"""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from critical_path.server.config.settings import Settings
from loadtest.browser import HOST_PAGE

_HERE = Path(__file__).parent
_SCENARIOS = {
    "steady": ("locustfile.py", "--users 200 --spawn-rate 10 --run-time 2m"),
    "midnight": ("midnight.py", "--users 1000 --run-time 10m"),
}


@contextmanager
def _throwaway_server(workers: int, handoff_secret: str) -> Iterator[str]:
    """Takes no setting from the environment, so that made-up players can never reach real stores."""
    env = {name: value for name, value in os.environ.items() if name not in Settings.names()}
    env["CRITICAL_PATH_HANDOFF_SECRET"] = handoff_secret
    env["CRITICAL_PATH_ALLOWED_ORIGINS"] = HOST_PAGE
    with tempfile.TemporaryDirectory(prefix="critical-path-load-") as folder:
        serve = ["serve", "--port", "0", "--workers", str(workers), "--data-dir", folder]
        with subprocess.Popen(
            [sys.executable, "-m", "critical_path", *serve], env=env, stdout=subprocess.PIPE
        ) as server:
            assert server.stdout
            try:
                if not (announcement := server.stdout.readline().decode()):
                    sys.exit("The server did not start.")
                yield announcement.split()[-1]
            finally:
                server.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m loadtest.run", description=__doc__, allow_abbrev=False)
    parser.add_argument("--scenario", choices=_SCENARIOS, help="run only this one")
    parser.add_argument("--server-workers", type=int, default=1, metavar="N", help="the server's --workers")
    args, for_locust = parser.parse_known_args()
    secret = secrets.token_hex(32)
    with _throwaway_server(args.server_workers, secret) as host:
        for name in [args.scenario] if args.scenario else _SCENARIOS:
            file, defaults = _SCENARIOS[name]
            print(f"\nScenario: {name}", flush=True)
            locust = [sys.executable, "-m", "locust", "-f", str(_HERE / file), "--headless", "--only-summary"]
            command = [*locust, *defaults.split(), *for_locust, "--host", host]
            if status := subprocess.call(command, env=os.environ | {"CRITICAL_PATH_HANDOFF_SECRET": secret}):
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
