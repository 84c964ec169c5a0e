"""The one clock that every rule reads. Tests pass in their own."""

import re
import time
from datetime import UTC, date, datetime, timedelta

DAY_PATTERN = r"^2\d{3}-\d\d-\d\d$"
SKEW = timedelta(minutes=10)  # How far apart two working nodes' clocks may be.


class Clock:
    def time(self) -> float:
        return time.time()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)

    def today(self) -> date:
        return self.now().date()

    def database_time(self) -> datetime | None:
        """What to take as Postgres's time. None is its own clock; a test that moves this one moves that too."""
        return None


class SteadyClock(Clock):
    """For measuring spans. It never jumps, and its dates mean nothing."""

    def time(self) -> float:
        return time.monotonic()


def start_of(day: date) -> datetime:
    return datetime(day.year, day.month, day.day, tzinfo=UTC)


def end_of(day: date) -> datetime:
    return start_of(day) + timedelta(days=1)


def read_day(text: str) -> date | None:
    """The date that the text spells as 2027-05-15, if it does."""
    try:
        return date.fromisoformat(text) if re.fullmatch(DAY_PATTERN, text) else None
    except ValueError:
        return None
