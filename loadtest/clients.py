"""What Chromium asks for a returning player, beside the socket. tests/released/test_visit.py holds this to the browser.

A step is a path to GET, or the name of an analytics event to post. Scripts and styles come from the browser's cache.
"""

from typing import NamedTuple


class Client(NamedTuple):
    home_page: tuple[str, ...]
    play_page: tuple[str, ...]
    after_start: tuple[str, ...]
    after_win: tuple[str, ...]
    pings_when_quiet: bool  # At the start, and then after 15 s with no turn. Otherwise every 15 s.


CURRENT = Client(
    home_page=("/", "/api/me", "/sw.js"),
    play_page=("/play", "/api/me", "tile_tapped", "/sw.js"),
    after_start=("puzzle_started",),
    after_win=("/api/me", "win_granted"),
    pings_when_quiet=True,
)
# The least that it asks: it often posts `tile_tapped` two or three times.
RELEASED = Client(
    home_page=("/", "/api/me", "/static/icons/icon-192.png", "/sw.js"),
    play_page=("/play", "/api/me", "/static/icons/icon-192.png", "tile_tapped", "/sw.js"),
    after_start=("puzzle_started",),
    after_win=("/api/me", "/api/me", "win_granted"),
    pings_when_quiet=False,
)
