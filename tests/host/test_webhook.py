import asyncio
import base64
from datetime import datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise

import pytest
from aiohttp import web
from standardwebhooks import webhooks

from critical_path.server.feed.webhook_queue import backlog
from critical_path.server.host import webhook_post
from tests.host.caller import ENV, address_of, subs
from tests.host.receiver import SECRET, running_receiver
from tests.ops.desk import Desk
from tests.support.process import free_port
from tests.support.server import eventually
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


@pytest.mark.parametrize(("asked", "wait_s"), [("600", 600), ("9" * 400, 7200), ("a date", 90), ("soon", 7)])
async def test_retry_after_is_obeyed_as_seconds_or_a_date_up_to_the_longest_wait(server, receiver, asked, wait_s):
    date = format_datetime(server.clock.now() + timedelta(seconds=wait_s), usegmt=True)
    receiver.answer = refuse(500, **{"retry-after": date if asked == "a date" else asked})
    await win(server, "ada")
    await server.run_job("webhook")
    await deliver_after(server, seconds=wait_s - 3)
    assert len(receiver.seen) == 1
    await deliver_after(server, seconds=3)
    assert len(receiver.seen) == 2


async def shown(server):
    """The state and the backlog, on which `/ops` and `/metrics` must agree."""
    desk = Desk(server)
    status, metrics = (
        (await desk.http.get("/api/ops/webhook")).json()["webhook"],
        (await desk.http.get("/metrics")).text,
    )
    assert "critical_path_postgres_up 1.0" in metrics
    assert f'critical_path_webhook_state{{state="{status["state"]}"}} 1.0' in metrics
    assert f"critical_path_webhook_backlog {status['backlog']}.0" in metrics
    return status["state"], status["backlog"], status["failure"]


async def queue_up(server, count):
    """Events of that many players, written straight into the feed."""
    fill = """INSERT INTO feed (type, happened_at, player, sub)
              SELECT 'player.erased', $2, n, n FROM generate_series(1, $1) AS n"""
    await server.postgres.execute(fill, count, server.clock.now(), timeout=60)


@pytest.mark.parametrize("status", [429, 503])
async def test_slow_down_pauses_every_node_and_then_one_event_goes_first(start_server, server, receiver, status):
    other = await start_server(**receiver.env)
    receiver.answer = refuse(status, **{"retry-after": "60"})
    await queue_up(server, 60)
    await server.run_job("webhook")
    await deliver_after(other, seconds=59)
    assert (len(receiver.seen), await shown(other)) == (16, ("paused", 60, f"HTTP {status}"))
    await deliver_after(other, seconds=1)
    assert len(receiver.seen) == 17
    receiver.answer = lambda _event: web.Response()
    await deliver_after(server, seconds=60)
    assert (len(receiver.taken), await shown(server)) == (60, ("sending", 0, None))


@pytest.mark.parametrize("way", ["an admin", "a new address"])
async def test_gone_stops_every_node_and_nothing_is_lost_until_it_is_resumed(
    start_server, server, host, receiver, logged_errors, way
):
    receiver.answer = refuse(410)
    await queue_up(server, 40)
    await server.run_job("webhook")
    assert "410" in logged_errors.pop().getMessage()
    await win(server, "ada")
    other = await start_server(**receiver.env)
    for _ in range(2):
        await deliver_after(other, days=50)
        await other.run_job("purge_feed")
    assert (len(receiver.seen), await shown(other)) == (16, ("stopped", 41, "HTTP 410"))
    receiver.answer = lambda _event: web.Response()
    if way == "an admin":
        assert (await Desk(server).http.post("/api/ops/webhook/resume")).json()["webhook"]["state"] == "sending"
    else:
        other = await start_server(**receiver.env | {"CRITICAL_PATH_WEBHOOK_URL": f"{receiver.origin}/new"})
    await other.run_job("purge_feed")
    await other.run_job("webhook")
    assert (len({event["id"] for event in receiver.taken}), await shown(other)) == (41, ("sending", 0, None))
    await other.run_job("purge_feed")
    assert await host.news() == []


async def test_a_backlog_of_100_000_is_shown_with_its_cause(server, receiver):
    receiver.answer = refuse()
    await queue_up(server, 100_000)
    assert await shown(server) == ("sending", 100_000, None)
    await server.run_job("webhook")
    assert await shown(server) == ("failing", 100_000, "HTTP 500")


async def test_events_that_hang_delay_no_other_not_even_a_later_one(server, receiver):
    receiver.hangs_on = lambda event: event["data"]["sub"] != "late" and int(event["data"]["sub"]) % 16 == 1
    receiver.answering.clear()
    await queue_up(server, 320)
    job = asyncio.create_task(server.run_job("webhook"))

    async def has_taken(count):
        return len(receiver.taken) == count

    await eventually(lambda: has_taken(300))
    await win(server, "late")
    await eventually(lambda: has_taken(301))
    assert await server.postgres.fetchval("SELECT max(tries) FROM webhook_queue") == 0, "A post has timed out."
    receiver.answering.set()
    await job
    assert len(receiver.seen) == len(receiver.taken) == 321


async def test_each_secret_signs_and_the_address_is_used_as_given(start_server, server, receiver):
    secrets = [f"whsec_{base64.b64encode(bytes(size)).decode()}" for size in (24, 64)]
    target = "/a%2Fb/../%7e:hook?sig=a%2Bb%3d%2F&sp=%2Ftriggers%2Frun&list[]=a|b+c"
    env = {
        "CRITICAL_PATH_WEBHOOK_URL": f"{receiver.origin.replace('//', '//ada:p%40ss@')}{target}é",
        "CRITICAL_PATH_WEBHOOK_SECRET": ", ".join([*secrets, SECRET]),
    }
    await win(server, "ada")
    await (await start_server(**env)).run_job("webhook")
    (request,) = receiver.requests
    assert request.raw_path == f"{target}%C3%A9"
    assert request.headers["authorization"] == f"Basic {base64.b64encode(b'ada:p@ss').decode()}"
    for secret in secrets:
        assert webhooks.Webhook(secret).verify(await request.read(), dict(request.headers)) == receiver.taken[0]


async def test_it_goes_by_the_environments_proxy(start_server, server, receiver, monkeypatch):
    """The receiver stands in for the proxy. Nothing listens at the address itself."""
    address = f"http://127.0.0.1:{free_port()}/hook?sig=a%2Fb"
    node = await start_server(**receiver.env | {"CRITICAL_PATH_WEBHOOK_URL": address})
    await win(server, "ada")
    monkeypatch.setenv("http_proxy", receiver.origin)
    monkeypatch.setenv("no_proxy", "")
    await node.run_job("webhook")
    assert [request.raw_path for request in receiver.requests] == [address]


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
        patch.setattr(webhook_post, "_ANSWER_WITHIN_S", 0.2)
        receiver.answering.clear()
        await server.run_job("webhook")
    assert await server.postgres.fetchval("SELECT tries FROM webhook_queue") == 1
    receiver.answering.set()
    await deliver_after(server, seconds=7)
    assert await backlog(server.postgres, server.clock) == (0, 0)
