"""Stores past days from a host's earlier game, in batches that are short enough to hold up no player."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from asyncpg import UndefinedTableError

from critical_path.engine import daily_size
from critical_path.server.accounts.sessions import new_player_id
from critical_path.server.clock import Clock
from critical_path.server.host.import_file import PastDay
from critical_path.server.stores.postgres import Postgres

_BATCH = 1000
_WITHIN_S = 60

# The name is the one that a hand-off gives when it has none. The player's first hand-off replaces it.
_ADD_PLAYERS = """
INSERT INTO players (id, host_subject, name, created_at)
SELECT id, sub, 'Player', $3 FROM unnest($1::text[], $2::text[]) AS given (id, sub)
ON CONFLICT DO NOTHING
"""
_ADD_DAYS = """
INSERT INTO completions (player, day, size, route, completed_at, imported_ms)
SELECT id, day, size, 'import', $5, elapsed_ms
FROM unnest($1::text[], $2::date[], $3::integer[], $4::smallint[]) AS given (sub, day, elapsed_ms, size),
LATERAL (SELECT id FROM players WHERE host_subject = sub FOR KEY SHARE) AS known
ON CONFLICT DO NOTHING
"""
_COUNT_STORED = """
SELECT count((
    SELECT 1 FROM completions WHERE player = (SELECT id FROM players WHERE host_subject = sub) AND day = given.day
)) FROM unnest($1::text[], $2::date[]) AS given (sub, day)
"""


class Counted(NamedTuple):
    """Of one batch: its days, and those of them that had no completion."""

    days: int
    new: int


async def store(postgres: Postgres, clock: Clock, past: Iterable[PastDay]) -> AsyncIterator[Counted]:
    """Each batch commits by itself, so an import that was stopped can simply be run again."""
    for batch in _batches(past):
        # One order of locks, so that two imports cannot deadlock. The sort is stable, so a day's first line stands.
        subs, days, times = zip(*sorted(batch, key=lambda each: (each.sub, each.day)), strict=True)
        players, now = list(dict.fromkeys(subs)), clock.now()
        await postgres.execute(_ADD_PLAYERS, [new_player_id() for _ in players], players, now, timeout=_WITHIN_S)
        sizes = list(map(daily_size, days))
        status = await postgres.execute(_ADD_DAYS, subs, days, times, sizes, now, timeout=_WITHIN_S)
        yield Counted(len(batch), int(status.split()[-1]))


async def rehearse(postgres: Postgres, past: Iterable[PastDay]) -> AsyncIterator[Counted]:
    """The counts that `store` would give. The days seen so far are in a temporary file, not in memory."""
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (sub, day, PRIMARY KEY (sub, day)) WITHOUT ROWID")
        note = "INSERT OR IGNORE INTO seen VALUES (?, ?)"
        for batch in _batches(past):
            fresh = [each for each in batch if seen.execute(note, (each.sub, each.day.toordinal())).rowcount]
            yield Counted(len(batch), len(fresh) - await _count_stored(postgres, fresh))


async def _count_stored(postgres: Postgres, past: list[PastDay]) -> int:
    subs, days = [each.sub for each in past], [each.day for each in past]
    try:
        stored: int = await postgres.fetchval(_COUNT_STORED, subs, days, timeout=_WITHIN_S)
    except UndefinedTableError:  # A new database, which the import itself would migrate.
        return 0
    return stored


def _batches(past: Iterable[PastDay]) -> Iterator[list[PastDay]]:
    remaining = iter(past)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
