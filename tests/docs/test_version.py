"""The version is stated in `critical_path/__init__.py`, and is the same wherever it is shown."""

import json
import re
import tomllib

import pytest

from critical_path import __version__, cli
from tests.ops.desk import Desk
from tests.support.process import REPO


def test_the_command_prints_it(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"{__version__}\n"


def test_the_wheel_the_npm_package_and_the_changelog_have_it():
    pyproject = tomllib.loads((REPO / "pyproject.toml").read_text("utf-8"))
    assert "version" in pyproject["project"]["dynamic"]
    assert f'__version__ = "{__version__}"' in (REPO / pyproject["tool"]["hatch"]["version"]["path"]).read_text("utf-8")
    assert json.loads((REPO / "packages/embed/package.json").read_text("utf-8"))["version"] == __version__
    assert re.search(r"^## (.*)", (REPO / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1] == __version__


async def test_the_server_gives_it_to_operators_and_in_its_openapi_document(server):
    assert (await Desk(server).http.get("/api/ops/state")).json()["version"] == __version__
    assert (await server.http.get("/openapi.json")).json()["info"]["version"] == __version__
