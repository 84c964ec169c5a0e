"""VAPID: the key and the contact by which push services know this server."""

import base64
import json
import logging
import re
from datetime import datetime

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.stores.postgres import Postgres

_log = logging.getLogger(__name__)

_CURVE = ec.SECP256R1()
_RENEW_EVERY_S = 6 * 3600  # Apple asks that a token be renewed at most once an hour.
_CONTACT = re.compile(r"(?:mailto:[^@\s]+@|https?://)(\[[0-9a-f:]+\]|[^\s/:@]+)(?:[:/]\S*)?", re.IGNORECASE)
_LOCAL_HOST = re.compile(r"[^.]+|[0-9.]+|.*\.(localhost|local)", re.IGNORECASE)
_DEFAULT_CONTACT = "mailto:nobody@localhost"


def check_settings(settings: Settings) -> None:
    """A setting that cannot be read stops the start. A contact that only Apple would refuse is a warning."""
    if settings.vapid_private_key:
        _read_key(settings.vapid_private_key)
    contact = _contact(settings)
    if not (match := _CONTACT.fullmatch(contact)):
        raise StartupError(f"CRITICAL_PATH_VAPID_CONTACT must be an email address or an https URL, not {contact!r}.")
    sends_web_push = settings.local_accounts or {"push", "reminders"}.isdisjoint(settings.host_handles)
    if sends_web_push and (_LOCAL_HOST.fullmatch(match[1]) or contact.startswith("http:")):
        _log.warning(
            "CRITICAL_PATH_VAPID_CONTACT is %s, so reminders will not reach iPhones, iPads or Safari. "
            "Set it to a public address, such as mailto:you@example.com.",
            "not a public address" if settings.vapid_contact else "not set",
        )


class Vapid:
    def __init__(self, key: ec.EllipticCurvePrivateKey, contact: str) -> None:
        self._key = key
        self._contact = contact
        self._signed: dict[tuple[str, int], str] = {}
        point = key.public_key().public_bytes(serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)
        self.public_key = to_base64(point)

    def authorization(self, origin: str, now: datetime) -> str:
        """A token names one service as its audience, and is used for the first half of its life."""
        expires = (int(now.timestamp()) // _RENEW_EVERY_S + 2) * _RENEW_EVERY_S
        if (origin, expires) not in self._signed:
            self._signed[origin, expires] = self._token({"aud": origin, "sub": self._contact, "exp": expires})
        return f"vapid t={self._signed[origin, expires]},k={self.public_key}"

    def _token(self, claims: dict[str, object]) -> str:
        """A JWT with a deterministic signature (RFC 6979), so that every process and every run sends the same one."""
        text = ".".join(to_base64(json.dumps(part).encode()) for part in ({"typ": "JWT", "alg": "ES256"}, claims))
        signature = self._key.sign(text.encode(), ec.ECDSA(hashes.SHA256(), deterministic_signing=True))
        r, s = decode_dss_signature(signature)
        return f"{text}.{to_base64(r.to_bytes(32) + s.to_bytes(32))}"


async def load_vapid(postgres: Postgres, settings: Settings) -> Vapid:
    text = settings.vapid_private_key or await _stored_key(postgres)
    return Vapid(_read_key(text), _contact(settings))


def to_base64(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def from_base64(text: str) -> bytes:
    """Either alphabet, padded or not. Raises ValueError."""
    bare = text.rstrip("=")
    return base64.b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True)


async def _stored_key(postgres: Postgres) -> str:
    """The key in Postgres, which the first node to need it makes."""
    while not (kept := await postgres.fetchval("SELECT private_key FROM vapid_key")):
        made = to_base64(ec.generate_private_key(_CURVE).private_numbers().private_value.to_bytes(32))
        await postgres.execute("INSERT INTO vapid_key (private_key) VALUES ($1) ON CONFLICT DO NOTHING", made)
    return str(kept)


def _read_key(text: str) -> ec.EllipticCurvePrivateKey:
    """Reads 32 bytes in base64, as web push tools print a key, or DER in base64, or PEM with any line endings."""
    pem = re.search(r"PRIVATE KEY-----(.+?)-----END", text, re.DOTALL)
    try:
        raw = from_base64(re.sub(r"\s|\\[rn]", "", pem[1] if pem else text))
        if len(raw) == 32:
            return ec.derive_private_key(int.from_bytes(raw), _CURVE)
        key = serialization.load_der_private_key(raw, None)
        if isinstance(key, ec.EllipticCurvePrivateKey) and key.curve.name == _CURVE.name:
            return key
    except (ValueError, TypeError, UnsupportedAlgorithm):
        pass
    raise StartupError("CRITICAL_PATH_VAPID_PRIVATE_KEY must be a P-256 private key, in base64url or PEM.")


def _contact(settings: Settings) -> str:
    contact = settings.vapid_contact or (
        settings.public_url if settings.public_url.startswith("https:") else _DEFAULT_CONTACT
    )
    return contact if ":" in contact or "@" not in contact else f"mailto:{contact}"
