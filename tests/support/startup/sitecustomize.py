"""Python runs this as it starts, in every process that the tests begin. It moves clocks, and saves the board search."""

import mmap
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_machine_time = time.time

# The fault suite moves a running node's clock. It is ahead by the seconds that a shared file holds.
if "CLOCK_SHIFT_FILE" in os.environ:
    with Path(os.environ["CLOCK_SHIFT_FILE"]).open("rb") as _file:
        _moved = memoryview(mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
    time.time = lambda: _machine_time() + _moved[0]

# The tests of upgrades shift every clock, so that none meets a real midnight.
if _shift := float(os.environ.get("SHIFT_CLOCK_BY", 0)):
    time.time = lambda: _machine_time() + _shift
    with suppress(ImportError):  # Formats 1 and 2 read only the machine's clock.
        from critical_path.server.clock import DatabaseClock

        _database_time = DatabaseClock.time
        DatabaseClock.time = lambda clock: _database_time(clock) + _shift

# A new server searches for a week of boards, which takes seconds of CPU. Here only Monday's and Tuesday's are searched
# for, and the others come from the pool. The tests of installing run without this file, and so search for real.
if "critical_path.server.play.board_search" in sys.orig_argv:
    from critical_path import engine

    _search = engine.daily_board
    engine.daily_board = lambda seed, day: (_search if day.weekday() < 2 else engine.fallback_board)(seed, day)
