"""Reads the practice catalog, and proves that every puzzle in it can be solved Perfect."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from critical_path.engine import Attempt, Board, BudgetError, parse_net_id, solve, witness
from critical_path.engine.generator import MAX_PLAYED_SIZE
from critical_path.server.core.errors import StartupError

_BUILT_IN = Path(__file__).with_name("catalog.json")
_VERSION = 1
_MAX_BYTES = 1 << 20
_MAX_TITLE, _MAX_LESSON = 80, 200
_ID = re.compile(r"[a-z0-9-]{1,64}")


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


def load_catalog(path: Path | None) -> Catalog:
    """None is the built-in catalog. Raises StartupError, naming every bad entry and why."""
    path = path or _BUILT_IN
    reader = _Reader()
    try:
        tracks = reader.tracks(_read_json(path))
    except ValueError as error:
        raise StartupError(f"The catalog {path} cannot be used: {error}.") from None
    if reader.problems:
        raise StartupError("\n".join([f"The catalog {path} cannot be used:", *reader.problems]))
    return Catalog(tracks, {puzzle.id: puzzle for track in tracks for puzzle in track.puzzles})


class _Reader:
    """Goes on past a bad entry, so that one run lists them all."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self._taken: set[tuple[str, str]] = set()

    def tracks(self, document: Any) -> tuple[Track, ...]:
        if not isinstance(document, dict):
            raise ValueError('it must be an object with "tracks"')
        if (version := document.get("version", _VERSION)) not in (_VERSION, str(_VERSION)):
            raise ValueError(f'its "version" is {version!r}, and only version {_VERSION} is known')
        tracks = [self._track(entry, f"track {place}") for place, entry in enumerate(_list(document, "tracks"), 1)]
        return tuple(track for track in tracks if track)

    def _track(self, entry: Any, where: str) -> Track | None:
        track_id = title = ""
        try:
            track_id, title = self._id_and_title(entry, "track")
        except ValueError as error:
            self._complain(where, entry, error)
        if not isinstance(entry, dict):
            return None
        try:
            entries = enumerate(_list(entry, "puzzles"), 1)
        except ValueError as error:
            self._complain(where, entry, error)
            return None
        puzzles = [self._puzzle(each, track_id, f"{where}, puzzle {place}") for place, each in entries]
        return Track(track_id, title, tuple(puzzle for puzzle in puzzles if puzzle))

    def _puzzle(self, entry: Any, track_id: str, where: str) -> Puzzle | None:
        try:
            puzzle_id, title = self._id_and_title(entry, "puzzle")
            lesson = _line(entry, "lesson", _MAX_LESSON) if entry.get("lesson") else None
            return Puzzle(puzzle_id, title, track_id, _proven(parse_net_id(_text(entry, "board"))), lesson)
        except (ValueError, BudgetError) as error:
            self._complain(where, entry, error)
            return None

    def _id_and_title(self, entry: Any, kind: str) -> tuple[str, str]:
        if not isinstance(entry, dict):
            raise ValueError(f"a {kind} must be an object")
        if not _ID.fullmatch(entry_id := _text(entry, "id")):
            raise ValueError('"id" must be 1 to 64 lower-case letters, digits or hyphens')
        if (kind, entry_id) in self._taken:
            raise ValueError(f"an earlier {kind} has this ID")
        self._taken.add((kind, entry_id))
        return entry_id, _line(entry, "title", _MAX_TITLE)

    def _complain(self, where: str, entry: Any, error: Exception) -> None:
        if isinstance(entry, dict) and isinstance(entry_id := entry.get("id"), str):
            where += f" ({entry_id[:70]!r})"
        self.problems.append(f"  {where}: {error}")


def _proven(board: Board) -> Board:
    if board.width != board.height or board.width > MAX_PLAYED_SIZE:
        limit = f"{MAX_PLAYED_SIZE}x{MAX_PLAYED_SIZE}"
        raise ValueError(f"the board is {board.width}x{board.height}; it must be square, and at most {limit}")
    if (count := solve(board).count) != 1:
        raise ValueError(f"the board has {'more than one' if count else 'no'} solution")
    if board.is_solved():
        raise ValueError("the board is already solved as dealt")
    if not Attempt.replay(board, witness(board)).solved:
        raise ValueError("the board needs a guess: the four techniques do not settle it")
    return board


def _read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror})") from None
    if len(data) > _MAX_BYTES:
        raise ValueError("it is over 1 MiB")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)  # Given bytes, json knows BOMs and UTF-16.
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
    return dict(pairs)


def _text(entry: dict[str, Any], key: str) -> str:
    if not isinstance(value := entry.get(key), str):
        raise ValueError(f'"{key}" must be text in quotes' if key in entry else f'"{key}" is missing')
    return value.strip()


def _line(entry: dict[str, Any], key: str, longest: int) -> str:
    line = " ".join(_text(entry, key).split())
    if not 0 < len(line) <= longest or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", line):
        raise ValueError(f'"{key}" must be 1 to {longest} characters, with no control character')
    return line


def _list(entry: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(value := entry.get(key), list) or not value:
        raise ValueError(f'"{key}" must be a list with at least one entry' if key in entry else f'"{key}" is missing')
    return value
