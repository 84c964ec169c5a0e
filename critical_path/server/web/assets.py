"""The client's files, read once, trimmed and compressed."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".LICENSE": "text/plain",
}
_PACKED_ALREADY = ("image/png", "image/jpeg", "image/gif", "image/webp")

# A comment is dropped only where it starts its line, or is a JSDoc type, so no string or regex has to be parsed.
_BLOCK_COMMENT = re.compile(r"^[ \t]*/\*(?!!).*?\*/|/\*\* @type .*?\*/ ?", re.MULTILINE | re.DOTALL)
_REFUSES_GZIP = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)")


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.body).hexdigest()[:20]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    def response(self, request: Request, headers: Mapping[str, str]) -> Response:
        """Browsers may keep it, but must ask each time whether it has changed."""
        headers = {**headers, "ETag": f'W/"{self.digest}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if f'"{self.digest}"' in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        accepted = request.headers.get("Accept-Encoding", "").lower()
        if "gzip" not in accepted or _REFUSES_GZIP.search(accepted) or self.media_type in _PACKED_ALREADY:
            return Response(self.body, headers=headers, media_type=self.media_type)
        return Response(self.gzipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=self.media_type)


def trimmed(source: str) -> str:
    """Script or style without its comments and indentation. Lines keep their numbers, for error reports."""
    bare = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    lines = (line.strip() for line in bare.split("\n"))
    return "\n".join("" if line.startswith("//") else line for line in lines)


def read_assets(folder: Path) -> dict[str, Asset]:
    """Every file that may be served, by its address. Requests are looked up here, and never reach the disk."""
    assets = {}
    for path in sorted(folder.rglob("*")):
        if path.suffix in MEDIA_TYPES and not path.name.startswith("."):
            body = (
                trimmed(path.read_text("utf-8-sig")).encode() if path.suffix in (".js", ".css") else path.read_bytes()
            )
            assets[f"/static/{path.relative_to(folder).as_posix()}"] = Asset(body, MEDIA_TYPES[path.suffix])
    return assets
