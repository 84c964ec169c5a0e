"""One release of the browser client, with the operator's name and logo in it."""

import hashlib
import json
import re
from html import escape
from pathlib import Path

from critical_path.server.settings import Settings
from critical_path.server.web.assets import Asset, modules_needed, read_assets
from critical_path.server.web.logo import read_logo

STATIC = Path(__file__).parents[2] / "static"
PAGES = {"/": "/static/home.html", "/play": "/static/play.html"}

_DESCRIPTION = "A daily pipes puzzle. Two minutes to map the path."
_WORKER = ("/static/sw.js", "/static/reminders/push-worker.js")
_NOT_NEEDED_OFFLINE = re.compile(r"/static/ops/.*|.*\.(png|LICENSE)")
_SCRIPT = re.compile(r'<script\b[^>]*\bsrc="(/static/[^"]+)"')
_PLACEHOLDER = re.compile(r"\{\{(head|name|logo)\}\}")


class Client:
    """`assets` holds all but the pages, by address. `version` changes with anything that a browser might keep."""

    def __init__(self, settings: Settings, folder: Path = STATIC) -> None:
        self._settings = settings
        self.assets = assets = read_assets(folder)
        self._templates = {path: assets.pop(file).body.decode() for path, file in PAGES.items() if file in assets}
        worker = [assets.pop(file).body.decode() for file in _WORKER if file in assets]
        self._logo, self._picture = "/static/icons/logo.svg", "/static/icons/og.png"
        if settings.logo:
            self._logo = "/logo"
            assets[self._logo] = read_logo(settings.logo)
            if assets[self._logo].media_type != "image/svg+xml":  # Link previews do not draw SVG.
                self._picture = self._logo
        offline = [path for path in assets if not _NOT_NEEDED_OFFLINE.fullmatch(path)]
        assets["/manifest.webmanifest"] = Asset(json.dumps(self._manifest()).encode(), "application/manifest+json")
        contents = [worker, {path: each.digest for path, each in assets.items()}]
        contents += [[self.page(path, "").digest for path in self._templates]]
        self.version = hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:16]
        release = json.dumps({"version": self.version, "files": offline})
        script = f"'use strict'; const RELEASE = {release}; " + "\n".join(f"{{{part}}}" for part in worker)
        assets["/sw.js"] = Asset(script.encode(), "text/javascript")

    def page(self, path: str, origin: str) -> Asset:
        """`origin` makes the addresses in a link preview absolute."""
        template = self._templates.get(path, "{{head}}")
        values = {"head": self._head(path, template, origin), "name": escape(self._settings.name), "logo": self._logo}
        return Asset(_PLACEHOLDER.sub(lambda found: values[found[1]], template).encode(), "text/html")

    def _head(self, path: str, template: str, origin: str) -> str:
        name = self._settings.name
        preview = {
            "type": "website",
            "site_name": name,
            "title": name,
            "description": _DESCRIPTION,
            "url": origin + path,
            "image": origin + self._picture,
        }
        own_picture = self._picture == self._logo
        modules = modules_needed(_SCRIPT.findall(template), self.assets)
        tags = [
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
            f"<title>{escape(name)}</title>",
            f'<meta name="description" content="{_DESCRIPTION}">',
            *(f'<meta property="og:{key}" content="{escape(value)}">' for key, value in preview.items()),
            f'<meta name="twitter:card" content="{"summary" if own_picture else "summary_large_image"}">',
            '<link rel="manifest" href="/manifest.webmanifest">',
            f'<link rel="icon" href="{self._logo}">',
            f'<link rel="apple-touch-icon" href="{self._logo if own_picture else "/static/icons/icon-192.png"}">',
            *(f'<link rel="modulepreload" href="{module}">' for module in modules),
            f'<script type="application/json" id="config">{self._config()}</script>',
        ]
        return "\n".join(tags)

    def _config(self) -> str:
        settings = self._settings
        config = {
            "name": settings.name,
            "logo": self._logo,
            "practice": settings.practice,
            "localAccounts": settings.local_accounts,
            "hostOrigins": settings.allowed_origins,
        }
        return json.dumps(config).replace("<", "\\u003c")  # So that no name can close the script element.

    def _manifest(self) -> dict[str, object]:
        icons = [
            {"src": f"/static/icons/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in (192, 512)
        ]
        if self._settings.logo:
            icons = [{"src": self._logo, "sizes": "any", "type": self.assets[self._logo].media_type}]
        return {
            "id": "/",
            "name": self._settings.name,
            "short_name": self._settings.name,
            "description": _DESCRIPTION,
            "start_url": "/play",
            "scope": "/",
            "display": "standalone",
            "icons": icons,
        }
