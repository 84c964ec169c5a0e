"""What the commands' arguments have in common."""

import argparse
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from critical_path.server.config.numbers import read_whole_number
from critical_path.server.config.settings import Settings

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Run = Callable[[argparse.Namespace], int]  # Gives the exit status.


def add_command(commands: Commands, name: str, job: str, run: Run) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
    parser.set_defaults(run=run)
    return parser


def whole_number(low: int, high: int = 999_999_999, *, unit: str = "") -> Callable[[str], int]:
    """Makes an argparse `type` for a number from `low` to `high`. The number may be followed by its `unit`."""

    def read(text: str) -> int:
        try:
            return read_whole_number(text.removesuffix(unit), low, high)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_folder,
        metavar="DIR",
        help="folder of the embedded stores (default: $CRITICAL_PATH_DATA_DIR or ~/.local/share/critical-path)",
    )


def settings_from(args: argparse.Namespace, *, warn: bool = True) -> Settings:
    """The environment's settings, with `--data-dir` on top. It warns of a setting that is misspelt or has no effect.

    A command that logs JSON passes `warn=False`, since `logs.configure` gives the same warnings in that form.
    """
    settings = Settings.from_env(os.environ)
    for warning in settings.warnings(os.environ) if warn else ():
        print(f"critical-path: {warning}", file=sys.stderr)
    return replace(settings, data_dir=args.data_dir or settings.data_dir)


def _folder(text: str) -> Path:
    if not text.strip():  # An unset shell variable must not come to mean the current folder.
        raise argparse.ArgumentTypeError("must name a folder")
    return Path(text)
