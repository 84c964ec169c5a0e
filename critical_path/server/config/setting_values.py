"""Reads each kind of setting from its text. A reader raises ValueError with the end of a sentence about the setting."""

import base64
import ipaddress
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from critical_path.server.config.numbers import read_number, read_whole_number

OPS_ROLES = ("metrics", "analyst", "support", "admin")  # Each may do all that those before it may.

_T = TypeVar("_T")
_DEFAULT_PORTS = {"http": 80, "https": 443}


class OpsToken(NamedTuple):
    name: str
    role: str
    token: str


def switch(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "1"):
        return True
    if text.lower() in ("off", "false", "no", "0"):
        return False
    raise ValueError(f"must be on or off, not {text!r}")


def whole_number(low: int, high: int) -> Callable[[str], int]:
    return lambda text: read_whole_number(text, low, high)


def seconds(low: float, high: float) -> Callable[[str], float]:
    return lambda text: read_number(text, low, high)


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"must be one of {', '.join(choices)}, not {text!r}")
        return text.lower()

    return read


def list_of(read: Callable[[str], _T]) -> Callable[[str], tuple[_T, ...]]:
    return lambda text: tuple(read(part.strip()) for part in text.split(",") if part.strip())


def url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:  # The message never repeats the value, which may hold a password.
        if not text.startswith(tuple(f"{scheme}://" for scheme in schemes)):
            raise ValueError(f"must be a URL that starts with {' or '.join(f'{scheme}://' for scheme in schemes)}")
        if text.startswith("postgres"):  # These have a grammar of their own, which is checked where they are read.
            return text
        try:
            _ = urlsplit(text).port  # Reading it checks it.
        except ValueError:
            raise ValueError("has a host or port that cannot be read") from None
        return text

    return read


def origin(text: str) -> str:
    """An origin as browsers send it: lower case, with no default port and no closing slash.

    An app's WebView may have a scheme of its own, as in capacitor://localhost.
    """
    match = re.fullmatch(r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?", text.lower())
    if not match:
        raise ValueError(f"takes origins such as https://app.example.com, with no path or wildcard, not {text!r}")
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + (f":{port}" if port and int(port) != _DEFAULT_PORTS.get(scheme) else "")


def public_url(text: str) -> str:
    """An origin and perhaps a path, with no closing slash."""
    match = re.fullmatch(r"(https?://[^/]+)((?:/(?!\.+(?:/|$))[\w.~-]+)*)/?", text, re.ASCII | re.IGNORECASE)
    problem = ValueError(f"takes an address such as https://example.com/games/path, with no query, not {text!r}")
    if not match:
        raise problem
    try:
        return origin(match[1]) + match[2]
    except ValueError:
        raise problem from None


def link(text: str) -> str:
    """A page of the web, or a path on the game's own origin."""
    if not re.fullmatch(r"(https?://[^\s/]+|/(?![/\\]))\S*", text, re.IGNORECASE):
        raise ValueError(f"must be an address such as https://example.com/sign-in, not {text!r}")
    return text


def deep_link(text: str) -> str:
    """A `link`, or an address with an app's own scheme, such as myapp://play."""
    return text if re.fullmatch(r"(?!https?:)[a-z][a-z0-9+.-]*://\S*", text, re.IGNORECASE) else link(text)


def webhook_secret(text: str) -> bytes:
    """The key that a Standard Webhooks secret spells."""
    advice = "Try `echo whsec_$(openssl rand -base64 32)`"
    try:
        key = base64.b64decode(text.removeprefix("whsec_").rstrip("=") + "==")
    except ValueError:
        key = b""
    if not key or not re.fullmatch(r"whsec_[A-Za-z0-9+/]+=*", text):
        raise ValueError(f"must be whsec_ and then base64, with commas between several. {advice}")
    if not 24 <= len(key) <= 64:
        raise ValueError(f"must hold 24 to 64 bytes, not {len(key)}. {advice}")
    return key


def ops_token(text: str) -> OpsToken:
    parts = [part.strip() for part in text.split(":", 2)]
    if len(parts) != 3 or not all(parts) or parts[1].lower() not in OPS_ROLES:
        raise ValueError(f"takes entries of the form name:role:token, where role is one of {', '.join(OPS_ROLES)}")
    return OpsToken(parts[0], parts[1].lower(), parts[2])


def network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError(f"takes addresses or networks such as 10.0.0.0/8, not {text!r}") from None


def at_home(path: str | Path) -> Path:
    """Expands `~`. As in a shell, a `~name` that is nobody's stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown name.


def folder(text: str) -> Path:
    if not (path := at_home(text)).is_dir():
        raise ValueError(f"names {text!r}, which is not a folder")
    if not os.access(path, os.R_OK | os.X_OK):
        raise ValueError(f"names {text!r}, which cannot be read")
    return path.resolve()


def file(text: str) -> Path:
    if not (path := at_home(text)).is_file():
        raise ValueError(f"names {text!r}, which is not a file")
    return path.resolve()
