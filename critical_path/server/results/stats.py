"""The figures of the stats screen, for daily play and for practice. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple, TypedDict

from critical_path.engine.characters import WEEK, CharacterId

PERFECT = 3


class Solve(NamedTuple):
    track: str
    elapsed_ms: int
    hints: int
    reworks: int
    stars: int


class Card(TypedDict):
    id: str
    title: str
    solved: int
    perfect: int
    average_ms: int | None
    reworks: int
    hints: int


class Summary(TypedDict):
    perfect_streak: int
    best_perfect_streak: int
    tracks: list[Card]
    all: Card


class Best(TypedDict):
    character: CharacterId
    day: str
    elapsed_ms: int


def bests(times: Iterable[tuple[int, date]]) -> list[Best]:
    """The best of these times on each character, from Monday's. Of equal times, the earlier day's stands."""
    slowest_first = sorted(times, reverse=True)
    by_weekday = {day.weekday(): (elapsed_ms, day) for elapsed_ms, day in slowest_first}
    return [
        {"character": WEEK[weekday].id, "day": day.isoformat(), "elapsed_ms": elapsed_ms}
        for weekday, (elapsed_ms, day) in sorted(by_weekday.items())
    ]


def summarise(solves: Sequence[Solve], titles: Mapping[str, str]) -> Summary:
    """`solves` are oldest first, and `titles` names each track by its ID."""
    runs = groupby(each.stars == PERFECT for each in solves)
    perfect_runs = [len(list(run)) if is_perfect else 0 for is_perfect, run in runs]
    return {
        "perfect_streak": perfect_runs[-1] if solves else 0,
        "best_perfect_streak": max(perfect_runs, default=0),
        "tracks": [
            _card(track, title, [each for each in solves if each.track == track]) for track, title in titles.items()
        ],
        "all": _card("all", "All", solves),
    }


def _card(track: str, title: str, solves: Sequence[Solve]) -> Card:
    return {
        "id": track,
        "title": title,
        "solved": len(solves),
        "perfect": sum(each.stars == PERFECT for each in solves),
        "average_ms": sum(each.elapsed_ms for each in solves) // len(solves) if solves else None,
        "reworks": sum(each.reworks for each in solves),
        "hints": sum(each.hints for each in solves),
    }
