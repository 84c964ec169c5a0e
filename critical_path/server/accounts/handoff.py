"""Signing in with a token from the host app, and making a player for a host's user."""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import Annotated, Any

import jwt
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from critical_path.server.accounts import browsers, cookies, erased, names, sessions
from critical_path.server.accounts.calendars import save_zone
from critical_path.server.accounts.cookies import SignedIn
from critical_path.server.accounts.host_players import ADD_PLAYERS_SQL, LONGEST_SUB, player_with_sub
from critical_path.server.accounts.revocation import Revocation
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.days import Days, zone_names
from critical_path.server.errors import RefusalError
from critical_path.server.holdout.arms import Holdout, enrol_sql
from critical_path.server.http.access import Access
from critical_path.server.http.api import json_body
from critical_path.server.http.fields import Text, read_fields
from critical_path.server.language_tags import read_tag
from critical_path.server.stores.postgres import Postgres

_AUDIENCE = "critical-path"
_LONGEST_S, _SKEW_S = 300, 30
_JTI_KEPT = timedelta(days=1)

# One round trip, as everyone comes through here at midnight. A token begins with its player's ID, which is not known
# before this query, so Postgres hashes it. A host opens a session at every visit, so only the newest 20 are kept.
_SIGN_IN = f"""
WITH unused AS (
    INSERT INTO used_handoffs VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING true
), known AS (
    INSERT INTO players (id, host_subject, name, created_at, claimed_language, zone_from_host)
    SELECT $3, $4, coalesce($5, 'Player'), $6, $9, $11 FROM unused
    ON CONFLICT (host_subject) DO UPDATE SET name = coalesce($5, players.name), claimed_language = $9,
        zone_from_host = $11,
        shown_language = CASE WHEN players.claimed_language IS NOT DISTINCT FROM $9 THEN players.shown_language END
    RETURNING id, name, time_zone
), opened AS (
    INSERT INTO sessions SELECT sha256(convert_to(id || $7, 'UTF8')), id, $6, $8, $10 FROM known
), {enrol_sql("SELECT id FROM known WHERE id = $3", 12)}
SELECT id, name, time_zone, ARRAY(
    SELECT token_hash FROM (SELECT * FROM sessions WHERE player = known.id ORDER BY created_at DESC OFFSET 19) AS older
    WHERE created_at < $6::timestamptz - interval '24 hours'
) AS surplus_sessions, (SELECT played_days FROM erased_subs WHERE sub_hash = {erased.hash_sql("$4")}) AS played_days
FROM known
"""
_MEET = f"WITH made AS ({ADD_PLAYERS_SQL}), {enrol_sql('SELECT id FROM made', 4)} SELECT id FROM made"

# Makes these days count as played, for a player who completed them before an erasure.
KeepPlayed = Callable[[str, Collection[date]], Awaitable[None]]


class HandOff(Struct):
    """The tile and the game's own pages send `browser`, so that a user's sessions in one browser can end together."""

    token: Text
    browser: Text | None = None


class Claims(Struct):
    sub: Annotated[Text, Meta(min_length=1, max_length=LONGEST_SUB)]
    jti: Annotated[Text, Meta(min_length=1)]
    name: str | None = None
    locale: Any = None  # One that is no language tag must not keep a player out.
    zoneinfo: Any = None  # Nor must one that is no time zone.


@dataclass(frozen=True)
class HostUsers:
    """The two ways in which the game meets a host's user: a hand-off, or word from the host's server."""

    postgres: Postgres
    days: Days
    settings: Settings
    revocation: Revocation
    keep_played: KeepPlayed
    holdout: Holdout

    @property
    def token_holder(self) -> Access:
        """The body is the credential here, so whatever is wrong with it gets 401 `bad_handoff`."""
        return Access("whoever holds a hand-off token", partial(_read_claims, self.days.clock, self.settings), "claims")

    async def hand_off(self, request: Request, claims: Claims, body: HandOff) -> Annotated[Response, SignedIn]:
        """Signs in a host's user with a JWT that the host has signed. A token works once. Sets the session cookie."""
        return cookies.signed_in_as(self.settings, request, await self.sign_in(request, claims, body))

    async def sign_in(
        self, request: Request, claims: Claims, body: HandOff, device_zone: str | None = None
    ) -> SignedIn:
        tail = sessions.new_token_tail()
        now = self.days.clock.now()
        zone = claims.zoneinfo if isinstance(claims.zoneinfo, str) and claims.zoneinfo in zone_names() else None
        row = await self.postgres.fetchrow(
            _SIGN_IN,
            *(hashlib.sha256(claims.jti.encode()).digest(), now + _JTI_KEPT),
            *(sessions.new_player_id(), claims.sub, names.host_name(claims.name or ""), now),
            *(tail, now + sessions.LIFETIME),
            read_tag(claims.locale) if isinstance(claims.locale, str) else None,
            browsers.browser_of(request, body.browser),
            zone is not None,
            *self.holdout.enrolment(claims.sub, zone or device_zone),
        )
        if row is None:
            raise _refusal("Its jti has been used already.")
        if zone and zone != row["time_zone"]:
            await save_zone(self.postgres, self.days, row["id"], zone)
        player = sessions.Player(row["id"], row["name"], local=False)
        await self._close_played_days(player.id, row["played_days"])
        await self.revocation.end(row["surplus_sessions"], by_age=True)
        # The new cookie replaces another player's, who would otherwise stay signed in on this browser's open pages.
        cookie = request.cookies.get(sessions.COOKIE, "")
        if body.browser is not None and sessions.claimed_player(cookie) not in (None, player.id):
            await self.revocation.end(
                await browsers.sessions_beside(self.postgres, request, sessions.token_hash(cookie))
            )
        return SignedIn(token=player.id + tail, player=player)

    async def meet(self, sub: str) -> sessions.Player | None:
        """The player with this `sub`, who is made if they are new. None if they were erased just now."""
        if player := await player_with_sub(self.postgres, sub):
            return player
        new_player = ([sessions.new_player_id()], [sub], self.days.clock.now())
        if new_id := await self.postgres.fetchval(_MEET, *new_player, *self.holdout.enrolment(sub, time_zone=None)):
            await self._close_played_days(new_id, await erased.played_days(self.postgres, sub))
        return await player_with_sub(self.postgres, sub)

    async def _close_played_days(self, player: str, before_erasure: list[date] | None) -> None:
        oldest = erased.oldest_open_day(self.days.clock.now())
        if played := [day for day in before_erasure or [] if day >= oldest]:
            await self.keep_played(player, played)


async def _read_claims(clock: Clock, settings: Settings, request: Request) -> Claims:
    if not settings.handoff_secret:
        raise _refusal("CRITICAL_PATH_HANDOFF_SECRET is not set on this server.")
    try:
        await request.body()  # This keeps the bytes, since the route reads them again.
        token = read_fields(await json_body(request), HandOff).token
        claims = _decode(token, (settings.handoff_secret, *settings.old_handoff_secrets))
        _check_times(claims, clock.time())
        return read_fields(claims, Claims)
    except jwt.PyJWTError as error:
        cause = ascii(str(error)[:100])[1:-1]  # The library may quote the token's header.
        raise _refusal(f"{cause}.") from None
    except RefusalError as refusal:
        if refusal.status == 400:
            raise _refusal(str(refusal)) from None
        raise


def _decode(token: str, secrets: tuple[str, ...]) -> dict[str, Any]:
    """The library would check the times by its own clock."""
    options: Any = {"require": ["exp", "sub", "jti"], "verify_exp": False, "verify_nbf": False, "verify_iat": False}
    for secret in secrets[1:]:
        with suppress(jwt.InvalidSignatureError):
            return jwt.decode(token, secret, ["HS256"], options, audience=_AUDIENCE)
    return jwt.decode(token, secrets[0], ["HS256"], options, audience=_AUDIENCE)


def _check_times(claims: dict[str, Any], now: float) -> None:
    for name, lead_s in (("exp", _LONGEST_S), ("nbf", 0), ("iat", 0)):
        moment = claims.get(name, now)
        if type(moment) not in (int, float):
            raise _refusal(f"{name} must be a number of seconds.")
        if not moment <= now + lead_s + _SKEW_S:
            raise _refusal(f"{name} is more than {lead_s} s ahead.")
    if claims["exp"] < now - _SKEW_S:
        raise _refusal("It has expired.")


def _refusal(cause: str) -> RefusalError:
    return RefusalError(401, "bad_handoff", f"The hand-off token was refused. {cause}")
