"""Follows docs/tutorial.md, with the page's own files and commands.

Two things differ from a reader's run. The ports are free ones. And the tests' own server takes the place of `make run`,
with the settings that the reader's shell would give it. tests/runtime/test_install.py tries `make run` itself.
"""

import asyncio
import re
import sys
import time

from playwright.async_api import expect

from tests.browser.driver import dealt_board, solve
from tests.browser.host.host_site import begin, host_tile, open_game
from tests.docs.manual import DOCS, blocks, settings_after
from tests.support.process import Process, free_port


async def test_a_reader_gets_the_tile_in_their_page_and_a_win_in_their_log(start_server, new_device, tmp_path):
    game_port, host_port = free_port(), free_port()
    ports = {"8000": str(game_port), "8001": str(host_port)}
    text = re.sub("800[01]", lambda port: ports[port[0]], (DOCS / "tutorial.md").read_text("utf-8"))
    first_run, _, write_settings, second_run, html, python, run_host, feed_loop, run_again, log_line = blocks(text)
    (tmp_path / ".venv").symlink_to(sys.prefix)

    assert first_run.code == "make run\n"
    assert second_run.code.endswith(first_run.code)
    settings = settings_after(write_settings.code + second_run.code.removesuffix(first_run.code), tmp_path)
    server = await start_server(port=game_port, **settings)
    server.clock.time = time.time  # The reader's host signs by the real clock.

    for block in (html, python):
        (tmp_path / block.save_as).write_text(block.code, "utf-8")
    with Process("sh", "-ec", run_host.code, cwd=tmp_path) as host:
        address = (await asyncio.to_thread(host.wait_for_output, r"My host is at (\S+)\n"))[1]
        page = await (await new_device(address, first_visit=True, timezone_id="UTC")).open("/")
        await expect(host_tile(page)).to_contain_text("Map today's path")

    *kept, _last_line = python.code.splitlines(keepends=True)
    (tmp_path / python.save_as).write_text("".join(kept) + feed_loop.code, "utf-8")
    same_terminal = run_host.code.removesuffix(run_again.code)
    with Process("sh", "-ec", same_terminal + run_again.code, cwd=tmp_path) as host:
        await asyncio.to_thread(host.wait_for_output, "My host is at")
        await page.reload()
        game = await open_game(page)
        await begin(game)
        await solve(game, await dealt_board(server))
        await asyncio.to_thread(host.wait_for_output, re.escape(log_line.code))
