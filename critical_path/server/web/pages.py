"""A page of the client: its template filled in, and the policy that confines it."""

import base64
import hashlib
import json
import re
from html import escape

from critical_path.server.config.settings import Settings
from critical_path.server.languages.wording import Language
from critical_path.server.results.rules import THEME_UNLOCKS
from critical_path.server.web.assets import Asset
from critical_path.server.web.brand import Brand
from critical_path.server.web.bundle import Bundle
from critical_path.server.web.wording import WordingFiles

_PLACEHOLDER = re.compile(r"\{\{(head|language|no_script)\}\}")


class Page:
    def __init__(
        self, path: str, template: str, bundle: Bundle, settings: Settings, brand: Brand, wording: WordingFiles
    ) -> None:
        self._wording = wording
        self._path = path
        self._template = template
        self._settings = settings
        self._brand = brand
        # Two scripts, since an old browser must be able to run the first even though it cannot parse the second.
        self._inline_scripts = [bundle.script("too-old"), bundle.script("inline")]
        self.policy = self._policy()
        # Safari knows only `require-corp`, but that would block what the operator's stylesheet takes from other sites.
        uses_other_sites = brand.stylesheet and (brand.stylesheet.origins or brand.stylesheet.imported_origins)
        self.embedder_policy = "credentialless" if uses_other_sites else "require-corp"

    def render(self, origin: str, language: Language, version: str) -> Asset:
        """`origin` makes the addresses in a link preview absolute. `language` is for those who run no script."""
        values = {
            "head": self._head(origin, language, version),
            "language": f'lang="{language.tag}" dir="{language.direction}"',
            "no_script": escape(language.say("server-no-script", name=self._brand.name)),
        }
        return Asset(_PLACEHOLDER.sub(lambda found: values[found[1]], self._template).encode(), "text/html")

    def _head(self, origin: str, language: Language, version: str) -> str:
        brand, base = self._brand, self._settings.base_path
        description = language.say("server-description")
        preview = {
            "type": "website",
            "site_name": brand.name,
            "title": brand.name,
            "description": description,
            "url": origin + base + self._path,
            "image": origin + (brand.raster_logo or f"{base}/static/icons/og.png"),
        }
        tags = [
            '<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
            f"<title>{escape(brand.name)}</title>",
            f'<meta name="description" content="{escape(description)}">',
            *(f'<meta property="og:{key}" content="{escape(value)}">' for key, value in preview.items()),
            f'<meta name="twitter:card" content="{"summary" if brand.raster_logo else "summary_large_image"}">',
            # Without credentials, a proxy that asks for a password would refuse it.
            f'<link rel="manifest" href="{base}/manifest.webmanifest" crossorigin="use-credentials">',
            f'<link rel="icon" href="{brand.logo}">',
            f'<link rel="apple-touch-icon" href="{brand.raster_logo or base + "/static/icons/icon-192.png"}">',
            f'<script type="application/json" id="config">{self._config(version)}</script>',
            f'<meta name="too-old" content="{escape(language.say("server-too-old", name=brand.name))}">',
            *(f"<script>{script}</script>" for script in self._inline_scripts),
        ]
        return "\n".join(tags)

    def _config(self, version: str) -> str:
        config = {
            "version": version,
            "base": self._settings.base_path,
            "name": self._brand.name,
            "logo": self._brand.logo,
            "practice": self._settings.practice,
            "localAccounts": self._settings.local_accounts,
            "shareUrl": self._settings.share_url,
            "signInUrl": self._settings.sign_in_url,
            "hostHandles": self._settings.host_handles,
            "hostOrigins": self._settings.allowed_origins,
            "themeUnlocks": THEME_UNLOCKS,
            **self._wording.config,
        }
        return json.dumps(config).replace("<", "\\u003c")  # So that no name can close the script element.

    def _policy(self) -> str:
        hashes = [base64.b64encode(hashlib.sha256(each.encode()).digest()).decode() for each in self._inline_scripts]
        styles, fonts, images = ["'self'"], ["'self'", "data:"], ["'self'", "data:", "blob:"]
        if sheet := self._brand.stylesheet:
            styles += sorted(sheet.imported_origins)
            images += sorted(sheet.origins | sheet.imported_origins)
            fonts += sorted(sheet.origins | sheet.imported_origins)
            if sheet.imported_origins:
                fonts.append("https:")  # A font service's sheet names files on a site that cannot be known here.
        directives = [
            "default-src 'none'",
            "script-src 'self' " + " ".join(f"'sha256-{each}'" for each in hashes),
            *(f"{kind}-src 'self'" for kind in ("connect", "manifest", "worker")),
            "style-src " + " ".join(styles),
            "font-src " + " ".join(fonts),
            "img-src " + " ".join(images),
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors " + (" ".join(self._settings.allowed_origins) or "'none'"),
        ]
        return "; ".join(directives)
