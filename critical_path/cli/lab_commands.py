"""Runs the lab's commands: reads boards, asks the engine, and prints."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from pathlib import Path

from critical_path.cli.arguments import settings_from
from critical_path.cli.progress import progress_bar
from critical_path.engine import (
    Analysis,
    Board,
    BudgetError,
    GenerationError,
    NetIdError,
    analyze,
    generate,
    parse_net_id,
    solve,
)
from critical_path.lab.analysis_formats import as_json, as_text
from critical_path.lab.board_file import numbered_lines
from critical_path.lab.report.entries import Group
from critical_path.server.config.files import SAVE_AS_UTF8, is_garbled
from critical_path.server.errors import StartupError

_KILLED_BY_SIGPIPE = 141  # What a shell reports for any other tool whose output pipe was closed.


def print_boards(args: Namespace) -> int:
    seed = os.urandom(16) if args.seed is None else args.seed.encode(errors="surrogateescape")
    try:
        for board in islice(generate(args.size, seed, args.technique), args.count):
            _print(board.net_id)
    except GenerationError as error:
        raise StartupError(f"Gave up: {error}. Try another size or technique.") from None
    return 0


def print_solutions(args: Namespace) -> int:
    def answer(board: Board) -> None:
        result = solve(board)
        solved = board.is_solved()
        solution = result.solution.net_id if result.solution else None
        if args.json:
            _print(json.dumps({"id": board.net_id, "solved": solved, "solutions": result.count, "solution": solution}))
        else:
            verdicts = ("no solution", f"one solution: {solution}", f"two or more solutions, such as {solution}")
            _print(f"{board.net_id}  {'solved' if solved else 'unsolved'}; {verdicts[result.count]}")

    return _each_board(numbered_lines(args.file), answer)


def print_analyses(args: Namespace) -> int:
    def answer(board: Board) -> None:
        analysis = analyze(board)
        _print(json.dumps(as_json(analysis)) if args.json else as_text(analysis))

    return _each_board(numbered_lines(args.file), answer)


def write_report(args: Namespace) -> int:
    from critical_path.lab.report import assembly, page  # Here, so that the other commands start without them.

    settings = cache(lambda: settings_from(args))  # A report on a file needs none, and warnings are printed once.
    if args.file is None:
        entries = assembly.catalog_entries(settings().catalog)
        status = 0
    else:
        analyses, status = _analyze_all(assembly.lines_to_report(args.file))
        entries = assembly.numbered_entries(analyses)
    with_playtests = bool(args.playtests or args.data_dir)
    groups: list[Group] = []
    if with_playtests:
        with progress_bar("Reading playtests", "days") as progress:
            entries, groups = assembly.with_playtests(entries, settings(), progress)
    html = page.render(entries, with_playtests=with_playtests, groups=groups)
    if args.output == "-":
        _print(html.encode("ascii", "xmlcharrefreplace").decode())  # ASCII is right in any terminal's encoding.
    else:
        path = Path(args.output)
        assembly.save(html, path)
        _print_error(f"Wrote {path}")
    return status


def _analyze_all(lines: list[tuple[int, str]]) -> tuple[list[Analysis], int]:
    analyses: list[Analysis] = []
    complaints: list[str] = []  # Printed at the end, since the progress bar would draw over them.

    def add(board: Board) -> None:
        analyses.append(analyze(board))
        progress(len(analyses) + len(complaints), len(lines))

    with progress_bar("Measuring", "boards") as progress:
        status = _each_board(lines, add, complaints.append)
    for complaint in complaints:
        _print_error(complaint)
    return analyses, status


def _print_error(text: str) -> None:
    try:
        print(text, file=sys.stderr, flush=True)
    except BrokenPipeError:  # As after `2>&1 | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        raise SystemExit(_KILLED_BY_SIGPIPE) from None


def _each_board(
    lines: Iterable[tuple[int, str]], handle: Callable[[Board], None], complain: Callable[[str], None] = _print_error
) -> int:
    """Calls `handle` for the board on each line, and returns the exit status: 1 if any line was refused."""
    status = 0
    for number, line in lines:
        try:
            handle(parse_net_id(line))
        except (NetIdError, BudgetError) as error:
            cause = f"it is not UTF-8 text; {SAVE_AS_UTF8}" if is_garbled(line) else error
            complain(f"line {number}: {cause}")
            status = 1
    return status


def _print(text: str) -> None:
    """Prints to standard output, and exits cleanly if the pipe is closed or the disk is full."""
    try:
        print(text, flush=True)  # A program that feeds in one board at a time is waiting for this line.
    except OSError as error:
        # Python flushes once more as it exits, and would print a complaint of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(_KILLED_BY_SIGPIPE) from None
        raise StartupError(f"Cannot write the output: {error.strerror}.") from None
