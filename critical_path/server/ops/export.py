"""What operators have done to a player's days, for their export."""

from critical_path.server.ops import actions
from critical_path.server.services import Services

_SHOWN = ("kind", "day", "reason", "done_at", "undo_reason", "undone_at")


async def export(services: Services, player: str) -> dict[str, object]:
    done = reversed(await actions.latest(services, player))
    return {"operator_actions": [{key: action[key] for key in _SHOWN} for action in done]}
