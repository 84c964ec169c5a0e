"""A player's analytics events, for their export."""

import json

from critical_path.server.core.postgres import as_json
from critical_path.server.services import Services

_EVENTS = """
SELECT id::text, name, happened_at, properties FROM analytics_events WHERE player = $1 ORDER BY happened_at, name
"""


async def export(services: Services, player: str) -> dict[str, object]:
    """`analytics_wins` holds nothing that these events do not."""
    events = as_json(await services.postgres.fetch(_EVENTS, player))
    return {"analytics_events": [event | {"properties": json.loads(str(event["properties"]))} for event in events]}
