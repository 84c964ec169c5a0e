"""The scheduled work of operations."""

from functools import partial

from critical_path.server.jobs import Job
from critical_path.server.ops import alerts
from critical_path.server.ops.purge import purge
from critical_path.server.services import Services


def jobs(services: Services) -> list[Job]:
    return [Job("alerts", 60, partial(alerts.check, services)), Job("purge", 3600, partial(purge, services))]
