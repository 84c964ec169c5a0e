"""The figures of the stats screen, for daily play and for practice. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple, TypedDict

from critical_path.engine.characters import WEEK, CharacterId

PERFECT = 3


class Solve(NamedTuple):
    track: str
    elapsed_ms: int
    hints: int
    reworks: int
    stars: int


class Sums(NamedTuple):
    """Of some solves on one track."""

    track: str
    solved: int
    perfect: int
    elapsed_ms: int
    reworks: int
    hints: int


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
    sums = [Sums(each.track, 1, each.stars == PERFECT, each.elapsed_ms, each.reworks, each.hints) for each in solves]
    return summary_of(sums, "".join("1" if each.stars == PERFECT else "0" for each in solves), titles)


def summary_of(sums: Sequence[Sums], perfects: str, titles: Mapping[str, str]) -> Summary:
    """`perfects` has a digit for each solve, oldest first: 1 for a Perfect, and 0 for any other."""
    perfect_runs = perfects.split("0")
    return {
        "perfect_streak": len(perfect_runs[-1]),
        "best_perfect_streak": max(map(len, perfect_runs)),
        "tracks": [
            _card(track, title, [each for each in sums if each.track == track]) for track, title in titles.items()
        ],
        "all": _card("all", "All", sums),
    }


def _card(track: str, title: str, sums: Sequence[Sums]) -> Card:
    solved = sum(each.solved for each in sums)
    return {
        "id": track,
        "title": title,
        "solved": solved,
        "perfect": sum(each.perfect for each in sums),
        "average_ms": sum(each.elapsed_ms for each in sums) // solved if solved else None,
        "reworks": sum(each.reworks for each in sums),
        "hints": sum(each.hints for each in sums),
    }
