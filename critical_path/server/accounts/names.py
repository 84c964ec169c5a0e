"""Players' names: how one is shown, and the key by which all ways of typing it match."""

import re
import unicodedata

from critical_path.server.errors import bad_request

MAX_LENGTH = 40

# Control characters, halves of a character, and the marks that reverse the text after them.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# Fillers and variation selectors draw nothing, though Unicode does not class them as formatting.
_BLANK = re.compile("[\u034f\u115f\u1160\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOST_WITH_CASE = re.compile("(?:(?<=[ij])|(?<=i\u0328))\u0307+|(?<=[α-ω])[\u0300-\u036f]+")


def read_name(typed: str) -> str:
    name = _tidy(typed)
    if len(name) > MAX_LENGTH or not name_key(name):
        raise bad_request(f"A name has 1 to {MAX_LENGTH} characters.")
    if _NOT_TEXT.search(name):
        raise bad_request("A name cannot hold control characters.")
    return name


def host_name(given: str) -> str | None:
    """A host's name for its user is only shown, so it is made to fit rather than refused."""
    return _tidy(_NOT_TEXT.sub(" ", given))[:MAX_LENGTH].rstrip() or None


def name_key(name: str) -> str:
    """The same whatever the case, the spacing, the Unicode form or the invisible characters."""
    folded = _BLANK.sub("", unicodedata.normalize("NFKD", name).casefold())
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).split())


def loose_key(key: str) -> str:
    """The same for a name in the other case, by any language's rules.

    Turkish pairs I with ı and İ with i, Lithuanian dots an accented i, and Greek capitals drop their accents.
    """
    letters = unicodedata.normalize("NFD", key).replace("ı", "i")
    return unicodedata.normalize("NFKC", _LOST_WITH_CASE.sub("", letters))


def _tidy(text: str) -> str:
    # Normalising takes quadratic time on a long run of accents, and what is cut off is past the limit anyway.
    return unicodedata.normalize("NFC", " ".join(text.split())[: 8 * MAX_LENGTH])
