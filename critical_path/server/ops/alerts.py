"""The three alerts. Each is raised once an incident, whatever the number of processes."""

import logging
from datetime import timedelta
from typing import TypedDict, cast

import sentry_sdk

from critical_path.server.analytics.wins import recent_wins, waiting_wins
from critical_path.server.clock import Clock
from critical_path.server.play.boards import fallback_uses
from critical_path.server.stores.postgres import Postgres, as_json

_log = logging.getLogger(__name__)

_MOST_FALLBACKS = 5
_SLOWEST_VERDICT_MS = 300
_FEWEST_VERDICTS = 20  # Below this, the 95th percentile is just the slowest device.
_CLOSES_AFTER = timedelta(hours=1)  # A figure that hovers at its limit is one incident, not many.
_OPEN = "INSERT INTO incidents VALUES ($1, $2, $3, $3) ON CONFLICT DO NOTHING RETURNING true"
_CLOSE = "DELETE FROM incidents WHERE alert = $1 AND seen_at <= $2"
_STILL_OPEN = "UPDATE incidents SET message = $2, seen_at = $3 WHERE alert = $1"


class Incident(TypedDict):
    alert: str
    message: str
    opened_at: str


async def _fallback_pool(postgres: Postgres, clock: Clock) -> str | None:
    uses = await fallback_uses(postgres, clock.now() - timedelta(hours=24))
    return f"The fallback pool was used {uses} times in 24 hours." if uses > _MOST_FALLBACKS else None


async def _slow_verdict(postgres: Postgres, clock: Clock) -> str | None:
    recent = await recent_wins(postgres, clock)
    if recent.wins < _FEWEST_VERDICTS or (recent.verdict_p95_ms or 0) <= _SLOWEST_VERDICT_MS:
        return None
    return f"The verdict's p95 is {recent.verdict_p95_ms} ms over the last {recent.wins} wins."


async def _unconfirmed_wins(postgres: Postgres, clock: Clock) -> str | None:
    overdue = sum(win.overdue for win in await waiting_wins(postgres, clock))
    return f"Wins waiting more than 24 hours to be confirmed: {overdue}." if overdue else None


ALERTS = {"fallback_pool": _fallback_pool, "slow_verdict": _slow_verdict, "unconfirmed_wins": _unconfirmed_wins}


async def check(postgres: Postgres, clock: Clock) -> None:
    failures = []
    for alert, find_problem in ALERTS.items():
        try:
            await _record(postgres, clock, alert, await find_problem(postgres, clock))
        except Exception as error:  # One broken check must not silence the others.
            failures.append(error)
    if failures:
        raise failures[0]


async def _record(postgres: Postgres, clock: Clock, alert: str, problem: str | None) -> None:
    now = clock.now()
    if problem is None:
        await postgres.execute(_CLOSE, alert, now - _CLOSES_AFTER)
    elif await postgres.fetchval(_OPEN, alert, problem, now):
        _log.warning(problem, extra={"alert": alert})
        # A fingerprint of its own makes each incident a new issue, which is what Sentry notifies people of.
        sentry_sdk.capture_message(problem, "error", tags={"alert": alert}, fingerprint=[alert, now.isoformat()])
    else:
        await postgres.execute(_STILL_OPEN, alert, problem, now)


async def open_incidents(postgres: Postgres) -> list[Incident]:
    rows = await postgres.fetch("SELECT alert, message, opened_at FROM incidents ORDER BY opened_at")
    return cast(list[Incident], as_json(rows))
