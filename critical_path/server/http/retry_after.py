"""Reads the `Retry-After` header of another service's answer."""

from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime


def wait_asked(header: str, now: datetime, longest: timedelta) -> timedelta:
    """The header gives seconds or a date. One that is missing or cannot be read asks for no wait."""
    try:
        if header.isdigit():
            seconds = float(header)
        else:
            until = parsedate_to_datetime(header)
            seconds = (until.replace(tzinfo=until.tzinfo or UTC) - now).total_seconds()
    except (ValueError, OverflowError):
        seconds = 0
    return timedelta(seconds=min(max(seconds, 0), longest.total_seconds()))
