"""Recording a win: its completion, the player's totals and its feed event, in one transaction.

Every win comes through `record_wins`, whether from a socket, a receipt, the sweep, an import or an operator.
"""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple

from critical_path.engine import daily_size
from critical_path.protocol.outbound import Result
from critical_path.server.accounts.calendars import lock_with_calendars
from critical_path.server.accounts.players import lock_players
from critical_path.server.changed_days import note_changed_days
from critical_path.server.days import Days
from critical_path.server.errors import SignInNeededError
from critical_path.server.feed import entries as feed
from critical_path.server.results import rules, totals
from critical_path.server.results.history import read_history
from critical_path.server.stores.postgres import Connection

Route = Literal["socket", "receipt", "recovery", "restore", "import", "erased"]
_UNPLAYED: tuple[Route, ...] = ("restore", "import")

# OFFSET 0 holds Postgres to one index look-up for each day, even when the day is too new for its statistics.
_STORED = """
SELECT stored.* FROM unnest($1::text[], $2::date[]) AS asked (player, day),
LATERAL (SELECT player, day, route, xp FROM completions WHERE player = asked.player AND day = asked.day OFFSET 0) stored
"""
_SAVE = """
WITH logged AS (
    INSERT INTO raw_logs
    SELECT * FROM unnest($3::text[], $4::date[], $13::bytea[]) AS won (player, day, log) WHERE log IS NOT NULL
)
INSERT INTO completions
    (completed_at, xp, player, day, size, route, elapsed_ms, moves, hints, reworks, stars, digest, imported_ms)
SELECT $1, * FROM unnest(
    $2::smallint[], $3::text[], $4::date[], $5::smallint[], $6::text[], $7::integer[], $8::integer[], $9::integer[],
    $10::integer[], $11::smallint[], $12::bytea[], $14::integer[]
)
ON CONFLICT (player, day) DO UPDATE
SET (completed_at, xp, size, route, elapsed_ms, moves, hints, reworks, stars, digest, imported_ms) = (
    $1, excluded.xp, excluded.size, excluded.route, excluded.elapsed_ms, excluded.moves, excluded.hints,
    excluded.reworks, excluded.stars, excluded.digest, excluded.imported_ms
)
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


class Stored(NamedTuple):
    route: Route
    xp: int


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
    now = days.clock.now()

    # The first win of a day stands, except that one that was played replaces one that was restored or imported.
    stored = await _stored_days(connection, wins)
    accepted, gains = [], []
    for win in wins:
        earlier, xp = stored.get((win.player, win.day)), win.xp()
        if earlier is None or (earlier.route in _UNPLAYED and win.route not in _UNPLAYED):
            stored[win.player, win.day] = Stored(win.route, xp)
            accepted.append(win)
            branch = "" if earlier else rules.branch(win.size, win.stars)
            gains.append(totals.Gain(win.player, win.day, xp - (earlier.xp if earlier else 0), branch, win.elapsed_ms))
    if not accepted:
        return Recorded(0, [])

    # The completion, which a trigger adds to its day's ranking, and the totals.
    await connection.execute(_SAVE, now, [win.xp() for win in accepted], *zip(*accepted, strict=True))
    await totals.add(connection, gains)

    # The event, with its Result complete. An import writes none, because the host told us about those days.
    results = []
    for win in accepted:
        if win.route != "import":
            sub, calendar = locked[win.player]
            history = await read_history(connection, win.player, calendar, since=win.day)
            results.append(result := await history.result(win.day))
            await feed.append(connection, "completion.recorded", now, win.player, sub, win.day, result)
            await note_changed_days(connection, [(win.player, win.day)])  # For the figures of /ops.
    return Recorded(len(accepted), results)


async def record_erased_days(connection: Connection, player: str, days: Collection[date], now: datetime) -> None:
    """Closes the days that a host's user won before they were erased. They earn nothing, and no event tells of them."""
    if await lock_players(connection, [player]):
        for day in days:
            await connection.execute(_CLOSE, player, day, daily_size(day), now)
        await totals.begin(connection, player)


async def _stored_days(connection: Connection, wins: Sequence[Win]) -> dict[tuple[str, date], Stored]:
    rows = await connection.fetch(_STORED, [win.player for win in wins], [win.day for win in wins])
    return {(player, day): Stored(route, xp) for player, day, route, xp in rows}
