import asyncio
from datetime import datetime, timedelta
from itertools import pairwise

import pytest
from aiohttp import web
from standardwebhooks import webhooks

from critical_path.server.feed.webhook_queue import backlog
from critical_path.server.host import webhook
from tests.host.caller import ENV, address_of, subs
from tests.host.receiver import running_receiver
from tests.support.process import free_port
from tests.support.wins import played, record


@pytest.fixture
async def receiver():
    async with running_receiver() as running:
        yield running


@pytest.fixture
async def server(start_server, receiver, monkeypatch):
    server = await start_server(**ENV, **receiver.env)

    class OnTheServersClock(datetime):
        @classmethod
        def now(cls, tz=None):
            return server.clock.now()

    monkeypatch.setattr(webhooks, "datetime", OnTheServersClock)
    return server


async def win(server, *names):
    for sub in names:
        add = "INSERT INTO players (id, host_subject, name, created_at) VALUES ($1, $1, 'P', now())"
        await server.postgres.execute(add, sub)
        await record(server, played(sub, server.clock.today()))


async def deliver_after(server, **span):
    server.clock.advance(**span)
    await server.run_job("webhook")


def refuse(status=500, **headers):
    return lambda _event: web.Response(status=status, headers=headers)


async def test_the_receiver_gets_the_feeds_events_signed_once_and_in_each_players_order(server, host, receiver):
    await (await server.player(sub="Zoë/😀")).win_days(3)
    await server.run_job("webhook")
    events = await host.news()
    await host.http.delete(address_of("Zoë/😀"))
    assert (await backlog(server.postgres, server.clock)).events == 1
    await deliver_after(server, days=1)
    await deliver_after(server, days=1)
    assert len(receiver.seen) == 4
    assert receiver.seen == events + await host.news()
    assert await backlog(server.postgres, server.clock) == (0, 0)


async def test_racing_nodes_send_nothing_twice(start_server, server, receiver):
    await win(server, *(names := [f"p{number:02}" for number in range(50)]))
    other = await start_server(**receiver.env)
    await asyncio.gather(*(node.run_job("webhook") for node in (server, other, server)))
    assert sorted(subs(receiver.seen)) == names


async def test_it_backs_off_for_days_and_another_node_carries_on(start_server, server, receiver):
    await win(server, "ada")
    receiver.answer, began, tried_at = refuse(), server.clock.now(), []
    while server.clock.now() - began < timedelta(days=3):
        await server.run_job("webhook")
        await server.run_job("webhook")
        tried_at.append(server.clock.now())
        server.clock.set(await server.postgres.fetchval("SELECT due_at FROM webhook_queue"))
    waits = [(later - earlier).total_seconds() for earlier, later in pairwise(tried_at)]
    assert (len(receiver.seen), waits, waits[-1]) == (len(tried_at), sorted(waits), 7200)
    assert 5 <= waits[0] < 7
    assert await backlog(server.postgres, server.clock) == (1, (server.clock.now() - began).total_seconds())
    await server.stop()
    receiver.answer = lambda _event: web.Response()
    await (await start_server(**receiver.env)).run_job("webhook")
    assert receiver.taken == receiver.seen[:1]


async def test_events_that_are_always_refused_hold_up_no_other(server, receiver):
    receiver.answer = lambda event: web.Response(status=400 if "bad" in event["data"]["sub"] else 200)
    await win(server, *(f"bad {number}" for number in range(40)), "good")
    for _ in range(3):
        await deliver_after(server, seconds=2)
    assert subs(receiver.taken) == ["good"]
    assert (await backlog(server.postgres, server.clock)).events == 40


@pytest.mark.parametrize("status", [301, 307])
async def test_a_redirect_is_a_failure_and_is_not_followed(server, receiver, status):
    receiver.answer = refuse(status, location="/elsewhere")
    await win(server, "ada")
    await server.run_job("webhook")
    assert (len(receiver.seen), (await backlog(server.postgres, server.clock)).events) == (1, 1)


@pytest.mark.parametrize(("asked", "wait_s"), [("600", 600), ("999999999", 7200)])
async def test_retry_after_is_obeyed_up_to_the_longest_wait(server, receiver, asked, wait_s):
    receiver.answer = refuse(429, **{"retry-after": asked})
    await win(server, "ada")
    await server.run_job("webhook")
    await deliver_after(server, seconds=wait_s - 1)
    assert len(receiver.seen) == 1
    await deliver_after(server, seconds=1)
    assert len(receiver.seen) == 2


async def test_events_outlast_a_dead_receiver_but_not_their_players_erasure(start_server, server, host, receiver):
    cut_off = await start_server(**receiver.env | {"CRITICAL_PATH_WEBHOOK_URL": f"http://127.0.0.1:{free_port()}/"})
    await win(server, "ada", "bea")
    await cut_off.run_job("webhook")
    await host.http.delete(address_of("bea"))
    await deliver_after(server, minutes=1)
    taken = sorted((event["data"]["sub"], event["type"]) for event in receiver.taken)
    assert taken == [("ada", "completion.recorded"), ("bea", "player.erased")]
    assert await server.postgres.fetchval("SELECT count(*) FROM webhook_queue") == 0


async def test_a_game_is_won_while_the_receiver_hangs_and_a_crash_then_loses_nothing(start_server, server, receiver):
    small = await start_server(**receiver.env, CRITICAL_PATH_DATABASE_POOL="2")
    receiver.answering.clear()
    hanging = []
    for sub in ("ada", "bea"):  # As many as the pool has connections.
        receiver.asked.clear()
        await win(server, sub)
        hanging.append(asyncio.create_task(small.run_job("webhook")))
        await receiver.asked.wait()
    assert (await (await (await small.player(sub="cy")).playing()).solve())["streak"] == 1
    for task in hanging:
        assert task.cancel()
    receiver.answering.set()
    await deliver_after(server, seconds=30)
    assert sorted(subs(receiver.seen)) == ["ada", "ada", "bea", "bea", "cy"]


async def test_a_request_that_times_out_is_sent_again(server, receiver, monkeypatch):
    await win(server, "ada")
    with monkeypatch.context() as patch:
        patch.setattr(webhook, "_ANSWER_WITHIN_S", 0.2)
        receiver.answering.clear()
        await server.run_job("webhook")
    assert await server.postgres.fetchval("SELECT tries FROM webhook_queue") == 1
    receiver.answering.set()
    await deliver_after(server, seconds=7)
    assert await backlog(server.postgres, server.clock) == (0, 0)
