from datetime import timedelta
from uuid import uuid4

from critical_path.server.analytics import events
from critical_path.server.analytics.schema import TILE_TAPPED


async def test_a_players_events_are_read_once_each_in_order_and_in_small_batches(server, player, monkeypatch):
    monkeypatch.setattr(events, "_LISTED", 10)
    monkeypatch.setattr(events, "_BATCH", 4)
    other, now = await server.player(), server.clock.now()
    sent = [
        events.Event(uuid4(), who.id, now.date(), TILE_TAPPED, now - timedelta(seconds=n % 3), {"n": n})
        for who in (player, other)
        for n in range(30)
    ]
    await events.keep(server.postgres, server.clock, sent)
    batches = [batch async for batch in events.events_of(server.postgres, player.id)]
    assert max(map(len, batches)) == 4
    in_order = sorted(sent[:30], key=lambda event: (event.happened_at, event.id))
    assert [(each["id"], each["properties"]) for batch in batches for each in batch] == [
        (str(event.id), event.properties) for event in in_order
    ]
