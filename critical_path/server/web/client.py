"""One release of the browser client, with the operator's name and logo in it."""

import hashlib
import json
import re
from pathlib import Path

from critical_path.server.core.settings import Settings
from critical_path.server.web.assets import Asset, read_assets
from critical_path.server.web.brand import Brand
from critical_path.server.web.pages import Page

STATIC = Path(__file__).parents[2] / "static"
PAGES = {"/": "home", "/play": "play"}

_WORKER = ("/static/sw.js", "/static/reminders/push-worker.js")
_NOT_NEEDED_OFFLINE = re.compile(r"/static/ops/.*|/static/device/types\.js|.*\.(png|LICENSE)")


class Client:
    """`assets` holds all but the pages, by address. `version` changes with anything that a browser might keep."""

    def __init__(self, settings: Settings) -> None:
        brand = Brand(settings)
        self.assets = assets = read_assets(STATIC)
        worker = [assets.pop(file).body.decode() for file in _WORKER if file in assets]
        self.pages = {path: Page(path, name, assets, settings, brand) for path, name in PAGES.items()}
        for page in self.pages.values():
            del assets[page.template_address]
            assets |= page.assets
        assets |= brand.assets
        digests = {path: each.digest for path, each in assets.items()}
        contents = [worker, digests, [page.render("").digest for page in self.pages.values()]]
        self.version = hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:16]
        release = json.dumps({"version": self.version, "files": self._needed_offline()})
        script = f"'use strict'; const RELEASE = {release}; " + "\n".join(f"{{{part}}}" for part in worker)
        assets["/sw.js"] = Asset(script.encode(), "text/javascript")

    def _needed_offline(self) -> list[str]:
        in_every_pack = set.intersection(*(set(page.joined) for page in self.pages.values()))
        return [path for path in self.assets if path not in in_every_pack and not _NOT_NEEDED_OFFLINE.fullmatch(path)]
