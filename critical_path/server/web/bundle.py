"""The built client, as `npm run build` leaves it in `static/bundle/`, read once at boot."""

import json
from pathlib import Path

from critical_path.server.errors import StartupError
from critical_path.server.web.assets import MEDIA_TYPES, Asset

ADDRESS = "/static/bundle/"


class Bundle:
    """Files go by their built names, such as `play-XHCUUBKP.js`, which change whenever their content does.

    `scripts` and `styles` give each entry's built name, followed by those of the chunks that it needs at once.
    """

    def __init__(self, static: Path) -> None:
        folder = static / "bundle"
        try:
            manifest = json.loads((folder / "manifest.json").read_bytes())
        except (OSError, ValueError) as error:
            raise StartupError(f"The client's build in {folder} cannot be read ({error}). Run npm run build.") from None
        self.scripts: dict[str, list[str]] = manifest["scripts"]
        self.styles: dict[str, list[str]] = manifest["styles"]
        self.offline: list[str] = manifest["offline"]
        self.files = {path.name: _read(path) for path in folder.iterdir() if path.suffix in (".js", ".css", ".map")}

    def script(self, entry: str) -> str:
        return self.files[self.scripts[entry][0]].body.decode()

    def tags(self, page: str, base: str) -> str:
        """The HTML that loads a page's styles and scripts. `page/retry-load.js` looks for the two IDs."""
        script, *chunks = self.scripts[page]
        tags = [
            f'<link rel="stylesheet" id="styles" href="{base}{ADDRESS}{self.styles[page][0]}">',
            f'<script type="module" id="script" src="{base}{ADDRESS}{script}"></script>',
            *(f'<link rel="modulepreload" href="{base}{ADDRESS}{chunk}">' for chunk in chunks),
        ]
        return "\n".join(tags)


def _read(path: Path) -> Asset:
    """A source map is given its sources here. Its name does not follow their comments, so it is not immutable."""
    if path.suffix != ".map":
        return Asset(path.read_bytes(), MEDIA_TYPES[path.suffix], immutable=True)
    source_map = json.loads(path.read_bytes())
    sources = [path.parent / source for source in source_map["sources"]]
    # A source is missing when it was moved after the last build.
    source_map["sourcesContent"] = [source.read_text("utf-8") if source.is_file() else None for source in sources]
    return Asset(json.dumps(source_map).encode(), "application/json")
