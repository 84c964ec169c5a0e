"""Push services that refuse, stall or vanish, and workers that stop halfway."""

import asyncio

import aiohttp
import pytest

from critical_path.server.reminders import delivery
from critical_path.server.reminders.delivery import MAX_IN_FLIGHT
from tests.reminders.steps import add_device, choose, crowd, outcomes, reminded, run_at
from tests.support.process import free_port


@pytest.mark.parametrize("status", [404, 410])
async def test_a_subscription_that_is_gone_is_dropped_and_the_rest_are_reminded(server, push, status):
    player, other = await reminded(server, push), await reminded(server, push)
    laptop = await add_device(player, push)
    push.answers[player.endpoint] = [status]
    await run_at(server, "2027-05-11 09:00")
    assert push.endpoints == sorted([laptop, other.endpoint])
    assert (await player.get("/api/reminder"))["devices"] == [laptop]
    assert outcomes(server) == {"sent": 2, "gone": 1}


async def test_a_busy_service_is_tried_again_when_it_asks_and_only_for_that_device(server, push):
    player = await reminded(server, push)
    laptop = await add_device(player, push)
    in_a_while = {"retry-after": "Tue, 11 May 2027 09:30:00 GMT"}
    push.answers[player.endpoint] = [(500, {"retry-after": "junk"}), (406, {"retry-after": "600"}), (503, in_a_while)]
    tries = []
    for moment in ("00:00", "00:29", "00:30", "10:29", "10:30", "29:59", "30:00", "59:00"):
        await run_at(server, f"2027-05-11 09:{moment}")
        tries.append(push.asked.count(player.endpoint))
    assert tries == [1, 1, 2, 2, 3, 3, 4, 4]
    assert push.endpoints == sorted([player.endpoint, laptop])


async def test_a_service_that_could_not_be_reached_gets_the_push_once_it_is_back(server, push):
    player = await reminded(server, push)
    await push.stop()
    await run_at(server, "2027-05-11 09:00")
    await push.start(push.port)
    await run_at(server, "2027-05-11 09:01")
    assert push.endpoints == [player.endpoint]


async def test_a_retry_is_dropped_once_it_is_late_needless_or_unwanted(server, push):
    solved, off, told_to_wait, kept = players = [await reminded(server, push) for _ in range(4)]
    late = await reminded(server, push, quiet_from="09:05", quiet_until="10:00")
    push.answers = {player.endpoint: [503] for player in (*players, late)}
    push.answers[told_to_wait.endpoint] = [(429, {"retry-after": "9" * 12})]
    await run_at(server, "2027-05-11 09:00")
    await solved.win()
    await choose(off, enabled=False)
    for moment in ("09:06", "11:00", "20:00"):
        await run_at(server, f"2027-05-11 {moment}")
    assert push.endpoints == [kept.endpoint]


async def test_a_refusal_is_logged_without_the_endpoint_and_is_not_repeated(server, push, caplog):
    player = await reminded(server, push)
    push.answers[player.endpoint] = [403]
    for moment in ("09:00", "09:30"):
        await run_at(server, f"2027-05-11 {moment}")
    assert outcomes(server) == {"refused": 1}
    (record,) = [record for record in caplog.records if "pushes" in record.message]
    assert (record.service, record.causes) == (push.url, {"HTTP 403": 1})
    assert (await player.get("/api/reminder"))["devices"] == [player.endpoint]


async def test_a_redirect_is_not_followed(server, push, other_push):
    player = await reminded(server, push)
    push.answers[player.endpoint] = [(307, {"location": f"{other_push.url}/elsewhere"})]
    await run_at(server, "2027-05-11 09:00")
    assert (push.asked, other_push.asked) == ([player.endpoint], [])


async def test_a_host_that_the_operator_no_longer_lists_gets_nothing(server, start_node, push):
    await reminded(server, push)
    await run_at(await start_node(CRITICAL_PATH_PUSH_HOSTS=""), "2027-05-11 09:00")
    assert not push.asked


async def test_a_push_that_got_no_answer_is_not_sent_again(server, push, monkeypatch):
    monkeypatch.setattr(delivery, "TIMEOUT", aiohttp.ClientTimeout(sock_read=0.2))
    await reminded(server, push)
    push.gate.clear()
    for moment in ("09:00", "09:30"):
        await run_at(server, f"2027-05-11 {moment}")
    await push.holds(1)
    assert (len(push.delivered), outcomes(server)) == (1, {"unanswered": 1})


async def test_a_stalled_service_gets_a_bounded_share_and_holds_up_no_other(server, push, other_push, monkeypatch):
    monkeypatch.setattr(delivery, "TIMEOUT", aiohttp.ClientTimeout())
    slow = await crowd(server, push, 3 * MAX_IN_FLIGHT, at="2027-05-11 08:59Z")
    await crowd(server, other_push, 100)
    await crowd(server, other_push, 1, at="2027-05-11 09:01Z")
    push.gate.clear()
    job = asyncio.create_task(run_at(server, "2027-05-11 09:00"))
    await asyncio.gather(other_push.holds(100), push.holds(MAX_IN_FLIGHT))
    server.clock.advance(minutes=1)
    await other_push.holds(101)
    assert len(push.delivered) == MAX_IN_FLIGHT
    push.gate.set()
    await job
    assert push.endpoints == slow


@pytest.mark.parametrize("damage", ["reminders SET time_zone = 'Mars/Olympus'", "push_devices SET p256dh = 'AAAA'"])
async def test_one_row_that_cannot_be_used_holds_up_no_other_reminder(server, push, logged_errors, damage):
    damaged, other = await reminded(server, push), await reminded(server, push)
    await server.postgres.execute(f"UPDATE {damage} WHERE player = $1", damaged.id)
    for moment in ("09:00", "09:01"):
        await run_at(server, f"2027-05-11 {moment}")
    assert push.endpoints == [other.endpoint]
    assert len(logged_errors) == 1
    logged_errors.clear()


async def test_a_push_goes_by_the_environments_proxy_and_waits_while_that_is_down(server, push, monkeypatch):
    await reminded(server, push)
    with monkeypatch.context() as patch:
        patch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
        patch.setenv("no_proxy", "")
        await run_at(server, "2027-05-11 09:00Z")
    await run_at(server, "2027-05-11 09:01Z")
    assert outcomes(server) == {"retry": 1, "sent": 1}
