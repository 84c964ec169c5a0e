"""A program that imports the released `critical_path.engine` runs on today's."""

import pytest

from tests.released.compare import assert_none, changes

# Only the engine makes these, so a new field needs no default.
_ANSWERS = ("Analysis", "Hint")


@pytest.fixture(scope="module")
def old(released):
    return released.probe("engine")


@pytest.fixture(scope="module")
def new(today):
    return today.probe("engine")


def test_every_public_name_remains_and_errors_keep_their_bases(old, new):
    assert len(old["names"]) == 22
    assert_none(changes(old["names"], new["names"]))


def test_every_released_call_still_fits_its_signature(old, new):
    breaks = []
    for name, was in old["signatures"].items():
        breaks += [f"{name}: {problem}" for problem in _misfits(name, was, new["signatures"].get(name, []))]
    assert_none(breaks)


def test_the_same_calls_give_the_same_results(old, new):
    assert old["results"]["played"]["list"][0]["replay"][1]["solved"] is True
    assert_none(changes(old["results"], new["results"]))


def _misfits(name, was, now):
    by_name = {each["name"]: each for each in now}
    for place, each in enumerate(was):
        kept = by_name.pop(each["name"], None)
        if kept is None:
            yield f"{each['name']} is gone"
        elif kept["kind"] not in (each["kind"], "POSITIONAL_OR_KEYWORD"):
            yield f"{each['name']} became {kept['kind']}"
        elif each["kind"] != "KEYWORD_ONLY" and now.index(kept) != place:
            yield f"{each['name']} has moved"
        elif each["optional"] and not kept["optional"]:
            yield f"{each['name']} lost its default"
    for added in by_name.values():
        if not (added["optional"] or added["kind"].startswith("VAR_") or name in _ANSWERS):
            yield f"{added['name']} is new and required"
