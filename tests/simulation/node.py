"""Runs this folder's scripts under Node."""

import json
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def run_script(name, *arguments, given=None):
    node = shutil.which("node")
    assert node, "The simulation needs Node.js 20 or later on the PATH."
    command = [node, HERE / name, *map(str, arguments)]
    done = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
