"""One release of the browser client, with the operator's brand in it."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from critical_path.server.config.settings import Settings
from critical_path.server.language_tags import ENGLISH
from critical_path.server.languages.wording import Languages
from critical_path.server.web.assets import MEDIA_TYPES, Asset
from critical_path.server.web.brand import Brand
from critical_path.server.web.bundle import ADDRESS, Bundle
from critical_path.server.web.pages import Page
from critical_path.server.web.wording import OFFLINE_PARTS, TILE, WordingFiles

STATIC = Path(__file__).parents[2] / "static"
PAGES = {"/": "home", "/play": "play"}
TILE_SCRIPT = "/static/embed/tile.js"

_UNBUILT = ("icons/*.png", "icons/*.svg", "bundle/licences.txt")
_FOR_A_WEEK = "public, max-age=604800"  # Chromium would ask for the app's icon at every page load.
_FOR_TEN_MINUTES = "public, max-age=600"  # A host may show the tile on every page.


class Client:
    """`assets` holds all but the pages, by address, so that no request reaches the disk.

    `version` changes with anything that a browser might keep.
    """

    def __init__(self, settings: Settings, languages: Languages) -> None:
        brand = Brand(settings, languages)
        self._languages = languages
        self._wording = wording = WordingFiles(languages)
        self._base = settings.base_path
        self.bundle = Bundle(STATIC)
        last = (
            f'\n<link rel="stylesheet" id="operator-styles" href="{brand.stylesheet.address}">'
            if brand.stylesheet
            else ""
        )
        self.pages = {
            path: Page(path, self._template(name, last), self.bundle, settings, brand, wording)
            for path, name in PAGES.items()
        }
        shared_words = json.dumps(languages[ENGLISH].source(("common-",))).replace("<", "\\u003c")
        self.ops_page = self._template("ops").replace("{{base}}", self._base).replace("{{words}}", shared_words)
        self.assets = {ADDRESS + name: file for name, file in self.bundle.files.items()}
        self.assets |= _unbuilt_files() | brand.assets | brand.manifests | wording.assets
        self.assets[TILE_SCRIPT] = self._tile(brand, is_holding_out=False)
        self.tile_during_holdout = self._tile(brand, is_holding_out=True)
        self.version = self._version()
        self.assets["/sw.js"] = self._service_worker(["/static/icons/logo.svg", "/manifest.webmanifest", *brand.assets])
        self.versioned_worker = replace(self.assets["/sw.js"], immutable=True)  # For an address with this version.

    def asset(self, path: str) -> Asset | None:
        return self.assets.get(path) or self._wording.for_older_tile(path)

    def _template(self, page: str, last_tag: str = "") -> str:
        tags = self.bundle.tags(page, self._base) + last_tag
        return (STATIC / page / f"{page}.html").read_text("utf-8").replace("{{bundle}}", tags)

    def _tile(self, brand: Brand, *, is_holding_out: bool) -> Asset:
        """Hosts name this address, so it has no hash. It is the whole script, so any one node can answer for it."""
        code, _, source_map = self.bundle.script("tile").rpartition("//# sourceMappingURL=")
        given = json.dumps(
            {
                "name": brand.name,
                "stylesheet": brand.stylesheet.text if brand.stylesheet else "",
                "isHoldingOut": is_holding_out,
                "english": self._languages[ENGLISH].source(TILE),
                **self._wording.config,
            }
        )
        # A function may follow the code that calls it, which keeps the source map's lines true.
        script = f"{code}function operatorsBrand() {{ return {given}; }}\n//# sourceMappingURL=../bundle/{source_map}"
        return Asset(script.encode(), "text/javascript", caching=_FOR_TEN_MINUTES)

    def _version(self) -> str:
        files = {path: asset.digest for path, asset in self.assets.items() if not path.endswith(".map")}
        pages = [page.render("", each, "").digest for page in self.pages.values() for each in self._languages.values()]
        return hashlib.sha256(json.dumps([files, pages], sort_keys=True).encode()).hexdigest()[:16]

    def _service_worker(self, also_offline: list[str]) -> Asset:
        """Its code stays at a hashed address, so that an error in it names the build that it came from."""
        files = [ADDRESS + name for name in self.bundle.offline] + also_offline
        release = {"version": self.version, "files": files, "parts": OFFLINE_PARTS}
        code = f".{ADDRESS}{self.bundle.scripts['worker'][0]}"
        lines = [
            f"self.CONFIG = {json.dumps({'base': self._base, **self._wording.config})};",
            f"const RELEASE = {json.dumps(release)};",
            f"importScripts('{code}');\n",
        ]
        return Asset("\n".join(lines).encode(), "text/javascript")


def _unbuilt_files() -> dict[str, Asset]:
    found = {}
    for path in (path for pattern in _UNBUILT for path in STATIC.glob(pattern)):
        caching = _FOR_A_WEEK if path.suffix == ".png" else "no-cache"
        address = f"/static/{path.relative_to(STATIC).as_posix()}"
        found[address] = Asset(path.read_bytes(), MEDIA_TYPES[path.suffix], caching=caching)
    return found
