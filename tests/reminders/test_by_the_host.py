"""With `push` in CRITICAL_PATH_HOST_HANDLES, a host's player is reminded through the feed."""

import asyncio

import pytest

from tests.accounts.visitor import Visitor, player_of
from tests.host.caller import ENV, Host, address_of, subs
from tests.reminders.steps import add_device, choose, crowd, run_at
from tests.support.wins import played, record

BY_HOST = {**ENV, "CRITICAL_PATH_HOST_HANDLES": "push"}


@pytest.fixture
async def server(start_node):
    return await start_node(**BY_HOST)


async def due(host):
    return [event for event in await host.news(limit=1000) if event["type"] == "reminder.due"]


async def test_it_comes_once_a_day_in_the_players_language_after_quiet_hours(start_node, server, push):
    node = await start_node(**BY_HOST, CRITICAL_PATH_PUBLIC_URL="https://example.com")
    host, ada = Host(server), await server.player(sub="ada")
    local = player_of(server, await Visitor(server).register())
    await choose(local)
    endpoint = await add_device(local, push)
    await ada.http.put("/api/me/language", json={"chosen": "fr", "shown": "fr"})
    await choose(ada, time="06:00", time_zone="Europe/Paris", quiet_from="22:00", quiet_until="07:00")
    refused = await ada.http.post("/api/reminder/devices", json={"endpoint": endpoint})
    assert (refused.status_code, refused.json()["error"]["code"]) == (403, "left_to_host")

    await run_at(node, "2027-05-11 04:59Z")
    assert await due(host) == []
    await run_at(node, "2027-05-11 05:00Z")
    await choose(ada, time="11:00", time_zone="Europe/Paris")
    await run_at(node, "2027-05-11 09:00Z")
    (event,) = await due(host)
    assert event["data"] == {
        "sub": "ada",
        "player": ada.id,
        "day": "2027-05-11",
        "title": "Critical Path",
        "body": server.services.languages["fr"].say("server-push", name="Critical Path"),
        "url": "https://example.com/play",
        "expires_at": "2027-05-11T20:00:00Z",
    }
    assert "ready" not in event["data"]["body"]
    assert await server.postgres.fetchval("SELECT array_agg(player) FROM push_devices WHERE tries = 1") == [local.id]

    await run_at(node, "2027-05-12 09:00Z")
    await host.http.delete(address_of("ada"))
    assert [event["type"] for event in await Host(server).news()] == ["player.erased"]


async def test_under_local_days_it_goes_by_the_players_own_board(start_node):
    """At 09:00 on the 11th in Sydney it is still the 10th in UTC."""
    server = await start_node(**BY_HOST, CRITICAL_PATH_DAY="local")
    players = {
        sub: await server.player(sub=sub, zoneinfo="Australia/Sydney") for sub in ("solved the 10th", "solved the 11th")
    }
    for player in players.values():
        await choose(player, time_zone="Australia/Sydney")
    await record(server, played(players["solved the 10th"].id, server.clock.today()))
    server.clock.set("2027-05-10 22:00Z")
    await record(server, played(players["solved the 11th"].id, server.services.days.newest()))
    next_at = [(await player.get("/api/reminder"))["next_at"] for player in players.values()]
    assert next_at == ["2027-05-10T23:00:00+00:00", "2027-05-11T23:00:00+00:00"]
    await run_at(server, "2027-05-10 23:00Z")
    reminders = [(event["data"]["sub"], event["data"]["day"]) for event in await due(Host(server))]
    assert reminders == [("solved the 10th", "2027-05-11")]


async def test_racing_nodes_and_a_crash_neither_double_nor_lose_one(start_node, server, push, monkeypatch):
    await crowd(server, push, 700)
    await server.postgres.execute("UPDATE players SET host_subject = id WHERE id IN (SELECT player FROM reminders)")
    server.clock.set("2027-05-11 09:00Z")
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr("critical_path.server.feed.entries.append_reminders", None)
        await server.run_job("reminders")
    other = await start_node(**BY_HOST)
    await asyncio.gather(*(node.run_job("reminders") for node in (server, other, server)))
    await (await start_node(**BY_HOST)).run_job("reminders")
    reminded_subs = subs(await due(Host(server)))
    assert len(reminded_subs) == len(set(reminded_subs)) == 700
    assert (
        await server.postgres.fetchval("SELECT count(*) FROM push_devices WHERE tries > 0 OR send_at > '2000-01-01'")
        == 0
    )


async def test_the_host_reads_and_sets_the_same_reminder_as_the_player(start_node, server):
    player, path = await server.player(sub="a/reminder"), f"{address_of('a/reminder')}/reminder"
    host, choices = Host(server), {"enabled": True, "time": "19:30", "time_zone": "Asia/Tokyo"}
    saved = (await host.http.put(path, json=choices)).json()
    assert saved == await host.get(path) == await player.get("/api/reminder")
    assert saved["next_at"] == "2027-05-11T10:30:00+00:00"
    assert (await host.http.put(path, json=choices | {"time_zone": "Mars"})).status_code == 400
    assert (await host.http.put(f"{address_of('a')}/reminder", json=choices)).status_code == 404
    assert (await player.http.get(path)).status_code == 401

    own_screens = await start_node(**ENV, CRITICAL_PATH_HOST_HANDLES="reminders,push")
    assert (await Host(own_screens).http.put(path, json=choices)).status_code == 200
    await run_at(own_screens, "2027-05-11 10:30Z")
    assert subs(await due(host)) == ["a/reminder"]
    none_sent = await start_node(**ENV, CRITICAL_PATH_HOST_HANDLES="reminders")
    assert (await Host(none_sent).http.put(path, json=choices)).status_code == 403
    await run_at(none_sent, "2027-05-12 10:30Z")
    assert await due(host) == []
