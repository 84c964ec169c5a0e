"""Runs the lab's commands as a user would."""

from collections import namedtuple

import pytest

from critical_path.cli import main
from critical_path.server.config.settings import Settings

Run = namedtuple("Run", "status out err")


@pytest.fixture
def lab(capsys, monkeypatch, tmp_path):
    """`lab("solve", boards=b"...")` runs in an empty folder, with `boards` saved as the last argument's file."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.names():
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, boards=None):
        if boards is not None:
            (tmp_path / "boards.txt").write_bytes(boards if isinstance(boards, bytes) else boards.encode())
            arguments = (*arguments, "boards.txt")
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
