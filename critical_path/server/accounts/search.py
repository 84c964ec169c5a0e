"""Finding players for operators. Nothing here reads a credential."""

import re
import unicodedata
from typing import NamedTuple, TypedDict, cast

from asyncpg import Record

from critical_path.server.accounts.names import loose_key, name_key
from critical_path.server.stores.postgres import Postgres, as_json

_MOST_LISTED = 20
_SEARCH_WITHIN_S = 20
_TURKISH_I = "iIıİ"

_FIND = f"""
SELECT id, name, host_subject, created_at, count(*) OVER () AS total FROM players WHERE {{which}}
ORDER BY {{first}} length(name), created_at, id LIMIT {_MOST_LISTED}
"""
_BY_ID = _FIND.format(which="id = $1 OR (host_subject = $2 AND $2 != $1)", first="")
_SIGNS_IN = "host_subject = $1 OR name_key IN ($2, $3) OR (name_key ~ '[^ -~]' AND loose_key = $3)"
_OWNED = f"SELECT EXISTS (SELECT FROM players WHERE {_SIGNS_IN})"
_NAMESAKES = _FIND.format(which=f"{_SIGNS_IN} OR name ~ ('^' || $4 || '$')", first="")
_CONTAINING = _FIND.format(
    which=f"{_SIGNS_IN} OR strpos(name_key, nullif($2, '')) > 0 OR name ~ $4", first=f"({_SIGNS_IN}) IS TRUE DESC,"
)


class Account(TypedDict):
    id: str
    name: str
    host_subject: str | None
    created_at: str


class Matches(NamedTuple):
    """The first few, and how many there are."""

    players: list[Account]
    total: int


async def exact_players(postgres: Postgres, text: str) -> Matches:
    """Whoever has this ID. Else whoever has this `sub` or sign-in name, with all who show the same name.

    A `sub` is the host's own key, so it must match exactly, spaces included. Names are never padded with spaces, so
    a padded `sub` has no namesakes.
    """
    if rows := await postgres.fetch(_BY_ID, text.strip(), text):
        return _matches(rows)
    keys = (text, name_key(text), loose_key(name_key(text)))
    if not await postgres.fetchval(_OWNED, *keys):
        return Matches([], 0)
    return _matches(await postgres.fetch(_NAMESAKES, *keys, _any_case(text), timeout=_SEARCH_WITHIN_S))


async def find_players(postgres: Postgres, text: str) -> Matches:
    """Whoever has this ID. Else the exact matches, and after them all others whose name contains the text."""
    if rows := await postgres.fetch(_BY_ID, text.strip(), text):
        return _matches(rows)
    keys = (text, name_key(text), loose_key(name_key(text)))
    return _matches(await postgres.fetch(_CONTAINING, *keys, _any_case(text), timeout=_SEARCH_WITHIN_S))


def _any_case(text: str) -> str:
    """A pattern, since a host's player has no `name_key`, and what Postgres's lower() knows depends on its locale."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    spellings = (_TURKISH_I if each in _TURKISH_I else sorted({each, each.lower(), each.upper()}) for each in letters)
    return "".join(f"(?:{'|'.join(map(re.escape, ways))})" for ways in spellings)


def _matches(rows: list[Record]) -> Matches:
    accounts = [cast(Account, {key: row[key] for key in Account.__annotations__}) for row in as_json(rows)]
    return Matches(accounts, rows[0]["total"] if rows else 0)
