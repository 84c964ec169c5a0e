"""The rest of the suite runs on the compiled modules. These tests hold the plain ones, and the choice between them."""

import ast
import importlib
import shutil
import subprocess
import sys

import pytest

from critical_path.server import compiled
from tests.support.process import REPO, environment

_ASK = """
from critical_path.server import compiled
from critical_path.server.play import actor
from critical_path.engine import grid
print(compiled.in_use(), actor.__file__.endswith(".py"), grid.__file__.endswith(".py"), getattr(grid, "EDITED", None))
"""


def python(*arguments, cwd=REPO):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("name", compiled.MODULES)
def test_the_server_runs_compiled(name):
    assert importlib.import_module(name).__file__.endswith(compiled.SUFFIX), "Run `make test`, with a C compiler."


def test_an_edit_takes_effect_without_a_new_build(tmp_path):
    package = shutil.copytree(compiled.PACKAGE, tmp_path / "critical_path")
    assert python("-c", _ASK, cwd=tmp_path) == "True False False None\n"
    with (package / "engine/grid.py").open("a") as source:
        source.write("EDITED = 'yes'\n")
    assert python("-c", _ASK, cwd=tmp_path) == "False True True yes\n"


def test_a_program_that_imports_the_engine_gets_plain_python_throughout():
    assert python("-c", f"import critical_path.engine{_ASK}") == "False True True None\n"


def test_the_turn_s_tests_pass_in_plain_python_too(tmp_path):
    folders = ("tests/play", "tests/sockets", "tests/protocol", "tests/engine/test_attempt.py")
    engine_first = ("-p", "critical_path.engine")
    options = ("-q", "-k", "not asgi", "-p", "no:cacheprovider", f"--basetemp={tmp_path}/plain")
    assert " passed" in python("-m", "pytest", *engine_first, *options, *folders)


@pytest.mark.parametrize("name", compiled.MODULES)
def test_no_compiled_code_waits_while_it_handles_an_exception(name):
    """mypyc loses the exception there. `async with` awaits in a handler of its own."""
    nodes = list(ast.walk(ast.parse((REPO / f"{name.replace('.', '/')}.py").read_text())))
    handlers = [part for node in nodes if isinstance(node, ast.Try) for part in (*node.handlers, *node.finalbody)]
    waits = [node for part in handlers for node in ast.walk(part) if isinstance(node, ast.Await | ast.AsyncFor)]
    assert [node.lineno for node in nodes if isinstance(node, ast.AsyncWith) or node in waits] == []
