"""`make dev`: serves the checkout, builds the client again on each edit, and restarts the server on each change.

Its arguments are those of `critical-path serve`.
"""

import argparse
import os
import shlex
import subprocess
import sys

import watchfiles

from critical_path.cli.arguments import add_data_dir, settings_from
from critical_path.server.errors import StartupError
from critical_path.server.runtime.stores import stores_for


def _needs_restart(change: watchfiles.Change, path: str) -> bool:
    """The client's scripts and styles reach the server through their build, which writes its manifest last."""
    is_bundled = "/critical_path/static/" in path and path.endswith((".js", ".css", ".map"))
    return watchfiles.DefaultFilter()(change, path) and not is_bundled


def main() -> None:
    parser = argparse.ArgumentParser(add_help=False)
    add_data_dir(parser)
    args, _ = parser.parse_known_args()
    os.environ.setdefault("CRITICAL_PATH_DRAIN_SECONDS", "0")
    serve = shlex.join([sys.executable, "-m", "critical_path", "serve", *sys.argv[1:]])
    # Embedded stores run for as long as any command uses them, so this one keeps them up between servers.
    with stores_for(settings_from(args)), subprocess.Popen(["node", "scripts/build-client.js", "--watch"]) as client:
        try:
            watchfiles.run_process("critical_path", target=serve, target_type="command", watch_filter=_needs_restart)
        finally:
            client.terminate()


if __name__ == "__main__":
    try:
        main()
    except StartupError as error:
        sys.exit(str(error))
