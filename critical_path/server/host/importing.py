"""Stores past days from a host's earlier game, in batches that are short enough to hold up no player."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from asyncpg import UndefinedTableError

from critical_path.engine import daily_size
from critical_path.server.accounts import host_players
from critical_path.server.clock import Clock
from critical_path.server.host.import_file import PastDay
from critical_path.server.results.completions import count_stored
from critical_path.server.results.recording import Win, record_wins
from critical_path.server.stores.postgres import Postgres

_BATCH = 1000
_WITHIN_S = 60


class Counted(NamedTuple):
    """Of one batch: its days, and those of them that had no completion."""

    days: int
    new: int


async def store(postgres: Postgres, clock: Clock, past: Iterable[PastDay]) -> AsyncIterator[Counted]:
    """Each batch commits by itself, so an import that was stopped can simply be run again."""
    for batch in _batches(past):
        now = clock.now()
        async with postgres.transaction(_WITHIN_S) as connection:
            ids = await host_players.add_and_lock(connection, list({each.sub for each in batch}), now)
            wins = [
                Win(ids[sub], day, daily_size(day), "import", imported_ms=elapsed_ms)
                for sub, day, elapsed_ms in batch
                if sub in ids  # Otherwise they were erased just now.
            ]
            recorded = await record_wins(connection, wins, now=now, today=now.date())
        yield Counted(len(batch), recorded.new)


async def rehearse(postgres: Postgres, past: Iterable[PastDay]) -> AsyncIterator[Counted]:
    """The counts that `store` would give. The days seen so far are in a temporary file, not in memory."""
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (sub, day, PRIMARY KEY (sub, day)) WITHOUT ROWID")
        note = "INSERT OR IGNORE INTO seen VALUES (?, ?)"
        for batch in _batches(past):
            fresh = [each for each in batch if seen.execute(note, (each.sub, each.day.toordinal())).rowcount]
            yield Counted(len(batch), len(fresh) - await _count_stored(postgres, fresh))


async def _count_stored(postgres: Postgres, past: list[PastDay]) -> int:
    try:
        async with postgres.connection(_WITHIN_S) as connection:
            ids = await host_players.ids_by_sub(connection, list({each.sub for each in past}))
            return await count_stored(connection, [(ids[sub], day) for sub, day, _ in past if sub in ids])
    except UndefinedTableError:  # A new database, which the import itself would migrate.
        return 0


def _batches(past: Iterable[PastDay]) -> Iterator[list[PastDay]]:
    remaining = iter(past)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
