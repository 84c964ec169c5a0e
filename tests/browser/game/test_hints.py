"""What a hint says and draws."""

import re
from dataclasses import asdict
from datetime import date, timedelta
from functools import cache

import pytest
from playwright.async_api import expect

from critical_path.engine import Board, fallback_board, find_hint
from tests.browser.driver import button, start, tap
from tests.browser.game.access import assert_accessible
from tests.browser.game.hands import deal, heard, sees, serve_sources

_PLACES = {2: "above", 1: "on the right", 8: "below", 4: "on the left"}
_WAYS = {"up": 2, "right": 1, "down": 8, "left": 4}
_SAY = """async (cases) => {
    const { factsOf, linesOf } = await import('/source/hints/reasons.js');
    return cases.map(([board, hint]) => linesOf(board, hint, factsOf(board, hint)).map(({ text }) => text).join(' '));
}"""


@cache
def positions():
    """Four weeks of boards, solved by doing as each hint says: every position on the way, with its hint."""
    found = []
    for days in range(28):
        board = fallback_board(b"hints", date(2027, 5, 10) + timedelta(days))
        while not board.is_solved():
            hint = find_hint(board, 0)
            found.append((board, hint))
            tiles = bytearray(board.tiles)
            tiles[hint.tile] = hint.mask
            board = Board(board.width, board.height, bytes(tiles))
    return found


def mask_named_in(sentence):
    """The turn that a reader would make."""
    ending = sentence.rsplit("must", 1)[1]
    return 5 if "across" in ending else sum(bit for word, bit in _WAYS.items() if word in ending)


async def test_every_hint_names_the_sides_that_settle_its_tile_and_the_turn_to_make(page):
    await serve_sources(page)
    cases = [
        (
            {"size": board.width, "tiles": list(board.tiles), "source": board.width // 2 * (board.width + 1)},
            asdict(hint),
        )
        for board, hint in positions()
    ]
    said = await page.evaluate(_SAY, cases)
    for words, (_, hint) in zip(said, positions(), strict=True):
        assert mask_named_in(words) == hint.mask, words
        assert set(re.findall("|".join(_PLACES.values()), words)) == {_PLACES[r.side] for r in hint.ruled_out if r.side}
        assert ("wall" in words) == any(reason.why == "wall" for reason in hint.ruled_out), words
    assert "The pipe below points here, so this lamp must face down." in said
    assert max(map(said.count, set(said))) < len(said) / 10


@pytest.mark.parametrize(
    ("why", "words", "mark"),
    [("dead_ends", "dead end", ".trace"), ("loop", "dotted loop", ".trace"), ("island", "striped tiles", ".stripes")],
)
async def test_a_hint_draws_the_turn_that_is_ruled_out_with_what_rules_it_out(server, page, why, words, mark):
    board, reasons = next(
        (board, reasons) for board, hint in positions() if (reasons := [r for r in hint.ruled_out if r.why == why])
    )
    await deal(server, board)
    await start(page)
    await button(page, "Hint").click()
    await expect(page.locator(".explanation p", has_text=words).first.locator(".wrong-turn")).to_be_visible()
    assert await page.locator(f".hint-marks {mark}").count() >= max(len(reasons[0].tiles), 1)
    await assert_accessible(page)


async def test_a_hint_stops_citing_a_neighbour_once_that_has_been_turned(server, page):
    board, hint = next(each for each in positions() if {r.why for r in each[1].ruled_out} == {"offered"})
    await deal(server, board)
    await start(page)
    await button(page, "Hint").click()
    await expect(page.locator(".hint-marks .offer").first).to_be_attached()
    for _ in range(3):
        await tap(page, hint.because[:1])
        if not await page.locator(".offer").count():
            break
    await expect(page.locator(".explanation")).not_to_contain_text("pipe")
    await expect(page.locator(".hinted .target")).to_be_visible()


async def test_a_hint_whose_explanation_does_not_load_still_shows_its_tile_and_turn(page):
    await page.route("**/explanation-*.js", lambda route: route.abort())
    await start(page)
    await button(page, "Hint").click()
    await sees(page, "Turn the outlined tile")
    await expect(page.locator(".hinted .target")).to_be_visible()
    await expect(heard(page)).to_contain_text("Hint: row")
