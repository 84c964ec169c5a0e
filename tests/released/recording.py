"""A returning player's visit in Chromium, and a relay that notes all that reaches the server."""

import asyncio
import json
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress

import httptools
import msgpack

from critical_path.protocol import frames
from tests.browser.driver import button, installed, start, tile


class Recorder:
    """`lines` has each request with its status, each analytics event and each of the socket's messages."""

    def __init__(self, port):
        self.lines = []
        self.url = ""
        self._port = port

    async def settled(self, quiet_s=4):
        """The lines so far, counted, once no more are coming. The next call begins afresh."""
        seen = -1
        while seen < len(self.lines):
            seen = len(self.lines)
            await asyncio.sleep(quiet_s)
        lines, self.lines = self.lines, []
        return Counter(lines)

    async def relay(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        talk = _Talk(lambda line: self.lines.append(line))
        await asyncio.gather(_pass_on(from_client, to_server, talk.ask), _pass_on(from_server, to_client, talk.answer))


async def _pass_on(reader, writer, note):
    with suppress(OSError):
        while data := await reader.read(65536):
            note(data)
            writer.write(data)
    writer.close()


class _Talk:
    """One connection. Neither client sends a request before it has the last answer."""

    def __init__(self, note):
        self._note = note
        self._parser = httptools.HttpRequestParser(self)
        self._frames = None
        self._unanswered = deque()
        self._path = self._body = b""

    def ask(self, data):
        if self._frames:
            for opcode, payload in self._frames.feed(data):
                self._note(msgpack.unpackb(payload)[0] if opcode == frames.BINARY else f"frame {opcode}")
            return
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserUpgrade:
            self._frames = frames.FrameReader()

    def answer(self, data):
        if self._unanswered:
            self._note(f"{self._unanswered.popleft()} {data.split()[1].decode()}")

    def on_url(self, path):
        self._path, self._body = path, b""

    def on_body(self, body):
        self._body += body

    def on_message_complete(self):
        self._unanswered.append(f"{self._parser.get_method().decode()} {self._path.decode()}")
        if self._path == b"/api/events":
            for event in json.loads(self._body)["events"]:
                self._note(event["name"])


@asynccontextmanager
async def recording(port):
    recorder = Recorder(port)
    async with await asyncio.start_server(recorder.relay, "127.0.0.1", 0) as listener:
        recorder.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        yield recorder


async def come_once(profile, url):
    """An earlier day's visit, which leaves the service worker and the browser's cache behind."""
    page = await profile.new_page()
    for path in ("/", "/play"):
        await page.goto(url + path)
        await installed(page)
    return page


async def come_back(profile, url, taps, pace_s):
    """The home page, its tile, Start, the taps and the result. The player stays on the page."""
    page = await profile.new_page()
    await page.goto(url)
    await asyncio.sleep(3)
    await page.locator('a[href="/play"]').click()
    await button(page, "Start").wait_for()
    await asyncio.sleep(3)
    await start(page)
    began = asyncio.get_running_loop().time()
    for done, number in enumerate(taps, 1):
        await asyncio.sleep(began + done * pace_s - asyncio.get_running_loop().time())
        await tile(page, number).click(force=True)
    await page.get_by_role("dialog").wait_for()
    return page
