"""`critical-path report`: gathers the boards, and writes the page."""

import sys
from argparse import Namespace
from dataclasses import replace
from itertools import islice
from pathlib import Path

from critical_path.cli.output import say
from critical_path.engine import Board, analyze, parse_net_id
from critical_path.lab.board_file import each_board, numbered_lines
from critical_path.lab.report.entries import Entry, Playtest
from critical_path.lab.report.page import render
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import StartupError
from critical_path.server.practice.catalog import load_catalog
from critical_path.server.runtime.stores import settings_from

_MAX_BOARDS = 2_000


def write_report(args: Namespace) -> int:
    if args.file is None:
        entries, status = _from_catalog(settings_from(args).catalog), 0
    else:
        entries, status = _from_file(args.file)
    with_playtests = bool(args.playtests or args.data_dir)
    if with_playtests:
        entries = _with_playtests(entries, args)
    page = render(entries, with_playtests=with_playtests)
    if args.output == "-":
        say(page.encode("ascii", "xmlcharrefreplace").decode())  # Right whatever the terminal's encoding.
    else:
        _save(page, Path(args.output))
    return status


def _from_catalog(path: Path | None) -> list[Entry]:
    tracks = load_catalog(path).tracks
    return [Entry(puzzle.title, track.title, analyze(puzzle.board)) for track in tracks for puzzle in track.puzzles]


def _from_file(name: str) -> tuple[list[Entry], int]:
    lines = list(islice(numbered_lines(name), _MAX_BOARDS + 1))
    if len(lines) > _MAX_BOARDS:
        raise StartupError(f"A report takes at most {_MAX_BOARDS:,} boards. For more, use `analyze --json`.")
    entries: list[Entry] = []

    def add(board: Board) -> None:
        entries.append(Entry(f"Board {len(entries) + 1}", "", analyze(board)))

    status = each_board(lines, add)
    if not entries:
        raise StartupError("There is no board to report on.")
    return entries, status


def _with_playtests(entries: list[Entry], args: Namespace) -> list[Entry]:
    from critical_path.lab.report.playtests import read_playtests  # The store drivers are slow to import.

    found = read_playtests(settings_from(args), Clock().now())
    listed = [replace(each, playtest=found.practice.get(each.analysis.board.net_id, Playtest())) for each in entries]
    return listed + [
        Entry(day.isoformat(), f"Daily, {day:%A}", analyze(parse_net_id(net_id)), playtest, is_daily=True)
        for day, net_id, playtest in found.daily
    ]


def _save(page: str, path: Path) -> None:
    try:
        if path.is_file() and path.stat().st_size and not _is_html(path):
            raise StartupError(f"{path} is not an HTML page, so it is left as it is. Choose another --output.")
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}", file=sys.stderr)


def _is_html(path: Path) -> bool:
    """A slip such as `-o boards.txt` must not cost the boards."""
    return path.suffix.lower() in (".html", ".htm") or path.read_bytes().startswith(b"<!doctype html>")
