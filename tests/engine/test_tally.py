"""Time, hints, reworks and stars."""

import pytest

from critical_path.engine import Tally, tally
from critical_path.engine.tally import reworked_tiles


def log(script):
    """A letter turns that tile once, `a3` three quarters; `?` is a hint, `!` a reset and `.` a pin."""
    events = []
    for seq, word in enumerate(script.split(), 1):
        head = (seq, seq * 1_000)
        others = {"?": ("hint", *head), "!": ("reset", *head), ".": ("pin", *head, 25, True)}
        events.append(others.get(word) or ("turn", *head, ord(word[0]) - ord("a"), int(word[1:] or 1)))
    return events


def test_an_empty_log_earns_nothing_and_costs_nothing():
    assert tally([]) == Tally(elapsed_ms=0, moves=0, hints=0, reworks=0)


def test_the_time_is_the_last_event_plus_15_seconds_a_hint_and_only_turns_are_moves():
    assert tally(log("a ? b2 . ? c")) == Tally(elapsed_ms=36_000, moves=3, hints=2, reworks=0)


@pytest.mark.parametrize(("script", "hints"), [("? ?", 1), ("? . ?", 1), ("? a ?", 2), ("? ! ?", 2), ("? a a3 ?", 2)])
def test_asking_again_is_the_same_hint_until_a_turn_or_a_reset(script, hints):
    assert tally(log(script)).hints == hints


@pytest.mark.parametrize(
    ("script", "reworks"),
    [
        pytest.param("a a a b", 0, id="turns in a row are one visit"),
        pytest.param("a . a", 0, id="a pin does not end a visit"),
        pytest.param("a b a", 1, id="a second visit"),
        pytest.param("a b a a", 1, id="a long second visit counts once"),
        pytest.param("a b a b a", 3, id="every return counts"),
        pytest.param("a a3 b a", 0, id="a slip undone at once is no visit"),
        pytest.param("a a a a b a", 0, id="a whole circle is no visit"),
        pytest.param("a b a2 a2", 0, id="a whole circle on an old tile is no rework"),
        pytest.param("a b b3 a", 0, id="a slip does not split a visit"),
        pytest.param("a b ? a", 0, id="the first visit after a hint is free"),
        pytest.param("a b ? a a", 0, id="the whole first visit after a hint is free"),
        pytest.param("a b ? c c3 a", 0, id="a slip does not use up the free visit"),
        pytest.param("a b ? a b", 1, id="the second visit after a hint is not free"),
        pytest.param("a b ? c a", 1, id="the free visit cannot be saved for later"),
        pytest.param("! a", 0, id="a reset before any visit"),
        pytest.param("a a3 !", 0, id="a reset after only a slip"),
        pytest.param("a !", 1, id="a reset after a visit"),
        pytest.param("a ! !", 1, id="a reset that undoes nothing"),
        pytest.param("a ! a", 2, id="a tile visited before a reset stays visited"),
    ],
)
def test_rework_follows_the_rules_on_visits(script, reworks):
    assert tally(log(script)).reworks == reworks


@pytest.mark.parametrize(
    ("script", "tiles"),
    [("a b c", []), ("a b a b a", [0, 1]), ("a b ? a b", [1]), ("a b a2 a2", []), ("a !", []), ("b ! b a", [1])],
)
def test_the_reworked_tiles_are_those_that_cost_a_rework(script, tiles):
    assert reworked_tiles(log(script)) == tiles


@pytest.mark.parametrize(("script", "stars"), [("a b", 3), ("? a b", 2), ("a b a", 2), ("? a b a", 1)])
def test_a_hint_and_a_rework_each_cost_one_star(script, stars):
    assert tally(log(script)).stars == stars
