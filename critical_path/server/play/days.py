"""When a day can be played, and for how long its receipt is good."""

from datetime import date, datetime, timedelta

from critical_path.server.clock import end_of

GRACE = timedelta(hours=2)
RECEIPT_WINDOW = timedelta(days=30)


def playable_until(day: date) -> datetime:
    return end_of(day) + GRACE


def accepted_until(day: date) -> datetime:
    return end_of(day) + RECEIPT_WINDOW


def playable(now: datetime) -> list[date]:
    """Today, then yesterday while its attempts may still be finished."""
    return [day for day in (now.date(), now.date() - timedelta(days=1)) if now < playable_until(day)]


def accepted(now: datetime) -> list[date]:
    """Every day whose win would still count."""
    return [now.date() - timedelta(days=back) for back in range(RECEIPT_WINDOW.days + 1)]
