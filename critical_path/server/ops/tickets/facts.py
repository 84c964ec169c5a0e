"""All that the answers are worked out from, and the way in which they write a player's times."""

from dataclasses import dataclass
from datetime import date, datetime

from asyncpg import Record

from critical_path.server.days import DAY, DEFAULT_ZONE, Calendar, start_in, zone_info
from critical_path.server.reminders.preferences import ReminderState
from critical_path.server.results.history import History


@dataclass(frozen=True)
class Facts:
    calendar: Calendar
    own_zone: str | None  # Under UTC days it is not the calendar's.
    history: History  # As it would be with the flag on.
    starts: dict[date, datetime]
    completions: dict[date, Record]
    unconfirmed_wins: dict[date, datetime]  # Wins that a device reported, whose days have no completion.
    chosen_theme: str
    has_full_product: bool
    is_held_out: bool
    reminder: ReminderState | None
    host_reminds: bool  # The host keeps this player's schedule itself.
    host_delivers: bool  # The game keeps the schedule, and the host sends the message.

    @property
    def zone(self) -> str:
        """The zone in which times are written. A reminder's zone stands in until the player's own is known."""
        return self.own_zone or (self.reminder.schedule.time_zone if self.reminder else DEFAULT_ZONE)

    def when(self, moment: datetime) -> str:
        """Such as "Mon May 10 at 21:30"."""
        local = moment.astimezone(zone_info(self.zone))
        return f"{self.day(local.date())} at {local:%H:%M}"

    def day(self, day: date) -> str:
        year = "" if day.year == self.calendar.today.year else f", {day.year}"
        return f"{day:%a %b} {day.day}{year}"

    def hours_of(self, day: date) -> str | None:
        """Says when the game's day ran, unless that was simply from midnight to midnight for the player."""
        begins, ends = start_in(self.calendar.zone, day), start_in(self.calendar.zone, day + DAY)
        if begins == start_in(self.zone, day):
            return None
        return (
            f"The game's days change at midnight UTC, so for them the board of {self.day(day)} "
            f"is the one from {self.when(begins)} to {self.when(ends)}."
        )


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
