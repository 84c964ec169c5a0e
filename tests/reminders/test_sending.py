"""Who is reminded, and when."""

import asyncio

from critical_path.server.reminders.due import FIND_DUE, hand_over_due
from critical_path.server.reminders.messages import Messages
from tests.reminders.steps import add_device, choose, crowd, outcomes, reminded, run_at


async def test_each_device_gets_one_push_a_day_at_the_local_time(server, push, other_push):
    player = await reminded(server, push, time_zone="Asia/Kolkata")
    await add_device(player, other_push)
    await run_at(server, "2027-05-11 03:29:59")
    assert not push.delivered
    for moment in ("2027-05-11 03:30", "2027-05-11 03:30", "2027-05-11 04:00", "2027-05-12 03:29"):
        await run_at(server, moment)
        assert (len(push.delivered), len(other_push.delivered)) == (1, 1)
    await run_at(server, "2027-05-12 03:30")
    assert outcomes(server) == {"sent": 4}

    text = "Today's Critical Path is ready — 2 minutes to map the path."
    for service in (push, other_push):
        assert [each.message for each in service.delivered] == [{"title": "Critical Path", "body": text}] * 2
        assert {(each.claims["aud"], each.claims["sub"]) for each in service.delivered} == {
            (service.url, "mailto:ops@example.com")
        }
        assert service.delivered[0].ttl == 15 * 3600


async def test_every_run_on_every_node_sends_the_same_token_until_it_is_hours_old(server, start_node, push):
    other_node = await start_node()
    times = ("13:00", "13:01", "14:30", "19:00")
    for time in times:
        await reminded(server, push, time=time)
    for node, time in zip((server, other_node, server, server), times, strict=True):
        await run_at(node, f"2027-05-10 {time}")
    first, *others = (each.token for each in push.delivered)
    assert [token == first for token in others] == [True, True, False]


async def test_a_player_who_has_solved_the_current_board_gets_nothing(server, push):
    finished, unfinished = await reminded(server, push, time="18:00"), await reminded(server, push, time="18:00")
    await finished.win()
    await unfinished.playing()
    for _ in range(2):
        await run_at(server, "2027-05-10 18:00")
    assert push.endpoints == [unfinished.endpoint]
    await run_at(server, "2027-05-11 18:00")
    assert push.endpoints.count(finished.endpoint) == 1


async def test_the_current_board_is_the_utc_days_whatever_the_local_date(server, push):
    evening = await reminded(server, push, time="19:00", time_zone="America/Los_Angeles")
    morning = await reminded(server, push, time="08:00", time_zone="Asia/Tokyo")
    await asyncio.gather(evening.win(), morning.win())
    await run_at(server, "2027-05-10 23:00")
    await run_at(server, "2027-05-11 02:00")
    assert push.endpoints == [evening.endpoint]


async def test_a_reminder_in_quiet_hours_waits_for_their_end(server, push):
    await reminded(server, push, time="23:00", quiet_from="22:00", quiet_until="07:30")
    for moment in ("2027-05-10 23:00", "2027-05-11 07:29"):
        await run_at(server, moment)
    assert not push.delivered
    await run_at(server, "2027-05-11 07:30")
    assert [each.ttl for each in push.delivered] == [14.5 * 3600]


async def test_a_change_of_time_applies_to_the_next_one_and_never_brings_a_second(server, push):
    player = await reminded(server, push, time="18:00")
    assert (await choose(player, time="13:00"))["next_at"] == "2027-05-10T13:00:00+00:00"
    await run_at(server, "2027-05-10 13:00")
    for change in ({"time": "18:00"}, {"enabled": False}, {"time": "20:00", "time_zone": "Europe/Paris"}):
        await choose(player, **change)
    await run_at(server, "2027-05-10 18:00")
    assert len(push.delivered) == 1
    await run_at(server, "2027-05-11 18:00")
    assert len(push.delivered) == 2


async def test_saving_the_same_choices_as_the_reminder_falls_does_not_lose_it(server, push):
    player = await reminded(server, push)
    server.clock.set("2027-05-11 09:00:03")
    await choose(player)
    await server.run_job("reminders")
    assert push.endpoints == [player.endpoint]


async def test_nothing_is_sent_once_it_is_off_or_the_player_has_left(server, push):
    off, removed, signed_out, erased, kept = [await reminded(server, push) for _ in range(5)]
    await choose(off, enabled=False)
    await removed.http.request("DELETE", "/api/reminder/devices", json={"endpoint": removed.endpoint})
    await signed_out.http.post("/api/auth/logout-everywhere")
    await erased.http.delete("/api/me")
    await run_at(server, "2027-05-11 09:00")
    assert push.endpoints == [kept.endpoint]


async def test_after_an_outage_only_what_is_still_timely_is_sent(server, push):
    timely = await reminded(server, push, time="09:00")
    stale = await reminded(server, push, time="07:00")
    now_quiet = await reminded(server, push, time="09:00", quiet_from="10:00", quiet_until="12:00")
    for _ in range(2):
        await run_at(server, "2027-05-14 10:30")
    assert push.endpoints == [timely.endpoint]
    for player, hour in ((timely, "09"), (stale, "07"), (now_quiet, "09")):
        assert (await player.get("/api/reminder"))["next_at"] == f"2027-05-15T{hour}:00:00+00:00"


async def test_a_late_reminder_never_spills_into_the_next_local_day(server, push):
    await reminded(server, push, time="23:30")
    await run_at(server, "2027-05-11 00:10")
    assert not push.delivered
    await run_at(server, "2027-05-11 23:30")
    assert len(push.delivered) == 1


async def test_three_workers_at_once_send_each_push_once(server, start_node, push):
    nodes = [server, await start_node(), await start_node()]
    endpoints = await crowd(server, push, 700)
    server.clock.set("2027-05-11 09:00")
    await asyncio.gather(*(node.run_job("reminders") for node in nodes))
    assert push.endpoints == endpoints
    assert sum(bool(outcomes(node)) for node in nodes) > 1


async def test_a_worker_passes_over_what_another_is_claiming(server, push):
    being_sent, free = await reminded(server, push, time="08:59"), await reminded(server, push)
    being_queued = await reminded(server, push)
    server.clock.set("2027-05-11 08:59")
    services = server.services
    await hand_over_due(server.postgres, services.days, services.settings, Messages("Game", services.languages))
    async with server.postgres.transaction(60) as other_worker:
        await other_worker.execute("SELECT FROM push_devices WHERE player = $1 FOR UPDATE", being_sent.id)
        await other_worker.execute("SELECT FROM reminders WHERE player = $1 FOR UPDATE", being_queued.id)
        job = asyncio.create_task(run_at(server, "2027-05-11 09:00"))
        await push.holds(1)
        assert push.endpoints == [free.endpoint]
        await other_worker.execute("UPDATE push_devices SET send_at = NULL WHERE player = $1", being_sent.id)
        await other_worker.execute("UPDATE reminders SET due_at = due_at + '1 day' WHERE player = $1", being_queued.id)
    await job
    assert push.endpoints == [free.endpoint]


async def test_finding_who_is_due_reads_an_index(server, push):
    await crowd(server, push, 3000)
    await crowd(server, push, 5, at="2027-05-10 11:59Z")
    await server.postgres.execute("ANALYZE reminders")
    plan = "\n".join(line for (line,) in await server.postgres.fetch(f"EXPLAIN {FIND_DUE}", server.clock.now(), 200))
    assert "reminders_due" in plan
    assert "Seq Scan" not in plan


async def test_the_push_is_in_the_language_last_played_in_or_else_the_hosts_latest_claim(server, push):
    player = await server.player(sub="ada", locale="es-MX")
    await choose(player)
    await add_device(player, push)
    await run_at(server, "2027-05-11 09:00")
    await player.http.put("/api/me/language", json={"shown": "ja"})
    await server.player(sub="ada", locale="es-MX")
    await run_at(server, "2027-05-12 09:00")
    await server.player(sub="ada", locale="de")
    await run_at(server, "2027-05-13 09:00")
    assert [each.message["body"] for each in push.delivered] == [
        "Ya está aquí el Critical Path de hoy: 2 minutos para trazar el camino.",
        "今日のCritical Pathが届きました。2分で道をつなごう。",
        "Dein Critical Path für heute ist da – 2 Minuten, um den Pfad zu finden.",
    ]
