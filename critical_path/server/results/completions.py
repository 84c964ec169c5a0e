"""Recording a daily win. The key (player, day) is the true lock: the first to reach Postgres stands."""

from datetime import date

from critical_path.engine import Attempt
from critical_path.server.results.score import score_of
from critical_path.server.services import Services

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


async def record(services: Services, player: str, day: date, attempt: Attempt, route: str) -> None:
    """Does nothing when the day has a completion already, unless that one is only a restored day."""
    row = (player, day, attempt.dealt.width, route, services.clock.now(), *score_of(attempt), bytes(attempt.log))
    if await services.postgres.fetchval(_RECORD, *row):
        services.metrics.completions.labels(route).inc()


async def is_complete(services: Services, player: str, day: date) -> bool:
    return bool(
        await services.postgres.fetchval("SELECT 1 FROM completions WHERE player = $1 AND day = $2", player, day)
    )
