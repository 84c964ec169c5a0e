"""The scheduled work of operations."""

from collections import Counter
from functools import partial

from critical_path.server.core.jobs import Job
from critical_path.server.ops import alerts
from critical_path.server.ops.purge import purge
from critical_path.server.ops.push_counts import share_push_counts
from critical_path.server.services import Services


def jobs(services: Services) -> list[Job]:
    return [
        Job("alerts", 60, partial(alerts.check, services)),
        Job("purge", 3600, partial(purge, services)),
        Job("push_counts", 2, partial(share_push_counts, services, Counter()), on_every_node=True),
    ]
