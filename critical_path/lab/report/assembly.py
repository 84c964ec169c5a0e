"""Gathers a report's boards from the catalog, a file and the database, and saves the finished page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from critical_path.engine import Analysis, analyze
from critical_path.lab.board_file import numbered_lines
from critical_path.lab.report.entries import Entry, Group, Playtest
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.practice.catalog import load_catalog

_MAX_BOARDS = 2_000


def catalog_entries(path: Path | None) -> list[Entry]:
    tracks = load_catalog(path).tracks
    return [Entry(puzzle.title, track.title, analyze(puzzle.board)) for track in tracks for puzzle in track.puzzles]


def lines_to_report(name: str) -> list[tuple[int, str]]:
    """The file's numbered lines. Too many are refused before any is analyzed."""
    lines = list(islice(numbered_lines(name), _MAX_BOARDS + 1))
    if len(lines) > _MAX_BOARDS:
        raise StartupError(f"A report takes at most {_MAX_BOARDS:,} boards. For more, use `analyze --json`.")
    return lines


def numbered_entries(analyses: Sequence[Analysis]) -> list[Entry]:
    if not analyses:
        raise StartupError("There is no board to report on.")
    return [Entry(f"Board {number}", "", analysis) for number, analysis in enumerate(analyses, 1)]


def with_playtests(
    entries: list[Entry], settings: Settings, progress: Callable[[int, int], None]
) -> tuple[list[Entry], list[Group]]:
    """The entries with how players fared on each, and then the past daily boards; and those boards by character."""
    from critical_path.lab.report.playtests import read_playtests  # The store drivers are slow to import.

    found = read_playtests(settings, progress=progress)
    listed = [replace(each, playtest=found.practice.get(each.analysis.board.net_id, Playtest())) for each in entries]
    return [*listed, *found.daily.values()], found.groups


def save(page: str, path: Path) -> None:
    """Overwrites only a page, so that a slip such as `-o boards.txt` does not cost the boards."""
    try:
        if path.is_file() and path.stat().st_size and not _is_html(path):
            raise StartupError(f"{path} is not an HTML page, so it is left as it is. Choose another --output.")
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}.") from None


def _is_html(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm") or path.read_bytes().startswith(b"<!doctype html>")
