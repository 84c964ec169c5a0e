"""When a reminder falls, in every kind of time zone."""

import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from critical_path.server.days import zone_names
from critical_path.server.reminders.schedule import Schedule


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def schedule(at, zone, *quiet):
    return Schedule(time.fromisoformat(at), zone, *map(time.fromisoformat, quiet))


def dues(schedule, start, count):
    found = [schedule.next_due(utc(start), None)]
    while len(found) < count:
        found.append(schedule.next_due(found[-1], found[-1]))
    return found


@pytest.mark.parametrize(
    ("chosen", "start", "expected"),
    [
        (("09:00", "America/New_York"), "2027-03-13", ["03-13 14:00", "03-14 13:00", "03-15 13:00"]),
        (("09:00", "America/New_York"), "2027-11-06", ["11-06 13:00", "11-07 14:00", "11-08 14:00"]),
        (("02:30", "America/New_York"), "2027-03-13", ["03-13 07:30", "03-14 07:30", "03-15 06:30"]),
        (("01:30", "America/New_York"), "2027-11-06", ["11-06 05:30", "11-07 05:30", "11-08 06:30"]),
        (("09:00", "Asia/Calcutta"), "2027-05-10", ["05-10 03:30", "05-11 03:30"]),
        (("09:00", "Asia/Kathmandu"), "2027-05-10", ["05-10 03:15", "05-11 03:15"]),
        (("09:00", "Australia/Lord_Howe"), "2027-10-01", ["10-01 22:30", "10-02 22:00"]),
        (("09:00", "Pacific/Kiritimati"), "2027-05-10", ["05-10 19:00", "05-11 19:00"]),
        (("23:00", "UTC", "22:00", "07:00"), "2027-05-10 12:00", ["05-11 07:00", "05-12 07:00"]),
        (("06:00", "UTC", "22:00", "07:00"), "2027-05-10 06:30", ["05-10 07:00", "05-11 07:00"]),
        (("13:00", "UTC", "13:00", "15:00"), "2027-05-10", ["05-10 15:00"]),
        (("15:00", "UTC", "13:00", "15:00"), "2027-05-10", ["05-10 15:00"]),
        (("09:00", "UTC", "22:00", "07:00"), "2027-05-10", ["05-10 09:00"]),
        (("02:30", "America/New_York", "03:00", "08:00"), "2027-03-14", ["03-14 12:00", "03-15 06:30"]),
    ],
)
def test_a_reminder_falls_at_its_local_time_or_at_the_end_of_quiet_hours(chosen, start, expected):
    assert dues(schedule(*chosen), start, len(expected)) == [utc(f"2027-{each}") for each in expected]


def test_through_a_year_in_any_zone_each_local_day_has_one_reminder():
    dice = random.Random(6)
    awkward = ["America/Santiago", "America/Havana", "Africa/Cairo", "Antarctica/Troll", "Pacific/Chatham"]
    for zone in awkward * 8 + dice.sample(sorted(zone_names()), 60):
        at, start, end = (time(dice.choice((0, 1, 2, 3, 9, 22)), dice.choice((0, 30))) for _ in range(3))
        chosen = Schedule(at, zone, *dice.choice([(), (start, time(7)), (time(21), end)]))
        found = dues(chosen, "2027-01-01", 365)
        days = [due.astimezone(ZoneInfo(zone)).date() for due in found]
        assert days == [days[0] + timedelta(days=n) for n in range(365)], chosen
        assert all(due < chosen.show_by(due) <= due + timedelta(hours=26) for due in found), chosen


def test_a_reminder_that_the_clocks_push_past_midnight_counts_for_the_next_day():
    days = [
        due.astimezone(ZoneInfo("America/Nuuk")).day
        for due in dues(schedule("23:30", "America/Nuuk"), "2027-03-26 12:00", 3)
    ]
    assert days == [26, 28, 29]


def test_a_reminder_is_welcome_until_quiet_hours_or_local_midnight():
    assert schedule("09:00", "Asia/Tokyo").show_by(utc("2027-05-10 00:00")) == utc("2027-05-10 15:00")
    assert schedule("09:00", "UTC", "22:00", "07:00").show_by(utc("2027-05-10 09:00")) == utc("2027-05-10 22:00")
    assert schedule("09:00", "UTC", "01:00", "07:00").show_by(utc("2027-05-10 09:00")) == utc("2027-05-11 00:00")
