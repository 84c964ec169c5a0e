"""`critical-path ops export`: prints the raw days as JSON Lines."""

import argparse
import sys

from msgspec.json import Encoder

from critical_path.server.app import Services
from critical_path.server.errors import StartupError
from critical_path.server.ops.raw_days import raw_days


async def export(services: Services, args: argparse.Namespace) -> None:
    if args.first > args.last:
        raise StartupError(f"--from {args.first} is after --to {args.last}.")
    async for batch in raw_days(services.postgres, args.first, min(args.last, services.days.newest())):
        sys.stdout.buffer.write(Encoder().encode_lines(batch))
