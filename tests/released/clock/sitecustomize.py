"""Shifts the clock of any Python process that has this folder on its path, so that no test meets a real midnight."""

import os
import time
from contextlib import suppress

_shift = float(os.environ["SHIFT_CLOCK_BY"])
_machine_time = time.time
time.time = lambda: _machine_time() + _shift

with suppress(ImportError):  # Formats 1 and 2 read only the machine's clock.
    from critical_path.server.clock import DatabaseClock

    _database_time = DatabaseClock.time
    DatabaseClock.time = lambda clock: _database_time(clock) + _shift
