"""A receipt cannot leave out a hint that was followed, and may leave out one that never arrived."""

import pytest

from critical_path.engine.events import MAX_EVENTS
from critical_path.server.play.attempt_store import key_of
from critical_path.server.play.tickets import DailyTicket
from tests.support.player import board_of, winning_events


async def take_hints(socket, count, *, follow=True, mark_unshown=False):
    tiles, seq = list(board_of(socket.board).tiles), 0
    for _ in range(count):
        await socket.send("hint", seq := seq + 1, seq)
        hint = (await socket.until("hint"))[2]
        if mark_unshown:
            await socket.play([["pin", seq := seq + 1, seq, 0, False]])
        tile = hint["tile"] if follow else (hint["tile"] + 1) % len(tiles)
        while True:
            tiles[tile] = (tiles[tile] >> 1 | tiles[tile] << 3) & 15
            await socket.play([["turn", seq := seq + 1, seq, tile, 1]])
            if not follow or tiles[tile] == hint["mask"]:
                break


@pytest.mark.parametrize(
    ("taken", "how", "charged"),
    [(2, {}, 2), (2, {"follow": False}, 0), (3, {"mark_unshown": True}, 0), (8, {"mark_unshown": True}, 8)],
    ids=["followed", "not followed", "lost and found unaided", "too many coincidences"],
)
async def test_a_clean_receipt_is_charged_for_the_hints_that_were_followed(server, player, taken, how, charged):
    socket = await player.playing()
    await take_hints(socket, taken, **how)
    key = key_of(DailyTicket(player.id, server.clock.today()))
    assert await server.redis.call("TTL", key) > 31 * 86_400, "A receipt may come 30 days late."
    clean = winning_events(socket.board, 3_000)
    result = (await player.receipt(socket.board, clean)).json()
    expected = {"hints": charged, "elapsed_ms": 3_000 + 15_000 * charged, "stars": 2 if charged else 3}
    assert result == result | expected | {"reworks": 0, "moves": len(clean), "duplicate": False}
    await server.redis.call("DEL", key)
    assert (await player.receipt(socket.board, clean)).json() == result


@pytest.mark.parametrize(("clock_ms", "charged"), [(500, 0), (501, 1)])
async def test_the_last_hint_counts_once_the_clock_has_gone_past_it(player, clock_ms, charged):
    socket = await player.playing()
    await socket.send("hint", 1, 500)
    await socket.until("hint")
    await socket.send("ping", clock_ms)
    await socket.until("pong")
    assert (await player.receipt(socket.board, winning_events(socket.board))).json()["hints"] == charged


async def test_a_receipt_with_no_room_left_is_still_charged(player):
    socket = await player.playing()
    await take_hints(socket, 2)
    padding = MAX_EVENTS - len(winning_events(socket.board))
    events = [["reset", seq, 0] for seq in range(1, padding + 1)] + winning_events(socket.board | {"seq": padding})
    result = (await player.receipt(socket.board, events)).json()
    assert (result["hints"], result["reworks"], result["duplicate"]) == (2, 0, False)
