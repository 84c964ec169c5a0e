"""Which pages may call the game."""

from critical_path.server.core.settings import Settings


def is_allowed(origin: str | None, host: str | None, settings: Settings) -> bool:
    """A request with no Origin is not a browser's. The scheme is left out, since a proxy may have ended TLS."""
    if origin is None:
        return True
    origin = origin.lower()
    if host and origin in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return True
    return bool(origin) and origin in (settings.public_url, *settings.allowed_origins)
