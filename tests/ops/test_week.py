import asyncio
from datetime import date

import pytest

from critical_path.engine import fallback_board, parse_net_id
from tests.ops.desk import TEAM, Desk
from tests.support.player import board_of, refusal

TUESDAY, NEXT_MONDAY = "2027-05-11", "2027-05-17"


@pytest.fixture
async def server(start_server):
    server = await start_server(**TEAM)
    await store_days(server, TUESDAY)
    return server


@pytest.fixture
def special(server):
    return special_board().net_id


def special_board():
    return fallback_board(b"special", date(2027, 5, 10))


async def store_days(server, *days):
    """From the pool, which takes no search."""
    for day in map(date.fromisoformat, days):
        row = (day, fallback_board(b"stored", day).net_id, server.clock.now())
        await server.postgres.execute("INSERT INTO boards VALUES ($1, $2, 0, false, $3)", *row)


async def week(desk):
    return {board["day"]: board["net_id"] for board in (await desk.get("boards"))["boards"]}


async def reroll(desk, day, **fields):
    return await desk.http.post(f"/api/ops/boards/{day}/reroll", json={"reason": "Too dull.", **fields})


async def set_board(desk, day, net_id, **fields):
    return await desk.http.put(f"/api/ops/boards/{day}", json={"reason": "A party.", "net_id": net_id, **fields})


async def test_a_reroll_is_recorded_acts_once_for_its_key_and_can_be_undone(server, desk):
    before = await week(desk)
    done = await reroll(desk, TUESDAY, key="once")
    after = await week(desk)
    assert after != before
    assert (await reroll(desk, TUESDAY, key="once")).json() == done.json()
    assert await week(desk) == after
    assert done.json().items() >= {"kind": "reroll", "day": TUESDAY, "actor": "admin", "reason": "Too dull."}.items()
    await desk.undo(done)
    assert await week(desk) == before


async def test_a_special_board_is_what_players_get_on_another_node(start_server, server, desk, special):
    other = await start_server()
    await other.run_job("open_boards")
    assert (await set_board(desk, TUESDAY, special)).is_success
    server.clock.advance(days=1)
    assert board_of(await (await other.player()).attempt()) == parse_net_id(special)


async def test_a_day_that_had_no_board_has_none_again_after_the_undo(desk, special):
    done = await set_board(desk, NEXT_MONDAY, special)
    assert (await week(desk))[NEXT_MONDAY] == special
    await desk.undo(done)
    assert list(await week(desk)) == [TUESDAY]


@pytest.mark.parametrize("moment", ["10T23:56", "11T01:00"])
async def test_a_day_that_has_opened_or_nearly_is_final(server, desk, special, moment):
    done = await set_board(desk, TUESDAY, special)
    server.clock.set(f"2027-05-{moment}")
    for refused in (await reroll(desk, TUESDAY), await set_board(desk, TUESDAY, special), await desk.undo(done)):
        assert refusal(refused) == (409, "day_opened")
    assert await server.postgres.fetchval("SELECT net_id FROM boards") == special
    assert [each["undone_at"] for each in (await desk.get("state"))["actions"]] == [None]


async def test_a_board_that_does_not_fit_is_refused_with_its_cause_and_not_recorded(desk, special):
    before = await week(desk)
    for net_id, cause in (("4x3:44c2d7d219b2", "5x5"), ("5x5:" + "1" * 25, "no solution"), ("a board", "Net ID")):
        refused = await set_board(desk, TUESDAY, net_id)
        assert (refusal(refused), cause in refused.text) == ((400, "bad_board"), True), refused.text
    assert refusal(await set_board(desk, TUESDAY, special, reason=" ")) == (400, "bad_request")
    assert refusal(await set_board(desk, TUESDAY, before[TUESDAY])) == (409, "nothing_to_do")
    assert (await week(desk), (await desk.get("state"))["actions"]) == (before, [])


async def test_of_two_admins_who_looked_at_one_board_only_the_first_replaces_it(server, desk, special):
    seen = (await week(desk))[TUESDAY]
    answers = await asyncio.gather(
        set_board(desk, TUESDAY, special, replaces=seen), reroll(Desk(server, "a-token"), TUESDAY, replaces=seen)
    )
    done, refused = sorted(answers, key=lambda answer: answer.status_code)
    assert (done.status_code, refusal(refused)) == (200, (409, "board_changed"))


async def test_support_learns_no_coming_board_from_the_record_and_cannot_undo_one(server, desk, special):
    sam, done = Desk(server, "s-token"), await set_board(desk, TUESDAY, special)
    state = await sam.http.get("/api/ops/state")
    assert "set_board" in state.text
    assert "5x5" not in state.text
    assert refusal(await sam.undo(done)) == (403, "role_too_low")


async def test_a_board_that_was_played_is_refused_for_a_coming_day_however_it_is_dealt(server, player, desk):
    played = board_of(await player.attempt())
    turned = played.net_id[:4] + "".join(f"{(mask >> 1 | mask << 3) & 15:x}" for mask in played.tiles)
    for net_id in (played.net_id, turned):
        refused = await set_board(desk, TUESDAY, net_id)
        assert refusal(refused) == (400, "bad_board")
        assert "it is the board of 2027-05-10" in refused.text
