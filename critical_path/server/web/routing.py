"""The routes of the browser client, and their security headers."""

import re
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import RefusalError
from critical_path.server.holdout.arms import Holdout
from critical_path.server.http.access import ANYONE
from critical_path.server.http.api import api
from critical_path.server.language_tags import find_language
from critical_path.server.languages.wording import Languages
from critical_path.server.web.client import PAGES, TILE_SCRIPT, Client
from critical_path.server.web.client_errors import ClientErrors
from critical_path.server.web.pages import Page

_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
# The policy of a static file, so that one which is opened by itself, such as an operator's SVG, can run no script.
_NO_SCRIPT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'; sandbox"
_OPS_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def routes(settings: Settings, clock: Clock, languages: Languages, holdout: Holdout) -> list[BaseRoute]:
    """Raises StartupError when the logo, the stylesheet or the build cannot be used."""
    client = Client(settings, languages)
    render = lru_cache(maxsize=128)(Page.render)  # Bounded, because a request can name any Host.
    common = {"X-Content-Type-Options": "nosniff", "X-Client-Version": client.version}

    async def page(request: Request) -> Response:
        shown = client.pages.get(request.scope["path"], client.pages["/"])
        headers = {
            **common,
            "Content-Security-Policy": shown.policy,
            # A cross-origin isolated host can frame only a page that sends both. `frame-ancestors` says who may.
            "Cross-Origin-Embedder-Policy": shown.embedder_policy,
            "Cross-Origin-Resource-Policy": "cross-origin",
            "Referrer-Policy": "same-origin",
            "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
            "Vary": "Accept-Encoding, Accept-Language",
        }
        if request.scope["scheme"] == "https":
            headers["Strict-Transport-Security"] = "max-age=31536000"
        language = languages[find_language(request.headers.get("Accept-Language", "").split(",")[:10], languages)]
        origin = settings.public_origin or _origin(request)
        return await render(shown, origin, language, client.version).response(request, headers)

    async def file(request: Request) -> Response:
        path = request.scope["path"]
        if (asset := client.asset(path)) is None:
            # Another node may have it during a deploy. Like every refusal, this one is never cached.
            raise RefusalError(404, "not_found", "There is no such file.")
        if path == TILE_SCRIPT and holdout.is_running:
            asset = client.tile_during_holdout
        if path == "/sw.js":
            if request.query_params.get("version") == client.version:
                asset = client.versioned_worker
            return await asset.response(request, {**common, "Content-Security-Policy": "default-src 'self'"})
        # The files are public, and a host's page imports the embedded tile from its own origin.
        shared = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}
        return await asset.response(request, {**common, **shared, "Content-Security-Policy": _NO_SCRIPT_POLICY})

    async def ops_page(_request: Request) -> Response:
        """An empty frame that asks for the token. All that it shows comes from the guarded routes."""
        return HTMLResponse(client.ops_page, headers=_OPS_HEADERS)

    return [
        *(Route(path, page) for path in PAGES),
        *([Route("/ops", ops_page)] if settings.ops_tokens else []),
        *(Route(path, file) for path in ("/static/{path:path}", "/sw.js", "/manifest.webmanifest", "/logo")),
        # The base path with no closing slash. A redirect to add one could loop behind a proxy that strips it again,
        # so the page's own script adds it.
        *([Route(settings.base_path, page)] if settings.base_path else []),
        *api(ANYONE, {"POST /api/errors": ClientErrors(clock, settings, client.bundle).relay}),
    ]


def _origin(request: Request) -> str:
    host = request.headers.get("Host", "").lower()
    return f"{request.scope['scheme']}://{host}" if _HOST.fullmatch(host) else ""
