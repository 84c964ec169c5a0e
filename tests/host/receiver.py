"""A host's webhook receiver, which verifies with the `standardwebhooks` package."""

import asyncio
import base64
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer
from standardwebhooks import Webhook

SECRET = "whsec_" + base64.b64encode(b"a webhook secret for the tests!!").decode()


class Receiver:
    """`seen` are the events that it verified, and `taken` those that `answer` gave a 2xx."""

    def __init__(self):
        self.seen, self.taken, self.requests = [], [], []
        self.hangs_on = lambda _event: True  # Which events wait for `answering`.
        self.answer = lambda _event: web.Response(status=204)
        self.asked, self.answering = asyncio.Event(), asyncio.Event()
        self.answering.set()

    async def receive(self, request):
        event = Webhook(SECRET).verify(await request.read(), dict(request.headers))
        assert (request.headers["webhook-id"], request.content_type) == (event["id"], "application/json")
        self.seen.append(event)
        self.requests.append(request)
        self.asked.set()
        if self.hangs_on(event):
            await self.answering.wait()
        if (response := self.answer(event)).status < 300:
            self.taken.append(event)
        return response


@asynccontextmanager
async def running_receiver():
    receiver, app = Receiver(), web.Application()
    app.router.add_route("*", "/{path:.*}", receiver.receive)
    async with TestServer(app) as listening:
        receiver.origin = f"http://127.0.0.1:{listening.port}"
        url = f"{receiver.origin}/hook"
        receiver.env = {"CRITICAL_PATH_WEBHOOK_URL": url, "CRITICAL_PATH_WEBHOOK_SECRET": SECRET}
        yield receiver
        receiver.answering.set()
