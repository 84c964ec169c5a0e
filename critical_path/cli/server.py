"""The command line of serve, worker, migrate, backup and restore. Each imports what it needs when it runs."""

import argparse
from collections.abc import Callable
from pathlib import Path

from critical_path.server.core.settings import Settings, at_home
from critical_path.server.runtime.stores import add_data_dir, settings_from, stores_for

_MAX_WORKERS = 64


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    def command(name: str, run: Callable[[argparse.Namespace], int], job: str) -> argparse.ArgumentParser:
        parser = subparsers.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        parser.set_defaults(run=run)
        add_data_dir(parser)
        return parser

    serve = command("serve", _serve, "serve the game, after applying pending migrations")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=_between(0, 65535), metavar="N", help="0 takes any (default: $PORT or 8000)")
    serve.add_argument(
        "--workers", type=_between(1, _MAX_WORKERS), default=1, metavar="N", help="serving processes (default: 1)"
    )
    command("worker", _worker, "run the scheduled jobs alone")
    command("migrate", _migrate, "apply pending migrations and exit")
    backup = command("backup", _backup, "write everything that lasts to one file, while the game runs or not")
    backup.add_argument("file", type=Path, metavar="FILE", help="the zip file to make")
    restore = command("restore", _restore, "load a backup into a new data folder or an empty database")
    restore.add_argument("file", type=Path, metavar="FILE", help="a file that `backup` made")


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return read


def _serve(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.serve import serve

    settings = settings_from(args)
    serve(settings, args.host, settings.port if args.port is None else args.port, args.workers)
    return 0


def _worker(args: argparse.Namespace) -> int:
    from critical_path.server.core import logs
    from critical_path.server.runtime.node import run_worker

    given = settings_from(args)
    logs.configure(given)
    with stores_for(given) as settings:
        _apply_migrations(settings)
        run_worker(settings)
    return 0


def _migrate(args: argparse.Namespace) -> int:
    with stores_for(settings_from(args)) as settings:
        applied = _apply_migrations(settings)
    print("\n".join(f"Applied {name}." for name in applied) or "The database is up to date.")
    return 0


def _apply_migrations(settings: Settings) -> list[str]:
    import asyncio

    from critical_path.server.core.migrate import migrate

    return list(asyncio.run(migrate(settings)))


def _backup(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.backup import back_up

    print(back_up(settings_from(args), at_home(args.file)))
    return 0


def _restore(args: argparse.Namespace) -> int:
    from critical_path.server.runtime.backup import restore

    print(restore(settings_from(args), at_home(args.file)))
    return 0
