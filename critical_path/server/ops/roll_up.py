"""The job that keeps the daily figures, doing work only for the players whose days have changed.

`figure_entries` remembers what each player last added to each day. The job counts a changed player again
(`counting.py`), and moves the sums in `daily_figures` by the difference. Counting twice therefore does no harm, and
it does not matter whether the day is still being played somewhere. Once a day is too old for any page to show, its sums
are final, and the purge removes its entries.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from asyncpg import Record

from critical_path.server.accounts.players import hold_players
from critical_path.server.analytics.events import KEPT_FOR
from critical_path.server.changed_days import PlayerDay, as_columns, next_changed_players, take_changed_days
from critical_path.server.clock import Clock
from critical_path.server.ops import counting
from critical_path.server.stores.postgres import Connection, Postgres

EVERY_S = 15  # Short enough that the figures are under a minute old even when one run fails.

_BATCH = 500
_BATCH_TIMEOUT_S = 60
# How long each source's figures can change. Events are purged, and /ops shows at most 45 days of play and 12 weeks of
# cohorts. It shows every period of the hold-out, so those entries stay.
_OPEN_FOR = {"events": KEPT_FOR, "play": timedelta(days=60), "cohort": timedelta(days=100)}

Totals = Counter[tuple[date, str]]  # By day and figure.

_TRY_LOCK = "SELECT pg_try_advisory_xact_lock('daily_figures'::regclass::bigint)"
_ENTRIES_ON_DAYS = """
SELECT player, source, day, figures
FROM figure_entries JOIN unnest($2::text[], $3::date[]) AS asked (player, day) USING (player, day) WHERE source = $1
"""
_ENTRIES_OF_PLAYERS = "SELECT player, source, day, figures FROM figure_entries WHERE source = $1 AND player = ANY($2)"
_REMOVE_ENTRY = "DELETE FROM figure_entries WHERE player = $1 AND source = $2 AND day = $3"
_ADD_ENTRY = "INSERT INTO figure_entries (player, source, day, figures) VALUES ($1, $2, $3, $4)"
_TAKE_ERASED = """
DELETE FROM figure_entries WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM figure_entries WHERE player IS NULL ORDER BY player LIMIT $1 FOR UPDATE SKIP LOCKED
))
RETURNING player, source, day, figures
"""
_ADD_TO_FIGURE = """
INSERT INTO daily_figures AS kept (day, figure, total) VALUES ($1, $2, $3)
ON CONFLICT (day, figure) DO UPDATE SET total = kept.total + excluded.total
"""
_PURGE = """
DELETE FROM figure_entries WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM figure_entries WHERE source = $3 AND day < $1 ORDER BY day LIMIT $2 FOR UPDATE SKIP LOCKED
))
"""


class _Entry(NamedTuple):
    player: str | None
    source: str
    day: date
    figures: tuple[str, ...]


async def daily_figures(postgres: Postgres, first: date, last: date) -> Totals:
    rows = await postgres.fetch("SELECT day, figure, total FROM daily_figures WHERE day BETWEEN $1 AND $2", first, last)
    return Counter({(day, figure): total for day, figure, total in rows})


async def roll_up(postgres: Postgres, clock: Clock) -> None:
    """Each batch commits by itself, so the job can be stopped at any point."""
    more = True
    while more:
        async with postgres.transaction(_BATCH_TIMEOUT_S) as connection:
            if not await connection.fetchval(_TRY_LOCK):
                return  # Another process is rolling up, and goes on until the queue is empty.
            more_changed = await _recount_changed(connection, clock.today())
            more = await _subtract_erased(connection) or more_changed


async def purge_entries(postgres: Postgres, today: date, batch: int) -> None:
    """Forgets who added to the sums that are final. The sums stay as they are."""
    for source, open_for in _OPEN_FOR.items():
        while await postgres.execute(_PURGE, today - open_for, batch, source) != "DELETE 0":
            pass


async def _recount_changed(connection: Connection, today: date) -> bool:
    """Handles one batch, and says whether there may be more."""
    queued = await next_changed_players(connection, _BATCH)
    # An erasure locks the player and then their rows. Locking in the same order prevents a deadlock with it.
    players = await hold_players(connection, queued, wait=False) if queued else set()
    if not players:
        return False
    changed = await take_changed_days(connection, players)
    since = {source: today - open_for for source, open_for in _OPEN_FOR.items()}
    played = {(player, day) for player, day in changed if day >= since["play"]}
    recent = {(player, day) for player, day in changed if day >= since["events"]}
    before = {
        *await _stored_on_days(connection, "play", played),
        *await _stored_on_days(connection, "events", recent),
        # A late receipt can move a player to an earlier cohort, so their entry may be on any day.
        *_read_entries(await connection.fetch(_ENTRIES_OF_PLAYERS, "cohort", players)),
        *_read_entries(await connection.fetch(_ENTRIES_OF_PLAYERS, "holdout", players)),
    }
    after = {
        *_entries("play", await counting.count_play(connection, played)),
        *_entries("events", await counting.count_events(connection, recent)),
        *_entries("cohort", await counting.count_habits(connection, players, since["cohort"])),
        *_entries("holdout", await counting.count_arms(connection, players)),
    }
    removed = {entry for entry in before - after if entry.day >= since.get(entry.source, date.min)}
    added = after - before
    await connection.executemany(_REMOVE_ENTRY, [(entry.player, entry.source, entry.day) for entry in removed])
    await connection.executemany(_ADD_ENTRY, added)
    await _move_sums(connection, added=added, removed=removed)
    return len(queued) == _BATCH


async def _subtract_erased(connection: Connection) -> bool:
    """An erasure leaves the player's entries with no player. Handles one batch, and says whether there may be more."""
    erased = _read_entries(await connection.fetch(_TAKE_ERASED, _BATCH))
    await _move_sums(connection, added=[], removed=erased)
    return len(erased) == _BATCH


async def _move_sums(connection: Connection, *, added: Iterable[_Entry], removed: Iterable[_Entry]) -> None:
    changes = Counter((entry.day, figure) for entry in added for figure in entry.figures)
    changes.subtract((entry.day, figure) for entry in removed for figure in entry.figures)
    if rows := [(day, figure, change) for (day, figure), change in changes.items() if change]:
        await connection.executemany(_ADD_TO_FIGURE, rows)


async def _stored_on_days(connection: Connection, source: str, player_days: Collection[PlayerDay]) -> list[_Entry]:
    return _read_entries(await connection.fetch(_ENTRIES_ON_DAYS, source, *as_columns(player_days)))


def _read_entries(rows: Iterable[Record]) -> list[_Entry]:
    return [_Entry(player, source, day, tuple(figures)) for player, source, day, figures in rows]


def _entries(source: str, counts: counting.Counts) -> list[_Entry]:
    return [_Entry(player, source, day, tuple(figures)) for (player, day), figures in counts.items() if figures]
