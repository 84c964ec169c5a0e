import asyncio
import random
from datetime import date, datetime, timedelta
from functools import partial

import pytest

from critical_path.server.feed import entries as feed
from critical_path.server.results import corrections
from tests.analytics.stand_in import kept
from tests.host.caller import Host, address_of, subs
from tests.support.player import Player, refusal, winning_events
from tests.support.wins import played, record_in

MONDAY = date(2027, 5, 10)


async def winner(server, sub):
    player = await server.player(sub=sub)
    await player.win()
    return player


async def correct(server, change, *details):
    async with server.postgres.transaction() as connection:
        assert await change(connection, *details)


async def test_a_win_by_socket_and_its_receipts_is_one_event_with_the_players_result(server, host):
    assert await host.news() == []
    player = await server.player(sub="ada")
    socket = await player.playing()
    result = await socket.solve()
    await player.receipt(socket.board, winning_events(socket.board))
    (event,) = await host.news()
    assert (event["type"], datetime.fromisoformat(event["timestamp"])) == ("completion.recorded", server.clock.now())
    assert event["data"] == {"sub": "ada", "player": player.id, "result": result}
    assert await host.news() == []
    assert await Host(server).news() == [event]


async def test_each_event_keeps_the_result_that_its_player_was_given(server, host, player):
    luck, results = random.Random(1), []
    late = await player.attempt()
    for _ in range(16):
        server.clock.advance(days=luck.choice([1, 1, 1, 2]))
        results.append(await player.win(luck.randrange(20_000, 400_000)))
    results.append((await player.receipt(late, winning_events(late))).json())
    for seconds in range(11):
        results.append(await (await server.player()).win(luck.randrange(20, 400) * 1000 + seconds))
    assert {result["comparison"]["kind"] for result in results} == {"first", "pace", "ranked"}
    assert [event["data"]["result"] | {"duplicate": False} for event in await host.news()] == results


async def test_restores_undone_restores_and_the_receipt_that_replaces_one_are_events(server, host, player):
    view = await player.attempt()
    await correct(server, corrections.restore, player.id, MONDAY, server.services.days)
    await correct(server, corrections.unrestore, player.id, MONDAY, server.clock.now())
    await correct(server, corrections.restore, player.id, MONDAY, server.services.days)
    restored = (await player.me())["today"]
    await player.receipt(view, winning_events(view))
    await correct(server, partial(corrections.set_excluded, excluded=True), [(player.id, MONDAY)])
    first, removed, again, won = await host.news()
    assert first["data"]["result"] == again["data"]["result"] == restored
    assert (removed["type"], removed["data"]["day"]) == ("completion.removed", "2027-05-10")
    assert (won["type"], won["data"]["result"]["elapsed_ms"]) == ("completion.recorded", 60_000)
    assert len({event["id"] for event in (first, removed, again, won)}) == 4


@pytest.mark.parametrize("by_host", [True, False])
async def test_an_erasure_is_an_event_and_takes_the_players_earlier_ones(server, host, by_host):
    ada = await winner(server, "ada")
    await host.news()
    await correct(server, corrections.restore, ada.id, MONDAY - timedelta(days=1), server.services.days)
    await winner(server, "bea")
    await (host.http.delete(address_of("ada")) if by_host else ada.http.delete("/api/me"))
    won, erased = await host.news()
    assert (erased["type"], erased["data"]) == ("player.erased", {"sub": "ada", "player": ada.id})
    assert await Host(server).news() == [won, erased]


async def test_a_local_player_reaches_analytics_and_never_the_host(server, host):
    answer = (await server.http.post("/api/auth/register", json={"name": "ada", "password": "long enough 1"})).json()
    local = Player(server, answer["player"]["id"], answer["token"])
    await local.win()
    await server.run_job("announce")
    assert [name for name, _ in await kept(server)] == ["puzzle_completed"]
    assert await host.news() == []
    await local.http.delete("/api/me")
    assert await host.news() == []


async def test_a_win_that_commits_late_is_not_skipped_and_one_rolled_back_never_shows(server, host):
    slow, failed = await server.player(sub="slow"), await server.player(sub="failed")
    async with server.postgres.transaction() as open_for_long:
        await record_in(open_for_long, server.clock, played(slow.id, MONDAY))
        with pytest.raises(ZeroDivisionError):
            async with server.postgres.transaction() as connection:
                await connection.execute("SET LOCAL lock_timeout = '1ms'")
                await record_in(connection, server.clock, played(failed.id, MONDAY))
                raise ZeroDivisionError
        await winner(server, "quick")
        assert subs(await host.news()) == ["quick"]
    assert subs(await host.news()) == ["slow"]


async def test_a_win_does_not_wait_for_a_reader(server, host):
    await winner(server, "ada")
    async with server.postgres.transaction() as stuck:
        await stuck.execute("SELECT place_in_feed(now(), 10)")
        await winner(server, "bea")
    assert subs(await host.news()) == ["ada", "bea"]


async def test_racing_readers_each_see_every_racing_win_once_and_in_one_order(server):
    luck = random.Random(2)
    await server.postgres.execute(
        "INSERT INTO players (id, host_subject, name, created_at) SELECT n, n, n, now() FROM generate_series(1, 120) n"
    )

    async def write(numbers):
        for number in numbers:
            async with server.postgres.transaction() as connection:
                await record_in(connection, server.clock, played(str(number), MONDAY))
                await asyncio.sleep(luck.random() / 50)

    async def follow(limit):
        host, seen = Host(server), []
        while True:
            is_last = writing.done()
            seen += (page := await host.news(limit=limit))
            if is_last and not page:
                return subs(seen)

    writing = asyncio.gather(*(write(range(first, 121, 5)) for first in range(1, 6)))
    one, two, three = await asyncio.gather(follow(1), follow(7), follow(1000))
    assert one == two == three
    assert sorted(map(int, one)) == list(range(1, 121))


async def test_a_cursor_from_after_a_backup_sees_what_happens_once_that_is_restored(server, host):
    await winner(server, "before")
    await host.news()
    newest = await server.postgres.fetchval("SELECT newest FROM feed_state")
    for sub in ("lost 1", "lost 2"):
        await winner(server, sub)
    await host.news()
    await server.postgres.execute("DELETE FROM feed WHERE position > $1", newest)
    await server.postgres.execute("UPDATE feed_state SET newest = $1", newest)
    assert await host.news() == []
    await winner(server, "after")
    assert subs(await host.news()) == ["after"]


async def test_only_a_reader_that_has_missed_an_event_is_told_that_its_cursor_expired(server, host, monkeypatch):
    monkeypatch.setattr(feed, "_BATCH", 2)
    behind = Host(server)
    await behind.news()
    for sub in "abcde":
        await winner(server, sub)
    await host.news()
    server.clock.advance(days=45)
    await server.run_job("purge_feed")
    assert subs(await behind.news(limit=4)) == list("abcd")
    await winner(server, "new")
    server.clock.advance(seconds=1)
    await server.run_job("purge_feed")
    expired = await behind.http.get("/api/host/events", params={"after": behind.cursor})
    assert refusal(expired) == (410, "cursor_expired")
    assert subs(await host.news()) == subs(await Host(server).news()) == ["new"]


async def test_a_bad_cursor_or_limit_is_named(server, host):
    await host.news()
    mistyped = host.cursor[:3] + "1" + host.cursor[4:]
    cursors = [{"after": each} for each in ("", "0", "null", "\0", "é", host.cursor[:-1], mistyped, "f" * 24)]
    for params in cursors + [{"limit": each} for each in ("0", "-1", "1001", "ten", "", "9" * 5000)]:
        response = await host.http.get("/api/host/events", params=params)
        assert refusal(response) == (400, "bad_request"), params
        assert next(iter(params)) in response.json()["error"]["message"]


async def test_an_event_has_the_xp_that_its_win_earned_and_never_changes_with_the_flag(server, host):
    await winner(server, "with the flag on")
    await server.set_flag(0)
    assert (await (await server.player(sub="with it off")).win())["xp"] is None
    events = await host.news()
    assert [event["data"]["result"]["xp"] for event in events] == [{"base": 50, "bonus": 50, "total": 100}] * 2
    await server.set_flag(100)
    assert await Host(server).news() == events
