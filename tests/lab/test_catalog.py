"""The built-in practice catalog, and an operator's own."""

import hashlib
import json
from pathlib import Path

import pytest

from critical_path.engine import Attempt, analyze, solve, tally, witness
from critical_path.engine.deduction import hardest_technique
from critical_path.engine.generator import may_be_daily
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.server.errors import StartupError
from critical_path.server.practice.catalog import load_catalog
from tests.engine import boards

CATALOG = load_catalog(None)
TRACKS = {track.id: track.puzzles for track in CATALOG.tracks}
GOOD = {"id": "cafe", "title": "Café <Crème>", "board": boards.turned_once(boards.SNAKE).net_id}


def document(*puzzles):
    return {"tracks": [{"id": "own", "title": "Our Own", "puzzles": list(puzzles)}]}


@pytest.fixture
def load(tmp_path):
    def save_and_load(content):
        path = tmp_path / "catalog.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return load_catalog(path)

    return save_and_load


def test_the_catalog_has_at_least_60_different_titled_puzzles_in_five_tracks():
    puzzles = CATALOG.puzzles.values()
    assert list(TRACKS) == ["techniques", "easy", "medium", "hard", "experiments"]
    assert (
        len({each.title for each in puzzles}) == len({solve(each.board).solution for each in puzzles}) == len(puzzles)
    )
    assert len(puzzles) >= 60
    assert all(each.track == track for track, members in TRACKS.items() for each in members)


def test_released_puzzles_keep_their_ids_and_boards():
    """Stars hang on these. New puzzles go at the end of a track, which leaves this as it is."""
    released = {"techniques": 8, "easy": 16, "medium": 16, "hard": 16, "experiments": 6}
    text = " ".join(
        f"{each.id}={each.board.net_id}" for track, count in released.items() for each in TRACKS[track][:count]
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "086e976ecc3a6f9d"


def test_every_puzzles_witness_plays_through_the_reducer_to_a_perfect():
    for puzzle in CATALOG.puzzles.values():
        attempt = Attempt.replay(puzzle.board, witness(puzzle.board))
        assert attempt.solved, puzzle.id
        assert tally(attempt.events()).stars == 3, puzzle.id


def test_no_puzzle_can_ever_be_a_daily_board():
    assert not any(may_be_daily(solve(each.board).solution) for each in CATALOG.puzzles.values())


def test_every_puzzle_yields_to_settled_tiles_alone_so_its_hints_are_single_steps():
    assert all(hardest_technique(each.board, partial=False) for each in CATALOG.puzzles.values())


def test_the_first_track_teaches_each_technique_in_turn_with_no_other_in_the_way():
    used = [{name for name, count in analyze(each.board).techniques.items() if count} for each in TRACKS["techniques"]]
    assert used == [{"edges", technique} for technique in TECHNIQUES for _ in range(2)]


@pytest.mark.parametrize(
    ("track", "sizes", "techniques"),
    [
        ("easy", {5, 6}, {"edges", "dead_ends"}),
        ("medium", {6, 7}, {"dead_ends", "loop"}),
        ("hard", {7, 8, 9}, {"loop", "island"}),
    ],
)
def test_the_graded_tracks_rise_in_size_and_technique(track, sizes, techniques):
    assert {each.board.width for each in TRACKS[track]} == sizes
    assert {hardest_technique(each.board) for each in TRACKS[track]} == techniques


@pytest.mark.parametrize(
    ("puzzle", "measure", "target"),
    [
        ("deep-chain", lambda facts: facts.depth, 35),
        ("wide-cascade", lambda facts: facts.largest_cascade, 48),
        ("distant-reasons", lambda facts: facts.max_reach, 10),
        ("the-long-way-round", lambda facts: facts.winding, 6),
        ("open-doors", lambda facts: len(facts.steps[0]), 22),
        ("loop-after-loop", lambda facts: facts.techniques["loop"], 14),
    ],
)
def test_each_experiment_meets_its_target(puzzle, measure, target):
    experiment = CATALOG.puzzles[puzzle]
    assert (experiment.track, experiment.board.width) == ("experiments", 7)
    assert measure(analyze(experiment.board)) >= target


def test_the_manuals_example_is_a_good_catalog(load):
    manual = (Path(__file__).parents[2] / "docs/how-to/offer-practice.md").read_text()
    assert list(load(manual.split("```json\n")[1].split("```")[0].encode()).puzzles) == ["first-day", "the-lobby"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_an_operators_catalog_reads_the_same_however_it_was_saved(load, encoding):
    text = json.dumps(
        document(GOOD | {"note": "unknown fields are free"}) | {"version": "1"}, indent=1, ensure_ascii=False
    )
    (puzzle,) = load(text.replace("\n", "\r\n").encode(encoding)).puzzles.values()
    assert (puzzle.id, puzzle.title, puzzle.track, puzzle.board.net_id) == (
        "cafe",
        "Café <Crème>",
        "own",
        GOOD["board"],
    )


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"id": "cafe"}, "an earlier puzzle has this ID"),
        ({"id": "Has Spaces"}, "lower-case letters, digits or hyphens"),
        ({"id": "x" * 65}, "1 to 64"),
        ({"id": 7}, "Expected `str`, got `int`.*id"),
        ({"title": " "}, "`title` must be 1 to 80 characters"),
        ({"title": "nul\x00"}, "no control character"),
        ({"title": "half a pair \ud800"}, "no control character"),
        ({"lesson": 7}, "`lesson` must be 1 to 200 characters of text"),
        ({"lesson": "x" * 201}, "`lesson` must be 1 to 200"),
        ({"board": None}, "Expected `str`, got `null`.*board"),
        ({"board": "3x3:15c"}, "has 9 tiles, not 3"),
        ({"board": "3x3w:15c956354"}, "wrapping boards are unsupported"),
        ({"board": "3x1:2a2"}, "must be square"),
        ({"board": "10x10:" + "5" * 100}, "at most 9x9"),
        ({"board": "2x2:1111"}, "no solution"),
        ({"board": boards.turned_once(boards.PINWHEEL).net_id}, "more than one solution"),
        ({"board": boards.SNAKE.net_id}, "already solved"),
        ({"board": boards.turned_once(boards.NEEDS_A_GUESS).net_id}, "needs a guess"),
    ],
)
def test_a_bad_entry_is_named_with_the_reason(load, change, why):
    with pytest.raises(StartupError, match=f"track 1, puzzle 2.*{why}"):
        load(document(GOOD, GOOD | {"id": "second"} | change))


@pytest.mark.parametrize("no_lesson", [None, "", False, []])
def test_stray_spaces_odd_keys_and_an_empty_lesson_are_forgiven(load, no_lesson):
    catalog = load(document(GOOD | {"id": " cafe ", "title": " Two\n  lines ", "lesson": no_lesson, "\ud800": 1}))
    assert (catalog.puzzles["cafe"].title, catalog.puzzles["cafe"].lesson) == ("Two lines", None)


def test_one_run_lists_every_bad_entry(load):
    first = document({"id": "untitled"}, GOOD, "3x3:15c956354")["tracks"]
    with pytest.raises(StartupError) as refusal:
        load({"tracks": [*first, {"id": "own", "title": "Again", "puzzles": []}, None]})
    assert str(refusal.value).splitlines()[1:] == [
        "  track 1, puzzle 1 ('untitled'): Object missing required field `title`",
        "  track 1, puzzle 3: Expected `object`, got `str`",
        "  track 2 ('own'): an earlier track has this ID",
        "  track 2 ('own'): Expected `array` of length >= 1 - at `$.puzzles`",
        "  track 3: Expected `object`, got `null`",
    ]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "not JSON at line 1"),
        (b'{\n"tracks": [1,]}', "not JSON at line 2"),
        (b'{\n"tracks": "Caf\xe9"}', "line 2 is not Unicode text; save the file as UTF-8"),
        (b'{"tracks": [], "tracks": []}', "the key 'tracks' twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 2**20 + b"{}", "over 1 MiB"),
        ([], "Expected `object`"),
        ({}, "missing required field `tracks`"),
        (document(GOOD) | {"version": 2}, "only version 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_catalog_is_refused_by_name(load, content, why):
    with pytest.raises(StartupError, match=f"catalog.json cannot be used: .*{why}"):
        load(content)


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(StartupError, match=r"absent\.json .*No such file"):
        load_catalog(tmp_path / "absent.json")
