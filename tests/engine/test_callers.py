"""What other programs may hand to `Attempt`, and do with one. These also run on the stricter compiled wheel."""

import copy
import json
import pickle
from collections import deque, namedtuple
from enum import StrEnum
from fractions import Fraction
from types import SimpleNamespace

import pytest

from critical_path.engine import Attempt, Board, EventError, tally
from tests.engine.boards import SNAKE, turned_once

DEALT = turned_once(SNAKE)
LOG = [
    ("turn", 1, 10, 0, 1),
    ("reset", 2, 20),
    ("pin", 3, 30, 1, True),
    ("pin", 4, 40, 1, False),
    ("hint", 5, 50),
    ("turn", 6, 60, 1, 3),
    ("pin", 7, 70, 2, True),
]
Kind = StrEnum("Kind", "turn pin reset hint")


class Number:
    """A whole number that is no `int`, as NumPy's are."""

    def __init__(self, value):
        self.__value = value

    def __index__(self):
        return self.__value


class Counting(Attempt):
    def __init__(self, dealt, label="plain"):
        super().__init__(dealt)
        self.label = label
        self.applied = 0

    def apply(self, event):
        self.applied += 1
        return super().apply(event)


class Slotted(Attempt):
    __slots__ = ("label",)


def state_of(attempt):
    return (attempt.events(), bytes(attempt.tiles), attempt.pins, attempt.lit, attempt.open_ends, attempt.seq)


EXPECTED = state_of(Attempt.replay(DEALT, LOG))


@pytest.mark.parametrize(
    "reshape",
    [
        pytest.param(lambda event: json.loads(json.dumps(event)), id="a list from JSON"),
        pytest.param(deque, id="another sequence"),
        pytest.param(lambda event: namedtuple("Row", list("abcde")[: len(event)])(*event), id="a named tuple"),
        pytest.param(lambda event: (event[0], *map(int, event[1:])), id="ints for booleans"),
        pytest.param(lambda event: [True if each == 1 else each for each in event], id="booleans for ints"),
        pytest.param(lambda event: (Kind(event[0]), *event[1:]), id="an enum for the kind"),
        pytest.param(lambda event: (event[0], float(event[1]), *event[2:]), id="a float for the seq"),
        pytest.param(lambda event: (event[0], Fraction(event[1]), *event[2:]), id="a fraction for the seq"),
        pytest.param(lambda event: event if len(event) > 3 else (*event, "note"), id="more items than needed"),
    ],
)
def test_an_event_may_come_in_any_shape_that_reads_the_same(reshape):
    assert state_of(Attempt.replay(DEALT, map(reshape, LOG))) == EXPECTED
    assert tally(map(reshape, LOG)) == tally(LOG)


@pytest.mark.parametrize(
    "event",
    [[None, 1, 0], [7, 1, 0], ["turn", 1, 0, 2**70, 1], ["turn", 1, 2**70, 0, 1], ["turn", 1, 0.5, 0, 1]],
    ids=str,
)
def test_an_odd_event_is_refused_by_the_rules_and_changes_nothing(event):
    attempt = Attempt(DEALT)
    with pytest.raises(EventError):
        attempt.apply(event)
    assert state_of(attempt) == state_of(Attempt(DEALT))


@pytest.mark.parametrize(
    "dealt",
    [
        Board(3, 3, bytearray(DEALT.tiles)),
        Board(3, 3, list(DEALT.tiles)),
        SimpleNamespace(width=Number(3), height=Number(3), tiles=tuple(DEALT.tiles)),
    ],
    ids=["a bytearray", "a list", "a look-alike"],
)
def test_a_board_s_tiles_need_not_be_bytes(dealt):
    attempt = Attempt.replay(dealt=dealt, events=LOG)
    assert state_of(attempt) == EXPECTED
    assert attempt.board == Attempt.replay(DEALT, LOG).board


def test_a_subclass_replays_through_its_own_methods():
    attempt = Counting.replay(DEALT, LOG)
    assert (type(attempt), attempt.applied, state_of(attempt)) == (Counting, len(LOG), EXPECTED)
    assert Counting(DEALT, label="mine").label == "mine"


@pytest.mark.parametrize("kind", [Attempt, Counting, Slotted])
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copied_or_pickled_attempt_plays_on(kind, duplicate):
    attempt = kind.replay(DEALT, LOG[:3])
    if kind is not Attempt:
        attempt.label = "mine"
    twin = duplicate(attempt)
    assert all(twin.apply(event=event) for event in LOG[3:])
    assert (type(twin), state_of(twin), attempt.seq) == (kind, EXPECTED, 3)
    assert kind is Attempt or twin.label == "mine"


def test_an_attempt_s_attributes_can_be_read_and_set():
    attempt = Attempt(DEALT)
    attempt.seq, attempt.ms, attempt.pins = 4, 100, 1
    with pytest.raises(EventError, match="pinned"):
        attempt.apply(["turn", 5, 100, 0, 1])
    assert (attempt.dealt, attempt.solved, attempt.log) == (DEALT, False, bytearray())
