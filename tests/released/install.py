"""A released commit, unpacked from git as plain Python, and today's code, each as a program to run.

    released = install(folder)
    with released.serve("--data-dir", data) as server: ...
    subprocess.run([*COMMAND, "generate", "--size", "5"], cwd=released.tree, env=released.env())

Both run on this environment's packages, so one that only the release needs belongs in the `dev` extra.
"""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import critical_path
from loadtest.released import unpack
from tests.support.process import PATIENCE, STARTUP, Process, environment

COMMAND = (sys.executable, "-m", "critical_path")
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Program:
    tree: Path
    clock_shift: float = 0

    def at(self, moment):
        """The same program, with a clock that reads `moment` now and runs on from there."""
        return replace(self, clock_shift=moment.timestamp() - time.time())

    def time(self):
        return time.time() + self.clock_shift

    def env(self, **settings):
        own = {"PYTHONPATH": f"{self.tree}{os.pathsep}{STARTUP}", "SHIFT_CLOCK_BY": self.clock_shift}
        return environment(**own | settings)

    def start(self, *args, **settings):
        return Process(*COMMAND, *args, env=self.env(**settings), cwd=self.tree)

    def serve(self, *args, **settings):
        return self.start("serve", *args, **{"PORT": 0} | settings)

    def run(self, *args, **settings):
        return self._finish([*COMMAND, *args], settings)

    def python(self, *args, **settings):
        """What a script prints when `critical_path` is this program's."""
        done = self._finish([sys.executable, *args], settings)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def probe(self, name, *args, **settings):
        """The JSON that a script of `probes/` prints."""
        return json.loads(self.python(_HERE / "probes" / f"{name}.py", *args, **settings))

    def _finish(self, command, settings):
        options = {"capture_output": True, "text": True, "errors": "replace", "timeout": PATIENCE}
        return subprocess.run([*map(str, command)], cwd=self.tree, env=self.env(**settings), **options)


def install(folder, stored_format=1):
    unpack(Path(folder), stored_format)
    return _checked(Program(Path(folder)))


def current():
    """The package that these tests have imported: the compiled wheel under `make test`, and else the source."""
    return _checked(Program(Path(critical_path.__file__).parents[1]))


def _checked(program):
    """An installed copy that came first on the path would have one program compared with itself."""
    found = program.python("-P", "-c", "import critical_path; print(critical_path.__file__)").strip()
    assert Path(found).resolve().is_relative_to(program.tree.resolve()), f"{found} runs in place of {program.tree}."
    return program
