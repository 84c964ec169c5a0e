"""Writes to standard output, whose reader may have gone or whose disk may be full."""

import os
import sys

from critical_path.server.core.errors import StartupError

_KILLED_BY_SIGPIPE = 141  # What a shell reports for any other tool whose reader has gone.


def say(text: str) -> None:
    try:
        print(text, flush=True)  # A program that feeds in one board at a time is waiting for this line.
    except OSError as error:
        # Python flushes once more as it exits, and would print a complaint of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(_KILLED_BY_SIGPIPE) from None
        raise StartupError(f"Cannot write the output: {error.strerror}.") from None
