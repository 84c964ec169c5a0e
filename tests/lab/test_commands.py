"""`critical-path generate`, `solve` and `analyze`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from critical_path.engine import analyze, parse_net_id
from tests.engine import boards

COMMAND = [sys.executable, "-m", "critical_path"]
CLEAN = "2x2:1c16\n3x1:2a2\n"
ANSWERS = [
    {"id": "2x2:1c16", "solved": True, "solutions": 1, "solution": "2x2:1c16"},
    {"id": "3x1:2a2", "solved": False, "solutions": 1, "solution": "3x1:154"},
]


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_same_seed_gives_the_same_boards_and_a_longer_run_only_adds_to_them(lab):
    three = lab("generate", "--size", "6", "--count", "3", "--seed", "café").out.splitlines()
    assert [parse_net_id(line).width for line in three] == [6, 6, 6]
    assert len(set(three)) == 3
    assert lab("generate", "--size", "6", "--seed", "café") == (0, three[0] + "\n", "")
    assert lab("generate", "--size", "6", "--seed", "cafe").out.strip() not in three


def test_with_no_seed_each_run_differs(lab):
    assert lab("generate", "--size", "7").out != lab("generate", "--size", "7").out


def test_generate_can_aim_at_a_technique(lab):
    board = parse_net_id(lab("generate", "--size", "6", "--technique", "loop").out)
    assert analyze(board).hardest_technique == "loop"


def test_a_technique_that_the_size_cannot_need_is_given_up_on(lab):
    status, out, err = lab("generate", "--size", "3", "--technique", "island")
    assert (status, out) == (1, "")
    assert "no 3x3 board that needs island" in err


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--size", "2"], "from 3 to 25"),
        (["--size", "26"], "from 3 to 25"),
        (["--size", "-5"], "from 3 to 25"),
        (["--size", "5x5"], "from 3 to 25"),
        (["--size", "9" * 5_000], "from 3 to 25"),
        (["--size", "5", "--count", "0"], "--count: must be a whole number"),
        (["--size", "5", "--count", "1.5"], "--count: must be a whole number"),
    ],
)
def test_a_bad_option_is_refused_by_name(lab, options, why):
    status, out, err = lab("generate", *options)
    assert (status, out) == (2, "")
    assert why in err


def test_solve_prints_the_four_fields_for_none_one_and_many_solutions(lab):
    run = lab("solve", "--json", boards=f"{CLEAN}{boards.SPLIT.net_id}\n{boards.PINWHEEL.net_id}")
    assert objects(run.out) == [
        *ANSWERS,
        {"id": boards.SPLIT.net_id, "solved": False, "solutions": 0, "solution": None},
        {"id": boards.PINWHEEL.net_id, "solved": True, "solutions": 2, "solution": boards.PINWHEEL.net_id},
    ]
    assert (run.status, run.err) == (0, "")


def test_solve_speaks_plainly_without_json(lab):
    assert lab("solve", boards="3x1:2a2\n1x1:1").out.splitlines() == [
        "3x1:2a2  unsolved; one solution: 3x1:154",
        "1x1:1  unsolved; no solution",
    ]


def test_solve_matches_nets_counts_and_calls_no_decoy_solved(lab):
    public, decoys = boards.net_rows("net_public.tsv"), boards.net_rows("net_decoys.tsv")
    answers = objects(lab("solve", "--json", boards="\n".join(row[0] for row in public + decoys)).out)
    assert [each["solutions"] for each in answers[:300]] == [min(int(count), 2) for _, count in public]
    assert [each["solved"] for each in answers[300:]] == [False] * 30


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="BOM"),
        pytest.param(CLEAN.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(CLEAN.replace("\n", "\r").encode(), id="CR"),
        pytest.param(CLEAN.upper().strip().encode(), id="upper case, no last newline"),
        pytest.param(b"\n \t\n  2x2:1c16 \n\n3x1: 2a2\t\n\n\x1a", id="blank lines and spaces"),
        pytest.param(b'"2x2:1c16",\n,\n"3x1:2a2",\n', id="from a spreadsheet"),
        pytest.param(b"2\xd72:1c16\xa0\n3x1:2a2\n", id="Windows-1252"),
        pytest.param("2×2:1c16\n".encode() + "3×1:2a2\n".encode("cp1252"), id="UTF-8, then Windows-1252"),
        pytest.param(CLEAN.encode("utf-16") + b"\x1a", id="UTF-16 with DOS's end mark"),
        pytest.param("\ufeff2x2:1c16\n\ufeff\n\ufeff3x1:2a2".encode(), id="files joined, each with a BOM"),
        *(pytest.param(f"\ufeff{CLEAN}".encode(name), id=name) for name in ("utf-16-le", "utf-16-be")),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(lab, saved):
    run = lab("solve", "--json", boards=saved)
    assert (run.status, objects(run.out), run.err) == (0, ANSWERS, "")


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le", "utf-16-be", "shift-jis", "cp500"])
def test_a_rarer_encoding_is_told_to_be_saved_as_utf_8(lab, encoding):
    status, out, err = lab("solve", boards="2×2:1c16\n".replace("×", "x" if "cp" in encoding else "×").encode(encoding))
    assert (status, out) == (1, "")
    assert "save the file as UTF-8" in err


@pytest.mark.parametrize("command", ["solve", "analyze"])
@pytest.mark.parametrize("saved", [b"", b"\xef\xbb\xbf\r\n,\r\n"])
def test_a_file_with_no_board_is_said_to_have_none(lab, command, saved):
    assert lab(command, boards=saved) == (1, "", "critical-path: There is no board in boards.txt.\n")


@pytest.mark.parametrize("command", ["solve", "analyze"])
def test_each_bad_line_is_reported_by_number_and_the_rest_are_still_done(lab, command):
    lines = [b"2x2:1c16", b"", b"2x2w:1c16", b"\xff\x00\x1b[31m", b"26x26:" + b"5" * 676, b"5" * 100_000, b"3x1:2a2"]
    status, out, err = lab(command, "--json", boards=b"\n".join(lines))
    assert (status, [each["id"] for each in objects(out)]) == (1, ["2x2:1c16", "3x1:2a2"])
    assert [line.split(":")[0] for line in err.splitlines()] == ["line 3", "line 4", "line 5", "line 6"]
    assert "wrapping boards are unsupported" in err
    assert "\x1b" not in err


def saved_game(game="Net", params="4x3", board="44c2d7d219b2"):
    """As Net writes one, after a move."""
    records = {"SAVEFILE": "Simon Tatham's Portable Puzzle Collection", "VERSION": "1", "GAME": game, "PARAMS": params}
    records |= {"CPARAMS": params, "SEED": "1", "DESC": board, "UI": "O0,0;C2,1", "NSTATES": "2", "MOVE": "A1,2"}
    return "".join(f"{name:<8}:{len(value)}:{value}\n" for name, value in records.items())


LINK = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/net.html"


@pytest.mark.parametrize(
    "given",
    [
        f"{LINK}#4x3:44c2d7d219b2",
        f"<{LINK}?from=mail#4x3%3A44c2d7d219b2>",
        "net.html#4x3:44c2d7d219b2",
        saved_game(),
        saved_game().replace("\n", "\r\n"),
    ],
    ids=["link", "escaped link", "short link", "save", "save with CRLF"],
)
def test_a_link_to_net_and_a_game_that_it_saved_are_read_as_their_board(lab, given):
    status, out, err = lab("solve", "--json", boards=f"{given}\n2x2:1c16\n{given}")
    assert (status, err) == (0, "")
    assert [each["id"] for each in objects(out)] == ["4x3:44c2d7d219b2", "2x2:1c16", "4x3:44c2d7d219b2"]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (f"{LINK}#5x5%23123456", "random seeds"),
        (f"{LINK}#5x5#123456", "random seeds"),
        (LINK, "link to Net with no board"),
        (LINK.replace("net.", "netslide.") + "#3x3b1:1c16", "link to 'netslide'"),
        (saved_game(game="Loopy"), "saved game of 'Loopy'"),
        (saved_game(params="4x3w"), "wrapping boards"),
        (saved_game()[:100], "cut off"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_link_or_saved_game_with_no_board_to_read_is_said_once_to_be_what_it_is(lab, given, why):
    status, out, err = lab("analyze", boards=given)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert why in err


def test_analyze_names_a_daily_boards_character(lab):
    week = objects(lab("analyze", "--json", boards="\n".join(board.net_id for _, board in boards.year()[5:7])).out)
    assert [(each["character"], each["hard_moments"] >= 4) for each in week] == [("harbour", True), ("islands", True)]


def test_a_search_past_its_budget_is_one_bad_line(lab):
    status, out, err = lab("solve", "--json", boards=f"{boards.hopeless_search().net_id}\n{CLEAN}")
    assert (status, objects(out)) == (1, ANSWERS)
    assert err.startswith("line 1: the search gave up")


@pytest.mark.parametrize(("name", "why"), [("absent.txt", "No such file"), (".", "Is a directory")])
def test_a_file_that_cannot_be_read_is_named(lab, name, why):
    status, _, err = lab("solve", name)
    assert status == 1
    assert f"Cannot read {name}: {why}" in err


def test_analyze_prints_every_measure_and_the_graph(lab):
    assert objects(lab("analyze", "--json", boards="3x1:2a2").out) == [
        {
            "id": "3x1:2a2",
            "size": "3x1",
            "tile_mix": {"dead_end": 2, "straight": 1, "corner": 0, "junction": 0, "four_way": 0, "blank": 0},
            "solutions": 1,
            "guess_free": True,
            "hardest_technique": "edges",
            "techniques": {"edges": 3, "dead_ends": 0, "loop": 0, "island": 0},
            "steps": [3],
            "depth": 1,
            "largest_cascade": 0,
            "max_reach": 0,
            "mean_reach": 0,
            "winding": 1,
            "min_taps": 5,
            "hard_moments": 0,
            "character": None,
            "graph": [
                {"tile": tile, "mask": mask, "technique": "edges", "because": [], "step": 1}
                for tile, mask in enumerate([1, 5, 4])
            ],
        }
    ]


def test_the_manuals_analysis_is_what_the_command_prints(lab):
    manual = (Path(__file__).parents[2] / "docs/reference/lab.md").read_text()
    out = lab("analyze", boards=boards.turned_once(boards.NEEDS_DEAD_ENDS).net_id).out
    assert "min_taps" in out
    assert out in manual


def test_the_command_line_loads_without_the_servers_libraries():
    script = "import sys, critical_path.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"asyncpg", "redis", "starlette", "uvicorn", "sentry_sdk", "prometheus_client"} & set(loaded)


def test_standard_input_is_answered_a_line_at_a_time():
    with subprocess.Popen([*COMMAND, "solve", "--json", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        for line, answer in zip(CLEAN.splitlines(keepends=True), ANSWERS, strict=True):
            solver.stdin.write(line.encode())
            solver.stdin.flush()
            assert json.loads(solver.stdout.readline()) == answer
    assert solver.returncode == 0


@pytest.mark.parametrize("arguments", [["generate", "--size", "5", "--count", "999999"], ["report", "-o", "-"]])
def test_a_reader_that_leaves_early_ends_the_command_quietly(arguments):
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as command:
        assert command.stdout.readline()
        command.stdout.close()
        assert command.stderr.read() == b""
    assert command.returncode == 141


def test_a_reader_of_complaints_that_leaves_early_ends_the_command_quietly(tmp_path):
    (junk := tmp_path / "junk").write_text("junk\n" * 50_000)
    with subprocess.Popen([*COMMAND, "solve", junk], stderr=subprocess.PIPE) as command:
        assert command.stderr.readline()
        command.stderr.close()
    assert command.returncode == 141


def test_output_that_cannot_be_written_is_one_plain_message(tmp_path):
    (read_only := tmp_path / "out").touch()
    with read_only.open("rb") as output:
        run = subprocess.run([*COMMAND, "generate", "--size", "5"], stdout=output, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (1, "critical-path: Cannot write the output: Bad file descriptor.\n")
