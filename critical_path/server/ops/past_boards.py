"""How players fared on each finished day's board, and on each character of board."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from critical_path.engine import parse_net_id
from critical_path.server.days import DAY, Days
from critical_path.server.ops.heat_maps import HeatMap, heat_maps_between
from critical_path.server.ops.roll_up import daily_figures
from critical_path.server.play.coming_boards import puzzle_key, stored_boards
from critical_path.server.results.medians import median_times
from critical_path.server.stores.postgres import Postgres


class Fared(TypedDict):
    """`hinted` is how many of the completions took a hint, and `hints` how many they took in all."""

    character: str | None
    players: int
    completions: int
    hinted: int
    hints: int
    median_s: int | None


class BoardFigures(Fared):
    day: date
    heat_map: HeatMap | None


class CharacterFigures(Fared):
    days: int


class PastBoards(TypedDict):
    days: list[BoardFigures]
    characters: list[CharacterFigures]


async def past_boards(postgres: Postgres, days: Days, count: int) -> PastBoards:
    """The last `count` days that nobody can play any more, newest first, less any that nobody began."""
    first_in_play = days.playable()[0]
    first, last = first_in_play - count * DAY, first_in_play - DAY
    totals, maps = await daily_figures(postgres, first, last), await heat_maps_between(postgres, first, last)
    played = [day for day in reversed(maps) if totals[day, "players"]]
    by_character: dict[str | None, list[date]] = {}
    for day in sorted(played, key=date.weekday):
        by_character.setdefault(maps[day][0], []).append(day)
    medians = await median_times(postgres, [*((day,) for day in played), *map(tuple, by_character.values())])
    # The fallback pool can deal a past board again, and its picture would then give away a game that is to come.
    secret = set(map(puzzle_key, (await stored_boards(postgres, first_in_play, date.max)).values()))

    def fared(group: Sequence[date]) -> Fared:
        players, completions, hinted, hints = (
            sum(totals[day, figure] for day in group) for figure in ("players", "completions", "hinted", "hints")
        )
        return Fared(
            character=maps[group[0]][0],
            players=players,
            completions=completions,
            hinted=hinted,
            hints=hints,
            median_s=medians[tuple(group)],
        )

    def heat_map(day: date) -> HeatMap | None:
        _, drawn = maps[day]
        return None if puzzle_key(parse_net_id(drawn["solution"])) in secret else drawn

    return {
        "days": [{"day": day, **fared([day]), "heat_map": heat_map(day)} for day in played],
        "characters": [{"days": len(group), **fared(group)} for group in by_character.values()],
    }
