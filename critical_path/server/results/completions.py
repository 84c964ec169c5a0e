"""Daily wins. The key (player, day) is the true lock: the first to reach Postgres stands."""

from collections.abc import Sequence
from datetime import date

from critical_path.engine import Attempt
from critical_path.engine.events import unpack_log
from critical_path.server.core.clock import Clock
from critical_path.server.core.flags import FULL_PRODUCT, Flags
from critical_path.server.core.metrics import Metrics
from critical_path.server.core.postgres import Connection, Postgres, as_json
from critical_path.server.results.history import Completion, History
from critical_path.server.results.score import score_of
from critical_path.server.results.themes import chosen_theme

_RECORD = """
INSERT INTO completions AS kept
    (player, day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
ON CONFLICT (player, day) DO UPDATE
SET (size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, digest, log)
    = ($3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
WHERE kept.route = 'restore'
RETURNING true
"""
_HISTORY = f"SELECT {', '.join(Completion._fields)} FROM completions WHERE player = $1 ORDER BY day"
_EXPORT = """
SELECT day, size, route, completed_at, elapsed_ms, moves, hints, reworks, stars, ranked, digest, log
FROM completions WHERE player = $1 ORDER BY day
"""


class Completions:
    def __init__(self, postgres: Postgres, clock: Clock, flags: Flags, metrics: Metrics) -> None:
        self._postgres = postgres
        self._clock = clock
        self._flags = flags
        self._counter = metrics.completions

    async def record(self, player: str, day: date, attempt: Attempt, route: str) -> None:
        """Does nothing when the day has a completion already, unless that one is only a restored day."""
        row = (player, day, attempt.dealt.width, route, self._clock.now(), *score_of(attempt), bytes(attempt.log))
        if await self._postgres.fetchval(_RECORD, *row):
            self._counter.labels(route).inc()

    async def exists(self, player: str, day: date) -> bool:
        sql = "SELECT true FROM completions WHERE player = $1 AND day = $2"
        return bool(await self._postgres.fetchval(sql, player, day))

    async def history(self, player: str) -> History:
        completions = [Completion(*row) for row in await self._postgres.fetch(_HISTORY, player)]
        return History(self._postgres, self._clock, completions, full_product=self._flags.is_on(FULL_PRODUCT, player))


async def solved_among(connection: Connection, players: Sequence[str], day: date) -> set[str]:
    rows = await connection.fetch("SELECT player FROM completions WHERE player = ANY ($1) AND day = $2", players, day)
    return {row["player"] for row in rows}


async def export(postgres: Postgres, player: str) -> dict[str, object]:
    rows = await postgres.fetch(_EXPORT, player)
    completions = [
        plain | {"log": row["log"] and list(unpack_log(row["log"]))}
        for row, plain in zip(rows, as_json(rows), strict=True)
    ]
    return {"completions": completions, "theme": await chosen_theme(postgres, player)}
