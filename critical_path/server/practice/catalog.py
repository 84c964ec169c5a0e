"""Reads the practice catalog, and proves that every puzzle in it can be solved Perfect."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from critical_path.engine import Attempt, Board, BudgetError, parse_net_id, solve, witness
from critical_path.engine.generator import MAX_PLAYED_SIZE
from critical_path.server.config.files import read_small_file
from critical_path.server.errors import StartupError

_BUILT_IN = Path(__file__).with_name("catalog.json")
_VERSION = 1
_MAX_TITLE, _MAX_LESSON = 80, 200
_ID = re.compile(r"[a-z0-9-]{1,64}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    title: str
    track: str  # The ID of its track.
    board: Board
    lesson: str | None


@dataclass(frozen=True, slots=True)
class Track:
    id: str
    title: str
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True, slots=True)
class Catalog:
    tracks: tuple[Track, ...]
    puzzles: Mapping[str, Puzzle]

    def texts(self) -> dict[str, str]:
        """All that can be translated, by its key in the wording."""
        puzzles = self.puzzles.values()
        return {
            **{f"catalog-track-{track.id}": track.title for track in self.tracks},
            **{f"catalog-title-{puzzle.id}": puzzle.title for puzzle in puzzles},
            **{f"catalog-lesson-{puzzle.id}": puzzle.lesson for puzzle in puzzles if puzzle.lesson},
        }


# The file's shape. Its lists hold `Any` and are converted an entry at a time, so that one run lists every bad entry.
_Entries = Annotated[list[Any], Meta(min_length=1)]


class _File(Struct):
    tracks: _Entries
    version: Any = _VERSION

    def __post_init__(self) -> None:
        if self.version not in (_VERSION, str(_VERSION)):
            raise ValueError(f"its `version` is {self.version!r}, and only version {_VERSION} is known")


class _Heading(Struct):
    """What a track and a puzzle both have."""

    id: str
    title: str

    def __post_init__(self) -> None:
        self.id = self.id.strip()
        if not _ID.fullmatch(self.id):
            raise ValueError("`id` must be 1 to 64 lower-case letters, digits or hyphens")
        self.title = _one_line(self.title, "title", _MAX_TITLE)


class _TrackBody(Struct):
    puzzles: _Entries


class _PuzzleBody(Struct):
    board: str
    lesson: Any = None  # Any empty value, such as "" or false, means none.

    def __post_init__(self) -> None:
        self.lesson = _one_line(self.lesson, "lesson", _MAX_LESSON) if self.lesson else None


def load_catalog(path: Path | None) -> Catalog:
    """None is the built-in catalog. Raises StartupError, naming every bad entry and why."""
    path = path or _BUILT_IN
    try:
        file = convert(_read_json(path), _File)
    except ValueError as error:
        raise StartupError(f"The catalog {path} cannot be used: {error}.") from None
    reader = _Reader()
    for place, entry in enumerate(file.tracks, 1):
        reader.read_track(entry, f"track {place}")
    if reader.problems:
        raise StartupError("\n".join([f"The catalog {path} cannot be used:", *reader.problems]))
    return Catalog(tuple(reader.tracks), {puzzle.id: puzzle for track in reader.tracks for puzzle in track.puzzles})


class _Reader:
    """Reads on past a bad entry, to list them all. Use `tracks` only if `problems` is empty."""

    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self.problems: list[str] = []
        self._used_ids: set[tuple[str, str]] = set()

    def read_track(self, entry: Any, where: str) -> None:
        track_id = title = ""
        with self._noting_problem(entry, where):
            track_id, title = self._read_heading(entry, "track")
        if not isinstance(entry, dict):
            return
        puzzle_entries = []
        with self._noting_problem(entry, where):
            puzzle_entries = convert(entry, _TrackBody).puzzles
        puzzles = []
        for place, each in enumerate(puzzle_entries, 1):
            with self._noting_problem(each, f"{where}, puzzle {place}"):
                puzzles.append(self._puzzle(each, track_id))
        self.tracks.append(Track(track_id, title, tuple(puzzles)))

    def _puzzle(self, entry: Any, track_id: str) -> Puzzle:
        puzzle_id, title = self._read_heading(entry, "puzzle")
        body = convert(entry, _PuzzleBody)
        board = parse_net_id(body.board.strip())
        _check_playable(board)
        return Puzzle(puzzle_id, title, track_id, board, body.lesson)

    def _read_heading(self, entry: Any, kind: str) -> tuple[str, str]:
        """Returns the entry's ID and title. Raises ValueError if an earlier entry of its kind has the ID."""
        heading = convert(entry, _Heading)
        if (kind, heading.id) in self._used_ids:
            raise ValueError(f"an earlier {kind} has this ID")
        self._used_ids.add((kind, heading.id))
        return heading.id, heading.title

    @contextmanager
    def _noting_problem(self, entry: Any, where: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, BudgetError) as error:  # msgspec's ValidationError is a ValueError.
            if isinstance(entry, dict) and isinstance(entry.get("id"), str):
                where += f" ({entry['id'][:70]!r})"
            self.problems.append(f"  {where}: {error}")


def _one_line(text: object, field: str, longest: int) -> str:
    line = " ".join(text.split()) if isinstance(text, str) else ""
    if not 0 < len(line) <= longest or _CONTROL.search(line):
        raise ValueError(f"`{field}` must be 1 to {longest} characters of text, with no control character")
    return line


def _check_playable(board: Board) -> None:
    if board.width != board.height or board.width > MAX_PLAYED_SIZE:
        limit = f"{MAX_PLAYED_SIZE}x{MAX_PLAYED_SIZE}"
        raise ValueError(f"the board is {board.width}x{board.height}; it must be square, and at most {limit}")
    if (count := solve(board).count) != 1:
        raise ValueError(f"the board has {'more than one' if count else 'no'} solution")
    if board.is_solved():
        raise ValueError("the board is already solved as dealt")
    if not Attempt.replay(board, witness(board)).solved:
        raise ValueError("the board needs a guess: the four techniques do not settle it")


def _read_json(path: Path) -> Any:
    data = read_small_file(path)
    try:
        # Unlike msgspec's own decoder, json reads BOMs and UTF-16, and lets a repeated key be seen.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not Unicode text; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON at line {error.lineno}, column {error.colno} ({error.msg})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON keeps only the last of a repeated key, which would drop puzzles unseen."""
    if repeated := [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]:
        raise ValueError(f"one object has the key {repeated[0][:70]!r} twice")
    # No field has a name outside ASCII, and msgspec would refuse one that holds half a surrogate pair.
    return {key: value for key, value in pairs if key.isascii()}
