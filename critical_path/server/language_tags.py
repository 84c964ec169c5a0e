"""Language tags, such as `pt-BR`, and which of the game's languages suits a visitor."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache

import langcodes
from babel import Locale, localedata
from babel.core import get_global

ENGLISH = "en"

_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(?![a-z\d])", re.ASCII)
# In Unicode's measure of distance, two names for one language, such as `no` and `nb`, are at most this far apart.
_SAME_LANGUAGE = 1


def read_tag(text: str) -> str | None:
    """The language, script and region that `text` begins with, in their usual spelling: `pt_br.UTF-8` is `pt-BR`."""
    found = _TAG.match(text.strip().lower().replace("_", "-"))
    return found and found[1] + (found[2] or "").title() + (found[3] or "").upper()


def direction_of(tag: str) -> str:
    """`ltr` or `rtl`. Babel is asked about the script, since it knows far fewer languages than are written in one."""
    return Locale.parse(f"und_{langcodes.get(tag).maximize().script}").text_direction


def is_same_language(one: str, other: str) -> bool:
    """Whether two tags name one language in one script, whatever their regions. `zh-TW` and `zh-Hant` do."""
    first, second = (langcodes.get(tag).maximize() for tag in (one, other))
    return first.script == second.script and _is_synonym(str(first.language), str(second.language))


def find_language(wishes: Iterable[str | None], tags: Collection[str]) -> str:
    """The one of `tags` that suits the first wish that can be met, or else English."""
    matches = match_table(tuple(tags))
    for wish in wishes:
        if found := _look_up(read_tag(wish or "") or "", matches):
            return found
    return ENGLISH


@cache
def match_table(tags: tuple[str, ...]) -> dict[str, str]:
    """Which of `tags` each wish gets, by the wish in lower case. A wish that is not listed loses its last subtag
    until it is.

    langcodes does the matching, once, for every known locale. Pages and the tile are given this table too
    (`static/wording/tags.js`), so they choose as the server does, offline as well.
    """
    table = {tag.lower(): tag for tag in tags}
    wishes_by_language: dict[str, set[str]] = {}
    for wish in _known_tags():
        wishes_by_language.setdefault(wish.split("-")[0], set()).add(wish)
    for tag in tags:  # An operator may add a language that is not known.
        wishes_by_language.setdefault(tag.split("-")[0], set())
    for language, wishes in sorted(wishes_by_language.items()):
        # Of two that suit equally, langcodes takes the first, so the more general tag goes first.
        candidates = sorted((tag for tag in tags if _is_synonym(language, tag.split("-")[0])), key=len)
        for wish in sorted({language, *wishes}) if candidates else ():
            best = min(candidates, key=lambda tag: langcodes.tag_distance(wish, tag))
            if _look_up(wish, table) != best:
                table.setdefault(wish.lower(), best)
    return table


def _look_up(wish: str, table: dict[str, str]) -> str | None:
    subtags = wish.lower().split("-")
    shortened = ("-".join(subtags[:length]) for length in range(len(subtags), 0, -1))
    return next((table[each] for each in shortened if each in table), None)


def _is_synonym(language: str, other: str) -> bool:
    return language == other or langcodes.tag_distance(language, other) <= _SAME_LANGUAGE


def _known_tags() -> Iterator[str]:
    """Babel's locales, each also as browsers spell it (`zh-TW` for `zh_Hant_TW`), and old codes such as `iw`."""
    for name in localedata.locale_identifiers():
        if tag := read_tag(name):
            yield tag
            yield re.sub(r"-[A-Z][a-z]{3}", "", tag)
    yield from (code for code in get_global("language_aliases") if len(code) == 2)
