"""Shifts the clock of any Python process that has this folder on its path, so that no test meets a real midnight."""

import os
import time

_real_time, _shift = time.time, float(os.environ["SHIFT_CLOCK_BY"])
time.time = lambda: _real_time() + _shift
