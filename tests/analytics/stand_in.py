"""A local PostHog that speaks its capture protocol, and the steps that the analytics tests share."""

import asyncio
import json
import uuid
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "phc_a_key_for_the_tests"


class PostHog:
    """`events` are those that it took, and `seen` all that it was sent. `verdicts` override "ok", by ID."""

    def __init__(self):
        self.events, self.seen, self.verdicts = [], [], {}
        self.status = 200
        self.asked, self.answering = asyncio.Event(), asyncio.Event()
        self.answering.set()

    async def capture(self, request):
        batch = (await request.json())["batch"]
        self.seen += batch
        self.asked.set()
        await self.answering.wait()
        if (status := self.status if request.headers["authorization"] == f"Bearer {KEY}" else 401) != 200:
            return web.json_response({"error": "refused"}, status=status)
        results = {event["uuid"]: {"result": self.verdicts.get(event["uuid"], "ok")} for event in batch}
        self.events += [event for event in batch if results[event["uuid"]]["result"] == "ok"]
        return web.json_response({"results": results})


@asynccontextmanager
async def running_posthog():
    posthog, app = PostHog(), web.Application()
    app.router.add_post("/i/v1/analytics/events", posthog.capture)
    async with TestServer(app) as listening:
        posthog.env = {"POSTHOG_API_KEY": KEY, "POSTHOG_HOST": f"http://127.0.0.1:{listening.port}"}
        yield posthog
        posthog.answering.set()


def event(server, name, **properties):
    at = round(server.clock.time() * 1000)
    return {"id": str(uuid.uuid4()), "name": f"critical_path_{name}", "at": at, "properties": properties}


def granted(server, verdict_ms=40):
    return event(server, "win_granted", verdict_ms=verdict_ms, online=True, puzzle_date=str(server.clock.today()))


async def send(player, *events, **fields):
    response = await player.http.post("/api/events", json={"events": events, **fields})
    assert response.status_code == 200, response.text
    return response.json()


async def kept(server):
    """The stored events, oldest first, as (name without its prefix, properties)."""
    rows = await server.postgres.fetch("SELECT name, properties FROM analytics_events ORDER BY happened_at, name")
    return [(name.removeprefix("critical_path_"), json.loads(properties)) for name, properties in rows]
