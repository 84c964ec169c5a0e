"""A player's reminder and devices, for their export."""

from critical_path.server.core.postgres import as_json
from critical_path.server.reminders import preferences
from critical_path.server.services import Services


async def export(services: Services, player: str) -> dict[str, object]:
    """A subscription's keys stay out, as the other secrets do."""
    last = await services.postgres.fetch("SELECT last_sent_at FROM reminders WHERE player = $1", player)
    devices = await services.postgres.fetch(
        "SELECT endpoint, added_at FROM push_devices WHERE player = $1 ORDER BY added_at", player
    )
    reminder = await preferences.load(services, player) | as_json(last)[0] if last else None
    return {"reminder": reminder, "push_devices": as_json(devices)}
