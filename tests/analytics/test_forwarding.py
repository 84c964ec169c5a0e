import asyncio
from datetime import datetime

import pytest

from critical_path.server.analytics import forwarding
from critical_path.server.app import build_jobs
from tests.analytics.stand_in import event, granted, running_posthog, send
from tests.support.player import Player
from tests.support.process import free_port


@pytest.fixture
async def posthog():
    async with running_posthog() as running:
        yield running


@pytest.fixture
async def server(start_server, posthog):
    return await start_server(**posthog.env)


def undos(server, count):
    return [event(server, "undo_tapped", path_length_at_undo=length) for length in range(count)]


def ids(events):
    return sorted(each.get("uuid") or each["id"] for each in events)


async def forward_later(server):
    server.clock.advance(minutes=1)
    await server.run_job("posthog")


async def test_events_reach_posthog_once_with_their_id_player_time_and_properties(server, player, posthog):
    sent, at = granted(server), server.clock.now()
    await send(player, sent)
    await player.win()
    await server.run_job("announce")
    await forward_later(server)
    await forward_later(server)
    completed, arrived = sorted(posthog.seen, key=lambda each: each["event"])
    assert completed["event"] == "critical_path_puzzle_completed"
    assert (arrived["event"], arrived["uuid"], arrived["distinct_id"]) == (sent["name"], sent["id"], player.id)
    assert datetime.fromisoformat(arrived["timestamp"]) == at
    assert arrived["properties"].items() >= sent["properties"].items()


async def test_racing_workers_share_a_backlog_and_send_nothing_twice(server, player, posthog, monkeypatch):
    monkeypatch.setattr(forwarding, "_BATCH", 7)
    await send(player, *(sent := undos(server, 50)))
    await asyncio.gather(server.run_job("posthog"), server.run_job("posthog"))
    assert ids(posthog.seen) == ids(sent)


@pytest.mark.parametrize("status", [401, 429, 503])
async def test_refused_events_go_again_under_the_same_ids(server, player, posthog, status):
    await send(player, *(sent := undos(server, 3)))
    posthog.status = status
    await server.run_job("posthog")
    await server.run_job("posthog")
    assert (ids(posthog.seen), posthog.events) == (ids(sent), [])
    posthog.status = 200
    await forward_later(server)
    assert ids(posthog.events) == ids(sent)


async def test_only_the_events_that_posthog_asks_for_are_sent_again(server, player, posthog):
    taken, dropped, again = undos(server, 3)
    await send(player, taken, dropped, again)
    posthog.verdicts = {dropped["id"]: "drop", again["id"]: "retry"}
    await server.run_job("posthog")
    posthog.verdicts = {}
    await forward_later(server)
    assert ids(posthog.seen) == ids([taken, dropped, again, again])


async def test_events_outlast_a_dead_posthog(start_server, server, player, posthog):
    cut_off = await start_server(**posthog.env | {"POSTHOG_HOST": f"http://127.0.0.1:{free_port()}"})
    await send(player, *(sent := undos(server, 3)))
    await cut_off.run_job("posthog")
    await forward_later(server)
    assert ids(posthog.events) == ids(sent)


async def test_a_game_is_played_out_while_posthog_hangs(start_server, posthog, monkeypatch):
    monkeypatch.setattr(forwarding, "_ANSWER_WITHIN_S", 200)
    server = await start_server(**posthog.env, CRITICAL_PATH_DATABASE_POOL="2")
    player = await server.player()
    posthog.answering.clear()
    hanging = []
    for _ in range(2):  # As many as the pool has connections.
        posthog.asked.clear()
        await send(player, *undos(server, 1))
        hanging.append(asyncio.create_task(server.run_job("posthog")))
        await posthog.asked.wait()
    assert (await (await player.playing()).solve())["streak"] == 1
    await send(player, granted(server))
    assert not any(task.done() for task in hanging)
    posthog.answering.set()
    await asyncio.gather(*hanging)


async def test_a_request_that_times_out_is_sent_again(server, player, posthog, monkeypatch):
    await send(player, *(sent := undos(server, 1)))
    with monkeypatch.context() as patch:
        patch.setattr(forwarding, "_ANSWER_WITHIN_S", 0.2)
        posthog.answering.clear()
        await server.run_job("posthog")
    await posthog.asked.wait()
    posthog.answering.set()
    await forward_later(server)
    assert ids(posthog.seen) == ids(sent * 2)


async def test_without_a_key_nothing_is_forwarded(start_server, posthog):
    server = await start_server(POSTHOG_HOST=posthog.env["POSTHOG_HOST"])
    assert "posthog" not in [job.name for job in build_jobs(server.services)]


async def test_posthog_can_know_a_hosts_player_by_their_sub(start_server, posthog):
    server = await start_server(**posthog.env, CRITICAL_PATH_POSTHOG_ID="sub")
    answer = (await server.http.post("/api/auth/register", json={"name": "ada", "password": "long enough 1"})).json()
    local = Player(server, answer["player"]["id"], answer["token"])
    for player in (local, await server.player(sub="user/42")):
        await send(player, *undos(server, 1))
    await server.run_job("posthog")
    assert {each["distinct_id"] for each in posthog.events} == {local.id, "user/42"}
