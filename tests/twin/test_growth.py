"""The client's tree, levels and share marks, run under Node."""

import hashlib
import json
import random
from collections import Counter
from datetime import date, timedelta

from critical_path.engine.characters import character_for
from critical_path.server.results import rules
from tests.twin.client import client, logged


def branches(count, seed):
    rng = random.Random(seed)
    return "".join(rules.branch(rng.randint(5, 7), rng.randint(0, 3)) for _ in range(count))


def test_both_sides_agree_on_levels_branches_and_characters():
    totals = [125 * level * (level - 1) + step for level in range(2, 200) for step in (-1, 0)]
    assert client("level", totals) == [rules.level(xp) for xp in totals]
    wins = [{"size": size, "stars": stars} for size in (5, 6, 7) for stars in (None, 1, 2, 3)]
    assert client("branch", wins) == [rules.branch(**win) for win in wins]
    days = [date(2027, 5, 10) + timedelta(days=step) for step in range(7)]
    assert client("character", [str(day) for day in days]) == [character_for(day).id for day in days]


def test_a_tree_is_only_ever_added_to_and_no_two_are_alike():
    wins = branches(400, 1)
    *younger, oldest = client("tree", [["a", wins[:count]] for count in (1, 7, 16, 17, 100, 399, 400)])
    assert all(tree == oldest[: len(tree)] for tree in younger)
    players = [[f"player {number}", wins[:7]] for number in range(50)]
    solves = [["a", branches(7, seed)] for seed in range(50)]
    assert len({str(tree) for tree in client("tree", players + solves)}) == 100


def test_every_win_has_a_lamp_and_the_pipes_never_cross_or_run_downward():
    counts = [2000, *[120] * 30]
    trees = client("tree", [[f"player {seed}", branches(count, seed)] for seed, count in enumerate(counts)])
    for count, (_, *cells) in zip(counts, trees, strict=True):
        assert sum(is_lamp for *_, is_lamp in cells) == count
        assert len({(x, y) for x, y, *_ in cells}) == len(cells)
        assert max(Counter((from_x, from_y) for _, _, from_x, from_y, _ in cells).values()) <= 2
        for x, y, from_x, from_y, is_lamp in cells:
            assert (x - from_x, y - from_y) in ([(0, 1)] if is_lamp else [(0, 1), (1, 0), (-1, 0)])


def test_the_trees_that_players_have_grown_keep_their_shape():
    """A change to `tree/grow.js` that fails this would reshape every player's tree."""
    (tree,) = client("tree", [["a player", "ddhgfkl" * 60]])
    assert hashlib.sha256(json.dumps(tree).encode()).hexdigest()[:16] == "8d3c8843c845d999"


def test_the_five_marks_show_where_the_rework_and_the_hints_came():
    def turns(*tiles):
        return [["turn", tile, 1] for tile in tiles]

    solves = {
        "🟩🟩🟩🟩🟩": turns(0),
        "🟩🟩🟨🟩💡": [*turns(0, 1, 2, 3, 0, 4, 5, 6), ["hint"], *turns(7)],
        "🟩🟨🟩🟩🟩": [*turns(0), ["reset"], *turns(1, 2, 3)],
        "💡🟩🟩🟩🟩": [["hint"], ["reset"], *turns(0, 1, 2)],
    }
    assert client("marks", [logged(moves) for moves in solves.values()]) == list(solves)
