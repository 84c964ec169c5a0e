"""The operator's name, logo and stylesheet, checked at boot, and the manifest that shows them."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

from critical_path.server.config.files import read_small_file
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.language_tags import ENGLISH
from critical_path.server.languages.wording import Languages
from critical_path.server.web.assets import Asset, operators_file
from critical_path.server.web.stylesheet import Stylesheet

_RASTER_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n....IHDR.*IEND",
    "image/jpeg": rb"\xff\xd8\xff.*\xff\xd9",
    "image/gif": rb"GIF8[79]a.{7}",
    "image/webp": rb"RIFF....WEBPVP8",
}


class Brand:
    """`logo` is the logo's address. `raster_logo` is the same address, but only for an operator's logo that is not an
    SVG, since link previews cannot draw one.
    """

    def __init__(self, settings: Settings, languages: Languages) -> None:
        base = settings.base_path
        self.name = settings.name
        self.stylesheet = Stylesheet(settings.stylesheet, base) if settings.stylesheet else None
        self.logo = f"{base}/static/icons/logo.svg"
        self.raster_logo: str | None = None
        self.assets: dict[str, Asset] = dict(self.stylesheet.assets) if self.stylesheet else {}
        icons = [
            {"src": f"{base}/static/icons/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ]
        if settings.logo:
            self.logo = f"{base}/logo"
            self.assets["/logo"] = file = _read_logo(settings.logo)
            self.raster_logo = None if file.media_type == "image/svg+xml" else self.logo
            icons = [{"src": self.logo, "sizes": "any", "type": file.media_type}]
        manifest = {
            "id": f"{base}/",
            "name": self.name,
            "short_name": self.name,
            "start_url": f"{base}/play",
            "scope": f"{base}/",
            "display": "standalone",
            "icons": icons,
        }
        self.manifests = {}
        for tag, language in languages.items():
            translated = {"description": language.say("server-description"), "lang": tag, "dir": language.direction}
            path = "/manifest.webmanifest" if tag == ENGLISH else f"/static/manifests/{tag}.webmanifest"
            self.manifests[path] = Asset(json.dumps(manifest | translated).encode(), "application/manifest+json")


def _read_logo(path: Path) -> Asset:
    """The image's format is read from its bytes, whatever the file's name says. Raises StartupError."""
    with operators_file("CRITICAL_PATH_LOGO", path):
        body = read_small_file(path)
    for media_type, signature in _RASTER_SIGNATURES.items():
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
