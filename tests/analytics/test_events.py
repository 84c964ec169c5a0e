import asyncio
from datetime import timedelta

from tests.analytics.stand_in import event, granted, kept, send
from tests.support.player import refusal

CLIENT_EVENTS = {
    "puzzle_abandoned": {"elapsed_seconds": 31, "nodes_tapped": 4, "total_nodes": 25},
    "puzzle_started": {"node_count": 25, "puzzle_date": "2027-05-10", "theme_active": "default"},
    "share_tapped": {"percentile": None},
    "theme_changed": {"from_theme": "default", "to_theme": "forest"},
    "tile_tapped": {"is_played_today": False},
    "tutorial_viewed": {"first_time": True},
    "undo_tapped": {"path_length_at_undo": 3},
    "win_granted": {"verdict_ms": 42, "online": False, "puzzle_date": "2027-05-10"},
}


def one_of_each(server):
    return [event(server, name, **properties) for name, properties in CLIENT_EVENTS.items()]


async def test_each_event_is_kept_once_however_often_and_wherever_it_is_sent(start_server, server, player):
    events, elsewhere = one_of_each(server), player.on(await start_server())
    answers = await asyncio.gather(send(player, *events), send(elsewhere, *events[::-1]), send(player, *events * 2))
    assert [answer["rejected"] for answer in answers] == [[], [], []]
    assert await kept(server) == list(CLIENT_EVENTS.items())


async def test_a_day_has_one_start_and_one_grant_though_two_devices_report_them(server, player):
    for _ in range(2):
        await send(player, *one_of_each(server))
    names = [name for name, _ in await kept(server)]
    assert {name for name in names if names.count(name) == 1} == {"puzzle_started", "win_granted"}


async def test_a_bad_event_is_named_and_the_rest_of_its_batch_is_kept(server, player):
    good = event(server, "undo_tapped", path_length_at_undo=3)
    bad = {
        "Expected `object`, got `int`": 7,
        "$.name": good | {"name": ["critical_path_undo_tapped"]},
        "name is not": good | {"name": "critical_path_redo_tapped"},
        "Only the server": event(server, "puzzle_completed"),
        "$.properties": good | {"properties": None},
        "Invalid UUID - at `$.id`": good | {"id": "'; DROP TABLE players"},
        "$.at": good | {"at": 10**30},
        "The event's day": good | {"at": 0},
        "Expected `int`, got `bool` - at `$.path_length_at_undo`": good | {"properties": {"path_length_at_undo": True}},
        "missing required field `percentile`": event(server, "share_tapped"),
        "$.to_theme": event(server, "theme_changed", from_theme="default", to_theme={"a": "\0"}),
        "puzzle_date must": event(server, "win_granted", verdict_ms=1, online=True, puzzle_date="2027-02-30"),
        "one of the last 45": event(server, "win_granted", verdict_ms=1, online=True, puzzle_date="2027-05-11"),
    }
    answer = await send(player, *bad.values(), good)
    assert answer["accepted"] == 1
    for index, (cause, rejected) in enumerate(zip(bad, answer["rejected"], strict=True)):
        assert rejected["index"] == index
        assert cause in rejected["message"]
    assert await kept(server) == [("undo_tapped", {"path_length_at_undo": 3})]


async def test_properties_outside_the_schema_are_left_out(server, player):
    await send(player, event(server, "tutorial_viewed", first_time=True, email="ada@example.com"))
    assert await kept(server) == [("tutorial_viewed", {"first_time": True})]


async def test_a_wrong_device_clock_is_corrected_and_no_event_lies_in_the_future(server, player):
    tapped = event(server, "tile_tapped", is_played_today=False)
    await send(player, tapped | {"at": 1_000}, sent_at=91_000)
    await send(player, event(server, "tutorial_viewed", first_time=True) | {"at": tapped["at"] + 10**9})
    rows = await server.postgres.fetch("SELECT happened_at FROM analytics_events ORDER BY 1")
    assert [server.clock.now() - at for (at,) in rows] == [timedelta(seconds=90), timedelta(0)]


async def test_a_batch_needs_a_player_and_at_most_100_events(server, player):
    assert refusal(await server.http.post("/api/events", json={"events": []})) == (401, "sign_in_needed")
    for body in ({}, {"events": {}}, {"events": [granted(server)] * 101}, {"events": [], "sent_at": "now"}):
        assert refusal(await player.http.post("/api/events", json=body)) == (400, "bad_request")
    assert await send(player) == {"accepted": 0, "rejected": []}


async def test_a_flood_is_told_to_wait_and_holds_up_no_other_player(server, player):
    for _ in range(10):
        await send(player, *[granted(server)] * 100)
    refused = await player.http.post("/api/events", json={"events": [granted(server)]})
    assert refusal(refused) == (429, "too_many_requests")
    await send(await server.player(), granted(server))
    server.clock.advance(seconds=int(refused.headers["retry-after"]))
    await send(player, granted(server))


async def test_events_are_exported_with_the_player_and_erased_with_them(server, player):
    sent = granted(server)
    await send(player, sent)
    (exported,) = (await player.get("/api/me/export"))["analytics_events"]
    assert exported == {key: sent[key] for key in ("id", "name", "properties")} | {
        "happened_at": "2027-05-10T12:00:00+00:00"
    }
    assert (await player.http.delete("/api/me")).is_success
    assert await kept(server) == []
    assert await server.postgres.fetchval("SELECT count(*) FROM analytics_wins") == 0


async def test_many_players_events_share_a_commit_and_an_erasure_holds_up_only_its_own(server):
    leaving, *others = [await server.player() for _ in range(6)]

    def tap():
        return event(server, "tile_tapped", is_played_today=False)

    async with server.postgres.transaction() as erasing:
        await erasing.execute("DELETE FROM players WHERE id = $1", leaving.id)
        held = asyncio.create_task(leaving.http.post("/api/events", json={"events": [tap()]}))
        await asyncio.gather(*(send(each, tap()) for each in others))
        assert not held.done()
    assert refusal(await held) == (401, "sign_in_needed")
    events, commits = await server.postgres.fetchrow(
        "SELECT count(*), count(DISTINCT xmin::text) FROM analytics_events"
    )
    assert commits < events == len(others)
