"""A row of the report, and the columns that measure it."""

from collections.abc import Callable
from dataclasses import dataclass

from critical_path.engine import Analysis
from critical_path.engine.characters import WEEK, character_of
from critical_path.engine.knowledge import TECHNIQUES, Technique

MIN_SAMPLE = 10


@dataclass(frozen=True, slots=True)
class Playtest:
    """How players fared on one board. An average is None when its count is 0."""

    solves: int = 0
    median_ms: float | None = None
    mean_reworks: float | None = None
    starts: int = 0
    give_ups: int = 0
    ratings: int = 0
    mean_rating: float | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    note: str
    analysis: Analysis
    playtest: Playtest = Playtest()
    is_daily: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Daily boards of one character. Its `entry` has the newest board, with playtest figures over them all."""

    entry: Entry
    boards: int


@dataclass(frozen=True, slots=True)
class Column:
    """`value` gives the number to sort and plot by, and `show` formats it. `sample` counts the players behind it."""

    group: str
    title: str
    meaning: str
    value: Callable[[Entry], float | None]
    show: Callable[[float], str] = "{:.0f}".format
    sample: Callable[[Entry], int] | None = None

    def figure(self, entry: Entry) -> float | None:
        """None where there is no value, or it comes from too few players."""
        return None if self.sample and self.sample(entry) < MIN_SAMPLE else self.value(entry)


def _minutes(ms: float) -> str:
    return "{}:{:02}".format(*divmod(int(ms // 1000), 60))


def _give_up_share(entry: Entry) -> float:
    return entry.playtest.give_ups / entry.playtest.starts


def _hardest(entry: Entry) -> int | None:
    technique = entry.analysis.hardest_technique
    return TECHNIQUES.index(technique) if technique else None


def _weekday(entry: Entry) -> int | None:
    character = character_of(entry.analysis)
    return WEEK.index(character) if character else None


def _technique_name(level: float) -> str:
    return TECHNIQUES[int(level)].replace("_", " ")


def _settled_by(technique: Technique, meaning: str) -> Column:
    title = technique.replace("_", " ").capitalize()
    return Column("Tiles settled by", title, meaning, lambda entry: entry.analysis.techniques[technique])


def _shape(shape: str, title: str, meaning: str) -> Column:
    return Column("Tile mix", title, meaning, lambda entry: entry.analysis.tile_mix[shape])


# fmt: off
OUTCOMES = (
    Column("Players", "Median time", "Hint time included. Times under 0.1 s a tile, and excluded ones, are left out.",
           lambda entry: entry.playtest.median_ms, _minutes, lambda entry: entry.playtest.solves),
    Column("Players", "Reworks", "The mean for one solve.",
           lambda entry: entry.playtest.mean_reworks, "{:.1f}".format, lambda entry: entry.playtest.solves),
    Column("Players", "Give-ups", "The share of starts with no win. In practice, a first try gets a day to finish.",
           _give_up_share, "{:.0%}".format, lambda entry: entry.playtest.starts),
    Column("Players", "Rating", "The mean rating of the challenge, from 1 to 5. Only practice asks for one.",
           lambda entry: entry.playtest.mean_rating, "{:.1f}".format, lambda entry: entry.playtest.ratings),
)

MEASURES = (
    Column("Board", "Tiles", "Width times height.", lambda entry: len(entry.analysis.board.tiles)),
    Column("Board", "Character", "The weekday's character whose terms it meets, if any.",
           _weekday, lambda weekday: WEEK[int(weekday)].name),
    Column("Board", "Solutions", "Counted as far as two.",
           lambda entry: entry.analysis.solutions, lambda count: ("0", "1", "2+")[int(count)]),
    Column("Board", "Winding", "The way from the source to every tile along the pipes, over the direct way.",
           lambda entry: entry.analysis.winding, "{:.2f}".format),
    Column("Board", "Taps", "The fewest clockwise taps that solve it.", lambda entry: entry.analysis.min_taps),
    Column("Solve", "Hardest", "The hardest technique needed. None if the four do not settle the board.",
           _hardest, _technique_name),
    Column("Solve", "Steps", "A step settles every tile that can be settled next, by the easiest means.",
           lambda entry: len(entry.analysis.steps)),
    Column("Solve", "Hard moments", "The steps in which edges settle nothing.",
           lambda entry: entry.analysis.hard_moments),
    Column("Solve", "Opening", "The tiles settled in the first step.",
           lambda entry: len(entry.analysis.steps[0]) if entry.analysis.steps else 0),
    Column("Solve", "Depth", "The tiles in the longest chain in which each rests on the one before.",
           lambda entry: entry.analysis.depth),
    Column("Solve", "Cascade", "The most tiles that rest on any one tile, directly or through others.",
           lambda entry: entry.analysis.largest_cascade),
    Column("Solve", "Max reach", "The most rows plus columns between a tile and one of its reasons.",
           lambda entry: entry.analysis.max_reach),
    Column("Solve", "Mean reach", "The same distance, averaged over all reasons.",
           lambda entry: entry.analysis.mean_reach, "{:.2f}".format),
    _settled_by("edges", "A tile must agree with the walls and its neighbours."),
    _settled_by("dead_ends", "Two dead ends cannot join."),
    _settled_by("loop", "No turn may close a loop."),
    _settled_by("island", "No turn may seal off part of the board."),
    _shape("dead_end", "Ends", "Tiles with one end."),
    _shape("straight", "Straights", "Tiles with two opposite ends."),
    _shape("corner", "Corners", "Tiles with two adjacent ends."),
    _shape("junction", "Junctions", "Tiles with three ends."),
)
# fmt: on
