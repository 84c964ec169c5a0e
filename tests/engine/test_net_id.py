"""Reading Net IDs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critical_path.engine import Board, NetIdError, parse_net_id
from tests.engine.boards import net_rows


@pytest.mark.parametrize(
    "text",
    [
        "3x2:1dc126",
        "3X2:1DC126",
        "  3x2:1dc126\r\n",
        "\t3 x 2 : 1dc 126\t",
        "\ufeff3x2:1dc126\u200b",
        "3×2:\u00a01dc126",
        "３ｘ２：1dc126",
        '"3x2:1dc126"',
        "3x2:1dc126,,",
    ],
)
def test_an_untidy_id_reads_like_a_clean_one(text):
    assert parse_net_id(text) == Board(3, 2, bytes([1, 13, 12, 1, 2, 6]))


def test_boards_from_net_come_back_unchanged():
    ids = [row[0] for row in net_rows("net_public.tsv")]
    assert [parse_net_id(each).net_id for each in ids] == ids


def test_the_largest_board_is_25_by_25():
    assert len(parse_net_id("25x25:" + "5" * 625).tiles) == 625


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "cannot be read"),
        ("game_id", "'game_id' cannot be read"),
        ("-2x2:1c16", "cannot be read"),
        ("2x2:1c1", "has 4 tiles, not 3"),
        ("2x2:1c166", "has 4 tiles, not 5"),
        ("2x2:1g16", "tile 1 is 'g'"),
        ("2x2:1c1\x006", r"tile 3 is '\\x00'"),
        ("2x2:1c1\t1", "second column"),
        ("2x2:1c16,1", "second column"),
        ("2x2w:1c16", "wrapping boards are unsupported"),
        ("2x2:1vc1h6", "barriers are unsupported"),
        ("2x2b0.5:1c1v6", "barriers are unsupported"),
        ("5x5#123456", "random seeds"),
        ("0x2:", "from 1x1 to 25x25"),
        ("26x25:" + "5" * 650, "from 1x1 to 25x25"),
        ("99999999999x99999999999:1", "from 1x1 to 25x25"),
        ("100x100:" + "5" * 10_000, "the largest board is 25x25"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_names_its_cause(text, why):
    with pytest.raises(NetIdError, match=why):
        parse_net_id(text)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from(["", "1x2:", "2x"]), st.text("0123456789abcdefxwvh:#. \t²٣\x00\ud800", max_size=8))
def test_any_text_gives_a_board_or_a_short_printable_refusal(start, rest):
    try:
        board = parse_net_id(start + rest)
    except NetIdError as error:
        assert len(str(error)) < 200
        assert str(error).isprintable()
    else:
        assert parse_net_id(board.net_id) == board
