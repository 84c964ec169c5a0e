"""Sends an export as it is read, so that a long one neither fills the node's memory nor stalls its turns."""

import asyncio
from collections.abc import AsyncIterator, Mapping

from msgspec.json import encode
from starlette.responses import Response, StreamingResponse

_CHUNK_BYTES = 256 * 1024
_HEADERS = {
    "content-disposition": 'attachment; filename="critical-path-export.json"',
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
}


async def download(parts: AsyncIterator[Mapping[str, object]]) -> Response:
    """One JSON object of all the parts' keys. A value that is an async iterator of lists becomes one array.

    Most exports fit one chunk, so a failure still gets the usual error answer. A longer one that fails is cut off.
    """
    pieces = _object(parts)
    first = await _next_chunk(pieces)
    if len(first) < _CHUNK_BYTES:
        return Response(first, headers=_HEADERS, media_type="application/json")
    return StreamingResponse(_chunks(first, pieces), headers=_HEADERS, media_type="application/json")


async def _chunks(chunk: bytes, pieces: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    while chunk:
        yield chunk
        chunk = await _next_chunk(pieces)


async def _next_chunk(pieces: AsyncIterator[bytes]) -> bytes:
    chunk = bytearray()
    while len(chunk) < _CHUNK_BYTES and (piece := await anext(pieces, None)):
        chunk += piece
        await asyncio.sleep(0)  # Live games share this event loop.
    return bytes(chunk)


async def _object(parts: AsyncIterator[Mapping[str, object]]) -> AsyncIterator[bytes]:
    separator = b"{"
    async for part in parts:
        for name, value in part.items():
            yield separator + encode(name) + b":"
            separator = b","
            if isinstance(value, AsyncIterator):
                async for piece in _array(value):
                    yield piece
            else:
                yield encode(value)
    yield b"}"


async def _array(batches: AsyncIterator[list[object]]) -> AsyncIterator[bytes]:
    yield b"["
    separator = b""
    async for batch in batches:
        if batch:
            yield separator + encode(batch)[1:-1]
            separator = b","
    yield b"]"
