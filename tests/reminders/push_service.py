"""A push service on loopback. It checks each push as a real one does, then decrypts it as the browser would."""

import asyncio
import base64
import json
import re
import secrets
from contextlib import asynccontextmanager
from types import SimpleNamespace

import http_ece
import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server import eventually

BROWSER_KEY = ec.generate_private_key(ec.SECP256R1())
_AUTH = secrets.token_bytes(16)


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def point_of(key, form=PublicFormat.UncompressedPoint):
    return encoded(key.public_key().public_bytes(Encoding.X962, form))


def subscription_to(endpoint):
    keys = {"p256dh": point_of(BROWSER_KEY), "auth": encoded(_AUTH)}
    return {"endpoint": endpoint, "expirationTime": None, "keys": keys}


class PushService:
    """`delivered` has what it took. `answers[endpoint]` lists statuses, or (status, headers), to give first.

    While `gate` is clear it takes pushes and does not answer.
    """

    def __init__(self):
        self.clock = None
        self.delivered, self.asked, self.faults = [], [], []
        self.answers = {}
        self.gate = asyncio.Event()
        self.gate.set()
        self._server_keys = {}

    async def start(self, port=0):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._receive)
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"

    async def stop(self):
        self.gate.set()
        await self._runner.cleanup()

    def subscribe(self, server_key):
        """The endpoint takes pushes signed with this key alone."""
        endpoint = f"{self.url}/push/{secrets.token_hex(8)}?token=a%2Bb%3d"
        self._server_keys[endpoint] = server_key
        return subscription_to(endpoint)

    @property
    def endpoints(self):
        return sorted(push.endpoint for push in self.delivered)

    async def holds(self, count):
        async def reached():
            return len(self.delivered) >= count

        await eventually(reached)

    async def _receive(self, request):
        endpoint = self.url + request.raw_path
        self.asked.append(endpoint)
        try:
            push = self._read(endpoint, request, await request.read())
        except Exception as fault:
            self.faults.append(repr(fault))
            return web.Response(status=400)
        if self.answers.get(endpoint):
            answer = self.answers[endpoint].pop(0)
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            return web.Response(status=status, headers=headers)
        self.delivered.append(push)
        await self.gate.wait()
        return web.Response(status=201)

    def _read(self, endpoint, request, body):
        assert (request.method, request.headers["content-encoding"]) == ("POST", "aes128gcm")
        assert request.headers["urgency"] == "high"
        token, key = re.fullmatch(r"vapid t=(\S+),\s*k=(\S+)", request.headers["authorization"]).groups()
        assert key == self._server_keys[endpoint], "signed with another key"
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(key + "="))
        claims = jwt.decode(
            token, signer, ["ES256"], {"require": ["exp", "sub"], "verify_exp": False}, audience=self.url
        )
        assert 0 < claims["exp"] - self.clock.time() <= 24 * 3600, "the token's life is out of bounds"
        data = http_ece.decrypt(body, private_key=BROWSER_KEY, auth_secret=_AUTH, version="aes128gcm").decode()
        ttl = int(request.headers["ttl"])
        return SimpleNamespace(
            endpoint=endpoint, token=token, claims=claims, ttl=ttl, data=data, message=json.loads(data)
        )


@asynccontextmanager
async def running_push_service():
    service = PushService()
    await service.start()
    try:
        yield service
    finally:
        await service.stop()
    assert not service.faults
