"""`/api/ops/webhook`: whether the host's webhook is getting its events, and the way to resume it."""

import logging
from datetime import datetime
from typing import TypedDict

from starlette.routing import BaseRoute

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.feed.webhook_queue import backlog
from critical_path.server.feed.webhook_receiver import Receiver, State
from critical_path.server.http.api import api
from critical_path.server.ops.roles import Operator, operators
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)


class WebhookStatus(TypedDict):
    state: State
    backlog: int
    oldest_s: float
    failure: str | None
    failed_at: datetime | None
    paused_until: datetime | None


class Webhook(TypedDict):
    webhook: WebhookStatus | None


async def status_of(postgres: Postgres, clock: Clock, settings: Settings) -> WebhookStatus:
    status = await Receiver(postgres, clock, settings.webhook_url).status()
    events, oldest_s = await backlog(postgres, clock)
    return {
        # The event that failed last may have been erased since.
        "state": "sending" if status.state == "failing" and not events else status.state,
        "backlog": events,
        "oldest_s": oldest_s,
        "failure": status.failure,
        "failed_at": status.failed_at,
        "paused_until": status.paused_until,
    }


def routes(postgres: Postgres, clock: Clock, settings: Settings) -> list[BaseRoute]:
    async def read() -> Webhook:
        """The webhook's backlog, and why sending has stopped if it has. `webhook` is null while none is set."""
        return {"webhook": await status_of(postgres, clock, settings) if settings.webhook_url else None}

    async def resume(operator: Operator) -> Webhook:
        """Ends the webhook's stop or pause, and sends every undelivered event again without its wait."""
        if not settings.webhook_url:
            raise RefusalError(409, "no_webhook", "CRITICAL_PATH_WEBHOOK_URL is not set.")
        await Receiver(postgres, clock, settings.webhook_url).resume()
        _log.info("An operator resumed the webhook", extra={"actor": operator.name})
        return await read()

    return [
        *api(operators(settings.ops_tokens, "support"), {"GET /api/ops/webhook": read}),
        *api(operators(settings.ops_tokens, "admin"), {"POST /api/ops/webhook/resume": resume}),
    ]
