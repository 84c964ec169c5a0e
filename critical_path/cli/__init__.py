"""Private: the `critical-path` command. Its flags and output are public; these modules are not."""

import argparse
import os
import sys
from collections.abc import Sequence

from critical_path import __version__
from critical_path.cli import importing, lab, ops, server
from critical_path.server.errors import StartupError, StoreDownError


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="critical-path", description="A daily Pipes puzzle and its server.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (server, importing, lab, ops):
        group.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # As with `| head`. Python would otherwise flush again at exit, and print an error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (StartupError, StoreDownError) as error:
        for line in str(error).splitlines():
            print(f"critical-path: {line}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
