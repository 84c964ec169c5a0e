"""The rules of XP, levels, the tree, streaks, themes and the comparison. Pure."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from math import isqrt
from statistics import median

from critical_path.protocol.outbound import Comparison, Xp

BASE_XP = 50
THEME_UNLOCKS = {"default": 0, "forest": 7, "midnight": 30, "solar": 100}
RANKED_FROM_PLAYERS = 10
_PACE_NEEDS, PACE_WINDOW = 3, 10
_DAY = timedelta(days=1)

Run = tuple[date, date]


def speed_bonus(seconds: int) -> int:
    """50 up to 90 s, 25 at 180 s and 0 from 300 s, on straight lines, with halves rounded up."""
    if seconds <= 90:
        return 50
    if seconds <= 180:
        return 25 + (25 * (180 - seconds) + 45) // 90
    return (25 * max(0, 300 - seconds) + 60) // 120


def xp(elapsed_ms: int | None) -> Xp:
    """A restored day has no time, and so no bonus."""
    bonus = 0 if elapsed_ms is None else speed_bonus(elapsed_ms // 1000)
    return {"base": BASE_XP, "bonus": bonus, "total": BASE_XP + bonus}


def level(total_xp: int) -> int:
    """Level `n` begins at 125 × n × (n − 1) XP."""
    return (1 + isqrt(1 + 4 * total_xp // 125)) // 2


def branch(size: int, stars: int | None) -> str:
    """The letter that a win adds to its player's tree. The client grows a branch from it."""
    return chr(ord("a") + 4 * (size - 5) + (stars or 0))


def runs(days: Iterable[date]) -> list[Run]:
    """The first and last day of each unbroken run, oldest first."""
    found: list[Run] = []
    for day in sorted(set(days)):
        if found and found[-1][1] + _DAY == day:
            found[-1] = (found[-1][0], day)
        else:
            found.append((day, day))
    return found


def streak(days: Iterable[date], open_day: date) -> int:
    return streak_of(runs(days), open_day)


def streak_of(all_runs: Sequence[Run], open_day: date) -> int:
    """The run that reaches the day before `open_day`, and every completed day from then on.

    `open_day` is the earliest day that the player can still begin, which is usually today. A day that can still be
    played does not break a streak, so one that was solved before a flight to the west counts at once.
    """
    return sum((last - first).days + 1 for first, last in all_runs if last >= open_day - _DAY)


def longest(all_runs: Iterable[Run]) -> int:
    return max(((last - first).days + 1 for first, last in all_runs), default=0)


def themes(best: int) -> list[str]:
    return [theme for theme, needed in THEME_UNLOCKS.items() if best >= needed]


def is_plausible(size: int, elapsed_ms: int | None) -> bool:
    """A time under 0.1 s a tile is not ranked. The column `completions.ranked` says the same."""
    return elapsed_ms is not None and elapsed_ms >= 100 * size * size


def percentile(players: int, slower: int, *, ranked: bool) -> int | None:
    """`players` counts the day's ranked times. One that is not ranked is placed among them, once there are enough."""
    if players < RANKED_FROM_PLAYERS:
        return None
    others = players - 1 if ranked else players
    return min(99, max(1, 100 * slower // others))


def comparison(seconds: int, percentile: int | None, earlier_seconds: Sequence[int]) -> Comparison:
    """`earlier_seconds` are the player's own times at this size, oldest first."""
    if percentile is not None:
        return {"kind": "ranked", "percentile": percentile}
    if len(earlier_seconds) >= _PACE_NEEDS:
        usual = int(median(earlier_seconds[-PACE_WINDOW:]))
        return {"kind": "pace", "usual_s": usual, "delta_s": seconds - usual}
    return {"kind": "first"}
