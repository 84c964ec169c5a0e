"""Reads a Net ID, the one-line form of a board in Simon Tatham's Net."""

import re
import unicodedata
from urllib.parse import unquote

from critical_path.engine.board import Board

MAX_SIDE = 25
_MAX_TEXT = 4_096
_FORM = "a Net ID is a size, a colon and one hex digit a tile, such as 2x2:1c16"
_HEAD = re.compile(r"([0-9]+)[x×]([0-9]+)(w?)(b[0-9.]*)?a?([:#])")
_LINK = re.compile(r"<?(?:[^#]*/)?(\w+)\.html?(?:\?[^#]*)?(?:#(.*?))?>?")


class NetIdError(ValueError):
    """Text that is not a board this game can play. The message says why."""


def parse_net_id(text: str) -> Board:
    """The board that `text` names, perhaps as a link to Net. Case, spaces, quotes and invisible marks are ignored."""
    if len(text) > _MAX_TEXT:
        raise NetIdError(f"the text is too long for a Net ID; the largest board is {MAX_SIDE}x{MAX_SIDE}")
    plain = _out_of_link(_tidy(text))
    if not (head := _HEAD.match(plain)):
        raise NetIdError(f"{_excerpt(text)} cannot be read: {_FORM}")
    width, height, digits = int(head[1]), int(head[2]), plain[head.end() :]
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise NetIdError(
            f"{_excerpt(f'{width}x{height}')} is out of range: boards go from 1x1 to {MAX_SIDE}x{MAX_SIDE}"
        )
    if head[3]:
        raise NetIdError("wrapping boards are unsupported")
    if head[5] == "#":
        raise NetIdError("this is one of Net's random seeds; use its game ID, which has a colon after the size")
    if re.fullmatch(r"[0-9a-f]+[vh][0-9a-fvh]*", digits):
        raise NetIdError("boards with barriers are unsupported")
    return Board(width, height, _tiles(digits, width, height))


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    # A spreadsheet may quote the cell and add empty ones. A filled one must not be taken for more tiles.
    cells = [cell for each in re.split(r"[\t,;]", text) if (cell := "".join(each.split()).strip("\"'"))]
    if len(cells) > 1 and _HEAD.match(cells[0]):
        raise NetIdError("a second column follows the Net ID; keep only the first")
    return ",".join(cells)


def _out_of_link(text: str) -> str:
    if not (link := _LINK.fullmatch(text)):
        return text
    if link[1] != "net":
        raise NetIdError(f"this is a link to {_excerpt(link[1])}, and only Net's boards can be read")
    if not (game := unquote(link[2] or "").lower()):
        raise NetIdError("this is a link to Net with no board in it; use the page's link by game ID")
    return game


def _tiles(digits: str, width: int, height: int) -> bytes:
    if stray := re.search(r"[^0-9a-f]", digits):
        raise NetIdError(f"tile {stray.start()} is {stray[0]!r}, which is not a hex digit")
    if len(digits) != width * height:
        raise NetIdError(f"a {width}x{height} board has {width * height} tiles, not {len(digits)}")
    return bytes(int(digit, 16) for digit in digits)


def _excerpt(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 30 else text[:30] + "...")
