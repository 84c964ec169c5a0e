"""Local accounts: a name, a password, and a recovery code for when the password is forgotten."""

import hmac
from typing import Annotated, TypedDict

from asyncpg import Record
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import cookies, sign_in_limits
from critical_path.server.accounts.cookies import SignedIn
from critical_path.server.accounts.names import loose_key, name_key, read_name
from critical_path.server.accounts.passwords import (
    hash_password,
    new_recovery_code,
    password_matches,
    read_password,
    recovery_hash,
)
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.accounts.sessions import Player, Sessions, new_player_id, token_hash, token_of
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.http.addresses import address_of
from critical_path.server.http.api import Done, json_response
from critical_path.server.http.fair_share import PASSWORD
from critical_path.server.http.fields import Text
from critical_path.server.stores.postgres import Postgres

_SAME_NAME = "name_key IN ($1, $2) OR (name_key ~ '[^ -~]' AND loose_key = $2)"
_REGISTER = f"""
INSERT INTO players (name_key, loose_key, id, name, password_hash, recovery_hash, created_at, recovery_code_due)
SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE NOT EXISTS (SELECT FROM players WHERE {_SAME_NAME})
ON CONFLICT (name_key) DO NOTHING RETURNING true
"""
# Accounts from before `loose_key` may share one. Each still opens with its own password, the closest name first.
_BY_NAME = f"""
SELECT id, name, password_hash, recovery_hash, used_recovery_hash FROM players WHERE {_SAME_NAME}
ORDER BY name_key = $1 DESC, created_at LIMIT 3
"""
# Each change names the secret that was proved, so that of two at once only the first is made.
_RECOVER = """
UPDATE players SET (used_recovery_hash, password_hash, recovery_hash, recovery_code_due) = ($3, $4, $5, $6)
WHERE id = $1 AND recovery_hash = $2 RETURNING true
"""
_NEW_PASSWORD = "UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2 RETURNING true"
_NEW_CODE = """
UPDATE players SET (recovery_hash, recovery_code_due) = ($3, $4) WHERE id = $1 AND password_hash = $2 RETURNING true
"""
_OFFERED = """
UPDATE players SET recovery_code_due = false WHERE id = $1 AND ($2::bytea IS NULL OR recovery_hash = $2) RETURNING true
"""


class Credentials(Struct):
    name: Text
    password: Text


class Registration(Credentials):
    """With `will_confirm`, `recovery_code_due` stays true until the client reports that it has offered the code."""

    will_confirm: bool = False


class Recovery(Credentials):
    recovery_code: Text
    will_confirm: bool = False


class Confirmation(Struct):
    password: Text


class PasswordChange(Confirmation):
    new_password: Text


class CodeRequest(Confirmation):
    will_confirm: bool = False


class Offered(Struct):
    recovery_code: Text | None = None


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
        self._fair_share = sessions.limits

    async def register(self, request: Request, body: Registration) -> Annotated[Response, SignedIn]:
        """Creates an account and signs it in. The answer has its recovery code, which is shown only this once."""
        name = read_name(body.name)
        password = read_password(body.password, new=True)
        await self._limits.spend(sign_in_limits.for_registration(request))
        player = Player(new_player_id(), name, local=True)
        key = name_key(name)
        hashed = await self._hash(request, password)
        code = new_recovery_code()
        row = (key, loose_key(key), player.id, name, hashed, recovery_hash(code), self._clock.now())
        if not await self._postgres.fetchval(_REGISTER, *row, body.will_confirm):
            raise RefusalError(409, "name_taken", "That name is taken.")
        return await self._sign_in(request, player, hashed, code)

    async def login(self, request: Request, body: Credentials) -> Annotated[Response, SignedIn]:
        """Signs in with a name and a password. Sets the session cookie."""
        key = name_key(read_name(body.name))
        password = read_password(body.password)
        accounts = await self._postgres.fetch(_BY_NAME, key, loose_key(key))
        if not accounts:
            await self._try_password(request, loose_key(key), None, password)
        for account in accounts:
            if await self._try_password(request, loose_key(key), account, password):
                return await self._sign_in(request, _player(account), account["password_hash"])
        raise RefusalError(401, "bad_credentials", "That name and password do not match.")

    async def recover(self, request: Request, body: Recovery) -> Annotated[Response, SignedIn]:
        """Sets a new password with the recovery code, ends every other session, and gives a new code.

        The right code is accepted even while wrong passwords have locked the account, since it cannot be guessed.
        """
        key = name_key(read_name(body.name))
        password = read_password(body.password, new=True)
        code_hash = recovery_hash(body.recovery_code)
        wrong = RefusalError(401, "bad_credentials", "That name and recovery code do not match.")
        account = await self._recovering(request, key, code_hash, password)
        if account is None:
            raise wrong
        player = _player(account)
        hashed = await self._hash(request, password)
        code = new_recovery_code()
        change = (player.id, account["recovery_hash"], code_hash, hashed, recovery_hash(code), body.will_confirm)
        async with self._revocation.ending_all(player.id) as connection:
            if not await connection.fetchval(_RECOVER, *change):
                raise wrong
        return await self._sign_in(request, player, hashed, code)

    async def change_password(
        self, request: Request, player: Player, body: PasswordChange
    ) -> Annotated[Response, Done]:
        """Changes the password, and ends every session but this one."""
        password = read_password(body.new_password, new=True)
        proved = await self._confirm(request, player, read_password(body.password))
        hashed = await self._hash(request, password)
        async with self._revocation.ending_all(player.id, but=token_hash(token_of(request))) as connection:
            if not await connection.fetchval(_NEW_PASSWORD, player.id, proved, hashed):
                raise _wrong_password()
        response = json_response({})
        cookies.mark_device(self._settings, request, response, hashed)
        return response

    async def replace_recovery_code(self, request: Request, player: Player, body: CodeRequest) -> NewRecoveryCode:
        """Gives a new recovery code in return for the password. The old code stops working."""
        proved = await self._confirm(request, player, read_password(body.password))
        code = new_recovery_code()
        if not await self._postgres.fetchval(_NEW_CODE, player.id, proved, recovery_hash(code), body.will_confirm):
            raise _wrong_password()
        return {"recovery_code": code}

    async def note_code_offered(self, player: Player, body: Offered) -> Done:
        """Records that the player has been shown this recovery code or, with no code, that they declined one."""
        code = body.recovery_code
        if not await self._postgres.fetchval(_OFFERED, player.id, None if code is None else recovery_hash(code)):
            raise RefusalError(409, "code_replaced", "That is not this account's current recovery code.")
        return {}

    async def _recovering(self, request: Request, key: str, code_hash: bytes, password: str) -> Record | None:
        """The account that the code opens. A used code does so only with the password that it set: that is a retry."""
        for account in await self._postgres.fetch(_BY_NAME, key, loose_key(key)):
            if hmac.compare_digest(code_hash, account["recovery_hash"]):
                self._fair_share.spend(account["id"], PASSWORD)
                return account
            if hmac.compare_digest(code_hash, account["used_recovery_hash"] or b""):
                return account if await self._try_password(request, loose_key(key), account, password) else None
        await self._limits.spend(sign_in_limits.for_stranger(request, loose_key(key)))
        return None

    async def _confirm(self, request: Request, player: Player, password: str) -> str:
        """Asks a signed-in player for their password, and gives the hash that it matched."""
        account = await self._postgres.fetchrow("SELECT id, password_hash FROM players WHERE id = $1", player.id)
        if account is None or account["password_hash"] is None:
            raise RefusalError(403, "no_password", "This player signs in through a host app, and has no password.")
        if not await self._try_password(request, player.id, account, password, session=token_of(request)):
            raise _wrong_password()
        return str(account["password_hash"])

    async def _try_password(
        self, request: Request, name: str, account: Record | None, password: str, *, session: str = ""
    ) -> bool:
        player, hashed = (account["id"], account["password_hash"]) if account else (None, None)
        proof = session or (hashed and cookies.device_mark(request, hashed))
        buckets = sign_in_limits.for_known_device(proof) if proof else sign_in_limits.for_stranger(request, name)
        # The try is spent only when its turn comes, so that a burst of right passwords cannot empty a bucket before the
        # first is refunded. A known device does not wait behind the strangers at its address.
        async with self._fair_share.checks.entered(("password", player if proof else address_of(request.scope))):
            self._fair_share.work.check("sign-ins", player, PASSWORD)
            await self._limits.spend(buckets)
            is_right = await password_matches(hashed, password)
            if is_right:
                await self._limits.refund(buckets)
                self._fair_share.work.charge(player, PASSWORD)
        return is_right

    async def _hash(self, request: Request, password: str) -> str:
        async with self._fair_share.checks.entered(("password", address_of(request.scope))):
            return await hash_password(password)

    async def _sign_in(self, request: Request, player: Player, hashed: str, recovery_code: str = "") -> Response:
        answer = SignedIn(token=await self._sessions.open(player.id, hashed), player=player)
        if recovery_code:
            answer["recovery_code"] = recovery_code
        response = cookies.signed_in_as(self._settings, request, answer)
        cookies.mark_device(self._settings, request, response, hashed)
        return response


def _player(account: Record) -> Player:
    return Player(account["id"], account["name"], local=True)


def _wrong_password() -> RefusalError:
    return RefusalError(403, "wrong_password", "That is not your current password.")
