"""`critical-path ops audit`. Suspects wait in temporary files, so that any number of them can be listed."""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import date, timedelta
from typing import IO

from critical_path.cli import ops_printing
from critical_path.cli.progress import progress_bar
from critical_path.server.app import Services
from critical_path.server.errors import StartupError, StoreDownError
from critical_path.server.ops.audit import Audit, add_counts, empty_audit, findings
from critical_path.server.results.raw_logs import count_wins

_Audited = list[tuple[Audit, IO[str]]]  # Each day's counts, and its suspects as JSON Lines.


def audited_days(services: Services, args: argparse.Namespace) -> list[date]:
    until = args.until or services.days.newest()
    return [until - timedelta(days=back) for back in reversed(range(args.days))]


async def audit(services: Services, args: argparse.Namespace) -> None:
    """A day that fails is named, and the others are still shown."""
    days = audited_days(services, args)
    total = await count_wins(services.postgres, days[0], days[-1])
    audited: _Audited = []
    failures = []
    with ExitStack() as files:
        with progress_bar("Auditing", "games") as report:

            def report_day(done: int) -> None:
                report(sum(counts["completions"] for counts, _ in audited) + done, total)

            for day in days:
                suspects = files.enter_context(tempfile.TemporaryFile("w+", encoding="ascii"))
                try:
                    audited.append((await _audit_day(services, day, suspects, report_day), suspects))
                except StoreDownError as error:
                    failures.append(f"{day} is left out of the audit: {error}.")
        sys.stdout.writelines(_as_json(audited) if args.json else _as_text(audited))
    if failures:
        raise StartupError("\n".join(failures))


async def _audit_day(services: Services, day: date, suspects: IO[str], report: Callable[[int], None]) -> Audit:
    counts = empty_audit(day)
    async for found in findings(services.postgres, services.boards, day):
        add_counts(counts, found)
        suspects.writelines(json.dumps(suspect) + "\n" for suspect in found.suspects)
        report(counts["completions"])
    suspects.seek(0)
    return counts


def _as_text(audited: _Audited) -> Iterator[str]:
    yield from (line + "\n" for line in ops_printing.audit_table([counts for counts, _ in audited]))
    for counts, suspects in audited:
        for suspect in map(json.loads, suspects):
            yield from (ops_printing.harmless(line) + "\n" for line in ops_printing.suspect(counts["day"], suspect))


def _as_json(audited: _Audited) -> Iterator[str]:
    yield '{"days": ['
    for place, (counts, suspects) in enumerate(audited):
        opening, closing = json.dumps(counts).split("[]")
        yield f"{',' if place else ''}\n  {opening}["
        yield from (f"{',' if nth else ''}\n    {line.rstrip()}" for nth, line in enumerate(suspects))
        yield f"]{closing}"
    yield "\n]}\n"
