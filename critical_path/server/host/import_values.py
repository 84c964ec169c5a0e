"""Reads an import's three values as databases and spreadsheets write them.

Each reader raises ValueError with a sentence for the user. A value that could mean two things is never guessed at.
"""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Literal

from critical_path.engine.events import MAX_MS
from critical_path.server.accounts.host_players import LONGEST_SUB
from critical_path.server.config.files import SAVE_AS_UTF8, is_garbled

DayOrder = Literal["dmy", "mdy"]

_NULLS = {"", "null", "\\n", "none", "nan", "na", "n/a", "#n/a"}  # How tools write a missing value as text.
_REFORMATTED_NUMBER = re.compile(r"\d+[.,]0+|\d([.,]\d+)?[Ee]\+\d+|\d{1,3}(,\d{3})+")
_TIME = re.compile(
    r"(?:T|,? )(?P<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?) ?(?P<zone>Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$"
)
_MIDNIGHT = re.compile(r"[0:.,]+|12[0:.,]+ ?AM")
# Formats for `strptime`, once every separator has become a space.
_CLEAR_FORMATS = ("%Y %m %d", "%Y %b %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_ORDERED_FORMATS = {"dmy": ("%d %m %Y", "%d %m %y"), "mdy": ("%m %d %Y", "%m %d %y"), "ymd": ("%y %m %d",)}
_WEEKDAY = re.compile(r"^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? ")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,.' \u2019])\d{3}(?P<more>(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?)")
_NUMBER = re.compile(r"\+?\d+([.,]\d+)?([Ee][+-]?\d+)?")


def shown(value: object) -> str:
    """A value as a message quotes it: short, and with nothing that a terminal would act on."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"


def read_sub(value: object, *, from_csv: bool) -> str:
    """A `sub` is matched exactly, so one that is slightly off would make another player."""
    if type(value) is int:
        value = str(value)
    if value is None or value == "" or (from_csv and value in ("NULL", "\\N", "#N/A")):
        raise ValueError("sub is empty.")
    if not isinstance(value, str):
        raise ValueError(f"sub must be text or a whole number, not {shown(value)}.")
    if is_garbled(value):
        raise ValueError(f"sub is not UTF-8 text; {SAVE_AS_UTF8}.")
    if len(value) > LONGEST_SUB:
        raise ValueError(f"sub is longer than {LONGEST_SUB} characters.")
    if re.search(r"[\n\ud800-\udfff]", value):
        raise ValueError(f"sub {shown(value)} has a line break or a broken character in it.")
    if any(end.isspace() or unicodedata.category(end) in ("Cc", "Cf") for end in (value[0], value[-1])):
        raise ValueError(f"sub {shown(value)} begins or ends with a space or an invisible character. Remove it.")
    if from_csv and (_REFORMATTED_NUMBER.fullmatch(value) or value.startswith('="')):
        raise ValueError(f"sub {shown(value)} looks as if a spreadsheet has reformatted it. Export it as plain text.")
    return value


def read_day(value: object, order: DayOrder | None) -> date:
    if value is None or value == "":
        raise ValueError("day is empty.")
    if type(value) not in (str, int) or len(str(value)) > 60:
        raise ValueError(f"day must be a date such as 2027-05-15, not {shown(value)}.")
    return _day_in(str(value), order)


@lru_cache(maxsize=4096)  # A file has few different days, and `strptime` is slow.
def _day_in(value: str, order: DayOrder | None) -> date:
    text = _WEEKDAY.sub("", " ".join(unicodedata.normalize("NFKC", value).upper().split()))
    if time := _TIME.search(text):
        # Some drivers write 15 May in Berlin as 14 May at 22:00Z. Others mean the moment of the win.
        if time["zone"] and not _MIDNIGHT.fullmatch(time["clock"]):
            raise ValueError(f"day {shown(value)} is a moment, whose date depends on the time zone. Export the date.")
        text = text[: time.start()]
    readings = sorted(_readings(re.sub(r"^(2\d{3})(\d\d)(\d\d)$", r"\1-\2-\3", text), order))
    if len(readings) > 1:
        choices = " or ".join(map(str, readings))
        raise ValueError(f"day {shown(value)} is ambiguous: it could be {choices}. Add --day-order dmy or mdy.")
    if not readings:
        as_ordered = f" It was read as {order}." if order else ""
        raise ValueError(f"day must be a date such as 2027-05-15, not {shown(value)}.{as_ordered}")
    return readings[0]


def _readings(text: str, order: DayOrder | None) -> set[date]:
    if not order and re.fullmatch(r"\d+\. ?\d+\. ?\d{4}", text):
        order = "dmy"  # Nobody who writes dots puts the month first.
    ordered = _ORDERED_FORMATS[order] if order else [each for group in _ORDERED_FORMATS.values() for each in group]
    words = " ".join(re.split(r"[-/., ]+", text))
    days = set()
    for pattern in (*_CLEAR_FORMATS, *ordered):
        with suppress(ValueError):
            days.add(datetime.strptime(words, pattern).date())  # noqa: DTZ007 - Only the date is used.
    return {day for day in days if 2000 <= day.year < 3000}


def read_elapsed_ms(value: object, *, comma_separated: bool) -> int | None:
    """A file whose fields are separated by commas does not use the comma as its decimal mark."""
    number = value
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().removesuffix("ms").rstrip()
        if text.lower() in _NULLS:
            return None
        if grouped := _GROUPED.fullmatch(text):
            if not grouped["more"] and grouped["mark"] in ("." if comma_separated else ".,"):
                choices = f"{text[:-4]} or {text[:-4]}{text[-3:]}"
                raise ValueError(f"elapsed_ms {shown(value)} is ambiguous: it could be {choices}. Write only digits.")
            text = text.replace(grouped["mark"], "")
        number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else text
    if number is None:
        return None
    if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number <= MAX_MS:
        raise ValueError(f"elapsed_ms must be a number of milliseconds from 0 to {MAX_MS:,}, not {shown(value)}.")
    return int(number)
