"""A connection to Redis for the one command that every turn waits for, with nothing between it and the socket."""

import asyncio
from typing import Any

import hiredis


class DirectLink(asyncio.Protocol):
    """Takes over a connection that redis-py has opened, so that TLS and signing in stay the library's work."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection  # It would close the socket if it were collected.
        self._transport: asyncio.Transport = connection._writer.transport
        self._transport.set_protocol(self)
        self._reader = hiredis.Reader()
        self._answer: asyncio.Future[bytes | None] | None = None
        self.is_open = not self._transport.is_closing()

    async def ask(self, command: tuple[bytes | int, ...], within_s: float) -> bytes | None:
        """Redis's answer if that is a string. Anything else, or none in time, closes the link and gives None."""
        loop = asyncio.get_running_loop()
        self._answer = loop.create_future()
        timer = loop.call_later(within_s, self.close)
        try:
            if self._transport.is_closing():
                self.close()
            else:
                self._transport.write(hiredis.pack_command(command))  # type: ignore[arg-type]  # Its stub takes one item.
            return await self._answer
        except asyncio.CancelledError:
            self.close()  # Or the next command would get this one's answer.
            raise
        finally:
            timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        reply = self._reader.gets()
        if isinstance(reply, bytes) and self._answer and not self._answer.done():
            self._answer.set_result(reply)
        elif reply is not False:  # False says that more is to come.
            self.close()

    def connection_lost(self, _error: Exception | None) -> None:
        self.close()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._transport.abort()
        if self._answer and not self._answer.done():
            self._answer.set_result(None)
