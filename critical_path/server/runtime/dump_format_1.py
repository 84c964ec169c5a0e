"""Prepares the plain SQL of a format 1 backup for psql.

Such a file may hold the whole database, with a provider's own schemas, extensions and event triggers, which only a
superuser could load. pg_dump heads each object with a comment that names its schema, so the game's can be picked out.
"""

import re
from collections.abc import Container, Generator, Iterable, Iterator

from critical_path.server.errors import StartupError

_HEADING = re.compile(r"-- (?:Data for )?Name: ([^ (;]+).*?; Type: ([A-Z ]+); Schema: (.*?); Owner: .*")
_LAST_LINE = b"-- PostgreSQL database dump complete\n"
_FIRST_MIGRATION = b"001_accounts.sql"
_LEFT_OUT = {"ACL", "DEFAULT ACL", "COMMENT", "SECURITY LABEL", "PUBLICATION TABLE", "PUBLICATION TABLES IN SCHEMA"}
# In place of the file's own settings, some of which only the Postgres version that wrote it knows.
_SETTINGS = b"SET check_function_bodies = off; SET standard_conforming_strings = on;\n"


def schema_of(sql: Iterable[bytes]) -> str:
    """The schema that the game is in. Raises ValueError if it is in none, or if the file is cut short."""
    found = [
        schema for name, _, schema, line in _labelled(sql) if name == "migrations" and line.startswith(_FIRST_MIGRATION)
    ]
    if not found:
        raise ValueError("The game is not in the dump.")
    if len(found) > 1:
        raise StartupError(f"The backup holds a game in each of the schemas {', '.join(found)}. Load it with psql.")
    return found[0]


def statements_for(
    sql: Iterable[bytes], wanted_schema: str, skipped_names: Container[str]
) -> Generator[bytes, None, None]:
    yield _SETTINGS
    for name, kind, schema, line in _labelled(sql):
        if schema == wanted_schema and kind not in _LEFT_OUT and name not in skipped_names:
            yield line


def _labelled(sql: Iterable[bytes]) -> Iterator[tuple[str, str, str, bytes]]:
    """Each line, after the name, kind and schema of the object that it belongs to."""
    name = kind = schema = ""
    in_rows = whole = False
    for line in sql:
        if in_rows:  # Rows hold players' text, which may look like anything.
            in_rows = line != b"\\.\n"
        elif heading := _HEADING.match(line.decode()):
            name, kind, schema = heading.groups()
        elif line.startswith(b"\\unrestrict "):  # Its partner is among the settings that are left out.
            continue
        else:
            in_rows = kind == "TABLE DATA" and line.startswith(b"COPY ")
            whole = whole or line == _LAST_LINE
        yield name, kind, schema, line
    if not whole:
        raise ValueError("The dump is cut short.")
