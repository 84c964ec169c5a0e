"""The simulation's server answers as the real one does."""

from datetime import timedelta

import pytest
from websockets import ConnectionClosed

from critical_path.engine import solve, witness
from tests.simulation.node import run_script
from tests.support.player import dial
from tests.twin.client import logged

_DAY, _NEXT_DAY, _HOUR = "2027-05-10", "2027-05-11", 3_600_000
_COMPARED = {"code", "day", "size", "events", "clock_ms", "state", "unfinished", "next_day_in_ms", "duplicate"}
_COMPARED |= {"elapsed_ms", "moves", "hints", "reworks", "stars"}


def _on(socket, *messages):
    return [["send", socket, list(message)] for message in messages]


def _start(socket, device, **more):
    return _on(socket, ("hello", {"protocol": 1, "device": device}), ("start", {"day": _DAY, **more}))


def _post(path, named=None, **body):
    return [["request", named, path, body]]


def _receipt(events):
    return _post("/api/receipts", attempt=f"ada {_DAY}", events=events)


_ME = [["request", None, "/api/me", None]]
_PEEK = _post("/api/attempts", day=_DAY)


def _takeovers(_):
    moves = [("turn", 1, 500, 3, 1), ("pin", 2, 600, 3, True), ("hint", 3, 700)]
    return [
        *_ME, *_start("a", "phone"), *_on("a", *moves, *moves, ("ping", 9000), ("ping", 8000)), *_PEEK, *_ME,
        *_on("a", ("ping", 800, True), ("start", {"day": _DAY})),
        *_start("b", "tablet", auto=True), *_start("c", "phone", auto=True), *_start("d", "tablet"),
        *_on("d", ("turn", 4, 900, 3, 1), ("reset", 5, 900), ("reset", 4, 900), ("turn", 6, 900, 0, 1)),
        *_on("d", ("turn", 5, 100, 0, 1), ("turn", 5, 900, 3, 2)), *_PEEK,
    ]  # fmt: skip


def _wins(turns):
    tile, other = turns[0][0], turns[1][0]
    detour = [["turn", tile, 1], *[["turn", other, 2], ["hint"]] * 2, ["hint"], ["turn", tile, 1], ["reset"]]
    straight = [["turn", *turn] for turn in turns]
    long, short = logged(detour + straight), logged(straight)
    return [
        *_start("a", "phone"), *_receipt(short[:-1]), *_receipt(short[::-1]), *_on("a", *long), *_ME,
        *_receipt(long), *_receipt(short), *_PEEK, *_start("b", "tablet"),
    ]  # fmt: skip


def _hints_left_out(turns):
    """The second hint is marked as never shown. The third has been shown, since the clock has gone past it."""
    straight = [["turn", *turn] for turn in turns]
    live = logged([["hint"], *straight[:-1], ["reset"], ["hint"], ["pin", 0, False], ["reset"], ["hint"]])
    receipt = _receipt(logged(straight))
    return [*_start("a", "phone"), *_on("a", *live, ("ping", _HOUR)), *receipt, *receipt, *_ME]


def _midnight(turns):
    events = [["turn", seq, 0, *turn] for seq, turn in enumerate(turns, 1)]
    return [
        *_post("/api/attempts", day=_NEXT_DAY), *_start("a", "phone"), ["wait", 13 * _HOUR], *_ME, *_PEEK,
        *_on("a", events[0]), ["wait", _HOUR], *_ME, *_PEEK, *_on("a", events[1], ("ping", 5)), *_start("b", "phone"),
        *_receipt(events), *_ME,
    ]  # fmt: skip


def _other_players(_):
    return [
        *_post("/api/attempts", named="bob", day=_DAY), *_on("a", ("hello", {"protocol": 1, "player": "bob"})),
        *_post("/api/receipts", attempt=f"bob {_DAY}", events=[]), *_start("b", "phone"), ["sign_out"], *_ME, *_PEEK,
        *_on("c", ("hello", {"protocol": 1})),
    ]  # fmt: skip


def _gist(answer):
    """What the client acts on. The model gives any wrong tile as a hint, and no lit tiles."""
    if isinstance(answer, int | str):
        return answer
    if isinstance(answer, list):
        return answer[:1] if answer[0] == "welcome" else [_gist(part) for part in answer[:2]]
    return {name: value for name, value in answer.items() if name in _COMPARED}


class _Real:
    def __init__(self, server, player):
        self.server, self.player, self.sockets, self.attempt = server, player, {}, None

    async def wait(self, ms):
        self.server.clock.advance(milliseconds=ms)

    async def sign_out(self):
        await self.player.http.post("/api/auth/logout")

    async def request(self, named, path, body):
        if body and body.get("attempt", "").startswith("ada"):
            body = body | {"attempt": self.attempt}
        headers = {"Critical-Path-Player": named} if named else {}
        self.response = await self.player.http.request("POST" if body else "GET", path, json=body, headers=headers)

    async def send(self, name, message):
        if name not in self.sockets:
            self.sockets[name] = await dial(self.server)
            message = ["hello", message[1] | {"token": self.player.token}]
        await self.sockets[name].send(*message)

    async def hear(self, name):
        if name == "http":
            answer = self.response.json()
            return self.response.status_code, _gist(answer.get("error", answer))
        try:
            message = await self.sockets[name].receive()
        except ConnectionClosed:
            return self.sockets.pop(name).connection.close_code
        if message[0] == "board":
            self.attempt = message[1]["attempt"]
        return _gist(message)


def _expected(name, answer):
    if name != "http":
        return _gist(answer)
    return answer.get("failure", {"status": 200})["status"], _gist(answer.get("failure") or answer["body"])


@pytest.mark.parametrize("story", [_takeovers, _wins, _hints_left_out, _midnight, _other_players])
async def test_the_model_answers_as_the_server_does(server, player, story):
    dealt = await server.services.boards.get(server.clock.today())
    script = story([event[3:] for event in witness(dealt)])
    boards = {_DAY: {"dealt": list(dealt.tiles), "solution": list(solve(dealt).solution.tiles)}}
    start = timedelta(seconds=server.clock.time()) // timedelta(milliseconds=1)
    modelled = run_script("replay-script.js", given={"start": start, "boards": boards, "script": script})
    real = _Real(server, player)
    for (step, *values), answers in zip(script, modelled, strict=True):
        await getattr(real, step)(*values)
        for name, answer in answers:
            assert await real.hear(name) == _expected(name, answer), (step, values)
    for socket in real.sockets.values():
        assert await socket.ask("ping", 0) == ["pong"], "the server said more than the model"
