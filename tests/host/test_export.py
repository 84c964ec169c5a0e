"""Long exports. What an export holds is tested with the accounts."""

import json
import tracemalloc

import httpx2
import pytest

from critical_path.engine import Attempt
from critical_path.server.me import export_stream
from tests.host.caller import ENV, Host, address_of
from tests.support.player import board_of

_EVENTS = """
INSERT INTO analytics_events (id, player, day, name, happened_at, properties)
SELECT gen_random_uuid(), $1, $2, 'critical_path_undo_tapped', $3::timestamptz + n / 3 * interval '1 ms',
       jsonb_build_object('n', n, 'padding', repeat('é', $5))
FROM generate_series(1, $4) AS n
"""


async def player_with_events(server, count, padding=0):
    player = await server.player(sub="ada")
    await server.postgres.execute(_EVENTS, player.id, server.clock.today(), server.clock.now(), count, padding)
    return player


async def test_a_streamed_export_is_the_same_document_as_a_whole_one(server, host, monkeypatch):
    player = await player_with_events(server, 600)
    await player.win_days(2)
    whole = await player.http.get("/api/me/export")
    monkeypatch.setattr(export_stream, "_CHUNK_BYTES", 100)
    streamed = await host.http.get(address_of("ada") + "/export")
    assert ("content-length" in whole.headers, "content-length" in streamed.headers) == (True, False)
    assert streamed.content == whole.content
    assert sorted(event["properties"]["n"] for event in whole.json()["analytics_events"]) == list(range(1, 601))


@pytest.mark.slow
async def test_many_events_and_full_logs_are_exported_in_a_fraction_of_their_size(server):
    player = await player_with_events(server, 20_000, padding=500)
    pins = [("pin", seq, seq, 0, seq % 2) for seq in range(1, 5001)]
    log = bytes(Attempt.replay(board_of(await player.attempt()), pins).log)
    await server.postgres.execute(
        "WITH logged AS (INSERT INTO raw_logs SELECT $1, $2::date - n, $3 FROM generate_series(1, 60) AS n RETURNING *)"
        " INSERT INTO completions (player, day, size, route, completed_at, xp)"
        " SELECT player, day, 5, 'receipt', now(), 50 FROM logged",
        *(player.id, server.clock.today(), log),
    )
    size = 0
    tracemalloc.start()
    try:
        async with player.http.stream("GET", "/api/me/export") as response:
            async for chunk in response.aiter_raw():
                size += len(chunk)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert size > 28_000_000
    assert peak < size / 4


async def test_readers_who_stall_hold_no_connection(start_server):
    server = await start_server(**ENV, CRITICAL_PATH_DATABASE_POOL="2")
    await player_with_events(server, 10_000, padding=1000)
    host, address = Host(server), address_of("ada") + "/export"
    async with host.http.stream("GET", address), host.http.stream("GET", address) as second:
        assert (await (await (await server.player()).playing()).solve())["streak"] == 1
        assert len(json.loads(await second.aread())["analytics_events"]) == 10_000


async def test_an_export_that_an_erasure_overtakes_is_cut_off_and_never_looks_whole(server, host, logged_errors):
    await player_with_events(server, 20_000, padding=1000)
    async with host.http.stream("GET", address_of("ada") + "/export") as response:
        await host.http.delete(address_of("ada"))
        with pytest.raises(httpx2.RemoteProtocolError):
            await response.aread()
    assert len(logged_errors) == 1
    logged_errors.clear()
