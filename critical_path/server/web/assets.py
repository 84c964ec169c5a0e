"""A file held in memory, and how it is compressed and cached."""

import asyncio
import gzip
import hashlib
import re
from collections.abc import Mapping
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
_MAX_BYTES = 1024 * 1024

_REFUSED = re.compile(r"\w+\s*;\s*q=0(\.0*)?\s*(,|$)")
_brotli: dict[str, bytes] = {}  # By digest.


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str
    immutable: bool = False
    caching: str = "no-cache"  # Unless it is immutable. By default a browser must ask each time whether it has changed.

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
        accepted = re.findall(r"\w+", _REFUSED.sub("", request.headers.get("Accept-Encoding", "").lower()))
        body = self.body
        if self.media_type not in _COMPRESSED_ALREADY:
            if "br" in accepted and self.immutable and self.media_type.startswith("text/"):
                if self.digest not in _brotli:  # It takes long enough to hold up every turn on this loop.
                    _brotli[self.digest] = await asyncio.to_thread(brotli.compress, body)
                body, headers["Content-Encoding"] = _brotli[self.digest], "br"
            elif "gzip" in accepted:
                body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return Response(body, headers=headers, media_type=self.media_type)


def read_operators_file(setting: str, path: Path) -> bytes:
    """Raises StartupError."""
    try:
        with path.open("rb") as file:
            body = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise StartupError(f"{setting} names {path}, which cannot be read: {error.strerror}.") from None
    if len(body) > _MAX_BYTES:
        raise StartupError(f"{setting} names {path}, which is over 1 MiB. Every player downloads it.")
    return body
