"""The scheduled work of analytics."""

from functools import partial

from critical_path.server.analytics.completed import announce
from critical_path.server.core.jobs import Job
from critical_path.server.services import Services


def jobs(services: Services) -> list[Job]:
    scheduled = [Job("announce", 5, partial(announce, services))]
    if services.settings.posthog_key:
        from critical_path.server.analytics.forwarding import forward  # A large library, loaded only where it is used.

        scheduled.append(Job("posthog", 10, partial(forward, services)))
    return scheduled
