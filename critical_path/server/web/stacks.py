"""Turns a browser's stack into Sentry frames that name the source file and line."""

import re
from functools import cache
from typing import Any

import sourcemap

from critical_path.server.web.assets import Asset
from critical_path.server.web.bundle import ADDRESS, Bundle

_MOST_FRAMES = 50
# Chromium ends a line with `(address:line:column)` or `at address:line:column`; Firefox and Safari with `@address:…`.
_LOCATION = re.compile(r"(/static/[\w./-]{1,80}\.js|/sw\.js):(\d{1,6}):(\d{1,7})\)?$", re.ASCII)


def frames(stack: str, bundle: Bundle) -> list[dict[str, object]]:
    """Locations in the game's own scripts, innermost last. Nothing else in a stack is passed on."""
    locations = [found for line in stack.splitlines()[:_MOST_FRAMES] if (found := _LOCATION.search(line))]
    return [_frame(bundle, found[1], int(found[2]), int(found[3])) for found in reversed(locations)]


def _frame(bundle: Bundle, address: str, line: int, column: int) -> dict[str, object]:
    """A location that has no source map here, such as one in another release, stays as the browser gave it.

    Minified function names change with each build, so a frame carries its line of source for Sentry to group by.
    """
    frame = {"filename": address, "lineno": line, "colno": column, "in_app": True}
    source_map = bundle.files.get(address.removeprefix(ADDRESS) + ".map")
    if source_map is None or line == 0:
        return frame
    index = _decoded(source_map)
    try:
        token = index.lookup(line - 1, column - 1)  # A stack counts from 1, and a map from 0.
    except IndexError:
        return frame
    if token.src is None:
        return frame
    _, is_library, in_library = token.src.partition("node_modules/")
    source = index.raw["sourcesContent"][index.sources.index(token.src)] or ""
    return frame | {
        "filename": in_library or "/static/" + token.src.removeprefix("../"),
        "in_app": not is_library,
        "lineno": token.src_line + 1,
        "colno": token.src_col + 1,
        "context_line": "".join(source.split("\n")[token.src_line : token.src_line + 1])[:200],
    }


@cache
def _decoded(source_map: Asset) -> Any:
    return sourcemap.loads(source_map.body.decode())
