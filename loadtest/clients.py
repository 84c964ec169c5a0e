"""What Chromium asks for a returning player, beside the socket. tests/released/test_visit.py holds this to the browser.

A step is a method and a path. A post of analytics events also names them, and the tile says that it is seen. Other
scripts and styles come from the cache.
"""

from typing import NamedTuple

Steps = tuple[str, ...]


class Way(NamedTuple):
    """One way into the game."""

    first_page: Steps  # The game's home page, or the host's page with the tile on it.
    play_page: Steps
    after_start: Steps
    after_win: Steps


class Client(NamedTuple):
    home: Way
    tile: Way
    starts_in_hello: bool
    pings_after_s: float  # A socket is pinged at the start, and whenever it has been quiet for this long.


# A browser checks these two about once a day, so a daily player asks for them once a visit.
WORKER, TILE_SCRIPT = "GET /sw.js", "GET /static/embed/tile.js"

CURRENT = Client(
    home=Way(
        first_page=("GET /", "GET /api/me", WORKER),
        play_page=("GET /play",),
        after_start=(),
        after_win=("POST /api/events tile_tapped puzzle_started win_granted",),
    ),
    tile=Way(
        first_page=(TILE_SCRIPT, "POST /api/tile seen"),
        play_page=("GET /play", "POST /api/tile", WORKER),
        after_start=(),
        after_win=("POST /api/events tile_tapped puzzle_started win_granted",),
    ),
    starts_in_hello=True,
    pings_after_s=4,
)
RELEASED = Client(
    home=Way(
        first_page=("GET /", "GET /api/me", WORKER),
        play_page=("GET /play", "GET /api/me", "POST /api/events tile_tapped", WORKER),
        after_start=("POST /api/events puzzle_started",),
        after_win=("GET /api/me", "POST /api/events win_granted"),
    ),
    tile=Way(
        first_page=(
            *(TILE_SCRIPT, "OPTIONS /api/auth/handoff", "POST /api/auth/handoff"),
            *("OPTIONS /api/me", "GET /api/me"),
        ),
        play_page=(
            *("OPTIONS /api/events", "POST /api/events tile_tapped"),
            *("GET /play", "POST /api/auth/handoff", "GET /api/me", WORKER),
            "GET /api/me",  # The frame has been given the focus.
        ),
        after_start=("POST /api/events puzzle_started",),
        after_win=("GET /api/me", "POST /api/events win_granted", "GET /api/me"),
    ),
    starts_in_hello=False,
    pings_after_s=15,
)
