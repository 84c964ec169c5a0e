"""The command line of serve, worker, migrate, backup and restore. Each imports what it needs when it runs."""

import argparse
from pathlib import Path

from critical_path.cli.arguments import Commands, Run, add_command, add_data_dir, settings_from, whole_number
from critical_path.cli.progress import progress_bar
from critical_path.server.config.setting_values import at_home
from critical_path.server.config.settings import Settings
from critical_path.server.runtime.stores import stores_for

_MAX_PROCESSES = 64


def add_commands(commands: Commands) -> None:
    def command(name: str, run: Run, job: str) -> argparse.ArgumentParser:
        parser = add_command(commands, name, job, run)
        add_data_dir(parser)
        return parser

    serve = command("serve", _serve, "serve the game, after applying pending migrations")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=whole_number(0, 65535), metavar="N", help="0 takes any (default: $PORT or 8000)")
    serve.add_argument(
        "--workers", type=whole_number(1, _MAX_PROCESSES), default=1, metavar="N", help="serving processes (default: 1)"
    )
    command("worker", _worker, "run the scheduled jobs alone")
    command("migrate", _migrate, "apply pending migrations and exit")
    backup = command("backup", _backup, "write the game's data to one file, even while the game runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="the zip file to make")
    restore = command("restore", _restore, "load a backup into a data folder or database that has no players")
    restore.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` made")


def _serve(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.serve import serve

    settings = settings_from(args, warn=False)
    port = settings.port if args.port is None else args.port
    serve(settings, args.host, port, args.workers)
    return 0


def _worker(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.node import run_worker
    from critical_path.server.telemetry import logs

    given = settings_from(args, warn=False)
    logs.configure(given)
    with stores_for(given) as settings:
        _apply_migrations(settings)
        run_worker(settings)
    return 0


def _migrate(args: argparse.Namespace) -> int:
    from critical_path.server.telemetry import logs

    given = settings_from(args, warn=False)
    logs.configure(given)
    with stores_for(given) as settings:
        applied = _apply_migrations(settings)
    print("\n".join(f"Applied {name}." for name in applied) or "The database is up to date.")
    return 0


def _apply_migrations(settings: Settings) -> list[str]:
    import asyncio

    from critical_path.server.stores.migrate import migrate

    return list(asyncio.run(migrate(settings)))


def _backup(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.backup import back_up

    with progress_bar("Backing up", "B") as report:
        outcome = back_up(settings_from(args), at_home(args.file), report)
    print(outcome)
    return 0


def _restore(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.backup import restore

    with progress_bar("Restoring", "B") as report:
        outcome = restore(settings_from(args), at_home(args.file), report)
    print(outcome)
    return 0
