"""A ticket names one attempt. Signed, it is the protocol's opaque `attempt` string."""

import base64
import hmac
from dataclasses import dataclass
from datetime import date

from critical_path.engine import parse_net_id
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.practice.plays import PracticeTicket


@dataclass(frozen=True, slots=True)
class DailyTicket:
    player: str
    day: date

    def __str__(self) -> str:
        return f"{self.player}.d.{self.day}"


Ticket = DailyTicket | PracticeTicket


def parse(text: str) -> Ticket:
    """The inverse of `str(ticket)`, for text that the server wrote. Browsers and Redis keep this format."""
    player, kind, *rest = text.split(".")
    if kind == "d":
        return DailyTicket(player, date.fromisoformat(rest[0]))
    return PracticeTicket(player, rest[0], int(rest[1]), parse_net_id(rest[2]))


def sign(ticket: Ticket, settings: Settings) -> str:
    return f"{ticket}.{_signature(str(ticket), settings.secret)}"


def verify(signed: object, player: str, settings: Settings) -> Ticket:
    """Old secrets are tried too, so that an unsent receipt is still good after the secret is rotated."""
    if isinstance(signed, str) and signed.isascii() and signed.startswith(f"{player}."):
        text, _, signature = signed.rpartition(".")
        if any(
            hmac.compare_digest(signature, _signature(text, secret))
            for secret in (settings.secret, *settings.old_secrets)
        ):
            return parse(text)
    raise RefusalError(403, "bad_attempt", "This attempt was not issued to this player.")


def _signature(text: str, secret: str) -> str:
    return base64.urlsafe_b64encode(hmac.digest(secret.encode(), f"attempt:{text}".encode(), "sha256")[:18]).decode()
