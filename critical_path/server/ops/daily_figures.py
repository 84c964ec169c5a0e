"""Each day's figures: reading those that triggers keep, and filling them in for what was stored before the triggers."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from datetime import date

from asyncpg import Record

from critical_path.server.accounts.search import hold_next_players
from critical_path.server.analytics.figures import count_funnel, count_wins, last_day_granted, note_past_visits
from critical_path.server.play.starts import count_starts, last_day_started
from critical_path.server.results.figures import count_cohorts, count_completions, last_day_completed, note_past_wins
from critical_path.server.stores.postgres import Connection, Postgres

Totals = Counter[tuple[date, str]]  # By day and figure.
_Count = Callable[[Connection, date, date], Awaitable[list[Record]]]

# Those to which each row adds by itself.
ROW_FIGURES = ["players", "completions", "restored", "excluded", "provisional", "confirmed"]

_COUNT_WITHIN_S = 300
_PLAYERS_AT_ONCE = 50  # Their next wins wait for the step, so it is kept short.
_STEPS_A_RUN = 1000  # So that the job is seen to finish, however long the whole takes.
_ROW_COUNTS = (count_starts, count_completions, count_wins)

_KEPT = "SELECT day, figure, sum(total) FROM daily_figures WHERE day BETWEEN $1 AND $2 GROUP BY day, figure"
_ADD = """
SELECT add_to_figure($1, figure, change) FROM unnest($2::text[], $3::bigint[]) AS correction (figure, change)
"""


async def daily_figures(postgres: Postgres, first: date, last: date) -> Totals:
    """Until the job has filled them in, they are counted plainly, which is slow and right."""
    async with postgres.connection() as connection:
        if not await connection.fetchval("SELECT EXISTS (SELECT FROM figures_backfill)"):
            return await _kept(connection, first, last)
    return await counted_plainly(postgres, first, last)


async def counted_plainly(postgres: Postgres, first: date, last: date) -> Totals:
    async with postgres.connection(_COUNT_WITHIN_S) as connection:
        return await _counted(connection, (*_ROW_COUNTS, count_funnel, count_cohorts), first, last)


async def fill_in(postgres: Postgres) -> None:
    """In small steps, beside live play. It can be stopped at any point, and any number of processes may run it."""
    for _ in range(_STEPS_A_RUN):
        if not (place := await postgres.fetchrow("SELECT after_id, before_day FROM figures_backfill")):
            return
        if place["after_id"] is None:
            went_on = await _correct_next_day(postgres, place["before_day"])
        else:
            went_on = await _note_next_players(postgres, place["after_id"])
        if not went_on:
            return  # Another process is at it.


async def _note_next_players(postgres: Postgres, after: str) -> bool:
    """The funnel and the return rates follow from these rows, through their triggers."""
    async with postgres.transaction(_COUNT_WITHIN_S) as connection:
        claim = "SELECT true FROM figures_backfill WHERE after_id = $1 FOR UPDATE SKIP LOCKED"
        if not await connection.fetchval(claim, after):
            return False
        players = await hold_next_players(connection, after, _PLAYERS_AT_ONCE)
        await note_past_visits(connection, players)
        await note_past_wins(connection, players)
        await connection.execute("UPDATE figures_backfill SET after_id = $1", max(players, default=None))
    return True


async def _correct_next_day(postgres: Postgres, before: date) -> bool:
    """A row and its trigger's count commit together. So what one snapshot finds missing stays the amount to add."""
    async with postgres.transaction(_COUNT_WITHIN_S) as connection:
        day, missing = await _missing_before(connection, before)
    async with postgres.transaction() as connection:
        # Only the first process to get here from this place adds anything.
        moved = "UPDATE figures_backfill SET before_day = $2 WHERE before_day = $1 RETURNING true"
        if day is None:
            await connection.execute("DELETE FROM figures_backfill")
        elif await connection.fetchval(moved, before, day):
            await connection.execute(_ADD, day, ROW_FIGURES, missing)
        else:
            return False
    return True


async def _missing_before(connection: Connection, before: date) -> tuple[date | None, list[int]]:
    """The latest earlier day that has anything, and what each of its `ROW_FIGURES` lacks."""
    await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    days = [await last(connection, before) for last in (last_day_started, last_day_completed, last_day_granted)]
    days.append(await connection.fetchval("SELECT max(day) FROM daily_figures WHERE day < $1", before))
    day = max(filter(None, days), default=None)
    if day is None:
        return None, []
    counted, kept = await _counted(connection, _ROW_COUNTS, day, day), await _kept(connection, day, day)
    return day, [counted[day, figure] - kept[day, figure] for figure in ROW_FIGURES]


async def _kept(connection: Connection, first: date, last: date) -> Totals:
    return Counter({(day, figure): total for day, figure, total in await connection.fetch(_KEPT, first, last)})


async def _counted(connection: Connection, counts: Sequence[_Count], first: date, last: date) -> Totals:
    totals: Totals = Counter()
    for count in counts:
        for row in await count(connection, first, last):
            totals.update({(row["day"], figure): total for figure, total in row.items() if figure != "day"})
    return totals
