"""The rest of the suite runs on plain Python. These tests hold the modules that the wheel has compiled."""

import ast
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.process import REPO, environment

_PROJECT = tomllib.loads((REPO / "pyproject.toml").read_text())
MODULES = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["modules"]

# Importing the modules first also settles which copy of the package the tests get.
_PYTEST_ON_COMPILED_MODULES = f"""
import importlib, sys, pytest
for name in {MODULES}:
    assert importlib.import_module(name).__file__.endswith(".so"), name + " is plain. Is there a C compiler?"
sys.exit(pytest.main())
"""


@pytest.mark.install
@pytest.mark.timeout(1200)
def test_the_tests_of_a_turn_pass_on_the_compiled_wheel(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "installed", "zip")
    tests = ("tests/play", "tests/protocol", "tests/engine/test_attempt.py", "tests/engine/test_callers.py")
    options = ("-q", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/compiled")
    env = environment(PYTHONSAFEPATH=1, PYTHONPATH=tmp_path / "installed")
    env.pop("PYTEST_XDIST_WORKER", None)
    command = [sys.executable, "-c", _PYTEST_ON_COMPILED_MODULES, *options, *tests]
    done = subprocess.run(command, cwd=REPO, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", MODULES)
def test_no_compiled_code_waits_while_it_handles_an_exception(name):
    """mypyc loses the exception there. `async with` awaits in a handler of its own."""
    nodes = list(ast.walk(ast.parse((REPO / f"{name.replace('.', '/')}.py").read_text())))
    handlers = [part for node in nodes if isinstance(node, ast.Try) for part in (*node.handlers, *node.finalbody)]
    waits = [node for part in handlers for node in ast.walk(part) if isinstance(node, ast.Await | ast.AsyncFor)]
    assert [node.lineno for node in nodes if isinstance(node, ast.AsyncWith) or node in waits] == []
