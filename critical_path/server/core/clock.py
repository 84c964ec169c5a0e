"""The one clock that every rule reads. Tests pass in their own."""

import re
import time
from datetime import UTC, date, datetime, timedelta

DAY_PATTERN = r"^2\d{3}-\d\d-\d\d$"


class Clock:
    def time(self) -> float:
        return time.time()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)

    def today(self) -> date:
        return self.now().date()

    def of_database(self, reading: datetime) -> datetime:
        """Postgres's time, given what its clock reads. A test that moves this clock moves that one too."""
        return reading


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
