"""Each language fits a small phone, with large text too, and no English is left in the code."""

import re
import string

import pytest
from fluent.syntax import FluentSerializer, ast, parse
from fluent.syntax.visitor import Visitor

from critical_path.server.languages.wording import BUILT_IN
from tests.browser.game.access import assert_accessible, spills
from tests.browser.game.hands import PHONE
from tests.browser.languages.tour import first_day

pytestmark = pytest.mark.whole_browser

_GREEK = str.maketrans(string.ascii_letters, 2 * "αβψδεφγηιξκλμνοπθρστυωςχζζ")
# A board sizes itself in the frame after the change.
_TEXT_SIZE = """async (size) => {
    document.documentElement.style.fontSize = size;
    await new Promise(requestAnimationFrame);
}"""
_CUT_OFF = """() => {
    const found = [];
    const texts = document.createTreeWalker([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body,
        NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
        const { currentNode: text } = texts;
        const parent = text.parentElement;
        if (!parent.checkVisibility() || parent.closest('.visually-hidden, svg, textarea, code')) continue;
        const box = parent.closest('button, a, li, td, th, dialog, section, body').getBoundingClientRect();
        // Japanese may break anywhere, and so may a table's narrow column. A soft hyphen is a break by design.
        for (const word of text.data.matchAll(/[\\p{sc=Latin}\\p{sc=Arabic}]+|\\S/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = [...range.getClientRects()];
            const mayBreak = parent.closest('table') || text.data[word.index - 1] === '\\u00ad';
            const isSplit = !mayBreak && lines.some(({ top }) => top > lines[0].top + 5);
            const isOut = lines.some(({ left, right }) => left < box.left - 1 || right > box.right + 1);
            if (isSplit || isOut) found.push(`${isSplit ? 'split' : 'cut off'}: ${word[0]}`);
        }
    }
    return found;
}"""
# Names of time zones and of languages, a recovery code and an address are the same in every language.
_ALL_WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const kept of page.querySelectorAll('noscript, option[value]:not([value=""]), code')) kept.remove();
    const named = ['aria-label', 'aria-description', 'title', 'alt', 'placeholder'];
    const attributes = [...page.querySelectorAll('*')].flatMap((each) => named.map((name) => each.getAttribute(name)));
    const description = document.querySelector('meta[name=description]').content;
    return [document.title, description, page.textContent.replace(/http\\S+/g, ''), ...attributes].join(' ');
}"""


@pytest.mark.parametrize("tag", sorted(path.stem for path in BUILT_IN.glob("*.ftl")))
async def test_every_screen_has_whole_words_at_320_px_and_with_200_percent_text_at_360(start_server, new_device, tag):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    found = {}
    async for name, page in first_day(server, new_device, tag):
        for size, text in (({"width": 360, "height": 740}, "200%"), (PHONE["viewport"], "")):
            await page.set_viewport_size(size)
            await page.evaluate(_TEXT_SIZE, text)
            if cut := await spills(page) + await page.evaluate(_CUT_OFF):
                found[f"{name} {text}"] = cut
        if tag == "ar" and name == "settings":
            await assert_accessible(page)
    fetched = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert not found, "\n".join(f"{screen}: {cut}" for screen, cut in found.items())
    assert set(re.findall(r"/([\w-]+)\.[\w-]+\.ftl", fetched)) == {tag}
    assert await page.evaluate("[document.documentElement.lang, document.dir]") == [
        tag,
        "rtl" if tag == "ar" else "ltr",
    ]


class _ToGreekLetters(Visitor):
    def visit(self, node):
        if isinstance(node, ast.TextElement):
            node.value = node.value.translate(_GREEK)
        super().visit(node)


async def test_a_pseudo_language_from_an_operators_file_leaves_no_english(start_server, new_device, tmp_path):
    """English in Greek letters. It is called Greek, so that dates and lists have no Latin letters either."""
    _ToGreekLetters().visit(resource := parse((BUILT_IN / "en.ftl").read_text("utf-8")))
    (tmp_path / "el.ftl").write_text(FluentSerializer().serialize(resource), "utf-8")
    settings = {"CRITICAL_PATH_WORDING": str(tmp_path), "CRITICAL_PATH_NAME": "Μονοπάτι"}
    server = await start_server(CRITICAL_PATH_PRACTICE="on", **settings)
    found = {}
    async for name, page in first_day(server, new_device, "el"):
        # A key or a gamepad's button is marked with a capital or two.
        if english := re.findall(r"[A-Za-z]*[a-z][A-Za-z]*", await page.evaluate(_ALL_WORDS)):
            found[name] = english
    assert not found
