"""The game at /games/path behind nginx, with the configuration that is shipped."""

import asyncio
import base64
import contextlib
import hashlib
import shutil
import socket
import subprocess

import pytest
from playwright.async_api import expect

from tests.browser.device.checks import SAVED, WATCH_SOCKETS, connected, says
from tests.browser.driver import button, dealt_board, installed, launch_options, solve
from tests.browser.host.host_site import begin, host_tile, open_game
from tests.host.caller import ENV, KEY, address_of
from tests.support.process import REPO, Process, free_port, wait_for

BASE = "/games/path"
_MAIN = """daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}
http {{
    access_log off; client_body_temp_path {folder}; proxy_temp_path {folder};
    fastcgi_temp_path {folder}; uwsgi_temp_path {folder}; scgi_temp_path {folder};
    {shipped}
}}"""
# The raw address is passed on, less the path, so that %2F stays as it is.
_STRIPPING = f'if ($request_uri !~ "^{BASE}(?<rest>.*)") {{ return 404; }} proxy_pass http://critical_path$rest;'
_PASSWORD = {"username": "staff", "password": "a password"}


@pytest.fixture(scope="module")
async def browser(playwright):
    """A service worker needs a certificate that the browser itself accepts."""
    async with await playwright.chromium.launch(**launch_options("--ignore-certificate-errors")) as running:
        yield running


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
async def behind_nginx(start_server, site, tmp_path):
    """Gives the game's server and nginx's origin. Only addresses and certificates differ from what is shipped."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert nginx, "These tests need `nginx`."
    pem, port = tmp_path / "site.pem", free_port()
    origin = f"https://localhost:{port}"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", pem.with_suffix(".key")]
    making = ["openssl", "req", "-x509", *key, "-subj", "/CN=localhost", "-out", pem]
    await asyncio.to_thread(subprocess.run, making, check=True, capture_output=True)

    async def run(*, strip=False, more="", origins=()):
        server = await start_server(
            CRITICAL_PATH_PUBLIC_URL=origin + BASE, CRITICAL_PATH_ALLOWED_ORIGINS=",".join([site.url, *origins]), **ENV
        )
        changes = {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/certs/example.com": str(tmp_path / "site"),
            "/etc/ssl/private/example.com": str(tmp_path / "site"),
            "proxy_pass http://critical_path;": _STRIPPING if strip else "proxy_pass http://critical_path;",
            "server_name example.com;": more,
        }
        shipped = (REPO / "deploy/nginx.conf").read_text()
        for old, new in changes.items():
            assert old in shipped
            shipped = shipped.replace(old, new)
        (tmp_path / "nginx.conf").write_text(_MAIN.format(folder=tmp_path, shipped=shipped))
        process = stack.enter_context(Process(nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"))
        await asyncio.to_thread(wait_for, lambda: _listens(port) or not process.running, "nginx")
        assert process.running, process.output
        site.server, site.game = server, origin + BASE
        return server, origin

    with contextlib.ExitStack() as stack:
        yield run


async def test_a_page_that_500_origins_may_frame_gets_through(behind_nginx):
    origins = [f"https://customer-{number}.tenants.example.com" for number in range(500)]
    server, origin = await behind_nginx(origins=origins)
    page = await server.http.get(f"{origin}{BASE}/play")
    assert page.status_code == 200
    assert origins[-1] in page.headers["content-security-policy"]


@pytest.mark.parametrize("strip", [False, True], ids=["passed on", "stripped"])
async def test_the_whole_game_lives_under_its_path_among_the_hosts_cookies(behind_nginx, new_device, site, strip):
    server, origin = await behind_nginx(strip=strip)
    game = origin + BASE
    device = await new_device(game, service_workers="allow", first_visit=True)
    asked = []
    device.context.on("request", lambda request: asked.append(request.url))
    await device.context.add_init_script(WATCH_SOCKETS)
    await device.context.add_init_script("navigator.share = async ({ url }) => (window.shared = url)")
    await device.context.add_cookies([{"name": f"host{n}", "value": "x" * 3000, "url": origin} for n in range(3)])

    page = await device.open(f"#handoff={server.handoff_token(sub='a/export')}")
    await installed(page)
    assert page.url == await page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{game}/"
    await page.get_by_role("link", name="Play").click()
    await begin(page)
    await connected(page)
    await solve(page, await dealt_board(server))
    await says(page, SAVED)
    assert await server.postgres.fetchval("SELECT route FROM completions") == "socket"
    await page.get_by_role("dialog").get_by_role("button", name="Share").click()
    assert await (await page.wait_for_function("() => window.shared")).json_value() == f"{game}/play"
    ours = [each for each in await device.context.cookies() if each["name"].startswith("critical_path")]
    assert [(each["path"].rstrip("/"), each["secure"]) for each in ours] == [(BASE, True)]

    await device.context.set_offline(True)
    await page.reload()
    await page.get_by_label("Back").click()
    await expect(page.get_by_role("link", name="See result")).to_be_visible()
    await device.context.set_offline(False)
    assert [url for url in asked if url.startswith("http") and not url.startswith(game)] == []

    host = await server.http.get(game + address_of("a/export"), headers={"authorization": f"Bearer {KEY}"})
    assert host.json()["streak"] == 1
    site.user = "a/export"
    await page.goto(site.url)
    await expect(host_tile(page)).to_contain_text("1-day Stim Streak")
    await says(await open_game(page), "You already mapped today's path")


async def test_behind_a_password_a_player_registers_and_plays_and_a_tile_on_that_site_works(
    behind_nginx, new_device, tmp_path
):
    digest = base64.b64encode(hashlib.sha1(_PASSWORD["password"].encode()).digest()).decode()
    (tmp_path / "staff").write_text(f"staff:{{SHA}}{digest}\n")
    (tmp_path / "index.html").write_text(
        f'<link rel="icon" href="data:,"><script type="module" src="{BASE}/static/embed/tile.js"></script>'
    )
    server, origin = await behind_nginx(
        more=f"auth_basic staff; auth_basic_user_file {tmp_path}/staff; root {tmp_path};"
    )
    device = await new_device(origin + BASE, first_visit=True, http_credentials=_PASSWORD)
    await device.context.add_init_script(WATCH_SOCKETS)
    page = await device.open("/play")
    await page.get_by_label("Name").fill("Ada")
    await page.get_by_label("Password").fill("a long password")
    await button(page, "Create account").click()
    await begin(page)
    await connected(page)
    await solve(page, await dealt_board(server))
    await says(page, SAVED)

    await (await server.player(sub="bea")).win(107_000)
    await page.goto(origin)
    await page.expose_function("getToken", lambda: server.handoff_token(sub="bea"))
    await page.evaluate(
        "document.body.append(Object.assign(document.createElement('critical-path-tile'), { getToken }))"
    )
    await expect(host_tile(page)).to_contain_text("1:47")


async def test_the_bare_path_gains_its_slash_and_keeps_its_token_where_no_proxy_adds_it(start_server, new_device):
    port = free_port()
    game = f"http://127.0.0.1:{port}{BASE}"
    server = await start_server(port=port, CRITICAL_PATH_PUBLIC_URL=game)
    page = await (await new_device(game, first_visit=True)).context.new_page()
    await page.goto(f"{game}?from=mail#handoff={server.handoff_token()}", wait_until="commit")
    await expect(page.get_by_role("link", name="Play")).to_be_visible()
    assert page.url == f"{game}/?from=mail"
