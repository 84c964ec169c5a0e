"""The three alerts. Each is raised once an incident, whatever the number of workers."""

import logging
from datetime import timedelta

import sentry_sdk

from critical_path.server.analytics.wins import recent_wins, waiting_wins
from critical_path.server.core.postgres import as_json
from critical_path.server.services import Services

_log = logging.getLogger(__name__)

_MOST_FALLBACKS = 5
_SLOWEST_VERDICT_MS = 300
_FEWEST_VERDICTS = 20  # Below this, the 95th percentile is just the slowest device.
_OVER_AFTER = timedelta(hours=1)  # A figure that hovers at its limit is one incident, not many.


async def _fallback_pool(services: Services) -> str | None:
    uses = await services.boards.fallback_uses(services.clock.now() - timedelta(hours=24))
    return f"The fallback pool was used {uses} times in 24 hours." if uses > _MOST_FALLBACKS else None


async def _slow_verdict(services: Services) -> str | None:
    recent = await recent_wins(services)
    if recent.wins < _FEWEST_VERDICTS or (recent.verdict_p95_ms or 0) <= _SLOWEST_VERDICT_MS:
        return None
    return f"The verdict's p95 is {recent.verdict_p95_ms} ms over the last {recent.wins} wins."


async def _unconfirmed_wins(services: Services) -> str | None:
    overdue = sum(win.overdue for win in await waiting_wins(services))
    return f"Wins waiting more than 24 hours to be confirmed: {overdue}." if overdue else None


ALERTS = {"fallback_pool": _fallback_pool, "slow_verdict": _slow_verdict, "unconfirmed_wins": _unconfirmed_wins}


async def check(services: Services) -> None:
    now = services.clock.now()
    for alert, trouble in ALERTS.items():
        if (message := await trouble(services)) is None:
            over = "DELETE FROM incidents WHERE alert = $1 AND seen_at <= $2"
            await services.postgres.execute(over, alert, now - _OVER_AFTER)
        elif await services.postgres.fetchval(
            "INSERT INTO incidents VALUES ($1, $2, $3, $3) ON CONFLICT DO NOTHING RETURNING true", alert, message, now
        ):
            _log.warning(message, extra={"alert": alert})
            # A fingerprint of its own makes each incident a new issue, which is what Sentry notifies people of.
            sentry_sdk.capture_message(message, "error", tags={"alert": alert}, fingerprint=[alert, now.isoformat()])
        else:
            going_on = "UPDATE incidents SET message = $2, seen_at = $3 WHERE alert = $1"
            await services.postgres.execute(going_on, alert, message, now)


async def open_incidents(services: Services) -> list[dict[str, object]]:
    return as_json(await services.postgres.fetch("SELECT alert, message, opened_at FROM incidents ORDER BY opened_at"))
