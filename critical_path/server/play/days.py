"""When a day can be played, and for how long its receipt is good."""

from datetime import date, datetime, timedelta

from critical_path.server.clock import end_of

GRACE = timedelta(hours=2)
RECEIPT_WINDOW = timedelta(days=30)
WIN_KEPT = RECEIPT_WINDOW + timedelta(days=2)  # How long a win that is not yet in Postgres stays in Redis.
LONGEST_KEPT = WIN_KEPT + timedelta(days=2)  # This long after its day begins, an attempt has left Redis.


def playable_until(day: date) -> datetime:
    return end_of(day) + GRACE


def accepted_until(day: date) -> datetime:
    return end_of(day) + RECEIPT_WINDOW


def playable(now: datetime) -> list[date]:
    """Today, then yesterday while its attempts may still be finished."""
    return [day for day in (now.date(), now.date() - timedelta(days=1)) if now < playable_until(day)]


def back_from(day: date, span: timedelta) -> list[date]:
    """This day and those in the span before it, newest first."""
    return [day - timedelta(days=back) for back in range(span.days + 1)]
