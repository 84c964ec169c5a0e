"""Works out when a player's reminder is due. It reads no clock: every moment is passed in, in UTC."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from critical_path.server.days import DAY, zone_info

MAX_DELAY = timedelta(hours=2)  # A reminder that is later than this is not sent.


@dataclass(frozen=True)
class Schedule:
    local_time: time = time(9)
    time_zone: str = "UTC"
    quiet_from: time | None = None
    quiet_until: time | None = None

    def next_due(self, earliest: datetime, last_sent_at: datetime | None) -> datetime:
        """The first reminder from `earliest` on, on a later local day than the last one."""
        day = self._local(earliest).date() - DAY
        used = self._local(last_sent_at).date() if last_sent_at else date.min
        while (due := self._due_on(day)) < earliest or self._local(due).date() <= used:
            day += DAY
        return due

    def show_by(self, due: datetime) -> datetime:
        """The last moment at which a reminder may be shown: the end of its local day, or the start of quiet hours."""
        day = self._local(due).date()
        ends = [self._moment(day + DAY, time(0))]
        if self.quiet_from is not None:
            ends += [self._moment(day, self.quiet_from, fold) for fold in (0, 1)]
        return min(end for end in ends if end > due)

    def _due_on(self, day: date) -> datetime:
        due = self._moment(day, self._outside_quiet(self.local_time))
        # A time that the clocks skip comes an hour later, which may be in the quiet hours.
        shown = self._local(due)
        if (allowed := self._outside_quiet(shown.time())) == shown.time():
            return due
        ends_on = shown.date() + DAY if allowed < shown.time() else shown.date()
        return self._moment(ends_on, allowed)

    def _outside_quiet(self, at: time) -> time:
        start, end = self.quiet_from, self.quiet_until
        if start is None or end is None:
            return at
        spans_midnight = end < start
        is_quiet = (at >= start or at < end) if spans_midnight else start <= at < end
        return end if is_quiet else at

    def _moment(self, day: date, at: time, fold: int = 0) -> datetime:
        return datetime.combine(day, at.replace(fold=fold), zone_info(self.time_zone)).astimezone(UTC)

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(zone_info(self.time_zone))
