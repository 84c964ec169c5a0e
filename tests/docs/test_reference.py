"""What the manual names and counts is held to the code."""

import re

import pytest

from critical_path.engine import events, net_id, solver
from critical_path.protocol import limits
from critical_path.protocol.outbound import BoardView, Result
from critical_path.server.accounts import names, sessions
from critical_path.server.config.settings import Settings
from critical_path.server.feed import entries
from critical_path.server.http import fair_share
from critical_path.server.me.overview import Overview
from critical_path.server.me.review import Review
from critical_path.server.play import connections
from critical_path.server.results import rules
from critical_path.server.results.routes import DailyStats
from scripts import reference
from tests.docs.manual import DOCS, MANUAL


def text_of(name):
    return (DOCS / "reference" / name).read_text("utf-8")


def test_the_generated_parts_are_up_to_date():
    pages = {page.name: page.read_text("utf-8") for page in reference.PAGES}
    assert [name for name, text in pages.items() if reference.regenerated(text) != text] == [], "Run `make docs`."


def test_a_generated_part_that_is_stale_is_rewritten():
    stale = text_of("settings.md").replace("| `PORT` | `8000` |", "| `PORT` | `80` |")
    assert stale != reference.regenerated(stale) == text_of("settings.md")


def test_the_api_page_lists_every_route_once():
    listed = re.findall(r"^\| `([A-Z]+ /\S*)` \|", text_of("api.md"), re.MULTILINE)
    assert sorted(listed) == sorted(route.name for route in reference.served_routes())


def test_every_setting_and_route_that_a_page_names_exists():
    text = "\n".join(page.read_text("utf-8") for page in MANUAL)
    assert set(re.findall(r"CRITICAL_PATH_[A-Z_]+", text)) - set(Settings.names()) == set()
    named = set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /api/[\w/{}-]*\w\}?)[`?]", text))
    assert named - {route.name for route in reference.served_routes()} == set()


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("Result", Result),
        ("The player's overview", Overview),
        ("Board", BoardView),
        ("Review", Review),
        ("Stats", DailyStats),
    ],
)
def test_an_objects_table_has_each_of_its_fields_and_no_other(heading, kind):
    section = text_of("objects.md").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", first_cells)) == sorted(kind.__annotations__)


FIGURES = {
    "limits.md": [
        f"an allowance of {fair_share.POINTS:,} points",
        f"| A `start` | {fair_share.START} |",
        f"| A hint | {fair_share.HINT} |",
        f"| A right password or recovery code | {fair_share.PASSWORD} |",
        f"| Replaying {1 / fair_share.REPLAYED_EVENT:g} events",
        f"| {fair_share.REQUESTS_AT_ONCE} are served at once, and up to {fair_share.MOST_REQUESTS} are taken",
        f"| Sockets | {connections.MOST_FOR_PLAYER} |",
        f"| {limits.MESSAGE_BURST:,}, then {limits.MESSAGES_PER_SECOND} a second |",
        f"socket message | {limits.MAX_FRAME_BYTES // 1024} KiB |",
        f"body | {limits.MAX_BODY_BYTES // 1024} KiB.",
        f"`hello` must come within {limits.HELLO_WITHIN_S:g} s",
        f"drops it after {limits.SILENCE_LIMIT_S} s",
        f"{events.MAX_EVENTS:,} events, and a play clock of {events.MAX_MS // 3_600_000} hours",
        f"| A name | 1 to {names.MAX_LENGTH} characters",
        f"| A session | {sessions.LIFETIME.days} days",
        f"kept for {entries.KEPT_FOR.days} days",
        f"{net_id.MAX_SIDE}×{net_id.MAX_SIDE}, and a search of {solver.STEP_BUDGET:,} looks",
    ],
    "rules.md": [
        f"your time is 1:39. That earns {rules.BASE_XP} Stim XP and a speed bonus of {rules.speed_bonus(99)}.",
        f"is {rules.speed_bonus(90)} up to 1:30, {rules.speed_bonus(180)} at 3:00",
        f"2:17 earns {rules.speed_bonus(137)}",
        f"level {rules.level(250)} at 250, and level {rules.level(2500)} at 2,500",
        "Streaks of {forest}, {midnight} and {solar} days".format(**rules.THEME_UNLOCKS),
        f"{rules.RANKED_FROM_PLAYERS} or more players",
        f"your last {rules.PACE_WINDOW}.",
    ],
}


@pytest.mark.parametrize("page", FIGURES)
def test_the_figures_are_the_codes(page):
    text = " ".join(text_of(page).split())
    assert [figure for figure in FIGURES[page] if figure not in text] == []
