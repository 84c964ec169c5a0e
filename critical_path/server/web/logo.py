"""The operator's logo, checked at boot."""

import re
from pathlib import Path
from xml.etree import ElementTree

from critical_path.server.errors import StartupError
from critical_path.server.web.assets import Asset

_MAX_BYTES = 1024 * 1024
_RASTERS = {
    "image/png": rb"\x89PNG\r\n\x1a\n....IHDR.*IEND",
    "image/jpeg": rb"\xff\xd8\xff.*\xff\xd9",
    "image/gif": rb"GIF8[79]a.{7}",
    "image/webp": rb"RIFF....WEBPVP8",
}


def read_logo(path: Path) -> Asset:
    """Its kind is told from its bytes, whatever its name says. Raises StartupError."""
    try:
        with path.open("rb") as file:
            body = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise StartupError(f"CRITICAL_PATH_LOGO names {path}, which cannot be read: {error.strerror}.") from None
    if len(body) > _MAX_BYTES:
        raise StartupError(f"CRITICAL_PATH_LOGO names {path}, which is over 1 MiB. Every player downloads it.")
    for media_type, signature in _RASTERS.items():
        if re.match(signature, body, re.DOTALL):
            return Asset(body, media_type)
    if _is_svg(body):
        return Asset(body, "image/svg+xml")
    raise StartupError(f"CRITICAL_PATH_LOGO names {path}, which is not a whole PNG, JPEG, GIF, WebP or SVG image.")


def _is_svg(body: bytes) -> bool:
    try:
        return ElementTree.fromstring(body).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, LookupError, ValueError):
        return False
