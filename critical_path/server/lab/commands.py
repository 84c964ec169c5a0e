"""Runs the lab's commands: reads boards, asks the engine, and prints."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from itertools import islice

from critical_path.engine import Board, GenerationError, analyze, generate, solve
from critical_path.server.errors import StartupError
from critical_path.server.lab.board_file import each_board
from critical_path.server.lab.facts import as_json, as_text

Command = Callable[[Namespace], int]

_KILLED_BY_SIGPIPE = 141  # What a shell reports for any other tool whose reader has gone.


def guarded(command: Command) -> Command:
    """Ends quietly when the reader of standard output leaves, and with a message when it cannot be written."""

    def run(args: Namespace) -> int:
        try:
            return command(args)
        except BrokenPipeError:
            _discard_output()
            return _KILLED_BY_SIGPIPE

    return run


def print_boards(args: Namespace) -> int:
    seed = os.urandom(16) if args.seed is None else args.seed.encode(errors="surrogateescape")
    try:
        for board in islice(generate(args.size, seed, args.technique), args.count):
            _say(board.net_id)
    except GenerationError as error:
        raise StartupError(f"Gave up: {error}. Try another size or technique.") from None
    return 0


def print_solutions(args: Namespace) -> int:
    def answer(board: Board) -> None:
        result, solved = solve(board), board.is_solved()
        solution = result.solution.net_id if result.solution else None
        if args.json:
            _say(json.dumps({"id": board.net_id, "solved": solved, "solutions": result.count, "solution": solution}))
        else:
            count = ("no solution", f"one solution: {solution}", f"two or more solutions, such as {solution}")
            _say(f"{board.net_id}  {'solved' if solved else 'unsolved'}; {count[result.count]}")

    return each_board(args.file, answer)


def print_analyses(args: Namespace) -> int:
    def answer(board: Board) -> None:
        analysis = analyze(board)
        _say(json.dumps(as_json(analysis)) if args.json else as_text(analysis))

    return each_board(args.file, answer)


def write_report(args: Namespace) -> int:
    raise StartupError("The report is not built yet.")


def _say(text: str) -> None:
    try:
        print(text, flush=True)  # A program that feeds in one board at a time is waiting for this line.
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard_output()
        raise StartupError(f"Cannot write the output: {error.strerror}.") from None


def _discard_output() -> None:
    """Python flushes once more as it exits, and would print a second complaint."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
