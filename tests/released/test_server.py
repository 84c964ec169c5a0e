"""The same requests and messages go to the released server and to today's, and the answers are compared."""

import json
import re
import signal
from contextlib import ExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.released.caller import OPS_TOKEN, PUZZLES, SETTINGS, Caller, winning_turns
from tests.released.compare import assert_none, changes, shape_changes
from tests.released.tour import HOST_ORIGIN, PUSH_ORIGIN, Tour

# The items that each message had at release. More may follow them.
_LENGTHS = {"welcome": 2, "board": 2, "net": 4, "hint": 3, "solved": 2, "pong": 1, "error": 2, "closed": 2}


@pytest.fixture(scope="module")
def callers(released, today, noon, tmp_path_factory):
    """The released server's and today's. With no jobs, their answers depend on the requests alone."""
    settings = SETTINGS | {
        "CRITICAL_PATH_CATALOG": released.tree / "critical_path/server/practice/catalog.json",
        "CRITICAL_PATH_ALLOWED_ORIGINS": HOST_ORIGIN,
        "CRITICAL_PATH_PUSH_HOSTS": PUSH_ORIGIN,
        "CRITICAL_PATH_JOBS": "off",
    }
    with ExitStack() as stack:
        started = []
        for program in (released.at(noon), today.at(noon)):
            own = settings | {"CRITICAL_PATH_DATA_DIR": tmp_path_factory.mktemp("data")}
            started.append((program, own, stack.enter_context(program.serve(**own))))
        yield [Caller(server.url, program, own) for program, own, server in started]
        for *_, server in started:
            server.send(signal.SIGTERM)
        assert [server.wait() for *_, server in started] == [0, 0]


@pytest.fixture(scope="module")
def answers(callers):
    """For each request, the released answer and today's."""
    old, new = (Tour(caller).take() for caller in callers)
    assert list(old) == list(new)
    return {name: (old[name], new[name]) for name in old}


def test_the_tour_succeeds_on_every_route_in_the_released_source(released, answers):
    source = "".join(path.read_text("utf-8") for path in released.tree.glob("critical_path/server/**/*.py"))
    routes = set(re.findall(r'"((?:GET|PUT|POST|DELETE) /[^"]*)"', source)) - {"GET /path"}  # A docstring's example.
    reached = {old.line.partition("?")[0] for old, _ in answers.values() if old.facts["status"] == 200}
    patterns = [re.sub(r"\{\w+\}", "[^/]+", route) for route in routes]
    assert len(routes) > 35
    assert [each for each in patterns if not any(re.fullmatch(each, line) for line in reached)] == []
    # A limit that the tour ran into would hide the answers behind it.
    assert [name for name, (old, _) in answers.items() if old.facts["status"] in (429, 500, 503)] == []


def test_every_request_gets_the_released_status_code_and_headers(answers):
    assert_none([found for name, (old, new) in answers.items() for found in changes(old.facts, new.facts, name)])


def test_every_answer_keeps_its_keys(answers):
    assert_none([found for name, (old, new) in answers.items() for found in shape_changes(old.body, new.body, name)])


def test_the_same_analytics_events_are_accepted(answers):
    counts = {name: [each.body.get("accepted") for each in pair] for name, pair in answers.items() if "/events" in name}
    assert {0, 1, 8} <= {old for old, _ in counts.values()}
    assert_none([f"{name}: {old} became {new}" for name, (old, new) in counts.items() if old != new])


def test_a_refusal_still_names_the_field(answers):
    named = {name: new for name, (old, new) in answers.items() if _names_its_field(old)}
    assert len(named) > 500
    assert_none([f"{name}: {new.body}" for name, new in named.items() if not _names_its_field(new)])


def test_socket_messages_and_close_codes_are_as_released(callers):
    old, new = map(_conversations, callers)
    assert {message[0] for talk in old.values() for message in talk} == set(_LENGTHS)
    assert_none(shape_changes(old, new))
    old["a takeover"][-1][1]["elapsed_ms"] -= 15_000  # A corrected result: in practice, a hint costs no time.
    assert_none(changes(old, new, ignoring=["player", "attempt", "next_day_in_ms", "message"]))


def test_every_metric_keeps_its_name_type_and_labels(callers, answers):
    def metrics(caller):
        with caller.playing(caller.hand_off("measured")) as socket:
            socket.ask(["turn", 1, 0, 0, 1])
        families = text_string_to_metric_families(caller.send("GET /metrics", OPS_TOKEN).text)
        return {
            family.name: {"type": family.type} | {label: True for each in family.samples for label in each.labels}
            for family in families
            if not family.name.endswith("_created")
        }

    old, new = map(metrics, callers)
    assert old["critical_path_completions"] == {"type": "counter", "route": True}
    assert_none(changes(old, new))


def test_the_ops_commands_keep_their_json(callers, answers):
    def printed(caller):
        caller.win(caller.hand_off("looked-up"))
        corrections = [f"{kind} looked-up {caller.day} --reason why" for kind in ("exclude", "include", "restore")]
        lines = ["figures --days 2", "flag", "flag 100%", "audit", "player looked-up", *corrections, "actions", "purge"]
        runs = caller.program.probe("commands", *(f"ops {line} --json" for line in lines), **caller.settings)
        return [run["status"] for run in runs], {
            line: json.loads(run["output"] or "null") for line, run in zip(lines, runs, strict=True)
        }

    (old_statuses, old), (new_statuses, new) = map(printed, callers)
    assert old_statuses == new_statuses == [0, 0, 0, 0, 0, 0, 0, 1, 0, 0]
    assert_none(shape_changes(old, new))


def _names_its_field(answer):
    if not (answer.field and answer.body):
        return False
    refusals = answer.body.get("rejected") or [answer.body.get("error", {})]
    return bool(re.search(rf"\b{answer.field}\b", refusals[0].get("message", "")))


def _conversations(caller):
    """On a catalog board, which is the same on both servers, so that the values can be compared too."""
    token = caller.hand_off("talker")
    hello, start = ["hello", {"protocol": 1, "token": token, "device": "one"}], ["start", {"puzzle": PUZZLES[1]}]
    talks = {}
    with caller.socket() as socket:
        game = talks["a game"] = [socket.ask(hello)]
        for message in (["start", {"puzzle": "none"}], ["start", {"day": "2020-01-01"}], start, ["never_a_message"]):
            game.append(socket.ask(message))
        for message in (["turn", 1, 10, 0, 1, "more"], ["turn", 1, 10, 0, 1], ["pin", 2, 20, 5, True], ["ping", 25]):
            game.append(socket.ask(message))
        for message in (["hint", 3, 30], ["turn", 9, 40, 0, 1], ["turn", 4, 40, 5, 1]):
            game += [socket.ask(message), socket.receive()]
        game.append(socket.ask(["reset", 4, 50]))
        with caller.socket() as other:
            taken = talks["a takeover"] = [other.ask(["hello", hello[1] | {"device": "two"}]), other.ask(start)]
            taken.append(socket.ask(["turn", 5, 60, 0, 1]))
            taken += [other.ask(turn) for turn in winning_turns(taken[1][1])]
            taken.append(other.receive())
    for name, messages in {
        "no session": [["hello", {"protocol": 1, "token": "wrong"}]],
        "another protocol": [["hello", {"protocol": 999, "token": token}]],
        "no hello": [start],
        "not an array": [hello, b"\x01"],
        "text": [hello, "turn"],
        "too long": [hello, bytes(5000)],
        "a turn before the start": [hello, ["turn", 1, 0, 0, 1]],
        "a wrong type": [hello, start, ["turn", "1", 0, 0, 1]],
    }.items():
        with caller.socket() as socket:
            talks[name] = [socket.ask(message) for message in messages]
    with caller.socket(additional_headers={"cookie": f"critical_path_session={token}"}, origin=HOST_ORIGIN) as socket:
        talks["by cookie"] = [socket.ask(["hello", {"protocol": 1}])]
    return {name: [message[: _LENGTHS[message[0]]] for message in talk] for name, talk in talks.items()}
