"""The client's machine, on several devices, through thousands of orders of events."""

import json
import shutil

import pytest

from tests.simulation.node import HERE, run_script

_CLIENT = HERE.parents[1] / "critical_path" / "static"
_STEPS = "tap fix pin undo redo reset hint pause hide sleep reload link signIn signOut endSession midnight skew restart"
_OUTCOMES = ["fork", "two wins", "hint shown", "hint added", "offline", "day_over", "too_many_requests", "wrong_player"]


@pytest.fixture
def client(tmp_path):
    """A copy of the machine and its rules, for a test to break."""
    for folder in ("machine", "engine"):
        shutil.copytree(_CLIENT / folder, tmp_path / folder)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path


@pytest.mark.parametrize("count", [2000, pytest.param(50_000, marks=pytest.mark.on_demand)])
def test_no_order_of_events_loses_a_move_overcharges_sticks_or_misplaces_a_win(count):
    report = run_script("run.js", 1, count)
    assert not report["faults"], json.dumps(report["faults"], indent=1)
    assert report["schedules"] == count
    assert [what for what in _STEPS.split() + _OUTCOMES if report["met"].get(what, 0) < 10] == []


def test_the_released_merge_is_caught_losing_moves_in_a_short_schedule(client):
    (client / "engine/merge.js").rename(client / "engine/merge-under-test.js")
    shutil.copy(HERE / "released-merge.js", client / "engine/merge.js")
    lost = run_script("run.js", 1, 150, client)["faults"]["move lost"]
    assert lost["seed"] in range(1, 151)
    assert len(lost["shortest"].split("; ")) <= 12


@pytest.mark.parametrize(
    ("file", "right", "wrong", "fault"),
    [
        ("engine/marks.js", "played.pop();", "", "hints"),
        ("engine/marks.js", "if (!earlier) return events;", "return events;", "reworks"),
        ("machine/play.js", "behind ? 0 : this.clock(now)", "this.clock(now)", "time"),
        ("machine/link.js", "state.backOff('dial', ++link.failures);", "", "unsettled"),
        (
            "machine/receipts.js",
            ".answered(answer,",
            ".answered((answer = { body: receipt.result, ...answer }),",
            "win",
        ),
    ],
)
def test_the_oracle_notices_a_broken_machine(client, file, right, wrong, fault):
    source = (client / file).read_text()
    assert right in source
    (client / file).write_text(source.replace(right, wrong))
    assert fault in run_script("run.js", 1, 300, client)["faults"]
