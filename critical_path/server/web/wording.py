"""Splits each language's words into parts, so that the client fetches only those that its first screen needs."""

import hashlib
import json

from critical_path.server.language_tags import match_table
from critical_path.server.languages.wording import Languages
from critical_path.server.web.assets import Asset

# A part holds the keys that begin with its prefixes. A page loads `play` first, and `more` has the rest.
_PLAY = (
    *("common-", "link-", "error-", "save-", "screen-", "character-", "play-", "tile-", "result-", "theme-name-"),
    *("stats-title", "settings-title"),
)
_SMALL_PARTS = {
    "play": _PLAY,
    "sign-in": ("sign-in-", "refusal-"),
    "tutorial": ("tutorial-",),
    "catalog": ("catalog-",),
}
# A CDN may serve an older tile.js for hours after an upgrade, so a key that a released tile uses stays in this part.
TILE = ("embed-", "screen-ready", "screen-done", "common-", "save-saving")
OFFLINE_PARTS = (*_SMALL_PARTS, "more")


class WordingFiles:
    """`assets` are the files `<folder><tag>.<part>.ftl`. The folder's name is a hash of them all, so that they can be
    cached for good.
    """

    def __init__(self, languages: Languages) -> None:
        files = {}
        for tag, language in languages.items():
            more = tuple(key for key in language.entries if not key.startswith((*_PLAY, "tutorial-", "server-")))
            for part, prefixes in {**_SMALL_PARTS, "more": more, "tile": TILE}.items():
                files[f"{tag}.{part}.ftl"] = language.source(prefixes)
        self.folder = f"/static/wording/{hashlib.sha256(json.dumps(files).encode()).hexdigest()[:10]}/"
        self.assets = {
            self.folder + name: Asset(text.encode(), "text/plain", immutable=True) for name, text in files.items()
        }
        self._for_any_tile = {
            name: Asset(text.encode(), "text/plain") for name, text in files.items() if name.endswith(".tile.ftl")
        }
        self.config = {
            "wording": self.folder,
            "languages": {tag: each.direction for tag, each in languages.items()},
            "languageMatches": match_table(tuple(languages)),
        }

    def for_older_tile(self, path: str) -> Asset | None:
        """A cached tile.js asks for its words in the folder of its own release, and is given today's."""
        return self._for_any_tile.get(path.rpartition("/")[2]) if path.startswith("/static/wording/") else None
