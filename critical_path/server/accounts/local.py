"""Local accounts: a name, a password, and a recovery code for when the password is forgotten."""

import hmac
from collections.abc import Sequence
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import cookies, sessions, sign_in_limits
from critical_path.server.accounts.names import name_key, read_name
from critical_path.server.accounts.passwords import Hasher, new_recovery_code, read_password, recovery_hash
from critical_path.server.accounts.revocation import ending_sessions
from critical_path.server.accounts.sessions import Player
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.http import json_response, read_json, text_field
from critical_path.server.services import Services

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


class LocalAccounts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._postgres = services.postgres
        self._hasher = Hasher()

    async def register(self, request: Request) -> Response:
        fields = await self._read(request)
        name, password = read_name(text_field(fields, "name")), read_password(fields, "password", new=True)
        await sign_in_limits.spend(self._services, sign_in_limits.for_registration(request))
        player, code = Player(sessions.new_player_id(), name, True), new_recovery_code()
        hashed, now = await self._hasher.hash(password), self._services.clock.now()
        if not await self._postgres.fetchval(
            _REGISTER, player.id, name, name_key(name), hashed, recovery_hash(code), now
        ):
            raise RefusalError(409, "name_taken", "That name is taken.")
        return await self._sign_in(request, player, hashed, recovery_code=code)

    async def login(self, request: Request) -> Response:
        fields = await self._read(request)
        key, password = name_key(read_name(text_field(fields, "name"))), read_password(fields, "password")
        account = await self._postgres.fetchrow(_BY_NAME, key)
        hashed = account["password_hash"] if account else None
        mark = hashed and cookies.device_mark(request, hashed)
        buckets = sign_in_limits.for_insider(mark) if mark else sign_in_limits.for_stranger(request, key)
        if await self._try_password(buckets, hashed, password) and account:
            return await self._sign_in(request, Player(account["id"], account["name"], True), account["password_hash"])
        raise RefusalError(401, "bad_credentials", "That name and password do not match.")

    async def recover(self, request: Request) -> Response:
        """The right code passes whatever the limits say. It cannot be guessed, so it is the way in that stays open."""
        fields = await self._read(request)
        key, password = name_key(read_name(text_field(fields, "name"))), read_password(fields, "password", new=True)
        given = recovery_hash(text_field(fields, "recovery_code"))
        wrong = RefusalError(401, "bad_credentials", "That name and recovery code do not match.")
        account = await self._postgres.fetchrow(_BY_NAME, key)
        if not account or not hmac.compare_digest(given, account["recovery_hash"]):
            await sign_in_limits.spend(self._services, sign_in_limits.for_stranger(request, key))
            raise wrong
        player = Player(account["id"], account["name"], True)
        hashed, code = await self._hasher.hash(password), new_recovery_code()
        async with ending_sessions(self._services, player.id) as connection:
            if not await connection.fetchval(_RECOVER, player.id, given, hashed, recovery_hash(code)):
                raise wrong
        return await self._sign_in(request, player, hashed, recovery_code=code)

    async def change_password(self, request: Request) -> Response:
        player, fields = await sessions.signed_in(self._services, request), await self._read(request)
        password = read_password(fields, "new_password", new=True)
        proved = await self._confirm(request, player, read_password(fields, "password"))
        hashed, own = await self._hasher.hash(password), sessions.token_hash(sessions.token_of(request))
        async with ending_sessions(self._services, player.id, but=own) as connection:
            if not await connection.fetchval(_NEW_PASSWORD, player.id, proved, hashed):
                raise _wrong_password()
        response = json_response({})
        cookies.mark_device(self._services, request, response, hashed)
        return response

    async def replace_recovery_code(self, request: Request) -> dict[str, object]:
        player, fields = await sessions.signed_in(self._services, request), await self._read(request)
        proved, code = await self._confirm(request, player, read_password(fields, "password")), new_recovery_code()
        if not await self._postgres.fetchval(_NEW_CODE, player.id, proved, recovery_hash(code)):
            raise _wrong_password()
        return {"recovery_code": code}

    async def _read(self, request: Request) -> dict[str, Any]:
        if not self._services.settings.local_accounts:
            raise RefusalError(403, "local_accounts_off", "This server has no accounts of its own. Use your app.")
        return await read_json(request)

    async def _confirm(self, request: Request, player: Player, password: str) -> str:
        """Asks a signed-in player for their password, and gives the hash that it matched."""
        hashed: str | None = await self._postgres.fetchval("SELECT password_hash FROM players WHERE id = $1", player.id)
        if hashed is None:
            raise RefusalError(403, "no_password", "This player signs in through a host app, and has no password.")
        if not await self._try_password(sign_in_limits.for_insider(sessions.token_of(request)), hashed, password):
            raise _wrong_password()
        return hashed

    async def _try_password(self, buckets: Sequence[sign_in_limits.Bucket], hashed: str | None, password: str) -> bool:
        # Paid for only once its turn has come, so that a class which signs in together is not taken for a guesser.
        async with self._hasher.turn():
            await sign_in_limits.spend(self._services, buckets)
            if right := await self._hasher.matches(hashed, password):
                await sign_in_limits.refund(self._services, buckets)
        return right

    async def _sign_in(self, request: Request, player: Player, hashed: str, **more: str) -> Response:
        token = await sessions.open_session(self._services, player.id, hashed)
        response = cookies.signed_in_as(self._services, request, player, token, **more)
        cookies.mark_device(self._services, request, response, hashed)
        return response


def _wrong_password() -> RefusalError:
    return RefusalError(403, "wrong_password", "That is not your current password.")
