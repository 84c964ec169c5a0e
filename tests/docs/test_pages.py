"""The Markdown pages: their links lead somewhere."""

import re
from urllib.parse import unquote, urlsplit

from tests.docs.manual import DOCS, MANUAL, PAGES

INDEX = DOCS / "README.md"


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    outside_code = re.sub(r"`[^`]*`", "", prose(page))
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")([^\s)"]+)', outside_code)
    return [link for link in links if not urlsplit(link).scheme]


def target(page, link):
    path = unquote(urlsplit(link).path)
    return (page.parent / path).resolve() if path else page


def resolves(page, link):
    file = target(page, link)
    anchor = unquote(urlsplit(link).fragment)
    return file.exists() and (not anchor or anchor in anchors(file))


def test_every_relative_link_and_anchor_resolves():
    broken = [f"{page.name}: {link}" for page in PAGES for link in relative_links(page) if not resolves(page, link)]
    assert broken == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A player's `day`\n[a](#a-players-day) [b](page.md#comment) [c](gone.md) [d](https://example.com)\n"
        '<img src="gone.png"> `[e](code.md)`\n```sh\n# comment\n```\n'
    )
    assert [link for link in relative_links(page) if not resolves(page, link)] == [
        "page.md#comment",
        "gone.md",
        "gone.png",
    ]


def test_the_index_leads_to_every_page_of_the_manual():
    linked = {target(INDEX, link) for link in relative_links(INDEX)}
    assert [page.name for page in MANUAL if page != INDEX and page.resolve() not in linked] == []
