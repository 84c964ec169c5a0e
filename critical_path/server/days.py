"""Which day it is for a player, and whether a date has opened or is over everywhere.

Under local days a player's day is the date in their own time zone. UTC days are the same code, with everyone in the
zone UTC. Nothing here does any I/O: accounts/calendars.py reads and saves a player's zone.
"""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, Protocol, Self
from zoneinfo import ZoneInfo

from critical_path.server.clock import Clock

DAY = timedelta(days=1)
GRACE = timedelta(hours=2)  # A game that has been begun can be played for this long after its day ends.
RECEIPT_WINDOW = timedelta(days=30)
WIN_KEPT = RECEIPT_WINDOW + timedelta(days=2)  # How long a win that is not yet in Postgres stays in Redis.

DEFAULT_ZONE = "UTC"
# The first and the last zone in which a date begins: UTC+14 and UTC-12. IANA writes these with the sign reversed.
_EARTH = ("Etc/GMT-14", "Etc/GMT+12")

zone_info = cache(ZoneInfo)  # The library keeps only 8, and would read the others from disk again and again.


@cache
def zone_names() -> frozenset[str]:
    """Every IANA time zone, including the old names that browsers still send."""
    return frozenset(files("tzdata").joinpath("zones").read_text().split())


def date_in(zone: str, moment: datetime) -> date:
    return moment.astimezone(zone_info(zone)).date()


def start_in(zone: str, day: date) -> datetime:
    return datetime.combine(day, time(0), zone_info(zone)).astimezone(UTC)


@dataclass(frozen=True, slots=True)
class Calendar:
    """One player's days, as they stand at the moment `now`.

    A change of zone can move the date forward past a day. The player's days before `skipped_to` then last until they
    end in `left_zone`.
    """

    now: datetime
    zone: str = DEFAULT_ZONE  # The zone in which the player's days are counted.
    left_zone: str | None = None
    skipped_to: date | None = None
    is_saved: bool = True  # False if Postgres still has them in another zone.

    @property
    def today(self) -> date:
        return date_in(self.zone, self.now)

    @property
    def first_open_day(self) -> date:
        """The earliest day that has not ended for the player. It is today, unless they have skipped a day."""
        if self.left_zone and self.skipped_to and (there := date_in(self.left_zone, self.now)) < self.skipped_to:
            return min(there, self.today)
        return self.today

    @property
    def next_day_at(self) -> datetime:
        return start_in(self.zone, self.today + DAY)

    def end_of(self, day: date) -> datetime:
        end = start_in(self.zone, day + DAY)
        if self.left_zone and self.skipped_to and day < self.skipped_to:
            return max(end, start_in(self.left_zone, day + DAY))
        return end

    def moved_to(self, zone: str) -> Self:
        moved = replace(self, zone=zone, is_saved=zone == self.zone)
        if moved.today <= self.today:
            return moved
        if self.first_open_day < self.today:  # A day is still open from an earlier move, and must stay so.
            return replace(moved, skipped_to=moved.today)
        return replace(moved, left_zone=self.zone, skipped_to=moved.today)


class _Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...


class Days:
    """The operator's choice of days, `CRITICAL_PATH_DAY`, and the answers that follow from it."""

    def __init__(self, clock: Clock, setting: str = "utc") -> None:
        self.clock = clock
        self._is_local = setting == "local"
        self._first_zone, self._last_zone = _EARTH if self._is_local else (DEFAULT_ZONE, DEFAULT_ZONE)

    def zone_for(self, time_zone: str | None) -> str:
        """The zone in which days are counted for a player whose own is `time_zone`."""
        return time_zone if self._is_local and time_zone else DEFAULT_ZONE

    def calendar(self, row: _Row) -> Calendar:
        """The calendar in a row of `players`, which has `time_zone`, `day_zone`, `left_zone` and `skipped_to`.

        If the setting has changed since the row was saved, that counts as a change of zone which happens now.
        """
        saved = Calendar(self.clock.now(), row["day_zone"], row["left_zone"], row["skipped_to"])
        return saved.moved_to(self.zone_for(row["time_zone"]))

    def newest(self) -> date:
        """The latest date that has opened anywhere."""
        return date_in(self._first_zone, self.clock.now())

    def oldest(self) -> date:
        """The earliest date that is not yet over everywhere. Every date before it is finished."""
        return date_in(self._last_zone, self.clock.now())

    def opens_at(self, day: date) -> datetime:
        """When the date opens in the first zone."""
        return start_in(self._first_zone, day)

    def over_at(self, day: date) -> datetime:
        """When the date ends in the last zone."""
        return start_in(self._last_zone, day + DAY)

    def playable(self, at: datetime | None = None) -> list[date]:
        """Every date on which someone may be playing now, or at another moment, oldest first."""
        at = at or self.clock.now()
        return dates(date_in(self._last_zone, at - GRACE), date_in(self._first_zone, at))


def dates(first: date, last: date) -> list[date]:
    """From the first to the last, both included."""
    return [first + timedelta(days=ahead) for ahead in range((last - first).days + 1)]
