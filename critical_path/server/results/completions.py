"""Daily wins. The key (player, day) is the true lock: the first to reach Postgres stands."""

from collections.abc import AsyncIterator, Sequence
from datetime import date

from asyncpg import Record

from critical_path.engine import Attempt
from critical_path.engine.events import unpack_log
from critical_path.server.clock import Clock
from critical_path.server.flags import FULL_PRODUCT, Flags
from critical_path.server.results.history import History, read_history
from critical_path.server.results.score import score_of
from critical_path.server.results.themes import chosen_theme
from critical_path.server.stores.postgres import Connection, Postgres, as_json
from critical_path.server.telemetry.metrics import Metrics

IS_SOLVED = "EXISTS (SELECT FROM completions WHERE player = $1 AND day = $2 AND NOT early)"

_RECORD = """
INSERT INTO completions AS kept
    (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
ON CONFLICT (player, day) DO UPDATE
SET (size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log, imported_ms, early)
    = ($3, $4, $5, $6, $7, $8, $9, $10, $11, $12, NULL, false)
WHERE kept.route IN ('restore', 'import') OR kept.early AND kept.day <= ($5 AT TIME ZONE 'UTC')::date
RETURNING true
"""
_SOLVES = """
SELECT day, size, elapsed_ms, hints, reworks, stars FROM completions
WHERE player = $1 AND elapsed_ms IS NOT NULL AND NOT (early AND day = $2) ORDER BY day
"""
_EXPORT = """
SELECT day, size, route, completed_at, coalesce(elapsed_ms, imported_ms) AS elapsed_ms, moves, hints, reworks, stars,
       ranked, digest, log
FROM completions WHERE player = $1 AND day > $2 ORDER BY day LIMIT 20
"""


class Completions:
    def __init__(self, postgres: Postgres, clock: Clock, flags: Flags, metrics: Metrics) -> None:
        self._postgres = postgres
        self._clock = clock
        self._flags = flags
        self._counter = metrics.completions

    async def record(self, player: str, day: date, attempt: Attempt, route: str) -> None:
        """Does nothing when the day has a completion already, unless that one is restored, imported or early."""
        row = (player, day, attempt.dealt.width, route, self._clock.now(), *score_of(attempt), bytes(attempt.log))
        if await self._postgres.fetchval(_RECORD, *row):
            self._counter.labels(route).inc()

    async def exists(self, player: str, day: date) -> bool:
        return bool(await self._postgres.fetchval(f"SELECT {IS_SOLVED}", player, day))

    async def history(self, player: str, since: date = date.max, also: str = "") -> History:
        is_on = self._flags.is_on(FULL_PRODUCT, player)
        return await read_history(self._postgres, self._clock, player, full_product=is_on, since=since, also=also)

    async def solves(self, player: str) -> list[Record]:
        """Every day that has a time, oldest first."""
        return await self._postgres.fetch(_SOLVES, player, self._clock.today())


async def solved_among(connection: Connection, players: Sequence[str], day: date) -> set[str]:
    sql = "SELECT player FROM completions WHERE player = ANY ($1) AND day = $2 AND NOT early"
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
