"""Signing in and out."""

import asyncio
import hashlib
from dataclasses import asdict
from datetime import UTC, datetime

import jwt
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.server.accounts import sessions
from critical_path.server.accounts.sessions import Player
from critical_path.server.errors import RefusalError
from critical_path.server.http import api, json_response, read_json, text_field
from critical_path.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    return api(
        services,
        {
            "POST /api/auth/register": _register,
            "POST /api/auth/login": _login,
            "POST /api/auth/handoff": _handoff,
            "POST /api/auth/logout": _logout,
        },
    )


async def _signed_in_as(services: Services, player: Player) -> Response:
    token = await sessions.open_session(services, player.id)
    response = json_response({"token": token, "player": asdict(player)})
    response.set_cookie(sessions.COOKIE, token, int(sessions.LIFETIME.total_seconds()), httponly=True)
    return response


async def _register(services: Services, request: Request) -> Response:
    fields = await read_json(request)
    name = text_field(fields, "name").strip()
    hashed = await asyncio.to_thread(PasswordHasher().hash, text_field(fields, "password"))
    player = await services.postgres.fetchval(
        "INSERT INTO players VALUES ($1, $2, $3, $4, NULL, $5) ON CONFLICT DO NOTHING RETURNING id",
        *(sessions.new_player_id(), name, name.casefold(), hashed, services.clock.now()),
    )
    if not player:
        raise RefusalError(409, "name_taken", "That name is taken.")
    return await _signed_in_as(services, Player(player, name, True))


async def _login(services: Services, request: Request) -> Response:
    fields = await read_json(request)
    row = await services.postgres.fetchrow(
        "SELECT * FROM players WHERE name_key = $1", text_field(fields, "name").strip().casefold()
    )
    try:
        if row and await asyncio.to_thread(
            PasswordHasher().verify, row["password_hash"], text_field(fields, "password")
        ):
            return await _signed_in_as(services, Player(row["id"], row["name"], True))
    except VerificationError:
        pass
    raise RefusalError(401, "bad_credentials", "That name and password do not match.")


async def _handoff(services: Services, request: Request) -> Response:
    refusal = RefusalError(401, "bad_handoff", "The hand-off token is not valid.")
    try:
        claims = jwt.decode(
            text_field(await read_json(request), "token"),
            services.settings.handoff_secret,
            ["HS256"],
            {"require": ["exp", "sub", "jti"], "verify_exp": False},
            audience="critical-path",
        )
    except jwt.PyJWTError:
        raise refusal from None
    if not -30 <= claims["exp"] - services.clock.time() <= 330 or not await services.postgres.fetchval(
        "INSERT INTO used_handoffs VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true",
        hashlib.sha256(claims["jti"].encode()).digest(),
        datetime.fromtimestamp(claims["exp"] + 30, UTC),
    ):
        raise refusal
    (row,) = await services.postgres.fetch(
        """INSERT INTO players VALUES ($1, $2, NULL, NULL, $3, $4)
           ON CONFLICT (host_subject) DO UPDATE SET name = $2 RETURNING id, name, false""",
        *(sessions.new_player_id(), claims.get("name", "Player"), claims["sub"], services.clock.now()),
    )
    return await _signed_in_as(services, Player(*row))


async def _logout(services: Services, request: Request) -> Response:
    token_hash = sessions.token_hash(sessions.token_of(request))
    await services.postgres.execute("DELETE FROM sessions WHERE token_hash = $1", token_hash)
    services.roster.end_sessions({token_hash})
    response = json_response({})
    response.delete_cookie(sessions.COOKIE)
    return response
