"""Runs each command line that it is given, all in one process to save time, and prints its status and output."""

import io
import json
import runpy
import shlex
import sys
from contextlib import redirect_stdout


def run(line):
    sys.argv, status = ["critical-path", *shlex.split(line)], 0
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True)) as output:
        try:
            runpy.run_module("critical_path", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
    return {"status": status, "output": output.buffer.getvalue().decode()}


print(json.dumps([run(line) for line in sys.argv[1:]]))
