"""Local accounts: a name, a password, and a recovery code for when the password is forgotten."""

import hmac
from collections.abc import Sequence
from typing import Annotated, TypedDict, TypeVar

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import cookies, sign_in_limits
from critical_path.server.accounts.cookies import SignedIn
from critical_path.server.accounts.names import name_key, read_name
from critical_path.server.accounts.passwords import Hasher, new_recovery_code, read_password, recovery_hash
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Player, Sessions, new_player_id, token_hash, token_of
from critical_path.server.core.clock import Clock
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.fields import Text
from critical_path.server.core.http import Body, json_response
from critical_path.server.core.postgres import Postgres
from critical_path.server.core.settings import Settings

_Fields = TypeVar("_Fields")

_REGISTER = """
INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (name_key) DO NOTHING RETURNING true
"""
_BY_NAME = "SELECT id, name, password_hash, recovery_hash FROM players WHERE name_key = $1"
# Each change names the secret that was proved, so that of two at once only the first is made.
_RECOVER = (
    "UPDATE players SET password_hash = $3, recovery_hash = $4 WHERE id = $1 AND recovery_hash = $2 RETURNING true"
)
_NEW_PASSWORD = "UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2 RETURNING true"
_NEW_CODE = "UPDATE players SET recovery_hash = $3 WHERE id = $1 AND password_hash = $2 RETURNING true"


class Credentials(Struct):
    name: Text
    password: Text


class Recovery(Credentials):
    recovery_code: Text


class Confirmation(Struct):
    password: Text


class PasswordChange(Confirmation):
    new_password: Text


class NewRecoveryCode(TypedDict):
    recovery_code: str


class LocalAccounts:
    def __init__(
        self, postgres: Postgres, clock: Clock, settings: Settings, sessions: Sessions, revocation: Revocation
    ) -> None:
        self._postgres = postgres
        self._clock = clock
        self._settings = settings
        self._sessions = sessions
        self._revocation = revocation
        self._limits = sign_in_limits.SignInLimits(postgres, clock, settings.secret)
        self._hasher = Hasher()

    async def register(self, request: Request, body: Body[Credentials]) -> Annotated[Response, SignedIn]:
        given = await self._read(body)
        name = read_name(given.name)
        password = read_password(given.password, new=True)
        await self._limits.spend(sign_in_limits.for_registration(request))
        player = Player(new_player_id(), name, local=True)
        hashed = await self._hasher.hash(password)
        code = new_recovery_code()
        row = (player.id, name, name_key(name), hashed, recovery_hash(code), self._clock.now())
        if not await self._postgres.fetchval(_REGISTER, *row):
            raise RefusalError(409, "name_taken", "That name is taken.")
        return await self._sign_in(request, player, hashed, code)

    async def login(self, request: Request, body: Body[Credentials]) -> Annotated[Response, SignedIn]:
        given = await self._read(body)
        key = name_key(read_name(given.name))
        password = read_password(given.password)
        account = await self._postgres.fetchrow(_BY_NAME, key)
        hashed = account["password_hash"] if account else None
        mark = hashed and cookies.device_mark(request, hashed)
        buckets = sign_in_limits.for_known_device(mark) if mark else sign_in_limits.for_stranger(request, key)
        is_right = await self._try_password(buckets, hashed, password)
        if not (account and is_right):
            raise RefusalError(401, "bad_credentials", "That name and password do not match.")
        player = Player(account["id"], account["name"], local=True)
        return await self._sign_in(request, player, account["password_hash"])

    async def recover(self, request: Request, body: Body[Recovery]) -> Annotated[Response, SignedIn]:
        """The right code passes whatever the limits say. It cannot be guessed, so it is the way in that stays open."""
        given = await self._read(body)
        key = name_key(read_name(given.name))
        password = read_password(given.password, new=True)
        code_hash = recovery_hash(given.recovery_code)
        wrong = RefusalError(401, "bad_credentials", "That name and recovery code do not match.")
        account = await self._postgres.fetchrow(_BY_NAME, key)
        if not account or not hmac.compare_digest(code_hash, account["recovery_hash"]):
            await self._limits.spend(sign_in_limits.for_stranger(request, key))
            raise wrong
        player = Player(account["id"], account["name"], local=True)
        hashed = await self._hasher.hash(password)
        code = new_recovery_code()
        async with self._revocation.ending_all(player.id) as connection:
            if not await connection.fetchval(_RECOVER, player.id, code_hash, hashed, recovery_hash(code)):
                raise wrong
        return await self._sign_in(request, player, hashed, code)

    async def change_password(self, request: Request, body: Body[PasswordChange]) -> Response:
        player = await self._sessions.signed_in(request)
        given = await self._read(body)
        password = read_password(given.new_password, new=True)
        proved = await self._confirm(request, player, read_password(given.password))
        hashed = await self._hasher.hash(password)
        async with self._revocation.ending_all(player.id, but=token_hash(token_of(request))) as connection:
            if not await connection.fetchval(_NEW_PASSWORD, player.id, proved, hashed):
                raise _wrong_password()
        response = json_response({})
        cookies.mark_device(self._settings, request, response, hashed)
        return response

    async def replace_recovery_code(self, request: Request, body: Body[Confirmation]) -> NewRecoveryCode:
        player = await self._sessions.signed_in(request)
        given = await self._read(body)
        proved = await self._confirm(request, player, read_password(given.password))
        code = new_recovery_code()
        if not await self._postgres.fetchval(_NEW_CODE, player.id, proved, recovery_hash(code)):
            raise _wrong_password()
        return {"recovery_code": code}

    async def _read(self, body: Body[_Fields]) -> _Fields:
        if not self._settings.local_accounts:
            raise RefusalError(403, "local_accounts_off", "This server has no accounts of its own. Use your app.")
        return await body.read()

    async def _confirm(self, request: Request, player: Player, password: str) -> str:
        """Asks a signed-in player for their password, and gives the hash that it matched."""
        hashed: str | None = await self._postgres.fetchval("SELECT password_hash FROM players WHERE id = $1", player.id)
        if hashed is None:
            raise RefusalError(403, "no_password", "This player signs in through a host app, and has no password.")
        if not await self._try_password(sign_in_limits.for_known_device(token_of(request)), hashed, password):
            raise _wrong_password()
        return hashed

    async def _try_password(self, buckets: Sequence[sign_in_limits.Bucket], hashed: str | None, password: str) -> bool:
        # The try is spent only once a hashing slot is free. Otherwise a school class that signs in together from one
        # address would empty its bucket before the first right password was refunded.
        async with self._hasher.slot():
            await self._limits.spend(buckets)
            is_right = await self._hasher.matches(hashed, password)
            if is_right:
                await self._limits.refund(buckets)
        return is_right

    async def _sign_in(self, request: Request, player: Player, hashed: str, recovery_code: str = "") -> Response:
        answer = SignedIn(token=await self._sessions.open(player.id, hashed), player=player)
        if recovery_code:
            answer["recovery_code"] = recovery_code
        response = cookies.signed_in_as(self._settings, request, answer)
        cookies.mark_device(self._settings, request, response, hashed)
        return response


def _wrong_password() -> RefusalError:
    return RefusalError(403, "wrong_password", "That is not your current password.")
