"""What a client's author is given: the example bot, and the protocol page's transcript and fold."""

import asyncio
import json
import re
import sys

import pytest

from tests.support.player import Player, dial, winning_events
from tests.support.process import REPO

PASSWORD = "long enough 1"


async def run_bot(server, password=PASSWORD):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    command = (sys.executable, REPO / "examples" / "bot.py", server.url, "bot", password)
    process = await asyncio.create_subprocess_exec(*command, env={"no_proxy": "*"}, **pipes)
    printed, complaint = await process.communicate()
    return json.loads(printed) if process.returncode == 0 else complaint.decode()


async def test_the_bot_registers_wins_and_comes_back_to_finish_a_game_with_a_pin(server):
    server.clock.set("2027-05-14T12:00")
    first = await run_bot(server)
    assert (first["size"], first["stars"], first["streak"]) == (6, 3, 1)
    assert await run_bot(server) == first
    server.clock.advance(days=1)
    answer = (await server.http.post("/api/auth/login", json={"name": "bot", "password": PASSWORD})).json()
    socket = await Player(server, answer["player"]["id"], answer["token"]).playing()
    turn, (*_, wrong_tile, _), *_ = winning_events(socket.board, 9_000)
    await socket.play([turn, ["pin", 2, 9_000, wrong_tile, True]])
    second = await run_bot(server)
    assert (second["size"], second["streak"], second["elapsed_ms"] >= 9_000) == (7, 2, True)
    assert "Traceback" not in await run_bot(server, "another password")


def in_hex(message):
    return json.loads(json.dumps(message, default=lambda data: f"<{data.hex()}>"))


async def test_the_worked_transcript_is_what_the_server_says(start_server):
    server = await start_server(CRITICAL_PATH_PRACTICE="on")
    player, socket = await server.player(), await dial(server)
    (transcript,) = re.findall(r"```\n(> .*?)```", (REPO / "docs/reference/protocol.md").read_text("utf-8"), re.DOTALL)
    transcript = transcript.replace("TOKEN", player.token).replace("PLAYER", player.id)
    for way, text in re.findall(r"^([<>]) (.*(?:\n .*)*)", transcript, re.MULTILINE):
        if way == ">":
            await socket.send(*json.loads(text))
            continue
        said = in_hex(await socket.receive())
        if said[0] == "board":
            text = text.replace("ATTEMPT", said[1]["attempt"])
        assert said == json.loads(text), json.dumps(said)
    assert said[0] == "solved"


@pytest.mark.parametrize(("hints", "reworks"), [(0, False), (2, False), (0, True), (1, True)])
async def test_a_log_folded_as_the_page_says_keeps_its_clock_hints_and_stars(player, hints, reworks):
    view = await player.attempt()
    turns = [("turn", tile, quarters) for *_, tile, quarters in winning_events(view)]
    moves = [("hint",), ("reset",)] * hints + [("turn", 0, 1), ("reset",)] * reworks + turns
    events = [[name, seq, 50_000, *rest] for seq, (name, *rest) in enumerate(moves, 1)]
    result = (await player.receipt(view, events)).json()
    assert (result["elapsed_ms"], result["hints"]) == (50_000 + 15_000 * hints, hints)
    assert result["stars"] == 3 - bool(hints) - reworks
