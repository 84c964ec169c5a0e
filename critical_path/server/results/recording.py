"""Recording a win: its completion, the player's totals and its feed event, in one transaction.

Every win comes through `record_wins`, whether from a socket, a receipt, the sweep, an import or an operator.
"""

import json
from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple

from asyncpg import Record

from critical_path.engine import daily_size
from critical_path.protocol.outbound import Result
from critical_path.server.accounts.calendars import lock_with_calendars
from critical_path.server.accounts.players import lock_players
from critical_path.server.changed_days import note_changes_sql
from critical_path.server.days import Calendar, Days
from critical_path.server.errors import SignInNeededError
from critical_path.server.feed import entries as feed
from critical_path.server.results import rules, totals
from critical_path.server.results.history import CompletedDays, Completion, comparison_sql
from critical_path.server.stores.postgres import Connection

Route = Literal["socket", "receipt", "recovery", "restore", "import", "erased"]
_UNPLAYED: tuple[Route, ...] = ("restore", "import")

# For each win: what its day has already, and what its Result needs. An import has no Result.
# The arrays are in subqueries, or Postgres would plan this afresh at each call. OFFSET 0 holds it to one index look-up
# for each day, even when the day is too new for its statistics.
_READ = f"""
SELECT stored.*, for_result.*
FROM unnest(
    (SELECT $1::text[]), (SELECT $2::date[]), (SELECT $3::smallint[]), (SELECT $4::text[]), (SELECT $5::integer[])
) WITH ORDINALITY AS win (player, day, size, route, elapsed_ms, place)
LEFT JOIN LATERAL (
    SELECT route, xp, excluded FROM completions WHERE player = win.player AND day = win.day OFFSET 0
) AS stored ON true
LEFT JOIN LATERAL (
    SELECT *, multirange(daterange(win.day, win.day + 1))
              + coalesce((SELECT days FROM totals WHERE player = win.player), '{{}}') AS days
    FROM ({comparison_sql("win")}) AS compared WHERE win.route <> 'import' OFFSET 0
) AS for_result ON true
ORDER BY place
"""
# The completion, which a trigger adds to its day's ranking; its log; the totals; and, for a win that has a Result,
# the feed event and a note for the figures of /ops.
_WRITE = f"""
WITH win AS (
    SELECT $1::timestamptz AS completed_at, * FROM unnest(
        $2::text[], $3::date[], $4::smallint[], $5::text[], $6::integer[], $7::integer[], $8::integer[], $9::integer[],
        $10::smallint[], $11::bytea[], $12::bytea[], $13::integer[],
        $14::smallint[], $15::integer[], $16::text[], $17::text[], $18::json[]
    ) AS given (
        player, day, size, route, elapsed_ms, moves, hints, reworks, stars, digest, log, imported_ms,
        xp, gained_xp, branch, sub, result
    )
), with_result AS (
    SELECT * FROM win WHERE result IS NOT NULL
), completed AS (
    INSERT INTO completions
        (player, day, completed_at, xp, size, route, elapsed_ms, moves, hints, reworks, stars, digest, imported_ms)
    SELECT player, day, $1, xp, size, route, elapsed_ms, moves, hints, reworks, stars, digest, imported_ms FROM win
    ON CONFLICT (player, day) DO UPDATE
    SET (completed_at, xp, size, route, elapsed_ms, moves, hints, reworks, stars, digest, imported_ms) = (
        $1, excluded.xp, excluded.size, excluded.route, excluded.elapsed_ms, excluded.moves, excluded.hints,
        excluded.reworks, excluded.stars, excluded.digest, excluded.imported_ms
    )
), logged AS (
    INSERT INTO raw_logs SELECT player, day, log FROM win WHERE log IS NOT NULL
), added AS ({totals.add_sql("win")}), told AS ({feed.append_wins_sql("with_result")})
{note_changes_sql("with_result")}
"""
_CLOSE = """
INSERT INTO completions (player, day, size, completed_at, route, xp) VALUES ($1, $2, $3, $4, 'erased', 0)
ON CONFLICT DO NOTHING
"""


class Win(NamedTuple):
    """A restored day has nothing after its `route`. An imported day may have `imported_ms`."""

    player: str
    day: date
    size: int
    route: Route
    elapsed_ms: int | None = None
    moves: int | None = None
    hints: int | None = None
    reworks: int | None = None
    stars: int | None = None
    digest: bytes | None = None
    log: bytes | None = None
    imported_ms: int | None = None

    def xp(self) -> int:
        return rules.xp(self.imported_ms if self.elapsed_ms is None else self.elapsed_ms)["total"]


class Recorded(NamedTuple):
    new: int  # How many of the wins were recorded. The others' days were complete already.
    results: list[Result]  # The Result in each feed event that was written.


async def record_wins(connection: Connection, wins: Sequence[Win], days: Days) -> Recorded:
    """Call it inside a transaction. It is safe to repeat, and raises SignInNeededError if a player has been erased.

    Only an import passes more than one win.
    """
    # While we hold a player's lock, their other wins and their erasure wait. So what we read next stays true.
    players = {win.player for win in wins}
    locked = await lock_with_calendars(connection, days, players)
    if len(locked) < len(players):
        raise SignInNeededError
    asked = [[getattr(win, name) for win in wins] for name in ("player", "day", "size", "route", "elapsed_ms")]
    found = await connection.fetch(_READ, *asked)

    rows: dict[tuple[str, date], tuple[object, ...]] = {}
    results = []
    for win, before in zip(wins, found, strict=True):
        # The first win of a day stands, except that one that was played replaces one that was restored or imported.
        replaces = before["route"] in _UNPLAYED and win.route not in _UNPLAYED
        if (before["route"] and not replaces) or (win.player, win.day) in rows:
            continue
        sub, calendar = locked[win.player]
        event = None
        if win.route != "import":  # An import writes no event, because the host told us about those days.
            results.append(_result(win, before, calendar))
            event = json.dumps(results[-1])
        xp = win.xp()
        gained_xp, branch = (xp - before["xp"], "") if replaces else (xp, rules.branch(win.size, win.stars))
        rows[win.player, win.day] = (*win, xp, gained_xp, branch, sub, event)

    if rows:
        await connection.execute(_WRITE, days.clock.now(), *zip(*rows.values(), strict=True))
    return Recorded(len(rows), results)


async def record_erased_days(connection: Connection, player: str, days: Collection[date], now: datetime) -> None:
    """Closes the days that a host's user won before they were erased. They earn nothing, and no event tells of them."""
    if await lock_players(connection, [player]):
        for day in days:
            await connection.execute(_CLOSE, player, day, daily_size(day), now)
        await totals.begin(connection, player)


def _result(win: Win, before: Record, calendar: Calendar) -> Result:
    """The Result as it will be once the win is written. The crowd that was read does not have this win in it yet."""
    ranked = rules.is_plausible(win.size, win.elapsed_ms) and not before["excluded"]
    played = {name: value for name, value in win._asdict().items() if name in Completion._fields}
    done = Completion(
        **played, ranked=ranked, crowd=before["crowd"] + ranked, slower=before["slower"], earlier=before["earlier"]
    )
    return done.result(CompletedDays(calendar, before["days"]).streak())
