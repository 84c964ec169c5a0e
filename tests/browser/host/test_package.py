"""The npm package as a host gets it: packed, installed into the React example, type-checked, built and played."""

import asyncio
import json
import shutil
import subprocess
import time

import pytest
from playwright.async_api import expect

from tests.browser.driver import button, dealt_board, solve, winning_taps
from tests.browser.host.host_site import begin, close_dialog, host_tile, open_game
from tests.support.process import REPO, Process, environment, free_port
from tests.support.server import HANDOFF_SECRET

pytestmark = pytest.mark.install

# Each marked line must be an error, or tsc fails.
_PLAIN_TYPESCRIPT = """
import { loadCriticalPath } from 'critical-path-embed';
await loadCriticalPath(new URL('https://play.example.com'));
const tile = document.querySelector('critical-path-tile')!;
tile.getToken = async () => 'a token';
tile.user = null;
await tile.open('stats');
tile.close();
tile.addEventListener('critical-path:completed', ({ detail }) => detail.xp?.total.toFixed());
document.addEventListener('critical-path:error', ({ detail }) => detail.code === 'signed_out');
// @ts-expect-error
tile.open('shop');
// @ts-expect-error
tile.scheme = 'blue';
// @ts-expect-error
addEventListener('critical-path:error', ({ detail }) => detail.code === 'signed_in');
"""
_JSX = """
import 'critical-path-embed';
export const right = <critical-path-tile key="a" className="a" scheme="dark" ref={(tile) => tile?.close()} />;
// @ts-expect-error
export const wrong = <critical-path-tile scheme="blue" />;
"""
_ON_A_SERVER = """
import { loadCriticalPath } from 'critical-path-embed';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
await loadCriticalPath('https://play.example.com');
console.log(renderToString(createElement('critical-path-tile', { user: 'ada' })));
"""


def _run(folder, *command, **env):
    done = subprocess.run(command, cwd=folder, env=environment(**env), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """A copy of the example, with the packed package in place of the checkout's folder."""
    folder = tmp_path_factory.mktemp("host") / "app"
    shutil.copytree(REPO / "examples/react", folder, ignore=shutil.ignore_patterns("node_modules", "dist"))
    (packed,) = json.loads(_run(folder, "npm", "pack", "--json", REPO / "packages/embed"))
    assert f"\n## {packed['version']}\n" in (REPO / "CHANGELOG.md").read_text()
    _run(folder, "npm", "pkg", "set", f"dependencies.critical-path-embed=file:{packed['filename']}")
    _run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund")
    return folder


def test_the_package_types_a_project_that_has_no_framework_and_runs_in_server_rendering(app, tmp_path):
    shutil.copytree(app / "node_modules/critical-path-embed", tmp_path / "node_modules/critical-path-embed")
    (tmp_path / "page.mts").write_text(_PLAIN_TYPESCRIPT)
    _run(tmp_path, app / "node_modules/.bin/tsc", "--strict", "--noEmit", "--module", "nodenext", "page.mts")
    html = _run(app, "node", "--input-type=module", "--eval", _ON_A_SERVER)
    assert html == '<critical-path-tile user="ada"></critical-path-tile>\n'


async def test_the_react_example_passes_tsc_and_plays_a_win_with_a_switch_of_user(app, start_server, new_device):
    port = free_port()
    server = await start_server(CRITICAL_PATH_ALLOWED_ORIGINS=f"http://localhost:{port}")
    server.clock.time = time.time  # The example signs by the real clock.
    (app / "src/jsx-types.tsx").write_text(_JSX)
    await asyncio.to_thread(_run, app, "npm", "run", "build", VITE_GAME_URL=f"{server.url}/")
    env = environment(CRITICAL_PATH_HANDOFF_SECRET=HANDOFF_SECRET)
    with Process("node", app / "node_modules/.bin/vite", "preview", app, "--port", str(port), env=env) as host:
        await asyncio.to_thread(host.wait_for_output, "Local")
        device = await new_device(f"http://localhost:{port}")
        page = await device.context.new_page()
        # The first download fails, and the loader's next call tries again.
        await page.route("**/tile.js", lambda route: route.abort())
        await page.goto(device.url)
        await expect(page.get_by_role("status")).to_contain_text("The tile could not be loaded")
        await button(page, "Your stats").click()
        await expect(page.frame_locator("iframe").get_by_role("dialog", name="Stats")).to_be_visible()
        await close_dialog(page)

        await page.get_by_label("Dark mode").check()
        game = await open_game(page)
        await expect(game.locator("body")).to_have_css("background-color", "rgb(21, 19, 31)")
        await begin(game)
        board = await dealt_board(server)
        await solve(game, board)
        await expect(page.get_by_role("status")).to_have_text(f"Solved in {len(winning_taps(board))} moves.")
        await close_dialog(page)
        await expect(host_tile(page)).to_contain_text("1-day Stim Streak")

        await page.get_by_label("User").select_option("user-2")
        assert "Streak" not in await host_tile(page).inner_text()
        await expect((await open_game(page)).locator("[data-action=start]")).to_have_text("Start")
        await close_dialog(page)
        await page.get_by_label("User").select_option("Nobody")
        await expect(page.get_by_role("status")).to_contain_text("signed_out")
        await page.get_by_label("User").select_option("user-1")
        await expect(host_tile(page)).to_contain_text("You already mapped today's path")
