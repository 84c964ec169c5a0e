"""The operator's stylesheet, with the fonts and images that it names."""

import logging
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import tinycss2
from tinycss2 import ast
from tinycss2.serializer import serialize_string_value

from critical_path.server.config.files import SAVE_AS_UTF8, is_garbled, read_small_file, read_small_text
from critical_path.server.web.assets import Asset, operators_file

_log = logging.getLogger(__name__)

_SETTING = "CRITICAL_PATH_STYLESHEET"
_MEDIA_TYPES = {
    **{f".{kind}": f"font/{kind}" for kind in ("woff2", "woff", "ttf", "otf")},
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_FUNCTIONS_OF_ADDRESSES = ("url", "image-set", "-webkit-image-set")
# An origin goes into the page's Content-Security-Policy, so it may hold nothing that would end a directive there.
_ORIGIN = re.compile(r"(https?:)?//[a-z0-9.-]+(:\d+)?(?=[/?#]|$)", re.IGNORECASE)


class Stylesheet:
    """The sheet as it is served. Raises StartupError if it, or a file that it names, cannot be used."""

    def __init__(self, path: Path, base: str) -> None:
        self._folder = path.parent
        self._base = base
        self.assets: dict[str, Asset] = {}  # The sheet, and the files beside it that it names.
        self.origins: set[str] = set()  # Other sites from which it takes fonts and images.
        self.imported_origins: set[str] = set()  # Other sites from which it imports stylesheets.
        with operators_file(_SETTING, path):
            tokens = tinycss2.parse_component_value_list(read_small_text(path), skip_comments=True)
            if is_garbled(tinycss2.serialize(tokens)):
                raise ValueError(f"some of its letters would be garbled; {SAVE_AS_UTF8}")
        self._follow_addresses(tokens)
        self.text: str = tinycss2.serialize(tokens)
        self.address = self._serve(Asset(self.text.encode(), "text/css", immutable=True), ".css")

    def _follow_addresses(
        self, tokens: list[ast.Node], *, strings_are_addresses: bool = False, is_import: bool = False
    ) -> None:
        """Notes the other sites that `tokens` name, and points each local address at the copy that is served."""
        for token in tokens:
            if token.type == "at-keyword":
                is_import = token.lower_value == "import"
            elif token == ";":
                is_import = False
            elif token.type == "url" or (token.type == "string" and (strings_are_addresses or is_import)):
                if served := self._follow(token.value, is_import):
                    quoted = f'"{serialize_string_value(served)}"'
                    token.representation = f"url({quoted})" if token.type == "url" else quoted
            elif token.type == "function":
                takes_addresses = token.lower_name in _FUNCTIONS_OF_ADDRESSES
                self._follow_addresses(
                    token.arguments, strings_are_addresses=takes_addresses, is_import=is_import and takes_addresses
                )
            elif token.type.endswith(" block"):
                self._follow_addresses(token.content)

    def _follow(self, address: str, is_import: bool) -> str | None:
        """The address at which a local file is served. None if the address is to stay as it was written."""
        if origin := _ORIGIN.match(address):
            (self.imported_origins if is_import else self.origins).add(origin[0].removeprefix("//"))
        if not address or re.match(r"[/#]|\w+:", address):
            return None
        parts = urlsplit(address)
        file = self._folder / unquote(parts.path)
        suffix = file.suffix.lower()
        if suffix not in _MEDIA_TYPES or not file.is_file():
            _log.warning("%s names %s, which is not a font or an image on disk, and is not served.", _SETTING, address)
            return None
        with operators_file(_SETTING, file):
            served = self._serve(Asset(read_small_file(file), _MEDIA_TYPES[suffix], immutable=True), suffix)
        return f"{served}#{parts.fragment}" if parts.fragment else served

    def _serve(self, asset: Asset, suffix: str) -> str:
        path = f"/static/operator/{asset.digest}{suffix}"
        self.assets[path] = asset
        return self._base + path
