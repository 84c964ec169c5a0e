"""`critical-path report`, and its page in Chromium."""

import json
import re
import shutil

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from critical_path.engine import analyze
from critical_path.lab.report.entries import MEASURES, Entry, Group, Playtest
from critical_path.lab.report.page import render
from tests.engine import boards
from tests.support.process import on_a_terminal

DRAWN = [boards.NEEDS_LOOP, boards.SPLIT, boards.SNAKE, boards.NEEDS_A_GUESS, boards.NEEDS_DEAD_ENDS]
FIVE = "\n".join(boards.turned_once(board).net_id for board in DRAWN)


@pytest.fixture(scope="module")
async def chromium():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
async def open_report(chromium, tmp_path):
    """Fails the test if the page logs an error, or asks for anything but itself."""
    page, address, surprises = await chromium.new_page(), (tmp_path / "report.html").as_uri(), []
    page.on("console", lambda message: message.type == "error" and surprises.append(message.text))
    page.on("pageerror", surprises.append)
    page.on("request", lambda request: request.url != address and surprises.append(request.url))

    async def open_it():
        await page.goto(address)
        return page

    yield open_it
    await page.close()
    assert surprises == []


async def titles(page):
    return [title.removeprefix("Board ") for title in await page.locator("tbody b").all_text_contents()]


async def test_with_no_file_the_page_draws_the_catalog_and_invents_no_results(lab, open_report):
    assert lab("report") == (0, "", "Wrote report.html\n")
    page = await open_report()
    assert await page.locator("tbody svg").count() == len(await titles(page)) >= 60
    await expect(page.locator("#playtests")).to_contain_text("No players’ results were read")
    await expect(page.get_by_role("button", name="Median time")).to_have_count(0)


async def test_a_heading_sorts_by_number_either_way_with_blanks_last(lab, open_report):
    lab("report", boards=FIVE)
    page = await open_report()
    for heading, order in [("Cascade", "23451"), ("Cascade", "15432"), ("Winding", "41532"), ("Winding", "35142")]:
        await page.get_by_role("button", name=heading).click()
        assert "".join(await titles(page)) == order
    await page.get_by_role("button", name="Order").click()
    assert "".join(await titles(page)) == "12345"


async def test_every_measure_can_be_sorted_by(lab, open_report):
    lab("report", boards=FIVE)
    page = await open_report()
    entries = [Entry(str(place), "", analyze(boards.turned_once(board))) for place, board in enumerate(DRAWN, 1)]
    for measure in MEASURES:
        await page.get_by_role("button", name=measure.title, exact=True).click()
        values = [measure.value(entries[int(title) - 1]) for title in await titles(page)]
        assert values == sorted(values, key=lambda value: (value is None, value)), measure.title


async def test_the_keyboard_steps_from_the_deal_to_the_solution(lab, open_report):
    lab("report", boards=FIVE)
    page = await open_report()

    async def masks():
        links = await page.locator("#board use").evaluate_all("all => all.map(use => use.getAttribute('href'))")
        return bytes(int(link.removeprefix("#mask-")) for link in links)

    await page.get_by_role("button", name="Board 5").press("Enter")
    assert await masks() == boards.turned_once(boards.NEEDS_DEAD_ENDS).tiles
    for _ in range(3):
        await page.keyboard.press("ArrowRight")
    await expect(page.locator("#status")).to_have_text("Step 3 of 5: 8 of 12 tiles settled")
    await expect(page.locator("#reasons li").first).to_have_text("Row 1, column 4. Two dead ends cannot join.")
    assert (await page.locator("#board .fresh").count(), await page.locator("#board .reason").count()) == (2, 1)
    for _ in range(4):
        await page.get_by_role("button", name="Next").press("Enter")
    assert await masks() == boards.NEEDS_DEAD_ENDS.tiles
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("button", name="Board 5")).to_be_focused()


@pytest.mark.parametrize(("board", "why"), [("Board 2", "no solution"), ("Board 4", "needs a guess")])
async def test_a_solve_that_stops_short_says_why(lab, open_report, board, why):
    lab("report", boards=FIVE)
    page = await open_report()
    await page.get_by_role("button", name=board).click()
    await page.keyboard.press("End")
    await expect(page.locator("#stuck")).to_contain_text(why)


async def test_an_operators_titles_stay_text(lab, open_report, tmp_path, monkeypatch):
    title = "</script><img src=x> '\"$script & café"
    puzzle = {"id": "a", "title": title, "board": boards.turned_once(boards.SNAKE).net_id}
    (tmp_path / "own.json").write_text(json.dumps({"tracks": [{"id": "a", "title": title, "puzzles": [puzzle]}]}))
    monkeypatch.setenv("CRITICAL_PATH_CATALOG", "own.json")
    (tmp_path / "report.html").write_text(lab("report", "-o", "-").out, encoding="ascii")
    page = await open_report()
    await expect(page.locator("tbody button")).to_have_text(f"{title} {title} · 3×3")
    await page.locator("tbody button").click()
    await expect(page.locator("#name")).to_have_text(title)


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_the_page_meets_wcag_aa_and_fits_a_phone(open_report, tmp_path, scheme):
    sample = Playtest(solves=12, median_ms=61_000, mean_reworks=0, starts=12, ratings=3, mean_rating=2)
    entries = [Entry("<i>", "Note", analyze(board), sample, is_daily=board.width == 5) for board in DRAWN]
    groups = [Group(Entry("Avenues", "Monday", entries[0].analysis, sample), 3)]
    (tmp_path / "report.html").write_text(render(entries, with_playtests=True, groups=groups), encoding="utf-8")
    page = await open_report()
    await page.emulate_media(color_scheme=scheme)
    await page.set_viewport_size({"width": 360, "height": 740})
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert await page.locator("i").count() == 0
    rules = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "preload": False}
    assert (await Axe().run(page, options=rules)).response["violations"] == []
    first_row = page.locator("tbody tr").first
    await page.locator(".scroller").evaluate("(table) => table.scrollTo(table.scrollWidth, 0)")
    name, last_figure = [await each.bounding_box() for each in (first_row.locator("th"), first_row.locator("td").last)]
    assert 0 <= name["x"] < name["x"] + name["width"] <= last_figure["x"] < 360
    await page.locator("tbody button").first.click()
    await page.keyboard.press("End")
    assert (await Axe().run(page, options=rules)).response["violations"] == []
    await page.set_viewport_size({"width": 360, "height": 568})
    for control in ("#close", "#back", "#next"):
        await expect(page.locator(control)).to_be_in_viewport(ratio=1)


def test_a_terminal_is_shown_the_progress(tmp_path):
    (tmp_path / "boards.txt").write_text("2x2:1c16\n" * 3)
    shown = on_a_terminal("report", tmp_path / "boards.txt", "-o", tmp_path / "report.html")
    assert re.search(r"(?s)Measuring: +\d+%\|.*/3 .*Wrote", shown)


def test_a_bad_line_is_reported_and_the_rest_are_drawn(lab):
    status, page, err = lab("report", "-o", "-", boards="junk\n2x2:1c16")
    assert (status, err[:7]) == (1, "line 1:")
    assert "<h1>1 board, measured</h1>" in page


@pytest.mark.parametrize(
    ("output", "text", "why"),
    [
        ("report.html", "\n", "no board in boards.txt"),
        ("report.html", "2x2:1c16\n" * 2_001, "at most 2,000 boards"),
        ("absent/report.html", "2x2:1c16", "Cannot write absent/report.html"),
        ("boards.txt", "2x2:1c16", "not an HTML page"),
    ],
    ids=["empty", "too many", "no such folder", "over its own input"],
)
def test_a_report_that_cannot_be_made_says_why_and_writes_nothing(lab, tmp_path, output, text, why):
    status, _, err = lab("report", "-o", output, boards=text)
    assert status == 1
    assert why in err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"boards.txt": text}
