"""The command line of `critical-path import`. It imports what it needs when it runs."""

import argparse
import io
import logging
import os
import sys
from pathlib import Path

from critical_path.cli.arguments import Commands, add_command, add_data_dir, settings_from
from critical_path.cli.progress import progress_bar
from critical_path.server.config.setting_values import at_home
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError, StoreDownError
from critical_path.server.runtime.stores import data_dir_of, stores_for


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "import", "add the days that a host's players completed in an earlier game", _run)
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="JSON Lines, a JSON array or CSV, with sub, day and perhaps elapsed_ms"
    )
    parser.add_argument("--day-order", choices=("dmy", "mdy"), help="how to read a day such as 03/04/2027")
    parser.add_argument("--dry-run", action="store_true", help="check and count, and store nothing")
    add_data_dir(parser)


def _run(args: argparse.Namespace) -> int:
    import asyncio

    given = settings_from(args)
    # `make run` keeps its game elsewhere. Making a new one here would report success for days that no player sees.
    if not (given.database_url or given.data_dir or (data_dir_of(given) / "FORMAT").is_file()):
        raise StartupError(f"There is no game in {data_dir_of(given)}. Give --data-dir, or set DATABASE_URL.")
    logging.basicConfig(level=logging.ERROR)  # An outage ends the command with a message, so it needs no warning.
    try:
        file = at_home(args.file).open("rb")
    except OSError as error:
        raise StartupError(f"Cannot read {args.file}: {error.strerror}.") from None
    with file, stores_for(given) as settings:
        try:
            return asyncio.run(_import(settings, file, args))
        except StoreDownError as error:
            raise StartupError(f"{error}. What was imported stays, and it is safe to run this again.") from None


async def _import(settings: Settings, file: io.BufferedReader, args: argparse.Namespace) -> int:
    from critical_path.server.app import open_services
    from critical_path.server.host.import_file import ImportFile
    from critical_path.server.host.importing import rehearse, store
    from critical_path.server.stores.migrate import migrate

    dry_run = args.dry_run
    if not dry_run:
        await migrate(settings)
    size = os.fstat(file.fileno()).st_size
    days = new = erased = 0
    async with open_services(settings) as services:
        lines = ImportFile(file, services.days.newest(), _complain, args.day_order)
        with progress_bar("Checking" if dry_run else "Importing", "B" if size else "days") as report:
            async for batch in (rehearse if dry_run else store)(
                services.postgres, services.days, lines, lines.complain
            ):
                days, new, erased = days + batch.days, new + batch.new, erased + batch.erased
                report(file.tell() if size else days, size or None)  # A pipe has no size.
    print(f"{'Would import' if dry_run else 'Imported'}: {new:,}.", end=" ")
    print(f"Already there: {days - new:,}. Bad lines: {lines.bad_lines:,}.")
    if erased:
        print(f"Left out, because the player has been erased: {erased:,}.")
    if lines.lines_above:
        print(f"Lines above the data, which were ignored: {lines.lines_above}.")
    if lines.ignored_fields:
        print(f"Fields that were ignored: {', '.join(ascii(name[:40]) for name in sorted(lines.ignored_fields))}.")
    return 1 if lines.bad_lines else 0


def _complain(where: str, cause: str) -> None:
    from tqdm import tqdm

    tqdm.write(f"critical-path: {where}: {cause}", file=sys.stderr)  # Above the bar, if there is one.
