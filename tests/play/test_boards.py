"""Daily boards: a week ahead, on demand, and from the pool when generation fails."""

import asyncio
import sys
from datetime import date, timedelta

import psutil
import pytest

from critical_path.engine import GenerationError, analyze, daily_board, generate, parse_net_id, solve
from critical_path.server.errors import RefusalError
from critical_path.server.play import boards
from critical_path.server.play.board_search import search_board
from critical_path.server.play.coming_boards import coming_boards, given, replace_board, rerolled
from tests.engine.boards import NEEDS_A_GUESS, drawn
from tests.support.player import board_of
from tests.support.process import Process, is_alive, wait_for
from tests.support.server import eventually

MONDAY, TUESDAY, SUNDAY = date(2027, 5, 10), date(2027, 5, 11), date(2027, 5, 16)
SPECIAL = next(generate(5, b"special"))


def fail(_seed, _day):
    raise GenerationError("out of steps")


async def stored(server):
    return {row["day"]: row for row in await server.postgres.fetch("SELECT * FROM boards ORDER BY day")}


async def test_a_week_is_stored_ahead_in_each_weekdays_size(server, player):
    await server.run_job("boards")
    week = await stored(server)
    assert [parse_net_id(row["net_id"]).width for row in week.values()] == [5, 5, 6, 6, 6, 7, 7, 5]
    assert board_of(await player.attempt()).net_id == week[date(2027, 5, 10)]["net_id"]


async def test_nodes_that_disagree_on_the_secret_still_deal_one_board(start_server):
    nodes = [await start_server(CRITICAL_PATH_SECRET=secret) for secret in "abc"]
    dealt = await asyncio.gather(*(node.services.boards.get(date(2027, 5, 10)) for node in nodes for _ in range(5)))
    assert len(set(dealt)) == 1


async def test_a_failed_day_takes_a_fair_board_from_the_pool(server, player, monkeypatch):
    monkeypatch.setattr(boards, "search_board", fail)
    assert analyze(board_of(await player.attempt())).guess_free
    assert (await player.win())["size"] == 5
    assert await boards.fallback_uses(server.postgres) == 1


async def test_a_failed_day_is_tried_hourly_with_a_new_salt_until_it_opens(server, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(boards, "search_board", fail)
        for minutes, uses in [(0, 8), (59, 8), (1, 15)]:
            server.clock.advance(minutes=minutes)
            await server.run_job("boards")
            assert await boards.fallback_uses(server.postgres) == uses
    today = (await stored(server))[date(2027, 5, 10)]
    server.clock.advance(hours=1)
    await server.run_job("boards")
    first, *coming = (await stored(server)).values()
    assert first == today
    assert {(row["salt"], row["from_pool"]) for row in coming} == {(2, False)}


async def test_one_day_that_hangs_or_fails_holds_up_no_other(server, monkeypatch):
    search, stuck = boards.search_board, asyncio.Event()

    async def hang_on_tuesday(seed, day):
        if day == TUESDAY:
            await stuck.wait()
            raise GenerationError("out of steps")
        return await search(seed, day)

    monkeypatch.setattr(boards, "search_board", hang_on_tuesday)
    job = asyncio.create_task(server.run_job("boards"))
    await eventually(lambda: stored(server))
    assert (await server.services.boards.get(SUNDAY)).width == 7
    stuck.set()
    await job
    assert [day for day, row in (await stored(server)).items() if row["from_pool"]] == [TUESDAY]


@pytest.mark.parametrize("days", [14, 400])
async def test_a_clock_that_jumps_ahead_and_back_delays_no_retry(server, monkeypatch, days):
    with monkeypatch.context() as broken:
        broken.setattr(boards, "search_board", fail)
        await server.run_job("boards")
    await server.postgres.execute("UPDATE boards SET made_at = made_at + $1::interval", timedelta(days=days))
    await server.run_job("boards")
    assert [day for day, row in (await stored(server)).items() if row["from_pool"]] == [MONDAY]


async def test_a_day_is_named_only_if_its_board_has_the_character(server, player):
    daily = server.services.boards
    assert [await daily.character(day) for day in (MONDAY, SUNDAY)] == ["avenues", "islands"]
    assert (await player.me())["character"] == "avenues"
    assert await stored(server) == {}
    await server.postgres.execute("INSERT INTO boards VALUES ($1, $2, 0, false, now())", MONDAY, SPECIAL.net_id)
    await server.run_job("boards")
    assert [await daily.character(day) for day in (MONDAY, SUNDAY)] == [None, "islands"]
    assert (await player.me())["character"] is None
    assert await daily.get(MONDAY) == SPECIAL


async def replace(server, day, new):
    async with server.postgres.transaction() as connection:
        return await replace_board(connection, server.services.days, day, new)


async def test_a_replaced_board_reaches_a_node_that_read_the_old_one(server):
    await server.run_job("boards")
    first = await server.services.boards.get(TUESDAY)
    await server.run_job("open_boards")
    assert (await replace(server, TUESDAY, given(TUESDAY, SPECIAL.net_id))).net_id == first.net_id
    server.clock.advance(days=1)
    assert await server.services.boards.get(TUESDAY) == SPECIAL


async def test_undoing_a_board_given_for_a_day_that_had_none_leaves_it_to_be_made(server):
    before = await replace(server, TUESDAY, given(TUESDAY, SPECIAL.net_id))
    await replace(server, TUESDAY, before)
    assert await stored(server) == {}


async def test_a_reroll_can_be_undone_and_the_next_gives_yet_another_board(server):
    await server.run_job("boards")
    second = await rerolled(server.postgres, server.services.boards, TUESDAY)
    first = await replace(server, TUESDAY, second)
    await replace(server, TUESDAY, first)
    third = await rerolled(server.postgres, server.services.boards, TUESDAY)
    assert len({first.net_id, second.net_id, third.net_id}) == 3
    tuesday, *rest = await coming_boards(server.postgres, server.services.days)
    assert (tuesday["net_id"], tuesday["character"], len(rest)) == (first.net_id, "lanterns", 6)


@pytest.mark.parametrize("moment", ["2027-05-10T23:55", "2027-05-11T01:00"])
async def test_a_day_that_has_opened_or_is_about_to_keeps_its_board(server, moment):
    server.clock.set(moment)
    with pytest.raises(RefusalError, match="is final"):
        await replace(server, TUESDAY, given(TUESDAY, SPECIAL.net_id))


@pytest.mark.parametrize(
    ("net_id", "cause"),
    [
        ("a board", "cannot be read"),
        ("2x2:1c16", "needs a 5x5 board"),
        ("5x5:" + "1" * 25, "no solution"),
        (drawn("┌┬┬┬┐", *["├┬┬┬┤"] * 3, "└┴┴┴┘").net_id, "solution"),
        (NEEDS_A_GUESS.net_id, "needs a guess"),
    ],
)
def test_a_given_board_that_is_unfit_is_refused_with_the_cause(net_id, cause):
    with pytest.raises(RefusalError, match=cause):
        given(TUESDAY, net_id)


def test_a_board_that_is_given_solved_is_dealt():
    solution = solve(SPECIAL).solution
    dealt = parse_net_id(given(TUESDAY, solution.net_id).net_id)
    assert solve(dealt).solution == solution
    assert sum(map(int.__ne__, dealt.tiles, solution.tiles)) >= 15


def searches(parent):
    return [child for child in parent.children() if is_alive(child) and SUNDAY.isoformat() in child.cmdline()]


async def test_the_child_process_finds_the_engines_board():
    assert await search_board(b"seed", TUESDAY) == daily_board(b"seed", TUESDAY)


@pytest.mark.parametrize("ending", ["cancelled", "killed"])
async def test_a_search_that_is_cut_short_fails_and_leaves_no_process(ending):
    async def running():
        return searches(psutil.Process())

    search = asyncio.create_task(search_board(b"seed", SUNDAY))
    (child,) = await eventually(running)
    child.suspend()
    (search.cancel if ending == "cancelled" else child.kill)()
    with pytest.raises(asyncio.CancelledError if ending == "cancelled" else GenerationError):
        await search
    assert not is_alive(child)


def test_a_search_ends_when_its_server_is_killed(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import time, critical_path.engine as engine\nengine.daily_board = lambda *_: time.sleep(600)"
    )
    script = f"""
import asyncio, datetime, sys
from critical_path.server.play.board_search import search_board
sys.path.insert(0, {str(tmp_path)!r})
asyncio.run(search_board(b"seed", {SUNDAY!r}))
"""
    with Process(sys.executable, "-c", script) as server:
        parent = psutil.Process(server.pid)
        (child,) = wait_for(lambda: searches(parent), "the search")
        wait_for(lambda: child.num_threads() == 2, "the search to begin")
        parent.kill()
        wait_for(lambda: not is_alive(child), "the search to end")
