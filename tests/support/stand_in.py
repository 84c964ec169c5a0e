"""Small servers that stand in for someone else's."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress


@asynccontextmanager
async def listening(talk):
    """Yields a loopback port, and runs `talk(reader, writer)` for each connection.

    A peer may hang up at any moment, as a browser does on a connection that it opened just in case. That is no error.
    """

    async def serve(reader, writer):
        with closing(writer), suppress(OSError, EOFError):
            await talk(reader, writer)

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listener:
        yield listener.sockets[0].getsockname()[1]


def serving_page(html, status=200):
    """Answers every request with this page."""

    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.0 {status} Stand-in\r\nContent-Type: text/html\r\n\r\n{html}".encode())

    return listening(answer)
