"""Language tags, such as `pt-BR`. `static/wording/tags.js` finds a language by the same rule."""

import re
from collections.abc import Collection, Iterable

ENGLISH = "en"

_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(?![a-z\d])", re.ASCII)


def read_tag(text: str) -> str | None:
    """The language, script and region that it begins with, as usually spelt: `pt_br.UTF-8` is `pt-BR`."""
    found = _TAG.match(text.strip().lower().replace("_", "-"))
    return found and found[1] + (found[2] or "").title() + (found[3] or "").upper()


def widenings(tag: str) -> list[str]:
    """`zh-Hant-TW`, `zh-Hant`, `zh`."""
    parts = tag.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def find_language(wishes: Iterable[str | None], tags: Collection[str]) -> str:
    """The first wish that can be met: `es-MX` finds `es`, and `pt-PT` finds `pt-BR`."""
    for wish in wishes:
        if wanted := read_tag(wish or ""):
            wider = widenings(wanted)
            kin = (tag for tag in tags if tag.startswith(f"{wider[-1]}-"))
            if found := next((tag for tag in wider if tag in tags), None) or next(kin, None):
                return found
    return ENGLISH
