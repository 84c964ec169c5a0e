"""A relay that notes all that reaches the server."""

import asyncio
import json
from collections import Counter, deque
from contextlib import asynccontextmanager, suppress

import httptools
import msgpack

from critical_path.protocol import frames
from tests.support.server import eventually
from tests.support.stand_in import listening

_QUIET_S = 0.5  # Longer than the page holds back an analytics event that cannot wait.


class Recorder:
    """`lines` has each request with its status, each analytics event and each of the socket's messages."""

    def __init__(self, port):
        self.lines = []
        self.url = ""
        self._port = port

    async def settled(self, expected):
        """The lines so far, counted, once the expected ones have come and no more follow. Then it begins afresh."""

        async def has_all():
            return not expected - Counter(self.lines)

        with suppress(TimeoutError):  # The caller's comparison says what is missing.
            await eventually(has_all, 10)
        seen = -1
        while seen < len(self.lines):
            seen = len(self.lines)
            await asyncio.sleep(_QUIET_S)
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
        self._unanswered.append(f"{self._parser.get_method().decode()} {self._path.decode().partition('?')[0]}")
        if self._path == b"/api/events" and self._body:
            for event in json.loads(self._body)["events"]:
                self._note(event["name"])


@asynccontextmanager
async def recording(port):
    recorder = Recorder(port)
    async with listening(recorder.relay) as own_port:
        recorder.url = f"http://127.0.0.1:{own_port}"
        yield recorder
