"""How long ago each scheduled job last finished."""

from critical_path.server.core.jobs import last_finished
from critical_path.server.services import Services


async def job_ages(services: Services) -> dict[str, float]:
    now, finished = services.clock.now(), await last_finished(services.postgres)
    return {name: max(0, (now - at).total_seconds()) for name, at in sorted(finished.items())}
