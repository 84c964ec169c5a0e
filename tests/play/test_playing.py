"""A game over the socket, when all goes well."""

from critical_path.engine import Attempt, witness
from critical_path.engine.tiles import quarters_between
from tests.support.player import board_of, dial, winning_events


def bits(data):
    return {tile for tile in range(8 * len(data)) if data[tile // 8] >> tile % 8 & 1}


async def test_welcome_shows_the_day_and_no_board(player):
    assert (await player.socket()).welcome == {
        "protocol": 1,
        "player": player.id,
        "day": "2027-05-10",
        "next_day_in_ms": 12 * 3_600_000,
        "state": "ready",
        "result": None,
        "unfinished": None,
    }


async def test_a_whole_game_ends_in_a_result_and_locks_the_day_everywhere(start_server, player):
    socket = await player.playing()
    events = winning_events(socket.board)
    result = await socket.solve(137_400)
    assert result == {
        "day": "2027-05-10",
        "puzzle": None,
        "size": 5,
        "elapsed_ms": 137_400,
        "moves": len(events),
        "hints": 0,
        "reworks": 0,
        "stars": 3,
        "xp": {"base": 50, "bonus": 37, "total": 87},
        "streak": 1,
        "comparison": {"kind": "first"},
    }
    elsewhere = await player.on(await start_server()).socket()
    assert (elsewhere.welcome["state"], elsewhere.welcome["result"]) == ("done", result)
    assert (await elsewhere.ask("start", {"day": "2027-05-10"}))[1]["code"] == "already_played"


async def test_net_gives_the_lit_tiles_and_open_ends_after_every_turn(player):
    socket = await player.playing()
    model = Attempt(board_of(socket.board))
    assert bits(socket.board["lit"]) == model.board.lit()
    for event in winning_events(socket.board):
        model.apply(tuple(event))
        name, seq, lit, open_ends = await socket.ask(*event)
        assert (name, seq, len(lit)) == ("net", event[1], 4)
        assert (bits(lit), open_ends) == (model.board.lit(), model.board.open_ends())


async def test_everyone_is_dealt_the_same_board_under_an_attempt_of_their_own(server, start_server):
    one, other = await (await server.player()).playing(), await (await (await start_server()).player()).playing()
    assert one.board["dealt"] == other.board["dealt"]
    assert one.board["attempt"] != other.board["attempt"]


async def test_an_attempt_resumes_on_another_node_with_its_tiles_pins_and_clock(start_server, player):
    first = await player.playing()
    events = [["turn", 1, 500, 3, 1], ["pin", 2, 900, 9, True], ["turn", 3, 1200, 4, 3]]
    await first.play(events)
    assert await first.ask("ping", 8000) == ["pong"]
    assert await first.ask("ping", 7000) == ["pong"]
    second = await player.on(await start_server()).playing()
    assert second.welcome["state"] == "playing"
    board = second.board
    assert (board["events"], board["seq"], board["clock_ms"], bits(board["pins"])) == (events, 3, 8000, {9})
    assert board["tiles"] == bytes(Attempt.replay(board_of(board), map(tuple, events)).tiles)
    assert board["attempt"] == first.board["attempt"]
    assert (await second.ask("turn", 4, 1300, 0, 1))[:2] == ["net", 4]  # Events answer only to each other's clock.


async def test_reset_returns_the_deal_and_clears_the_pins(player):
    socket = await player.playing()
    net = await socket.play([["turn", 1, 1, 12, 1], ["pin", 2, 2, 12, True], ["reset", 3, 3]])
    assert net == ["net", 3, socket.board["lit"], socket.board["open_ends"]]
    board = await socket.start()
    assert (board["tiles"], bits(board["pins"])) == (board["dealt"], set())


async def test_a_repeated_event_changes_nothing_and_gets_the_current_net(player):
    socket = await player.playing()
    net = await socket.play([["turn", 1, 10, 0, 1], ["turn", 2, 20, 1, 1]])
    assert await socket.ask("turn", 1, 10, 7, 2) == net
    assert len((await socket.start())["events"]) == 2


async def test_an_event_after_the_winning_one_is_ignored(player):
    socket = await player.playing()
    events = winning_events(socket.board)
    for event in [*events, ["turn", len(events) + 1, 70_000, 0, 1]]:
        await socket.send(*event)
    assert (await socket.until("solved"))[1]["moves"] == len(events)
    assert (await socket.ask(*events[0]))[:2] == ["net", len(events)]
    assert await socket.ask("ping", 1) == ["pong"]


async def test_messages_sent_without_waiting_are_answered_in_order(server, player):
    socket = await dial(server)
    await socket.send("hello", {"protocol": 1, "token": player.token, "new": 1}, "trailing")
    await socket.send("start", {"day": "2027-05-10", "new": {1: 2}})
    await socket.send("turn", 1, 5, 0, 1, "trailing")
    await socket.send("ping", 6)
    await socket.send("dance")
    await socket.send("turn", 2, 7, 0, 1)
    assert [(await socket.receive())[0] for _ in range(6)] == ["welcome", "board", "net", "pong", "error", "net"]


async def test_following_hints_wins_and_each_costs_15_seconds_once(player):
    socket = await player.playing()
    model, hints = Attempt(board_of(socket.board)), 0
    while not model.solved:
        for _ in range(2):  # Asking twice is one hint.
            model.apply(("hint", model.seq + 1, 5000))
            name, seq, hint = await socket.ask("hint", model.seq, 5000)
            assert (name, seq, set(hint)) == (
                "hint",
                model.seq,
                {"tile", "mask", "technique", "because", "ruled_out", "settled", "first"},
            )
            assert (await socket.receive())[:2] == ["net", model.seq]
        hints += 1
        turn = ("turn", model.seq + 1, 5000, hint["tile"], quarters_between(model.tiles[hint["tile"]], hint["mask"]))
        model.apply(turn)
        await socket.ask(*turn)
    result = (await socket.until("solved"))[1]
    assert (result["hints"], result["elapsed_ms"], result["stars"]) == (hints, 5000 + 15_000 * hints, 2)


async def test_a_repeated_hint_is_the_old_one_and_never_a_free_new_one(player):
    socket = await player.playing()
    first = await socket.ask("hint", 1, 0)
    tile, mask = first[2]["tile"], first[2]["mask"]
    await socket.play([["turn", 2, 0, tile, quarters_between(socket.board["tiles"][tile], mask)]])
    assert await socket.ask("hint", 1, 0) == first
    assert (await socket.receive())[:2] == ["net", 2]
    assert (await socket.ask("hint", 2, 0))[:2] == ["net", 2]


async def test_a_free_hint_stays_the_same_whatever_is_pinned_in_between(player):
    socket = await player.playing()
    await socket.play([["pin", tile + 1, 0, tile, True] for tile in range(25)])
    _, _, hint = await socket.ask("hint", 26, 0)
    await socket.play([["pin", 27, 0, hint["tile"], False]])
    assert await socket.ask("hint", 28, 0) == ["hint", 28, hint]


async def test_a_wrong_pin_made_while_a_hint_stands_comes_first_with_a_reason(player):
    socket = await player.playing()
    _, _, old = await socket.ask("hint", 1, 0)
    wrong = next(event[3] for event in reversed(witness(board_of(socket.board))) if event[3] != old["tile"])
    await socket.play([["pin", 2, 0, wrong, True]])
    _, _, hint = await socket.ask("hint", 3, 0)
    assert (hint["tile"], hint["technique"]) == (wrong, "wrong_pin")
    assert hint["ruled_out"][0]["mask"] == socket.board["tiles"][wrong]


async def test_every_key_in_redis_expires_and_a_players_share_a_hash_tag(server, player):
    socket = await player.playing()
    await socket.solve()
    keys = await server.redis.call("KEYS", "*")
    assert len(keys) == 2
    for key in keys:
        assert f"{{{player.id}}}".encode() in key
        assert 0 < await server.redis.call("TTL", key) <= 15 * 3600


async def test_a_ping_only_raises_the_saved_clock_unless_it_says_that_it_replaces_it(player):
    socket = await player.playing()
    await socket.play([["turn", 1, 500, 0, 1]])
    for ping, clock_ms in [([9000], 9000), ([2000], 9000), ([2000, True], 2000), ([0, True], 500)]:
        assert await socket.ask("ping", *ping) == ["pong"]
        assert (await player.attempt())["clock_ms"] == clock_ms
