"""A file held in memory, and how it is compressed and cached."""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import brotli
from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.errors import StartupError

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_COMPRESSED_ALREADY = ("image/png", "image/jpeg", "image/gif", "image/webp", "font/woff", "font/woff2")

_UNWANTED_ENCODING = re.compile(r"\w+\s*;\s*q=0(\.0*)?\s*(,|$)")
_brotli: dict[str, bytes] = {}  # Compressed bodies, by their digests.


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str
    immutable: bool = False
    caching: str = "no-cache"  # The Cache-Control of a file that is not immutable. By default a browser revalidates.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.body).hexdigest()[:20]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    async def response(self, request: Request, headers: Mapping[str, str]) -> Response:
        caching = "public, max-age=31536000, immutable" if self.immutable else self.caching
        headers = {"Vary": "Accept-Encoding", **headers, "ETag": f'W/"{self.digest}"', "Cache-Control": caching}
        if f'"{self.digest}"' in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        accepted = re.findall(r"\w+", _UNWANTED_ENCODING.sub("", request.headers.get("Accept-Encoding", "").lower()))
        body = self.body
        if self.media_type not in _COMPRESSED_ALREADY:
            if "br" in accepted and self.immutable and self.media_type.startswith("text/"):
                if self.digest not in _brotli:  # In a thread, since it would hold up every player's turn.
                    _brotli[self.digest] = await asyncio.to_thread(brotli.compress, body)
                body, headers["Content-Encoding"] = _brotli[self.digest], "br"
            elif "gzip" in accepted:
                body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return Response(body, headers=headers, media_type=self.media_type)


@contextmanager
def operators_file(setting: str, path: Path) -> Iterator[None]:
    """Turns a ValueError about a file into a StartupError that says which setting led to it."""
    try:
        yield
    except ValueError as error:
        raise StartupError(f"{setting} names {path}, but {error}.") from None
