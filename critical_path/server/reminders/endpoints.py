"""Where pushes may go. The player supplies the address, so only known push services are accepted."""

import re

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError

MAX_LENGTH = 2048

_KNOWN = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
# Far stricter than a URL, so that no parser can read another host from it than this one does.
_HOST = r"(?:[a-z0-9-]+\.)*[a-z0-9-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"(https?://{_HOST})/[\w.~!$&'()*+,;=:@%/?-]*", re.ASCII)
_LISTED = re.compile(rf"(?:https?://)?(?:\*\.)?{_HOST}/?")


def check_hosts(settings: Settings) -> None:
    for host in settings.push_hosts:
        if not _LISTED.fullmatch(host):
            raise StartupError(f"CRITICAL_PATH_PUSH_HOSTS takes hosts such as push.example.com, not {host!r}.")


def origin_of(endpoint: str) -> str | None:
    match = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= MAX_LENGTH else None
    return _without_default_port(match[1]) if match else None


def service_of(endpoint: str, settings: Settings) -> str | None:
    """The known or listed host that allows this endpoint, if any does."""
    if origin := origin_of(endpoint):
        for host in (*_KNOWN, *settings.push_hosts):
            allowed = _without_default_port(host.rstrip("/") if "://" in host else f"https://{host.rstrip('/')}")
            scheme, wildcard, domain = allowed.partition("*")
            if origin == allowed or (wildcard and origin.startswith(scheme) and origin.endswith(domain)):
                return host
    return None


def _without_default_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
