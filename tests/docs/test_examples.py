"""The manual's examples, taken from its pages and run in order. The tutorial is in tests/browser/host."""

import argparse
import asyncio
import shlex
from pathlib import Path
from string import Template

import pytest

from critical_path import cli
from critical_path.cli import ops_commands
from critical_path.server.app import open_services
from critical_path.server.config.settings import Settings
from tests.docs.manual import DOCS, PAGES, blocks, commands, settings_after
from tests.host.caller import ENV, KEY
from tests.support.process import REPO
from tests.support.server import OPS_TOKEN

# These pages install programs, or name other stores, folders or secrets. Only their arguments are checked here.
NEED_A_MACHINE = {
    "back-up",
    "deploy",
    "deploy-on-a-platform",
    "load-test",
    "rotate-a-secret",
    "settings",
    "stores",
    "upgrade",
}
RUNNABLE = ("critical-path ", "curl ", "export ")


def commands_on(page):
    return [line for block in blocks(page.read_text("utf-8")) for line in commands(block)]


WITH_EXAMPLES = [
    page
    for page in (*sorted(DOCS.glob("how-to/*.md")), *sorted(DOCS.glob("reference/*.md")))
    if page.stem not in NEED_A_MACHINE and any(line.startswith(RUNNABLE) for line in commands_on(page))
]


def split(line):
    """The command's arguments, and the file that its output goes to, if any."""
    command, _, output = line.partition(" > ")
    return shlex.split(command, comments=True)[1:], output


async def curl(server, arguments):
    """Sends what curl would. An option that this does not know fails the test."""
    parser = argparse.ArgumentParser()
    parser.add_argument("url")
    parser.add_argument("-X")
    parser.add_argument("-d")
    parser.add_argument("-H", action="append", default=[])
    given = parser.parse_args([Template(each).substitute(HOST_KEY=KEY, OPS_TOKEN=OPS_TOKEN) for each in arguments])
    headers = {"content-type": "application/x-www-form-urlencoded"} if given.d else {}
    headers |= dict(header.split(": ") for header in given.H)
    assert given.url.startswith("https://play.example.com/")
    path = given.url.removeprefix("https://play.example.com")
    return await server.http.request(given.X or ("POST" if given.d else "GET"), path, headers=headers, content=given.d)


def critical_path(arguments):
    try:
        return cli.main(arguments)
    except SystemExit as ended:
        return ended.code


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.stem)
async def test_a_pages_examples_succeed(page, start_server, store_env, tmp_path, monkeypatch, capsys):
    server = await start_server(**ENV)
    await (await server.player(sub="ada")).win()
    (tmp_path / "examples").symlink_to(REPO / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ops_commands, "open_services", lambda settings: open_services(settings, server.clock))
    exported = {}
    for block in blocks(page.read_text("utf-8")):
        if block.save_as:
            Path(block.save_as).parent.mkdir(exist_ok=True)
            Path(block.save_as).write_text(block.code, "utf-8")
        for line in commands(block):
            arguments, output = split(line)
            if line.startswith("export "):
                exported |= settings_after(line, tmp_path)
            elif line.startswith("curl "):
                response = await curl(server, arguments)
                assert response.status_code == 200, f"{line}\n{response.text}"
            elif line.startswith("critical-path "):
                for name in Settings.names():
                    monkeypatch.setenv(name, (store_env | exported).get(name, ""))
                status, printed = await asyncio.to_thread(critical_path, arguments), capsys.readouterr()
                assert status == 0, f"{line}\n{printed.err}"
                if output:
                    Path(output).write_text(printed.out, "utf-8")
    if exported:
        restarted = await start_server(**{name: value for name, value in exported.items() if value})
        assert (await restarted.http.get("/play")).status_code == 200


def test_every_command_in_the_manual_has_arguments_that_the_program_takes():
    lines = [line for page in PAGES for line in commands_on(page) if line.startswith("critical-path ")]
    assert len(lines) > 20
    for line in set(lines) - {"critical-path --version"}:
        assert cli.build_parser().parse_args(split(line)[0]).run, line
