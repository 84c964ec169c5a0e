"""Browsers that Playwright cannot drive, through the WebDriver protocol: Firefox 115, and WebKitGTK."""

import asyncio
import base64
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress

import httpx2

from tests.support.process import REPO, free_port
from tests.support.server import eventually

ESCAPE, ENTER = "\ue00c", "\ue007"
_FIREFOX = REPO / "build" / "firefox" / "bin"
_PATIENCE_S = 60
# Finds what a player would tap: a control with these words, in the topmost dialog if one is open.
_CONTROL = """const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const nameOf = (control) => (control.getAttribute('aria-label') ?? control.innerText).trim();
    return [...within.querySelectorAll('button, a, summary')]
        .find((control) => control.offsetWidth && nameOf(control).startsWith(arguments[0]))"""


def firefox(home):
    assert _FIREFOX.is_dir(), "This test needs Firefox 115. `make test` installs it, by scripts/prepare-tests.sh."
    # The game is at a loopback address. With no name look-ups, Firefox's own services reach nobody.
    preferences = {"network.dns.disabled": True, "ui.prefersReducedMotion": 1}
    options = {"binary": str(_FIREFOX / "FirefoxApp/firefox"), "args": ["-headless"], "prefs": preferences}
    command = [str(_FIREFOX / "geckodriver"), "--port={port}", "--websocket-port=0", "--log=fatal"]
    return _running(command, home, {"moz:firefoxOptions": options})


def webkit(home):
    return _running(["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port={port}"], home, {})


@asynccontextmanager
async def _running(command, home, capabilities):
    assert shutil.which(command[0]), f"This test needs `{command[0]}` on the PATH."
    port = free_port()
    process = await asyncio.create_subprocess_exec(
        *(argument.format(port=port) for argument in command),
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home)},
        start_new_session=True,
    )

    async def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        await eventually(is_listening, within_s=_PATIENCE_S)
        async with httpx2.AsyncClient(timeout=2 * _PATIENCE_S, trust_env=False) as http:
            browser = Browser(http, f"http://127.0.0.1:{port}/session")
            await browser.begin(capabilities)
            try:
                yield browser
            finally:
                await browser.call("", method="DELETE")
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


class Browser:
    def __init__(self, http, url):
        self._http = http
        self._url = url

    async def begin(self, capabilities):
        session = await self.call("", capabilities={"alwaysMatch": capabilities})
        self._url += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    async def call(self, path, method="POST", **body):
        response = await self._http.request(method, self._url + path, json=body if method == "POST" else None)
        assert response.status_code == 200, response.text
        return response.json()["value"]

    async def go(self, url):
        await self.call("/url", url=url)

    async def close_tab(self):
        """Goes on in a new one."""
        new = await self.call("/window/new", type="tab")
        await self.call("/window", method="DELETE")
        await self.call("/window", handle=new["handle"])

    async def read(self, expression):
        return await self.call("/execute/sync", script=f"return {expression}", args=[])

    async def until(self, expression):
        try:
            return await eventually(lambda: self.read(expression), within_s=_PATIENCE_S)
        except (AssertionError, TimeoutError):
            raise AssertionError(f"Never true: {expression}\n{await self.read('document.body.innerText')}") from None

    async def says(self, text):
        await self.until(f"document.body.innerText.includes({text!r})")

    async def press(self, keys):
        actions = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        await self.call("/actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    async def tap(self, name):
        """Clicks the button or link whose name begins so, once there is one."""
        control = await eventually(lambda: self.call("/execute/sync", script=_CONTROL, args=[name]), _PATIENCE_S)
        await self.until("!document.querySelector('.tap-shield')")
        await self.call(f"/element/{next(iter(control.values()))}/click")

    async def tap_tiles(self, numbers, button=0):
        await self.until("document.querySelector('[data-tile]') && !document.querySelector('.tap-shield')")
        for number in numbers:
            tile = await self.read(f"document.querySelector('[data-tile=\"{number}\"]')")
            presses = [{"type": f"pointer{way}", "button": button} for way in ("Down", "Up")]
            actions = [{"type": "pointerMove", "origin": tile, "x": 0, "y": 0, "duration": 0}, *presses]
            await self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    async def screenshot(self, path):
        path.write_bytes(base64.b64decode(await self.call("/screenshot", method="GET")))
