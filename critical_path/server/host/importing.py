"""Stores past days from a host's earlier game, in batches that are short enough to hold up no player."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from itertools import islice
from typing import NamedTuple

from asyncpg import UndefinedTableError

from critical_path.engine import daily_size
from critical_path.server.accounts import host_players
from critical_path.server.accounts.erased import erasure_dates
from critical_path.server.days import Days
from critical_path.server.host.import_file import PastDay
from critical_path.server.play.starts import start_times
from critical_path.server.results.completions import count_stored
from critical_path.server.results.recording import Win, record_wins
from critical_path.server.stores.postgres import Connection, Postgres

_BATCH = 1000
_WITHIN_S = 60
_MID_GAME = "They are in the middle of that day's board, and importing the day would end their game."

Skip = Callable[[str, str], None]  # Is told where a day that is left out stands in the file, and why.


class Counted(NamedTuple):
    """Of one batch: the days that could be imported, those of them that are new, and the days of erased users."""

    days: int
    new: int
    erased: int


class _ErasedMeanwhileError(Exception):
    pass


async def store(postgres: Postgres, days: Days, past: Iterable[PastDay], skip: Skip) -> AsyncIterator[Counted]:
    """Each batch commits by itself, so an import that was stopped can simply be run again."""
    for batch in _batches(past):
        counted = None
        while counted is None:
            with suppress(_ErasedMeanwhileError):
                counted = await _store_batch(postgres, days, batch, skip)
        yield counted


async def _store_batch(postgres: Postgres, days: Days, batch: list[PastDay], skip: Skip) -> Counted:
    now = days.clock.now()
    async with postgres.transaction(_WITHIN_S) as connection:
        kept = await _without_erased(connection, batch)
        subs = list({each.sub for each in kept})
        ids = await host_players.add_and_lock(connection, subs, now)
        # Someone who was erased just before the lock may have been made again, so the batch starts over.
        if len(ids) < len(subs) or await _without_erased(connection, kept) != kept:
            raise _ErasedMeanwhileError
        wins = [
            Win(ids[each.sub], each.day, daily_size(each.day), "import", imported_ms=each.elapsed_ms)
            for each in await _without_live_games(connection, days, kept, ids, skip)
        ]
        recorded = await record_wins(connection, wins, days)
    return Counted(len(wins), recorded.new, len(batch) - len(kept))


async def rehearse(postgres: Postgres, days: Days, past: Iterable[PastDay], skip: Skip) -> AsyncIterator[Counted]:
    """The counts that `store` would give. The days seen so far are in a temporary file, not in memory."""
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (sub, day, PRIMARY KEY (sub, day)) WITHOUT ROWID")
        note = "INSERT OR IGNORE INTO seen VALUES (?, ?)"
        for batch in _batches(past):
            async with postgres.connection(_WITHIN_S) as connection:
                kept, ids = batch, {}
                # A table is missing until the database has been migrated, which the import itself would do.
                with suppress(UndefinedTableError):
                    kept = await _without_erased(connection, batch)
                with suppress(UndefinedTableError):
                    ids = await host_players.ids_by_sub(connection, list({each.sub for each in kept}))
                wanted = await _without_live_games(connection, days, kept, ids, skip)
                fresh = [each for each in wanted if seen.execute(note, (each.sub, each.day.toordinal())).rowcount]
                known = [(ids[each.sub], each.day) for each in fresh if each.sub in ids]
                stored = await count_stored(connection, known) if known else 0
            yield Counted(len(wanted), len(fresh) - stored, len(batch) - len(kept))


async def _without_erased(connection: Connection, past: list[PastDay]) -> list[PastDay]:
    """Leaves out an erased user's days up to the erasure. In the east, that was already the day after its UTC date."""
    erased_on = await erasure_dates(connection, {each.sub for each in past})
    return [each for each in past if each.sub not in erased_on or (each.day - erased_on[each.sub]).days > 1]


async def _without_live_games(
    connection: Connection, days: Days, past: list[PastDay], ids: Mapping[str, str], skip: Skip
) -> list[PastDay]:
    playable = days.playable()
    recent = {(ids[each.sub], each.day) for each in past if each.sub in ids and each.day in playable}
    begun = await start_times(connection, recent) if recent else {}
    live = {player_day for player_day in begun if not await count_stored(connection, [player_day])}
    kept = []
    for each in past:
        if (ids.get(each.sub), each.day) in live:
            skip(each.where, _MID_GAME)
        else:
            kept.append(each)
    return kept


def _batches(past: Iterable[PastDay]) -> Iterator[list[PastDay]]:
    remaining = iter(past)
    while batch := list(islice(remaining, _BATCH)):
        yield batch
