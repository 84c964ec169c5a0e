"""Lets the fault suite move a running node's clock: it is ahead by the seconds that a shared file holds."""

import mmap
import os
import time
from pathlib import Path

with Path(os.environ["CLOCK_SHIFT_FILE"]).open("rb") as _file:
    _shift = memoryview(mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
_real_time = time.time
time.time = lambda: _real_time() + _shift[0]
