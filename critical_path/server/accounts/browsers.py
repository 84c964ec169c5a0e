"""Which sessions of a host's user are in one browser, so that they can all end when the user leaves it.

The tile makes a random key for its user, and sends it with every hand-off, those of its frames and tabs too. A page
that was opened without the tile, as by a shared link, cannot learn that key, because browsers keep sites apart. Its
session is marked with the `User-Agent` instead. So it also ends when the same user signs out of an identical browser on
another device, which costs them one more sign-in.
"""

import hashlib

from starlette.requests import Request

from critical_path.server.stores.postgres import Postgres

_SHORTEST_KEY = 32  # Whoever knows a key can end its sessions, so it must be too long to guess.
_IN_BROWSER = """
SELECT DISTINCT other.token_hash FROM sessions AS known JOIN sessions AS other USING (player)
WHERE (known.token_hash = $1 OR known.browser = $2) AND known.browser IS NOT NULL
      AND other.browser IN (known.browser, $3)
"""


def browser_of(request: Request, key: str | None) -> bytes | None:
    """What to store with a new session. A program or an app sends no key at all, and its session stands alone."""
    if key is None:
        return None
    return _by_key(key) if len(key) >= _SHORTEST_KEY else _by_user_agent(request)


async def sessions_with_key(postgres: Postgres, request: Request, key: str) -> list[bytes]:
    """The sessions in the browser that made this request, of the user for whom its tile made this key."""
    return [row[0] for row in await postgres.fetch(_IN_BROWSER, None, _by_key(key), _by_user_agent(request))]


async def sessions_beside(postgres: Postgres, request: Request, session: bytes) -> list[bytes]:
    """This session, and its player's others in the same browser."""
    return [session, *(row[0] for row in await postgres.fetch(_IN_BROWSER, session, None, _by_user_agent(request)))]


def _by_key(key: str) -> bytes:
    return hashlib.sha256(f"key {key}".encode()).digest()


def _by_user_agent(request: Request) -> bytes:
    return hashlib.sha256(f"agent {request.headers.get('user-agent', '')}".encode()).digest()
