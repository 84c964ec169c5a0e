"""Sentry."""

from critical_path.server.settings import Settings


def start_sentry(settings: Settings) -> None:
    pass
