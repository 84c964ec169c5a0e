"""`/metrics`, `/ops` and `/api/ops/*`, behind the ops token; and the relay of client errors, which is open."""

import asyncio
import hmac
from collections.abc import Mapping
from datetime import date
from functools import partial
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from critical_path.server.analytics.schema import read_day
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.http import Handler, api, bad_request, int_field, read_json, text_field
from critical_path.server.ops import actions, players, prometheus
from critical_path.server.ops.audit import audit_day
from critical_path.server.ops.client_errors import ClientErrors
from critical_path.server.ops.figures import figures
from critical_path.server.ops.limits import DEFAULT_DAYS, MOST_DAYS
from critical_path.server.ops.purge import purge
from critical_path.server.services import Services

_Answer = Response | Mapping[str, object]

_MOST_LISTED = 100
_PAGE_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "cross-origin-opener-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def routes(services: Services) -> list[BaseRoute]:
    handlers: dict[str, Handler[Services]] = {"POST /api/errors": ClientErrors(services.clock).relay}
    if services.settings.ops_token:
        long_reads = asyncio.Lock()  # One at a time, so that they never take the players' connections.
        guarded: dict[str, Handler[Services]] = {
            "GET /metrics": prometheus.scrape,
            "GET /api/ops/figures": partial(_figures, long_reads),
            "GET /api/ops/audit/{day}": partial(_audit, long_reads),
            "PUT /api/ops/flags/{name}": _set_flag,
            "GET /api/ops/players": _search,
            "GET /api/ops/players/{player}": _profile,
            "GET /api/ops/state": _state,
            "POST /api/ops/actions": _correct,
            "POST /api/ops/actions/{number}/undo": _undo,
            "POST /api/ops/purge": _purge,
        }
        handlers |= {line: partial(_with_token, handler) for line, handler in guarded.items()}
        handlers["GET /ops"] = partial(_page, files("critical_path").joinpath("static/ops/ops.html").read_bytes())
    return api(services, handlers)


async def _with_token(handler: Handler[Services], services: Services, request: Request) -> _Answer:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    expected = services.settings.ops_token.encode(errors="surrogateescape")
    if scheme.lower() != "bearer" or not hmac.compare_digest(token.strip().encode("latin-1"), expected):
        raise RefusalError(401, "bad_ops_token", "That is not the ops token.", {"www-authenticate": "Bearer"})
    return await handler(services, request)


async def _page(html: bytes, _services: Services, _request: Request) -> Response:
    """An empty frame that asks for the token. All that it shows comes from the guarded routes."""
    return HTMLResponse(html, headers=_PAGE_HEADERS)


async def _figures(turn: asyncio.Lock, services: Services, request: Request) -> _Answer:
    days = int_field({"days": _number(request.query_params.get("days", str(DEFAULT_DAYS)))}, "days", 1, MOST_DAYS)
    async with turn:
        return await figures(services, days)


async def _audit(turn: asyncio.Lock, services: Services, request: Request) -> _Answer:
    day = _day(request.path_params)
    async with turn:
        return await audit_day(services, day, _MOST_LISTED)


async def _set_flag(services: Services, request: Request) -> _Answer:
    fields = {"reason": ""} | await read_json(request)
    name, percent = text_field(request.path_params, "name"), int_field(fields, "percent", 0, 100)
    return await actions.set_flag(services, name, percent, text_field(fields, "reason"))


async def _search(services: Services, request: Request) -> _Answer:
    return {"players": await players.search(services, text_field(request.query_params, "q"))}


async def _profile(services: Services, request: Request) -> _Answer:
    return await players.profile(services, text_field(request.path_params, "player"))


async def _state(services: Services, _request: Request) -> _Answer:
    """Apart from the figures, so that the safety switch never waits for them to be counted."""
    await services.flags.refresh()
    latest = await players.named(services, await actions.latest(services, most=_MOST_LISTED))
    return {"today": str(services.clock.today()), "flags": services.flags.percents, "actions": latest}


async def _correct(services: Services, request: Request) -> _Answer:
    fields = await read_json(request)
    if (kind := fields.get("kind")) not in actions.CORRECTIONS:
        raise bad_request(f"kind must be one of {', '.join(actions.CORRECTIONS)}.")
    return await actions.correct(
        services, kind, text_field(fields, "player"), _day(fields), text_field(fields, "reason")
    )


async def _undo(services: Services, request: Request) -> _Answer:
    reason = text_field(await read_json(request), "reason")
    return await actions.undo(services, _number(request.path_params["number"]) or 0, reason)


async def _purge(services: Services, _request: Request) -> _Answer:
    return await purge(services)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _day(fields: Mapping[str, object]) -> date:
    if (day := read_day(fields.get("day"))) is None:
        raise bad_request("day must be a date such as 2027-05-15.")
    return day
