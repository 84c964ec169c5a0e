"""A whole game in Firefox and in WebKit, on demand. Needs Debian's firefox-esr, webkit2gtk-driver and xvfb."""

import asyncio
import itertools
import json
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress

import httpx2
import pytest
from websockets.asyncio.client import connect

from tests.browser.driver import dealt_board, winning_taps
from tests.support.proxy import Proxy
from tests.support.server import eventually

pytestmark = pytest.mark.on_demand

_ESCAPE, _ENTER = "\ue00c", "\ue007"


@asynccontextmanager
async def listening(command, home):
    """Runs a command whose `{port}` is a free one, and gives that port once it answers."""
    assert shutil.which(command[0]), f"This test needs `{command[0]}` on the PATH."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [argument.format(port=port) for argument in command]
    process = await asyncio.create_subprocess_exec(
        *arguments, env=os.environ | {"HOME": str(home)}, start_new_session=True
    )

    async def answers():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        await eventually(answers, within_s=90)
        yield port
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


class Firefox:
    """Driven by WebDriver BiDi, which Firefox speaks by itself."""

    @asynccontextmanager
    async def running(self, home):
        # The game is at a loopback address. With no name look-ups, Firefox's own services reach nobody.
        (home / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
        command = ["firefox-esr", "--headless", "--profile", str(home), "--remote-debugging-port", "{port}"]
        async with listening(command, home) as port:

            async def dial():
                with suppress(Exception):  # The port opens a moment before the session's path does.
                    return await connect(f"ws://127.0.0.1:{port}/session", proxy=None)

            self._numbers = itertools.count()
            async with await eventually(dial) as self._socket:
                await self._call("session.new", capabilities={})
                self._tab = (await self._call("browsingContext.create", type="tab"))["context"]
                yield

    async def _call(self, method, **params):
        await self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(await self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    async def close_tab(self):
        """Goes on in a new one."""
        old, self._tab = self._tab, (await self._call("browsingContext.create", type="tab"))["context"]
        await self._call("browsingContext.close", context=old)

    async def go(self, url):
        await self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def read(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        return json.loads(
            (await self._call("script.evaluate", target={"context": self._tab}, **script))["result"]["value"]
        )

    async def act(self, source):
        await self._call("input.performActions", context=self._tab, actions=[source])


class WebKit:
    """Driven by classic WebDriver."""

    @asynccontextmanager
    async def running(self, home):
        command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port={port}"]
        async with listening(command, home) as port, httpx2.AsyncClient(timeout=90, trust_env=False) as self._http:
            self._url = f"http://127.0.0.1:{port}/session"
            self._url += "/" + (await self._call("", capabilities={}))["sessionId"]
            try:
                yield
            finally:
                await self._http.delete(self._url)

    async def _call(self, path, **body):
        response = await self._http.post(self._url + path, json=body)
        assert response.status_code == 200, response.text
        return response.json()["value"]

    async def close_tab(self):
        """Goes on in a new one."""
        new = await self._call("/window/new", type="tab")
        assert (await self._http.delete(f"{self._url}/window")).status_code == 200
        await self._call("/window", handle=new["handle"])

    async def go(self, url):
        await self._call("/url", url=url)

    async def read(self, expression):
        return await self._call("/execute/sync", script=f"return {expression}", args=[])

    async def act(self, source):
        await self._call("/actions", actions=[source])


async def press(browser, key):
    await browser.act(
        {"type": "key", "id": "keys", "actions": [{"type": f"key{way}", "value": key} for way in ("Down", "Up")]}
    )


async def click(browser, tile, button=0):
    box = await browser.read(f"document.querySelector('[data-tile=\"{tile}\"]').getBoundingClientRect().toJSON()")
    move = {"type": "pointerMove", "x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + box["height"] / 2)}
    presses = [{"type": f"pointer{way}", "button": button} for way in ("Down", "Up")]
    await browser.act({"type": "pointer", "id": "mouse", "actions": [move, *presses]})


@pytest.mark.parametrize("kind", [Firefox, WebKit])
async def test_a_whole_game_is_played_and_then_locked(kind, server, tmp_path):
    browser = kind()

    async def until(expression):
        await eventually(lambda: browser.read(expression), within_s=60)

    async with browser.running(tmp_path):
        await browser.go(f"{server.url}/play#handoff={server.handoff_token(sub='ada')}")
        await until("document.activeElement.textContent === 'How to play'")
        await press(browser, _ESCAPE)
        await until("document.activeElement.textContent === 'Start'")
        await press(browser, _ENTER)
        await until("document.activeElement.dataset.tile === '0'")
        # A turn by Space and one back by right-click cancel out only if each acts exactly once.
        await press(browser, " ")
        await click(browser, 0, button=2)
        taps = winning_taps(await dealt_board(server))
        for tile in taps:
            await click(browser, tile)
        await until("document.querySelector('dialog[open]')?.innerText.includes('One of the first today.')")
        await press(browser, _ESCAPE)
        await until("document.activeElement.ariaLabel === 'Back'")
        await browser.go(f"{server.url}/play?again")
        await until('document.body.innerText.includes("You already mapped today\'s path")')
    assert (await (await server.player(sub="ada")).me())["today"]["moves"] == len(taps) + 2


@pytest.mark.parametrize("kind", [Firefox, WebKit])
async def test_an_offline_win_with_the_tab_closed_is_delivered_at_the_next_visit(kind, server, tmp_path):
    browser, ada = kind(), await server.player(sub="ada")
    await ada.win()
    server.clock.advance(days=1)

    async def says(text):
        await eventually(lambda: browser.read(f"document.body.innerText.includes({json.dumps(text)})"), within_s=60)

    async with Proxy(server.port) as link, browser.running(tmp_path):
        await browser.go(f"{link.url}/play#handoff={server.handoff_token(sub='ada')}")
        await eventually(lambda: browser.read("document.activeElement.textContent === 'Start'"), within_s=60)
        await press(browser, _ENTER)
        await eventually(lambda: browser.read("document.activeElement.dataset.tile === '0'"), within_s=60)
        link.refuse()
        for tile in winning_taps(await dealt_board(server)):
            await click(browser, tile)
        await says("you can close this tab")
        await browser.close_tab()
        link.heal()
        assert (await ada.me())["state"] == "playing"
        await browser.go(f"{link.url}/play")
        await says("Saved")
    me = await ada.me()
    assert (me["streak"], me["today"]["stars"]) == (2, 3)
