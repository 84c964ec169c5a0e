"""A local Sentry that takes real envelopes."""

import asyncio
from contextlib import asynccontextmanager

import sentry_sdk
from aiohttp import web
from aiohttp.test_utils import TestServer
from sentry_sdk.envelope import Envelope


class Sentry:
    """`text` is every envelope, whole."""

    def __init__(self):
        self.events, self.text = [], ""

    async def receive(self, request):
        assert "sentry_key=public" in request.headers["x-sentry-auth"]
        body = await request.read()
        self.text += body.decode()
        if event := Envelope.deserialize(body).get_event():
            self.events.append(event)
        return web.json_response({})

    async def received(self):
        """The events, once this process has sent all that it has."""
        await asyncio.to_thread(sentry_sdk.flush, 60)
        return self.events


@asynccontextmanager
async def running_sentry():
    sentry, app = Sentry(), web.Application()
    app.router.add_post("/api/1/envelope/", sentry.receive)
    async with TestServer(app) as listening:
        sentry.dsn = f"http://public@127.0.0.1:{listening.port}/1"
        yield sentry


def errors_in(events):
    return [event["exception"]["values"][-1] for event in events]
