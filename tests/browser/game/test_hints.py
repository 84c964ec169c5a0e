"""What a hint says and draws."""

import re
from dataclasses import asdict
from functools import cache

import pytest
from playwright.async_api import expect

from critical_path.engine import Board, find_hint, witness
from critical_path.server.languages.wording import BUILT_IN
from tests.browser.driver import button, start, tap, tile
from tests.browser.game.access import assert_accessible
from tests.browser.game.hands import PHONE, deal, heard, sees, serve_sources
from tests.engine.boards import year
from tests.support.process import REPO

_PLACES = {2: "above", 1: "on the right", 8: "below", 4: "on the left"}
_WAYS = {"up": 2, "right": 1, "down": 8, "left": 4}
_SAY = """async ([cases, tag]) => {
    const { Words, useWords } = await import('/source/wording/words.js');
    useWords(new Words(tag, 'ltr').add(await (await fetch(`/source/wording/${tag}.ftl`)).text()));
    const { linesOf, spokenOf } = await import('/source/hints/reasons.js');
    return cases.map(([board, hint]) => [linesOf(board, hint), spokenOf(board, hint)]);
}"""
_LOWEST_EDGE = """(note, all) => Math.max(...all.map((lines) => {
    const paragraph = (line) => Object.assign(document.createElement('p'), { textContent: `${line} ` });
    note.replaceChildren(...lines.map(paragraph));
    return note.getBoundingClientRect().bottom + scrollY;
}))"""


@cache
def positions():
    """Four weeks of boards, solved by doing as each hint says: the deal, every position on the way, and its hint."""
    found = []
    for _, dealt in year()[:28]:
        board = dealt
        while not board.is_solved():
            hint = find_hint(board, 0, dealt=dealt)
            found.append((dealt, board, hint))
            tiles = bytearray(board.tiles)
            tiles[hint.tile] = hint.mask
            board = Board(board.width, board.height, bytes(tiles))
    return found


def case(board, hint, pinned=None):
    pins = [each == pinned for each in range(len(board.tiles))]
    return {"size": board.width, "tiles": list(board.tiles), "source": board.source, "pins": pins}, asdict(hint)


def mask_named_in(sentence):
    """The turn that a reader would make."""
    ending = sentence.rsplit("must", 1)[1]
    return 5 if "across" in ending else sum(bit for word, bit in _WAYS.items() if word in ending)


async def ask_at(server, player, page, dealt, board, pinned=None):
    """Brings today's game to that position, and asks for a hint."""
    await deal(server, dealt)
    moves = [["turn", *event[3:]] for event in witness(dealt) if board.tiles[event[3]] != dealt.tiles[event[3]]]
    moves += [] if pinned is None else [["pin", pinned, True]]
    socket = await player.playing()
    if moves:
        await socket.play([[kind, seq, seq * 100, *rest] for seq, (kind, *rest) in enumerate(moves, 1)])
    await socket.connection.close()
    await page.reload()
    await start(page, "Resume")
    await button(page, "Hint").click()
    await expect(page.locator(".explanation")).to_be_visible()


async def test_every_hint_names_its_turn_in_two_lines_at_most_and_speaks_each_side_that_settles_it(page):
    await serve_sources(page)
    said = await page.evaluate(_SAY, [[case(board, hint) for _, board, hint in positions()], "en"])
    for (lines, spoken), (_, _, hint) in zip(said, positions(), strict=True):
        assert len(lines) <= 2
        assert mask_named_in(lines[-1]) == mask_named_in(spoken) == hint.mask, lines
        assert "dead end" not in f"{lines}{spoken}"
        assert ("ringed" in lines[0]) == ("First, row" in spoken) == bool(hint.first), lines
        facts = [each for step in (*hint.first, hint) for each in step.ruled_out]
        sides = {_PLACES[each.side] for each in facts if each.side and each.why != "dead_ends"}
        assert set(re.findall("|".join(_PLACES.values()), spoken)) == sides
        assert ("loop" in " ".join(lines)) == any(each.why == "loop" for each in facts), lines
    assert ["The pipe below points here, so this lamp must face down."] in [lines for lines, _ in said]


async def test_every_hint_is_all_in_view_under_the_largest_board_of_a_small_phone_in_every_language(
    server, player, page
):
    dealt = year()[6][1]
    await ask_at(server, player, page, dealt, dealt)
    await serve_sources(page)
    cases = [case(board, hint) for _, board, hint in positions()]
    for _, board in year()[4:7]:
        cases += [case(board, find_hint(board, 1 << each[3], dealt=board), each[3]) for each in witness(board)]
    below = {}
    for tag in sorted(path.stem for path in BUILT_IN.glob("*.ftl")):
        notes = list({tuple(lines) for lines, _ in await page.evaluate(_SAY, [cases, tag])})
        for width, height in ((320, 568), (375, 667)):
            await page.set_viewport_size({"width": width, "height": height})
            below[tag, width] = await page.locator(".explanation").evaluate(_LOWEST_EDGE, notes) - height
    assert max(below.values()) <= 0, below


@pytest.mark.parametrize(
    ("why", "words", "mark"),
    [("dead_ends", "two lamps", ".trace"), ("loop", "dotted loop", ".trace"), ("island", "striped tiles", ".stripes")],
)
async def test_a_hard_step_is_drawn_on_the_board_and_comes_first_if_its_tile_was_dealt_right(
    server, player, page, why, words, mark
):
    dealt, board, hint = next(
        each
        for each in positions()
        if (step := (*each[2].first, each[2])[0]).technique == why
        and bool(each[2].first) == (why == "loop")
        and {fact.why for fact in step.ruled_out} & {"dead_ends", "loop", "island"} == {why}
    )
    step = (*hint.first, hint)[0]
    await ask_at(server, player, page, dealt, board)
    await expect(page.locator(".explanation p").first).to_contain_text(words)
    await expect(page.locator(".hinted")).to_have_attribute("data-tile", str(hint.tile))
    drawn = await page.locator(f".hint-marks g:has(> {mark})").evaluate_all("(all) => all.map((g) => +g.dataset.on)")
    assert set(drawn) >= {step.tile, *(each for fact in step.ruled_out for each in fact.tiles)}
    await expect(page.locator(f"[data-on='{step.tile}'] .ring")).to_have_count(len(hint.first[:1]))
    await assert_accessible(page)


async def test_a_neighbour_that_is_turned_wrong_loses_its_tick_and_is_no_longer_cited(server, player, page):
    dealt, board, hint = next(each for each in positions() if {r.why for r in each[2].ruled_out} == {"offered"})
    await ask_at(server, player, page, dealt, board)
    neighbour = page.locator(f".hint-marks [data-on='{hint.because[0]}']")
    await expect(neighbour.locator(".yes")).to_have_count(1)
    await tap(page, hint.because[:1])
    await expect(neighbour.locator(".ghost")).to_have_count(1)
    await expect(neighbour.locator(".yes")).to_have_count(0)
    await expect(page.locator(".explanation")).not_to_contain_text("here")
    await expect(page.locator(".hinted .target")).to_be_visible()
    await tap(page, hint.because[:1] * 3)
    await expect(neighbour.locator(".yes")).to_have_count(1)


async def test_a_wrong_pin_made_while_a_hint_stands_comes_first_with_its_reason(server, player, page):
    dealt = year()[0][1]
    hints = (find_hint(dealt, 1 << event[3], dealt=dealt) for event in witness(dealt))
    deep = next(hint for hint in hints if len(hint.settled) > len(hint.because))
    await ask_at(server, player, page, dealt, dealt)
    await tile(page, deep.tile).press("p")
    await button(page, "Hint").click()
    await expect(page.locator(".hinted")).to_have_attribute("data-tile", str(deep.tile))
    await expect(page.locator(".explanation")).to_contain_text(re.compile(r"Unpin it first.*the pale pipe"))
    await expect(page.locator(".hint-marks .ghost").first).to_be_attached()
    await expect(heard(page)).to_contain_text("Working in from the walls settles row")


async def test_a_hint_whose_explanation_does_not_load_still_shows_its_tile_and_turn(page):
    await page.route("**/explanation-*.js", lambda route: route.abort())
    await start(page)
    await button(page, "Hint").click()
    await sees(page, "Turn the outlined tile")
    await expect(page.locator(".hinted .target")).to_be_visible()
    await expect(heard(page)).to_contain_text("Hint: row")


@pytest.mark.on_demand
async def test_pictures_of_twenty_hints(server, new_device):
    kinds = {}
    for dealt, board, hint in positions():
        whys = frozenset(each.why for each in hint.ruled_out)
        first = tuple(each.technique for each in hint.first)
        kinds.setdefault((hint.technique, first or len(whys), board.width), (dealt, board, None))
    sunday = year()[6][1]
    pins = [(sunday, sunday, event[3]) for event in witness(sunday)[-9::4]]
    for number, position in enumerate([*list(kinds.values())[::-1][:17], *pins]):
        server.clock.advance(days=1)
        player = await server.player()
        page = await (await new_device(server.url, player, **PHONE, reduced_motion="reduce")).open()
        await ask_at(server, player, page, *position)
        await page.screenshot(path=REPO / "screenshots" / f"hint-{number:02}.png")
        await page.context.close()
