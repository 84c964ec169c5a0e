"""A player's daily completions, as the rest of the server records and reads them."""

from collections.abc import AsyncIterator, Collection, Sequence
from datetime import date

from critical_path.engine import Attempt
from critical_path.engine.events import unpack_log
from critical_path.protocol.outbound import Result
from critical_path.server.accounts.calendars import calendar_of
from critical_path.server.days import Calendar, Days
from critical_path.server.errors import SignInNeededError
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.results.history import History, read_history
from critical_path.server.results.recording import Route, Win, record_erased_days, record_wins
from critical_path.server.results.score import score_of
from critical_path.server.results.themes import chosen_theme
from critical_path.server.stores.postgres import Connection, Postgres, as_json
from critical_path.server.telemetry.metrics import Metrics

_COUNT_STORED = """
SELECT count((SELECT 1 FROM completions WHERE player = asked.player AND day = asked.day))
FROM unnest($1::text[], $2::date[]) AS asked (player, day)
"""
_EXPORT = """
SELECT day, size, route, completed_at, coalesce(elapsed_ms, imported_ms) AS elapsed_ms, moves, hints, reworks, stars,
       ranked, digest, (SELECT log FROM raw_logs WHERE player = $1 AND day = completions.day)
FROM completions WHERE player = $1 AND day > $2 ORDER BY day LIMIT 20
"""


class Completions:
    """It hides XP from a player for whom the flag is off. What is stored never depends on the flag."""

    def __init__(self, postgres: Postgres, days: Days, flags: Flags, metrics: Metrics) -> None:
        self._postgres = postgres
        self._days = days
        self._flags = flags
        self._counter = metrics.completions

    async def record(self, player: str, day: date, attempt: Attempt, route: Route) -> tuple[Result, bytes | None]:
        """Gives the Result that stands, and the digest of its log. They are an earlier win's if the day had one."""
        score = score_of(attempt)
        win = Win(player, day, attempt.dealt.width, route, *score, log=bytes(attempt.log))
        async with self._postgres.transaction() as connection:
            recorded = await record_wins(connection, [win], self._days)
        if recorded.new:
            self._counter.labels(route).inc()
            (result,) = recorded.results
            return result if self._flags.is_on(FULL_PRODUCT, player) else {**result, "xp": None}, score.digest
        history = await self.history(player, since=day)
        if day not in history.by_day:  # The player was erased just now.
            raise SignInNeededError
        return history.result(day), history.by_day[day].digest

    async def keep_played(self, player: str, days: Collection[date]) -> None:
        """For a host's user who comes back after an erasure: the days that they had won stay closed."""
        async with self._postgres.transaction() as connection:
            await record_erased_days(connection, player, days, self._days.clock.now())

    async def history(self, player: str, calendar: Calendar | None = None, since: date = date.max) -> History:
        """A caller that has already read the player's calendar passes it, to save a query."""
        calendar = calendar or await calendar_of(self._postgres, self._days, player)
        is_on = self._flags.is_on(FULL_PRODUCT, player)
        return await read_history(self._postgres, player, calendar, since=since, full_product=is_on)


async def log_of(postgres: Postgres, player: str, day: date) -> bytes | None:
    sql = "SELECT log FROM raw_logs WHERE player = $1 AND day = $2"
    log: bytes | None = await postgres.fetchval(sql, player, day)
    return log


async def count_stored(connection: Connection, days: Sequence[tuple[str, date]]) -> int:
    """How many of these players' days have a completion."""
    count: int = await connection.fetchval(_COUNT_STORED, [player for player, _ in days], [day for _, day in days])
    return count


async def days_completed(connection: Connection, player: str, since: date) -> list[date]:
    sql = "SELECT day FROM completions WHERE player = $1 AND day >= $2"
    return [row["day"] for row in await connection.fetch(sql, player, since)]


async def solved_among(connection: Connection, players: Sequence[str], day: date) -> set[str]:
    sql = "SELECT player FROM completions WHERE player = ANY ($1) AND day = $2"
    return {row["player"] for row in await connection.fetch(sql, players, day)}


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    return {"completions": _exported(postgres, player), "theme": await chosen_theme(postgres, player)}


async def _exported(postgres: Postgres, player: str) -> AsyncIterator[list[dict[str, object]]]:
    """One at a time, since a log is many times larger once it is unpacked."""
    after = date.min
    while rows := await postgres.fetch(_EXPORT, player, after):
        after = rows[-1]["day"]
        for row in rows:
            yield [as_json([row])[0] | {"log": row["log"] and list(unpack_log(row["log"]))}]
