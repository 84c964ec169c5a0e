"""Sign-in sessions. Only a token's hash is stored."""

import hashlib
import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from asyncpg import Record
from starlette.requests import HTTPConnection

from critical_path.server.accounts import players
from critical_path.server.config.settings import Settings
from critical_path.server.days import Calendar, Days
from critical_path.server.errors import RefusalError, SignInNeededError
from critical_path.server.http.access import Access
from critical_path.server.http.addresses import address_of
from critical_path.server.http.api import hold_until_answered
from critical_path.server.http.fair_share import REQUEST, Limits
from critical_path.server.stores.postgres import Connection, Postgres

COOKIE = "critical_path_session"
TOKEN_HEADER = "critical-path-token"  # For pages, since a proxy in front may need `Authorization` for itself.
PLAYER_HEADER = "critical-path-player"
LIFETIME = timedelta(days=365)

_SECURITY_SCHEMES = {
    "session": {"type": "http", "scheme": "bearer", "description": "The `token` of a sign-in."},
    "sessionHeader": {"type": "apiKey", "in": "header", "name": TOKEN_HEADER},
    "sessionCookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}
_EXPECTED_PLAYER = {
    "name": PLAYER_HEADER,
    "in": "header",
    "description": "The ID of the player whom the caller expects. Another's session gets 409 `wrong_player`.",
    "schema": {"type": "string"},
}

_TOKEN = re.compile(r"([0-9a-f]{24})\.[\w-]{43}", re.ASCII)
# The lock orders this with a change of password, which then either ends the new session or prevents it.
_OPEN = """
INSERT INTO sessions (token_hash, player, created_at, expires_at)
SELECT $1, id, $4, $5 FROM players WHERE id = $2 AND password_hash = $3 FOR SHARE
RETURNING true
"""
_BY_TOKEN = f"""
SELECT * FROM (
    SELECT {players.ACCOUNT}, expires_at, used_recovery_hash
    FROM sessions JOIN players ON id = player WHERE token_hash = $1
) AS account
"""


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    local: bool

    def shown(self) -> "Player":
        """Only what an answer shows, even of a Caller."""
        return Player(self.id, self.name, self.local)


@dataclass(frozen=True, slots=True)
class Caller(Player):
    """The player who made a request. Their calendar comes with their session, so that it costs no query."""

    sub: str | None
    calendar: Calendar


def new_player_id() -> str:
    return secrets.token_hex(12)


def new_token_tail() -> str:
    """A token is its player's ID, then this."""
    return f".{secrets.token_urlsafe(32)}"


def token_hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def claimed_player(token: str) -> str | None:
    """Whose token this says it is, unchecked. It lets a game in progress be found while Postgres is down."""
    match = _TOKEN.fullmatch(token)
    return match[1] if match else None


def bearer_token(request: HTTPConnection) -> str | None:
    if TOKEN_HEADER in request.headers:
        return request.headers[TOKEN_HEADER].strip()
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token_of(request: HTTPConnection) -> str:
    token = bearer_token(request)
    return request.cookies.get(COOKIE, "") if token is None else token


def refuse_other_player(request: HTTPConnection, player: str) -> None:
    """A page names the player that it shows, because another tab can change whose session the cookie holds."""
    if request.headers.get(PLAYER_HEADER, player) != player:
        raise RefusalError(409, "wrong_player", "Someone else has signed in since this page was opened.")


async def require_session(connection: Connection, hashed_token: bytes) -> None:
    """For a change that must not outlive its session: it may have ended while the request waited for a lock."""
    if not await connection.fetchval("SELECT true FROM sessions WHERE token_hash = $1 FOR KEY SHARE", hashed_token):
        raise SignInNeededError


class Sessions:
    """Finds whose a token is, and keeps each player to a fair share of requests."""

    def __init__(self, postgres: Postgres, days: Days, settings: Settings, limits: Limits) -> None:
        self._postgres = postgres
        self._days = days
        self._clock = days.clock
        self.access = self.access_by(self.player_of)
        self._local_accounts = settings.local_accounts
        self.limits = limits

    def access_by(self, find: Callable[[str, str], Awaitable[Caller]]) -> Access:
        """For routes whose `player` is found by a function that is built on `read_account`, as `player_of` is."""
        check = partial(self._signed_in, find)
        return Access("a signed-in player", check, "player", _SECURITY_SCHEMES, [_EXPECTED_PLAYER])

    async def open(self, player: str, password_hash: str) -> str:
        """For a player who has just proved this password. Gives the token."""
        token = player + new_token_tail()
        now = self._clock.now()
        if not await self._postgres.fetchval(_OPEN, token_hash(token), player, password_hash, now, now + LIFETIME):
            raise SignInNeededError
        return token

    async def player_of(self, token: str, address: str) -> Caller:
        (row,) = await self.read_account(token, address)
        return Caller(row["id"], row["name"], row["local"], row["host_subject"], self._days.calendar(row))

    async def read_account(self, token: str, address: str, joins: str = "", *args: object) -> list[Record]:
        """Checks the token, and in the same query reads what `players.read_account` does."""
        # Anyone can claim a player's ID, so that player's share is only read until the token is proved.
        claimed = claimed_player(token)
        if claimed is None:
            raise SignInNeededError
        requests = self.limits.requests
        # The joins are real work, which waits for one of the player's turns. A token that is not yet proved may take a
        # turn only while all are free, so a stranger never holds more than one.
        if joins and not requests.is_empty(claimed):
            await self.read_account(token, address)
            async with requests.entered(claimed):
                return await players.read_account(self._postgres, claimed, joins, *args)
        # An address that keeps being refused, as for unknown tokens, has all of its tokens checked in one queue.
        queue = address if self.limits.is_often_refused(address) else token
        self.limits.work.check("requests", claimed)
        async with requests.entered(claimed if joins else token), self.limits.checks.entered(queue):
            rows = await self._postgres.fetch(_BY_TOKEN + joins, token_hash(token), *args)
        if not rows or rows[0]["expires_at"] <= self._clock.now() or (rows[0]["local"] and not self._local_accounts):
            self.limits.refusals.allows(address)
            raise SignInNeededError
        self.limits.spend(claimed, REQUEST)
        if rows[0]["used_recovery_hash"]:  # The player is in, so that recovery needs no retry.
            await self._postgres.execute("UPDATE players SET used_recovery_hash = NULL WHERE id = $1", claimed)
        return rows

    async def _signed_in(self, find: Callable[[str, str], Awaitable[Caller]], request: HTTPConnection) -> Caller:
        token = token_of(request)
        self.limits.requests.check(claimed_player(token))
        player = await find(token, address_of(request.scope))
        refuse_other_player(request, player.id)
        await hold_until_answered(request, self.limits.requests.entered(player.id))
        return player
