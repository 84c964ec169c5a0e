"""The job that sends reminders."""

from functools import partial

from critical_path.server.core.jobs import Job
from critical_path.server.reminders import endpoints, vapid
from critical_path.server.reminders.delivery import send_due
from critical_path.server.services import Services


def jobs(services: Services) -> list[Job]:
    """Every process calls this as it starts, so the push settings are checked here."""
    endpoints.check_hosts(services.settings)
    vapid.check_settings(services.settings)
    return [Job("reminders", 5, partial(send_due, services))]
