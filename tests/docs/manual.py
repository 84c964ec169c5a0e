"""Reads the examples out of the manual's pages."""

import re
import subprocess
import textwrap
from typing import NamedTuple

from critical_path.server.config.settings import Settings
from tests.support.process import REPO, environment

DOCS = REPO / "docs"
MANUAL = sorted(DOCS.rglob("*.md"))
PAGES = sorted({*MANUAL, *REPO.glob("*.md")})


class Block(NamedTuple):
    language: str
    code: str
    save_as: str | None  # The file that the sentence before it tells the reader to make.


def blocks(text):
    found = re.finditer(r"(?:Save\sthis\sas\s`([^`]+)`:\s+)?^ *```(\w*)\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)
    return [Block(each[2], textwrap.dedent(each[3]), each[1]) for each in found]


def commands(block):
    """A shell block's commands, without comments on lines of their own."""
    lines = block.code.replace("\\\n", "").splitlines() if block.language == "sh" else []
    return [line for line in lines if line and not line.startswith("#")]


def settings_after(script, folder):
    """Runs the script in a real shell, and gives the game's settings that it has exported."""
    ran = subprocess.run(["sh", "-ec", f"{script}\nenv"], cwd=folder, env=environment(), capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    pairs = (line.partition("=") for line in ran.stdout.splitlines())
    return {name: value for name, _, value in pairs if name in Settings.names()}
