"""The reminder, when sessions end, screens go stale, hosts take over and clocks jump."""

import pytest

from tests.accounts.visitor import PASSWORD, Visitor, player_of
from tests.reminders.steps import add_device, choose, reminded, run_at
from tests.support.player import refusal


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("how", ["password", "recover"])
async def test_a_new_password_ends_the_reminder_of_the_devices_that_it_signs_out(server, push, how, released):
    laptop = Visitor(server)
    registered = await laptop.register()
    phone = player_of(server, await Visitor(server).login())
    await choose(phone)
    await add_device(phone, push)
    if released:
        await server.postgres.execute("UPDATE push_devices SET session = NULL")
    own = await add_device(player_of(server, registered), push)
    if how == "password":
        assert (await laptop.post("password", password=PASSWORD, new_password="a new password")).is_success
    else:
        assert (await laptop.recover(registered.json()["recovery_code"])).is_success
    await run_at(server, "2027-05-11 09:00")
    assert push.endpoints == ([own] if how == "password" else [])


async def test_signing_out_ends_that_devices_reminder_and_no_other(server, push):
    phone, laptop = [await server.player(sub="ada") for _ in range(2)]
    await choose(phone)
    await add_device(phone, push)
    kept = await add_device(laptop, push)
    await phone.http.post("/api/auth/logout")
    assert (await laptop.get("/api/reminder"))["devices"] == [kept]


async def test_a_session_that_runs_out_takes_its_device_unless_the_player_is_a_hosts(server, push):
    await add_device(player_of(server, await Visitor(server).register()), push)
    hosts = await reminded(server, push)
    server.clock.advance(days=366)
    await server.run_job("purge_accounts")
    assert await server.postgres.fetchval("SELECT array_agg(endpoint) FROM push_devices") == [hosts.endpoint]


async def test_a_change_leaves_the_other_choices_as_another_device_made_them(server, player):
    assert refusal(await player.http.patch("/api/reminder", json={"enabled": True})) == (400, "bad_request")
    await choose(player, enabled=False, time_zone="Asia/Tokyo", quiet_from="22:00", quiet_until="07:00")
    changed = (await player.http.patch("/api/reminder", json={"time": "10:30"})).json()
    expected = {"enabled": False, "time": "10:30", "time_zone": "Asia/Tokyo", "quiet_from": "22:00"}
    assert changed.items() >= expected.items()
    assert refusal(await player.http.patch("/api/reminder", json={"quiet_from": None})) == (400, "bad_request")
    assert (await player.http.patch("/api/reminder", json={"quiet_from": None, "quiet_until": None})).is_success


async def test_after_a_win_the_next_reminder_is_the_one_that_will_come(server, player):
    assert (await choose(player, time="18:00"))["next_at"] == "2027-05-10T18:00:00+00:00"
    await player.win()
    assert (await player.get("/api/reminder"))["next_at"] == "2027-05-11T18:00:00+00:00"


async def test_reminders_that_are_left_to_the_host_are_neither_set_nor_sent_for_its_players(start_server, server, push):
    hosts = await reminded(server, push)
    local = player_of(server, await Visitor(server).register())
    await choose(local)
    endpoint = await add_device(local, push)
    node = await start_server(CRITICAL_PATH_HOST_HANDLES="reminders", CRITICAL_PATH_PUSH_HOSTS=push.url)
    assert refusal(await hosts.on(node).http.patch("/api/reminder", json={})) == (403, "left_to_host")
    await run_at(node, "2027-05-11 09:00")
    assert push.endpoints == [endpoint]
