"""The route by which a device names the player's time zone."""

from typing import TypedDict

from msgspec import Struct
from starlette.routing import BaseRoute

from critical_path.server.accounts.calendars import save_zone
from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.days import Days, zone_names
from critical_path.server.http.api import api
from critical_path.server.stores.postgres import Postgres


class ZoneChoice(Struct):
    time_zone: str

    def __post_init__(self) -> None:
        if self.time_zone not in zone_names():
            raise ValueError("time_zone must be the name of a time zone, such as Europe/Paris.")


class SavedZone(TypedDict):
    time_zone: str


def routes(postgres: Postgres, days: Days, sessions: Sessions) -> list[BaseRoute]:
    async def set_time_zone(player: Player, body: ZoneChoice) -> SavedZone:
        """Sets the player's time zone, by its IANA name. Under local days their day follows it at once."""
        await save_zone(postgres, days, player.id, body.time_zone)
        return {"time_zone": body.time_zone}

    return api(sessions.access, {"PUT /api/me/time-zone": set_time_zone})
