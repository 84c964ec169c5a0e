"""The browsers that a player is reminded on: their push subscriptions."""

from collections.abc import Collection
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import Struct

from critical_path.server.accounts.players import lock_players
from critical_path.server.accounts.sessions import require_session
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError, bad_request
from critical_path.server.http.fields import Text
from critical_path.server.reminders.endpoints import service_of
from critical_path.server.reminders.vapid import from_base64, to_base64
from critical_path.server.stores.postgres import Connection, Postgres

_MAX_DEVICES = 10
# A browser has one subscription, which goes to whoever turned the reminder on there last.
_ADD = """
INSERT INTO push_devices AS kept (player, added_at, endpoint, service, p256dh, auth, session)
VALUES ($1, $2, $3, $4, $5, $6, $7)
ON CONFLICT (endpoint) DO UPDATE
SET (player, added_at, service, p256dh, auth, session) = ($1, $2, $4, $5, $6, $7),
    send_at = CASE WHEN kept.player = $1 THEN kept.send_at END
"""
_DROP_OLDEST = """
DELETE FROM push_devices WHERE endpoint IN (
    SELECT endpoint FROM push_devices WHERE player = $1 ORDER BY endpoint = $2 DESC, added_at DESC OFFSET $3
)
"""


class Device(NamedTuple):
    endpoint: str
    service: str
    p256dh: str
    auth: str


class Keys(Struct):
    p256dh: Text
    auth: Text


class Endpoint(Struct):
    endpoint: Text


class Subscription(Endpoint):
    """What a browser's `PushSubscription.toJSON()` gives."""

    keys: Keys | None = None


def read_device(subscription: Subscription, settings: Settings) -> Device:
    endpoint, keys = subscription.endpoint, subscription.keys
    if not (service := service_of(endpoint, settings)):
        raise RefusalError(400, "unknown_push_service", "This browser's push service is not one that the server uses.")
    if keys is None:
        raise bad_request("keys must be an object with p256dh and auth.")
    try:
        point, secret = from_base64(keys.p256dh), from_base64(keys.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if (len(point), len(secret)) == (65, 16):
            return Device(endpoint, service, to_base64(point), to_base64(secret))
    except ValueError:
        pass
    raise bad_request("p256dh must be an uncompressed P-256 point and auth 16 bytes, both in base64url.")


async def add_device(postgres: Postgres, clock: Clock, player: str, session: bytes, device: Device) -> None:
    async with postgres.transaction() as connection:
        # One at a time for a player, or parallel requests would each see room for one more.
        await lock_players(connection, [player])
        await require_session(connection, session)
        await connection.execute(_ADD, player, clock.now(), *device, session)
        await connection.execute(_DROP_OLDEST, player, device.endpoint, _MAX_DEVICES)


async def remove_device(postgres: Postgres, player: str, endpoint: str) -> None:
    await postgres.execute("DELETE FROM push_devices WHERE player = $1 AND endpoint = $2", player, endpoint)


async def drop_of_sessions(connection: Connection, sessions: Collection[bytes]) -> None:
    await connection.execute("DELETE FROM push_devices WHERE session = ANY($1)", list(sessions))


async def drop_all_but(connection: Connection, player: str, session: bytes) -> None:
    """A device with no session on record may be anyone's, so it goes too."""
    await connection.execute(
        "DELETE FROM push_devices WHERE player = $1 AND session IS DISTINCT FROM $2", player, session
    )


async def cancel_pushes(connection: Connection, player: str) -> None:
    """Drops the player's queued pushes. One that is already on its way will not be retried."""
    await connection.execute("UPDATE push_devices SET send_at = NULL, send_by = NULL WHERE player = $1", player)


async def endpoints_of(postgres: Postgres, player: str) -> list[str]:
    rows = await postgres.fetch("SELECT endpoint FROM push_devices WHERE player = $1 ORDER BY added_at", player)
    return [row["endpoint"] for row in rows]
