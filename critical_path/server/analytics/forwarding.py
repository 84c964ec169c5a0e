"""Forwards kept events to PostHog. Postgres is the queue, so an outage of either delays events and loses none."""

import asyncio
import json
import logging
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from asyncpg import Record
from posthog import AsyncPosthog
from posthog.capture_send import CaptureError

from critical_path.server.accounts.host_players import subs_of
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_BATCH = 200
_ANSWER_WITHIN_S = 5  # Short, because a node that is stopping waits for the request.
_TRY_AGAIN_AFTER = timedelta(minutes=1)

# The claim is a lease, so no connection is held while PostHog answers, and a crash only lets it run out.
_CLAIM = """
UPDATE analytics_events SET forward_after = $2 WHERE id = ANY(ARRAY(
    SELECT id FROM analytics_events WHERE forward_after <= $1 ORDER BY forward_after LIMIT $3 FOR UPDATE SKIP LOCKED
))
RETURNING id, player, name, happened_at, properties
"""


async def forward(postgres: Postgres, clock: Clock, settings: Settings) -> None:
    """Sends until nothing is due, or until PostHog takes none of a batch."""
    while True:
        now = clock.now()
        events = await postgres.fetch(_CLAIM, now, now + _TRY_AGAIN_AFTER, _BATCH)
        if not events:
            return
        subs = await subs_of(postgres, [event["player"] for event in events]) if settings.posthog_id == "sub" else {}
        settled = await _send(settings, events, subs)
        await postgres.execute("UPDATE analytics_events SET forward_after = NULL WHERE id = ANY($1)", settled)
        if len(events) < _BATCH or not settled:
            return


async def _send(settings: Settings, events: Sequence[Record], subs: Mapping[str, str]) -> list[str]:
    """Gives the IDs that need no other try: those that PostHog took, and those that it dropped for good."""
    unsettled: set[str] = set()

    def on_error(error: Exception, batch: list[dict[str, Any]]) -> None:
        failed = {event["uuid"] for event in batch}
        if isinstance(error, CaptureError) and error.event_results:
            failed = set(error.retry_exhausted)
        unsettled.update(failed)
        cause = {"status": getattr(error, "status", None), "to_retry": len(failed)}
        _log.warning("PostHog did not take every event", extra=cause)

    client = AsyncPosthog(
        settings.posthog_key,
        settings.posthog_host,
        on_error=on_error,
        flush_at=len(events),
        max_retries=0,
        timeout=_ANSWER_WITHIN_S,
    )
    queued = []
    async with client:
        for event_id, player, name, happened_at, properties in events:
            who, fields = subs.get(player, player), json.loads(properties)
            if client.capture(name, distinct_id=who, uuid=str(event_id), timestamp=happened_at, properties=fields):
                queued.append(str(event_id))
            await asyncio.sleep(0)  # Live games share this event loop.
    return [event_id for event_id in queued if event_id not in unsettled]
