"""Whatever a review says of a log is true of it."""

import random
from collections import Counter
from itertools import pairwise

from critical_path.engine import Attempt, analyze, find_hint, solve, tally
from critical_path.engine.crux import crux_of
from critical_path.engine.story import story_of
from critical_path.engine.tiles import quarters_between
from tests.engine import boards
from tests.engine.oracle import check_reason, turns_left

# The chance, at each move, of each thing other than the next turn of a logical solve.
SOLVERS = {
    "brisk": {},
    "thoughtful": {"think": 0.4},
    "pinner": {"think": 0.2, "pin": 0.4},
    "guesser": {"think": 0.3, "leap": 1},
    "flailer": {"slip": 0.6},
    "spinner": {"spin": 0.4},
    "restarter": {"think": 0.2, "reset": 0.03},
    "hint taker": {"think": 0.3, "hint": 0.5},
    "all at once": {"think": 0.2, "pin": 0.1, "leap": 0.3, "slip": 0.2, "spin": 0.1, "reset": 0.01, "hint": 0.1},
}


class Solver:
    """Plays a board, and notes before each event how the board stood and which tile the latest hint named."""

    def __init__(self, dealt, rng):
        self.attempt, self.rng, self.ms, self.hinted, self.notes = Attempt(dealt), rng, 0, None, []
        self.solution = solve(dealt).solution.tiles
        self.order = [each.tile for step in analyze(dealt).steps for each in step]

    def do(self, kind, *values):
        if not self.attempt.solved:
            self.ms += self.rng.randrange(100, 1500)
            self.notes.append((bytes(self.attempt.tiles), self.hinted))
            self.attempt.apply((kind, self.attempt.seq + 1, self.ms, *values))

    def tap(self, tile, times):
        if self.attempt.pins >> tile & 1:
            self.do("pin", tile, False)
        for _ in range(times):
            self.do("turn", tile, 1)

    def play(self, habits):
        attempt, rng = self.attempt, self.rng
        while not attempt.solved:
            does = {habit for habit, chance in habits.items() if attempt.seq < 300 and rng.random() < chance}
            wrong = [tile for tile in self.order if attempt.tiles[tile] != self.solution[tile]]
            tile = rng.choice(wrong) if "leap" in does else wrong[0]
            self.ms += rng.randrange(2000, 40_000) * ("think" in does)
            if "reset" in does:
                self.ms += rng.choice([0, 60_000])
                self.do("reset")
                self.hinted = None
            elif "slip" in does:
                self.tap(rng.choice(self.order), rng.randrange(1, 4))
            elif "spin" in does:
                self.tap(rng.choice(self.order), 4)
            else:
                if "hint" in does:
                    self.do("hint")
                    tile = self.hinted = find_hint(attempt.board, attempt.pins, dealt=attempt.dealt).tile
                self.tap(tile, quarters_between(attempt.tiles[tile], self.solution[tile]))
                if "pin" in does:
                    self.ms += rng.choice([0, 0, 45_000])
                    self.do("pin", tile, True)
        return attempt.events()


def check_pace(story, events):
    times = [0, *(event[2] for event in events)]
    gaps = [after - before for before, after in pairwise(times)]
    counts = tally(events)
    assert times[-1] + 15_000 * len(story.hints_at_ms) == counts.elapsed_ms
    assert set(story.hints_at_ms) <= {event[2] for event in events if event[0] == "hint"}
    assert (story.pause is None) == (max(gaps) < 3000)
    if pause := story.pause:
        ending = events[times.index(pause.from_ms)]
        assert pause.to_ms - pause.from_ms == max(gaps)
        assert (pause.to_ms, pause.ended_by, pause.tile) == (ending[2], ending[0], [*ending, None][3])
    if story.is_smooth:
        assert (story.pause, counts.hints, counts.reworks) == (None, 0, 0)
        assert max(Counter(event[3] for event in events if event[0] == "turn").values()) <= 3
    return "smooth" if story.is_smooth else story.pause.ended_by if story.pause else "steady"


def check_crux(at_crux, crux, solver, events):
    places = [place for place, event in enumerate(events) if event[0] == "turn" and event[3] == crux.tile]
    boards_after = [*(tiles for tiles, _ in solver.notes[1:]), solver.solution]
    held = [boards_after[place][crux.tile] for place in places]
    was_hinted = crux.tile in (solver.notes[places[0]][1], solver.notes[places[-1]][1])
    is_one_go = places == list(range(places[0], places[0] + len(places))) and len(places) <= 3
    assert (at_crux.outcome == "hinted") == was_hinted
    if at_crux.outcome == "tried":
        assert len(set(held)) > 1
    if at_crux.outcome == "returned":
        assert crux.mask in held[: min(3, len(held) - 1)]
    if at_crux.outcome in ("found", "first_go"):
        assert is_one_go
    if at_crux.outcome == "found":
        before = events[: places[0]]
        assert at_crux.paused_ms == events[places[0]][2] - (before[-1][2] if before else 0) >= 3000
        assert tally(before).stars == 3
        assert all(solver.notes[places[0]][0][tile] == solver.solution[tile] for tile in crux.because)
    return at_crux.outcome


def test_nothing_that_a_story_says_is_false_for_any_kind_of_solver():
    rng, said = random.Random(28), {name: Counter() for name in SOLVERS}
    for _, dealt in boards.year()[:35]:
        crux = crux_of(dealt, solve(dealt).solution)
        for name, habits in SOLVERS.items():
            solver = Solver(dealt, rng)
            events = solver.play(habits)
            story = story_of(dealt, events, crux)
            said[name][check_pace(story, events)] += 1
            assert (story.at_crux is None) == (crux is None)
            if crux:
                said[name][check_crux(story.at_crux, crux, solver, events)] += 1
    assert set(sum(said.values(), Counter())) == {
        *("smooth", "steady", "turn", "pin", "reset", "hint"),
        *("hinted", "tried", "returned", "found", "first_go"),
    }
    assert said["brisk"]["smooth"] == 35
    assert not any(said[name][praise] for name in ("flailer", "spinner") for praise in ("smooth", "found"))


def test_a_board_has_a_crux_only_if_it_has_a_hard_moment_and_then_it_is_the_hardest_step_and_dealt_wrong():
    for _, dealt in boards.year()[:140]:
        analysis, solution = analyze(dealt), solve(dealt).solution
        crux = crux_of(dealt, solution)
        assert (crux is None) == (analysis.hard_moments == 0)
        if crux:
            assert crux.technique == analysis.hardest_technique
            assert dealt.tiles[crux.tile] != crux.mask
            assert turns_left(solution, crux.tile, crux.because, crux.technique) == {crux.mask}
            assert all(check_reason(solution, crux.tile, crux.because, each) for each in crux.ruled_out)


def test_a_hard_step_that_was_dealt_right_is_no_crux():
    assert crux_of(boards.turned_once(boards.NEEDS_LOOP), boards.NEEDS_LOOP).technique == "loop"
    assert crux_of(boards.NEEDS_LOOP, boards.NEEDS_LOOP) is None


def test_a_folded_log_is_given_no_pause_and_no_account_of_the_crux():
    dealt = boards.year()[4][1]
    folded = [(kind, seq, 900_000, *rest) for kind, seq, _, *rest in Solver(dealt, random.Random(1)).play({})]
    story = story_of(dealt, folded, crux_of(dealt, solve(dealt).solution))
    assert (story.pause, story.is_smooth, story.at_crux) == (None, False, None)
