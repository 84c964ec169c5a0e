"""What Chromium asks for a returning player, beside the socket. tests/released/test_visit.py holds this to the browser.

A step is a path to GET, or the name of an analytics event to post. Scripts and styles come from the browser's cache.
"""

from typing import NamedTuple


class Client(NamedTuple):
    home_page: tuple[str, ...]
    play_page: tuple[str, ...]
    after_start: tuple[str, ...]
    after_win: tuple[str, ...]
    pings_at_start: bool


_ICON = "/static/icons/icon-192.png"

CURRENT = Client(
    home_page=("/", "/api/me", _ICON, "/sw.js"),
    play_page=("/play", "/api/me", _ICON, "tile_tapped", "/sw.js"),
    after_start=("puzzle_started",),
    after_win=("/api/me", "win_granted"),
    pings_at_start=True,
)
# The least that it asks: it often posts `tile_tapped` two or three times.
RELEASED = Client(
    home_page=("/", "/api/me", _ICON, "/sw.js"),
    play_page=("/play", "/api/me", _ICON, "tile_tapped", "/sw.js"),
    after_start=("puzzle_started",),
    after_win=("/api/me", "/api/me", "win_granted"),
    pings_at_start=False,
)
