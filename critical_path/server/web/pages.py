"""A page of the client: its template filled in, and the policy that confines it."""

import base64
import hashlib
import json
import logging
import re
from collections.abc import Mapping
from html import escape

from critical_path.server.core.settings import Settings
from critical_path.server.web.assets import Asset
from critical_path.server.web.brand import DESCRIPTION, Brand
from critical_path.server.web.packs import PackError, pack, pack_styles

_log = logging.getLogger(__name__)

_ENTRY = re.compile(r'<script type="module" src="(/static/[^"]+)"')
_STYLESHEETS = re.compile(r'(?:<link rel="stylesheet" href="/static/[^"]+">\s*)+')
_PLACEHOLDER = re.compile(r"\{\{(head|name|logo)\}\}")


class Page:
    def __init__(self, path: str, name: str, assets: Mapping[str, Asset], settings: Settings, brand: Brand) -> None:
        self.template_address = f"/static/{name}.html"
        self.assets: dict[str, Asset] = {}
        self.joined: list[str] = []
        self._preloads: list[str] = []
        self._path = path
        self._settings = settings
        self._brand = brand
        self._template = assets[self.template_address].body.decode()
        self._join_styles(f"/static/{name}.pack.css", assets)
        address = f"/static/{name}.pack.js"
        try:
            self._join_modules(address, assets)
        except PackError as error:
            _log.warning("%s loads its modules one by one, which is slower: %s.", path, error)
        self._import_map = json.dumps({"imports": dict.fromkeys(self.joined, address)})
        self.policy = self._policy()

    def render(self, origin: str) -> Asset:
        """`origin` makes the addresses in a link preview absolute."""
        values = {"head": self._head(origin), "name": escape(self._brand.name), "logo": self._brand.logo}
        return Asset(_PLACEHOLDER.sub(lambda found: values[found[1]], self._template).encode(), "text/html")

    def _join_styles(self, address: str, assets: Mapping[str, Asset]) -> None:
        """Only links that stand together are joined, so the order of the cascade is kept."""
        if links := _STYLESHEETS.search(self._template):
            sheets = re.findall(r'href="([^"]+)"', links[0])
            self.assets[address] = pack_styles(assets[sheet] for sheet in sheets)
            self._template = self._template.replace(links[0], f'<link rel="stylesheet" href="{address}">\n')

    def _join_modules(self, address: str, assets: Mapping[str, Asset]) -> None:
        (entry,) = _ENTRY.findall(self._template)
        packed = pack(entry, assets)
        self.assets[address], self.joined, self._preloads = packed.asset, packed.joined, packed.apart
        self._template = self._template.replace(entry, address)

    def _head(self, origin: str) -> str:
        brand = self._brand
        preview = {
            "type": "website",
            "site_name": brand.name,
            "title": brand.name,
            "description": DESCRIPTION,
            "url": origin + self._path,
            "image": origin + (brand.raster_logo or "/static/icons/og.png"),
        }
        tags = [
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
            f"<title>{escape(brand.name)}</title>",
            f'<meta name="description" content="{DESCRIPTION}">',
            *(f'<meta property="og:{key}" content="{escape(value)}">' for key, value in preview.items()),
            f'<meta name="twitter:card" content="{"summary" if brand.raster_logo else "summary_large_image"}">',
            '<link rel="manifest" href="/manifest.webmanifest">',
            f'<link rel="icon" href="{brand.logo}">',
            f'<link rel="apple-touch-icon" href="{brand.raster_logo or "/static/icons/icon-192.png"}">',
            f'<script type="importmap">{self._import_map}</script>',
            *(f'<link rel="modulepreload" href="{module}">' for module in self._preloads),
            f'<script type="application/json" id="config">{self._config()}</script>',
        ]
        return "\n".join(tags)

    def _config(self) -> str:
        config = {
            "name": self._brand.name,
            "logo": self._brand.logo,
            "practice": self._settings.practice,
            "localAccounts": self._settings.local_accounts,
            "hostOrigins": self._settings.allowed_origins,
        }
        return json.dumps(config).replace("<", "\\u003c")  # So that no name can close the script element.

    def _policy(self) -> str:
        import_map = base64.b64encode(hashlib.sha256(self._import_map.encode()).digest()).decode()
        directives = [
            "default-src 'none'",
            f"script-src 'self' 'sha256-{import_map}'",
            *(f"{kind}-src 'self'" for kind in ("style", "connect", "manifest", "worker")),
            "img-src 'self' data: blob:",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors " + (" ".join(self._settings.allowed_origins) or "'none'"),
        ]
        return "; ".join(directives)
