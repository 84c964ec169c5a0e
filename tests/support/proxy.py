"""A proxy on loopback that can delay, stall, cut and refuse what passes through it.

    async with Proxy(port) as proxy:          # Or Proxy("/path/to/a.sock").
        ...                                   # Connect to 127.0.0.1:proxy.port.
        proxy.delay = 0.2                     # Seconds, each way.
        proxy.stall()                         # Links stay open and carry nothing. See also `requests=False`.
        proxy.cut()                           # Resets every open link.
        proxy.refuse()                        # Cuts, and resets new links too.
        proxy.heal()

`proxy_to(url)` does the same for a store's or a server's URL, and `proxy.url` is then the URL to use in its place.
"""

import asyncio
import contextlib
import socket
import struct
from urllib.parse import parse_qs, unquote, urlsplit

_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Proxy:
    def __init__(self, target, url_pattern="http://127.0.0.1:{port}"):
        self.target = target
        self.delay = 0.0
        self.port = None
        self._url_pattern = url_pattern
        self._refusing = False
        self._requests = asyncio.Event()
        self._answers = asyncio.Event()
        self._links = set()
        self.heal()

    @property
    def url(self):
        return self._url_pattern.replace("{port}", str(self.port))

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=4096)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.refuse()
        await asyncio.gather(*self._links, return_exceptions=True)

    def stall(self, *, requests=True, answers=True):
        """Holds bytes back until `heal`. A `cut` in between loses them."""
        if requests:
            self._requests.clear()
        if answers:
            self._answers.clear()

    def cut(self):
        for link in self._links:
            link.cancel()

    def refuse(self):
        self._refusing = True
        self.cut()

    def heal(self):
        self.delay = 0.0
        self._refusing = False
        self._requests.set()
        self._answers.set()

    def _accept(self, reader, writer):
        if self._refusing:
            _reset(writer)
            return
        writers = [writer]
        link = asyncio.create_task(self._link(reader, writers))
        self._links.add(link)
        link.add_done_callback(lambda _: self._ended(link, writers))

    def _ended(self, link, writers):
        self._links.discard(link)
        broken = link.cancelled() or link.exception()
        for writer in writers:
            _reset(writer) if broken else writer.close()

    async def _link(self, client, writers):
        if isinstance(self.target, int):
            server, to_server = await asyncio.open_connection("127.0.0.1", self.target)
        else:
            server, to_server = await asyncio.open_unix_connection(self.target)
        writers.append(to_server)
        async with asyncio.TaskGroup() as group:
            for reader, writer, gate in ((client, to_server, self._requests), (server, writers[0], self._answers)):
                in_flight = asyncio.Queue(256)
                group.create_task(self._take(reader, in_flight))
                group.create_task(self._deliver(in_flight, writer, gate))

    async def _take(self, reader, in_flight):
        """Stamps each chunk on arrival, so that a delay adds latency and leaves the throughput alone."""
        chunk = None
        while chunk != b"":
            try:
                chunk = await reader.read(65536)
            except ConnectionError:
                chunk = b""
            await in_flight.put((asyncio.get_running_loop().time() + self.delay, chunk))

    async def _deliver(self, in_flight, writer, gate):
        while True:
            due, chunk = await in_flight.get()
            if (wait := due - asyncio.get_running_loop().time()) > 0:
                await asyncio.sleep(wait)
            await gate.wait()
            if not chunk:
                writer.close()
                return
            if not writer.is_closing():
                writer.write(chunk)
                with contextlib.suppress(ConnectionError):
                    await writer.drain()


def proxy_to(url):
    """A Proxy for a local Postgres, Redis or HTTP URL, over TCP or a Unix socket."""
    parts = urlsplit(url)
    query = {name: values[0] for name, values in parse_qs(parts.query).items()}
    if parts.scheme == "unix":
        return Proxy(unquote(parts.path), f"redis://127.0.0.1:{{port}}/{query.get('db', 0)}")
    target = f"{query['host']}/.s.PGSQL.{query.get('port', 5432)}" if "host" in query else parts.port
    user, at, _ = parts.netloc.rpartition("@")
    return Proxy(target, f"{parts.scheme}://{user}{at}127.0.0.1:{{port}}{parts.path}")


def _reset(writer):
    if not writer.is_closing():
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
    writer.transport.abort()
