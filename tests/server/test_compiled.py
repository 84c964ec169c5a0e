"""`make test` runs the suite on the compiled wheel, which is what ships. Plain `pytest` runs the source."""

import ast
import importlib
import tomllib
import zipfile
from pathlib import Path

import psutil
import pytest

from tests.released.install import current
from tests.support.process import REPO, serve

_PROJECT = tomllib.loads((REPO / "pyproject.toml").read_text())
MODULES = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["modules"]


@pytest.mark.install
async def test_the_tests_and_the_servers_that_they_start_run_the_compiled_wheel(wheel, store_env):
    installed = REPO / "build" / "installed"
    files = {Path(importlib.import_module(name).__file__) for name in MODULES}
    assert all(file.is_relative_to(installed) for file in files), "The source is running. Use `make test`."
    assert {file.suffix for file in files} == {".so"}, "The wheel is plain Python. Is there a C compiler?"
    (library,) = installed.glob("critical_path/*.so")  # It holds the code of all the compiled modules.
    with zipfile.ZipFile(wheel) as archive:
        assert archive.read(f"critical_path/{library.name}") == library.read_bytes()
    with serve(**store_env) as server:
        assert server.url
        for process in (psutil.Process(), psutil.Process(server.pid)):
            assert library.resolve() in {Path(each.path) for each in process.memory_maps()}
    assert current().tree == installed  # The program that is compared with the releases.


@pytest.mark.parametrize("name", MODULES)
def test_no_compiled_code_waits_while_it_handles_an_exception(name):
    """mypyc loses the exception there. `async with` awaits in a handler of its own."""
    nodes = list(ast.walk(ast.parse((REPO / f"{name.replace('.', '/')}.py").read_text())))
    handlers = [part for node in nodes if isinstance(node, ast.Try) for part in (*node.handlers, *node.finalbody)]
    waits = [node for part in handlers for node in ast.walk(part) if isinstance(node, ast.Await | ast.AsyncFor)]
    assert [node.lineno for node in nodes if isinstance(node, ast.AsyncWith) or node in waits] == []
