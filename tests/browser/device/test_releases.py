"""A new client replaces the cached one, and loses nothing that the old one kept."""

import re
import shutil

import pytest
from playwright.async_api import expect

from critical_path.server.web import client
from tests.browser.device.checks import (
    LOCKED,
    SAVED,
    completions,
    go_offline,
    go_online,
    nothing_is_kept,
    says,
    win_offline,
)
from tests.browser.driver import button, start, tap
from tests.support.player import winning_events
from tests.support.server import eventually
from tests.support.stand_in import serving_page

_HASH = re.compile(r"(-[A-Z0-9]{8})(?=\.(js|css))")
_RELEASE = "window.release ?? 'old'"

_KEEP_AS_VERSION_1 = """([name, records]) => new Promise((resolve) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
        for (const shelf of ['games', 'receipts']) {
            const store = opening.result.createObjectStore(shelf, { keyPath: 'key' });
            for (const record of records[shelf]) store.put(record);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture
def deploy(start_server, link, tmp_path, monkeypatch):
    """Points the link at a node whose built files all have other names, and whose scripts say that they are new."""

    async def new_node():
        monkeypatch.setattr(client, "STATIC", shutil.copytree(client.STATIC, tmp_path / "static"))
        for file in list((client.STATIC / "bundle").iterdir()):
            text = _HASH.sub(r"\1NEW", file.read_text())
            if file.suffix == ".js":
                text += "globalThis.release = 'new';"
            file.unlink()
            file.with_name(_HASH.sub(r"\1NEW", file.name)).write_text(text)
        node = await start_server()
        link.target = node.port
        link.cut()
        return (await node.http.get("/play")).headers["x-client-version"]

    return new_node


async def _installed(page, version):
    check = """async (version) => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        const settled = !installing && !waiting && active.state === 'activated';
        return settled && (await caches.has(`critical-path-files-${version}`));
    }"""
    await eventually(lambda: page.evaluate(check, version))


async def test_a_new_client_runs_at_the_next_load_and_delivers_the_old_ones_receipt(
    installed_phone, deploy, link, server, player, taps
):
    page, _ = await win_offline(installed_phone, link, player, taps)
    await page.close()
    version = await deploy()
    await go_online(installed_phone, link)
    page = await installed_phone.open()
    assert await page.evaluate(_RELEASE) == "new"
    await eventually(lambda: completions(server))
    await _installed(page, version)
    await go_offline(installed_phone, link)
    await page.reload()
    await says(page, LOCKED)
    assert await page.evaluate(_RELEASE) == "new"


async def test_a_page_that_stays_open_across_a_deploy_never_mixes_two_versions(installed_phone, deploy):
    old = await installed_phone.open()
    version = await deploy()
    new = await installed_phone.open()
    await _installed(new, version)
    await new.reload()
    for page in (old, new):
        await button(page, "Theme").click()  # The picker loads on demand, and the new node has only its own.
        await says(page, "Always yours")
    assert [await page.evaluate(_RELEASE) for page in (old, new)] == ["old", "new"]


@pytest.mark.parametrize("file", ["play-*.js", "chunk-*.js", "play-*.css"])
async def test_a_page_asks_again_for_a_file_that_the_first_node_did_not_have(device, file):
    await device.context.route(f"**/bundle/{file}", lambda route: route.fulfill(status=404), times=1)
    page = await device.open()
    await expect(button(page, "Start")).to_have_css("cursor", "pointer")
    assert ["404" in problem for problem in device.problems] == [True]
    device.problems.clear()


@pytest.mark.parametrize(("status", "shown"), [(403, "Sign in to the gateway"), (502, "Couldn't reach the server")])
async def test_a_gateways_sign_in_page_is_shown_and_its_error_page_is_not(installed_phone, link, status, shown):
    async with serving_page("<h1>Sign in to the gateway</h1>", status) as gateway:
        link.target = gateway
        link.cut()
        await says(await installed_phone.open(), shown)
        await installed_phone.context.close()
    installed_phone.problems[:] = [each for each in installed_phone.problems if str(status) not in each]


async def test_records_in_the_first_stored_format_are_still_read(phone, server, player, taps):
    server.clock.advance(days=-1)
    won = await player.attempt()
    server.clock.advance(days=1)
    begun = await player.attempt()
    counts = {"elapsed_ms": 60_000, "moves": 1, "hints": 0, "reworks": 0, "stars": 3}
    result = {"day": won["day"], "puzzle": None, "size": 7, **counts, "xp": None, "streak": 1, "comparison": None}
    receipt = {"key": "day:2027-05-09", "attempt": won["attempt"], "events": winning_events(won), "result": result}
    game = {
        "key": "day:2027-05-10",
        "attempt": begun["attempt"],
        "day": "2027-05-10",
        "puzzle": None,
        "title": None,
        "size": 5,
        "dealt": list(bytes.fromhex(begun["dealt"])),
        "events": [["turn", 1, 900, 3, 1]],
        "clock_ms": 400_000,
        "history": {"undo": [[3, 3]], "redo": []},
        "folded": False,
    }
    forgotten = game | {"key": "day:2020-05-08", "day": "2020-05-08"}
    await phone.context.route("**/favicon.ico", lambda route: route.fulfill())
    page = await phone.open("/healthz")
    records = {"games": [game, forgotten], "receipts": [receipt]}
    await page.evaluate(_KEEP_AS_VERSION_1, [f"critical-path:{player.id}", records])
    await page.goto(f"{phone.url}/play")
    await start(page, "Resume")
    await button(page, "Undo").click()
    await tap(page, taps)
    await says(page, SAVED)
    me = await player.me()
    assert (me["streak"], me["today"]["moves"], me["today"]["elapsed_ms"] >= 400_000) == (2, len(taps) + 2, True)
    await nothing_is_kept(page, player)
