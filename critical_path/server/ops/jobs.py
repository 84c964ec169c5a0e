"""Jobs."""

from critical_path.server.jobs import Job
from critical_path.server.services import Services


def jobs(services: Services) -> list[Job]:
    return []
