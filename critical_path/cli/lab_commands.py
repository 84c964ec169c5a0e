"""Runs the lab's commands: reads boards, asks the engine, and prints."""

import json
import os
from argparse import Namespace
from itertools import islice

from critical_path.cli.output import say
from critical_path.engine import Board, GenerationError, analyze, generate, solve
from critical_path.lab.board_file import each_board, numbered_lines
from critical_path.lab.facts import as_json, as_text
from critical_path.server.core.errors import StartupError


def print_boards(args: Namespace) -> int:
    seed = os.urandom(16) if args.seed is None else args.seed.encode(errors="surrogateescape")
    try:
        for board in islice(generate(args.size, seed, args.technique), args.count):
            say(board.net_id)
    except GenerationError as error:
        raise StartupError(f"Gave up: {error}. Try another size or technique.") from None
    return 0


def print_solutions(args: Namespace) -> int:
    def answer(board: Board) -> None:
        result, solved = solve(board), board.is_solved()
        solution = result.solution.net_id if result.solution else None
        if args.json:
            say(json.dumps({"id": board.net_id, "solved": solved, "solutions": result.count, "solution": solution}))
        else:
            count = ("no solution", f"one solution: {solution}", f"two or more solutions, such as {solution}")
            say(f"{board.net_id}  {'solved' if solved else 'unsolved'}; {count[result.count]}")

    return each_board(numbered_lines(args.file), answer)


def print_analyses(args: Namespace) -> int:
    def answer(board: Board) -> None:
        analysis = analyze(board)
        say(json.dumps(as_json(analysis)) if args.json else as_text(analysis))

    return each_board(numbered_lines(args.file), answer)


def write_report(args: Namespace) -> int:
    from critical_path.lab.report import command  # Here, so that the other commands start without it.

    return command.write_report(args)
