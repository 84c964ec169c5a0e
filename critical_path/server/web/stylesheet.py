"""The operator's stylesheet, with the fonts and images that it names."""

import logging
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from critical_path.server.errors import StartupError
from critical_path.server.web.assets import Asset, read_operators_file

log = logging.getLogger(__name__)

_SETTING = "CRITICAL_PATH_STYLESHEET"
_MEDIA_TYPES = {
    **{f".{kind}": f"font/{kind}" for kind in ("woff2", "woff", "ttf", "otf")},
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
# A comment is matched too, so that an address inside one is passed over.
_REFERENCE = re.compile(
    r"""/\*.*?(?:\*/|\Z)|(?P<imported>@import\s*)?(?:url\(\s*|(?(imported)|(?!)))"""
    r"""(?P<address>"[^"]*"|'[^']*'|[^\s"'()]+(?=\s*\)))""",
    re.DOTALL | re.IGNORECASE,
)
_ORIGIN = re.compile(r"(https?:)?//[a-z0-9.-]+(:\d+)?(?=[/?#]|$)", re.IGNORECASE)


class Stylesheet:
    """`assets` holds the sheet and the files beside it that it names. `origins` are the other sites that it names.

    Raises StartupError.
    """

    def __init__(self, path: Path, base: str) -> None:
        self._folder = path.parent
        self._base = base
        self.assets: dict[str, Asset] = {}
        self.origins: set[str] = set()
        self.imported_origins: set[str] = set()
        try:
            written = read_operators_file(_SETTING, path).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise StartupError(f"{_SETTING} names {path}, which is not UTF-8 text.") from None
        self.text = _REFERENCE.sub(self._follow, written)
        self.address = self._serve(Asset(self.text.encode(), "text/css", immutable=True), ".css")

    def _serve(self, asset: Asset, suffix: str) -> str:
        path = f"/static/operator/{asset.digest}{suffix}"
        self.assets[path] = asset
        return self._base + path

    def _follow(self, reference: re.Match[str]) -> str:
        """Gives the reference as it is to be served."""
        address = (reference["address"] or "").strip("\"'")
        if origin := _ORIGIN.match(address):
            origins = self.imported_origins if reference["imported"] else self.origins
            origins.add(origin[0].removeprefix("//"))
        if not address or re.match(r"[/#]|\w+:", address):
            return reference[0]
        parts = urlsplit(address)
        file = self._folder / unquote(parts.path)
        suffix = file.suffix.lower()
        if suffix not in _MEDIA_TYPES or not file.is_file():
            log.warning("%s names %s, which is not a font or an image on disk, and is not served.", _SETTING, address)
            return reference[0]
        served = self._serve(Asset(read_operators_file(_SETTING, file), _MEDIA_TYPES[suffix], immutable=True), suffix)
        fragment = f"#{parts.fragment}" if parts.fragment else ""
        return reference[0].removesuffix(reference["address"]) + f'"{served}{fragment}"'
