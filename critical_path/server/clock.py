"""The clock that every rule reads, and a few helpers for days.

Nodes' own clocks differ and sometimes jump, so a running game takes its time from Postgres, which all nodes share.
Features are handed a `Clock` and never ask the machine for the date. Tests hand them one that they move by hand.
"""

import re
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta

from critical_path.server.errors import StoreDownError

DAY_PATTERN = r"^2\d{3}-\d\d-\d\d$"


class Clock:
    """This machine's own clock. The other clocks change where `time` comes from."""

    is_set = True

    def time(self) -> float:
        return time.time()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)

    def today(self) -> date:
        """The date in UTC. It is not a player's day, which days.py gives."""
        return self.now().date()

    async def sync(self) -> None:
        """Checks the clock against the one that it follows, if there is one."""


class DatabaseClock(Clock):
    """Postgres's time, kept as an offset over the monotonic clock.

    Reading it costs no query, it runs on through an outage, and a jump of the machine's clock does not move it.
    Until Postgres has answered once the time is unknown, and asking for it raises StoreDownError.
    """

    def __init__(self, ask_postgres: Callable[[], Awaitable[datetime]]) -> None:
        self._ask_postgres = ask_postgres
        self._offset = 0.0
        self.is_set = False

    def time(self) -> float:
        if not self.is_set:
            raise StoreDownError("Postgres")
        return time.monotonic() + self._offset

    async def sync(self) -> None:
        asked_at = time.monotonic()
        reading = (await self._ask_postgres()).timestamp()
        answered_at = time.monotonic()
        # Postgres read its clock at some moment between the question and the answer, which bounds the offset.
        # Moving only as far as those bounds require means that a slow answer cannot spoil a good offset.
        estimate = self._offset if self.is_set else time.time() - answered_at
        self._offset = min(max(estimate, reading - answered_at), reading - asked_at)
        self.is_set = True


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
