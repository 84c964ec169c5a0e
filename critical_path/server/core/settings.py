"""Every setting, read from the environment and checked at boot."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from critical_path.server.core.errors import StartupError
from critical_path.server.core.numbers import read_number, read_whole_number

_T = TypeVar("_T")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def _switch(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "1"):
        return True
    if text.lower() in ("off", "false", "no", "0"):
        return False
    raise ValueError(f"must be on or off, not {text!r}")


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    return lambda text: read_whole_number(text, low, high)


def _seconds(low: float, high: float) -> Callable[[str], float]:
    return lambda text: read_number(text, low, high)


def _one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"must be one of {', '.join(choices)}, not {text!r}")
        return text.lower()

    return read


def _list_of(read: Callable[[str], _T]) -> Callable[[str], tuple[_T, ...]]:
    return lambda text: tuple(read(part.strip()) for part in text.split(",") if part.strip())


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:  # The message never repeats the value, which may hold a password.
        if not text.startswith(tuple(f"{scheme}://" for scheme in schemes)):
            raise ValueError(f"must be a URL that starts with {' or '.join(f'{scheme}://' for scheme in schemes)}")
        try:
            parts = urlsplit(text)
            if "," not in parts.netloc:  # Postgres allows a list of hosts, which has no one port.
                _ = parts.port  # Reading it checks it.
        except ValueError:
            raise ValueError("has a host or port that cannot be read") from None
        return text

    return read


def _origin(text: str) -> str:
    """An origin as browsers send it: lower case, with no default port and no closing slash."""
    match = re.fullmatch(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?", text.lower())
    if not match:
        raise ValueError(f"takes origins such as https://app.example.com, with no path or wildcard, not {text!r}")
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + (f":{port}" if port and int(port) != _DEFAULT_PORTS[scheme] else "")


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ValueError(f"takes addresses or networks such as 10.0.0.0/8, not {text!r}") from None


def at_home(path: str | Path) -> Path:
    """Expands `~`. As in a shell, a `~name` that is nobody's stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises on an unknown name.


def _file(text: str) -> Path:
    if not (path := at_home(text)).is_file():
        raise ValueError(f"names {text!r}, which is not a file")
    return path.resolve()


def _setting(name: str, default: _T, read: Callable[[str], Any] = str) -> _T:
    return field(default=default, repr=False, metadata={"name": name, "read": read})


@dataclass(frozen=True)
class Settings:
    """docs/settings.md says what each one means. An empty text or None is a setting that is not given."""

    port: int = _setting("PORT", 8000, _whole_number(0, 65535))
    data_dir: Path | None = _setting("CRITICAL_PATH_DATA_DIR", None, at_home)
    database_url: str = _setting("DATABASE_URL", "", _url("postgresql", "postgres"))
    redis_url: str = _setting("REDIS_URL", "", _url("redis", "rediss", "unix"))
    database_pool: int = _setting("CRITICAL_PATH_DATABASE_POOL", 10, _whole_number(2, 500))
    pgbouncer: bool = _setting("CRITICAL_PATH_PGBOUNCER", False, _switch)
    redis_verify_tls: bool = _setting("CRITICAL_PATH_REDIS_VERIFY_TLS", True, _switch)
    store_timeout: float = _setting("CRITICAL_PATH_STORE_TIMEOUT", 3.0, _seconds(0.1, 15))

    secret: str = _setting("CRITICAL_PATH_SECRET", "")
    old_secrets: tuple[str, ...] = _setting("CRITICAL_PATH_OLD_SECRETS", (), _list_of(str))
    handoff_secret: str = _setting("CRITICAL_PATH_HANDOFF_SECRET", "")
    ops_token: str = _setting("CRITICAL_PATH_OPS_TOKEN", "")
    local_accounts: bool = _setting("CRITICAL_PATH_LOCAL_ACCOUNTS", True, _switch)

    public_url: str = _setting("CRITICAL_PATH_PUBLIC_URL", "", _origin)
    allowed_origins: tuple[str, ...] = _setting("CRITICAL_PATH_ALLOWED_ORIGINS", (), _list_of(_origin))
    trusted_proxies: tuple[str, ...] = _setting(
        "CRITICAL_PATH_TRUSTED_PROXIES", ("127.0.0.1", "::1"), _list_of(_network)
    )
    max_sockets: int = _setting("CRITICAL_PATH_MAX_SOCKETS", 18_000, _whole_number(1, 1_000_000))
    sockets: str = _setting("CRITICAL_PATH_SOCKETS", "lean", _one_of("lean", "asgi"))
    drain_seconds: float = _setting("CRITICAL_PATH_DRAIN_SECONDS", 2.0, _seconds(0, 10))
    jobs: bool = _setting("CRITICAL_PATH_JOBS", True, _switch)

    name: str = _setting("CRITICAL_PATH_NAME", "Critical Path")
    logo: Path | None = _setting("CRITICAL_PATH_LOGO", None, _file)
    practice: bool = _setting("CRITICAL_PATH_PRACTICE", False, _switch)
    catalog: Path | None = _setting("CRITICAL_PATH_CATALOG", None, _file)

    vapid_private_key: str = _setting("CRITICAL_PATH_VAPID_PRIVATE_KEY", "")
    vapid_contact: str = _setting("CRITICAL_PATH_VAPID_CONTACT", "")
    push_hosts: tuple[str, ...] = _setting("CRITICAL_PATH_PUSH_HOSTS", (), _list_of(str.lower))

    sentry_dsn: str = _setting("SENTRY_DSN", "", _url("https", "http"))
    posthog_key: str = _setting("POSTHOG_API_KEY", "")
    posthog_host: str = _setting("POSTHOG_HOST", "https://us.i.posthog.com", _url("https", "http"))
    log_level: str = _setting("CRITICAL_PATH_LOG_LEVEL", "info", _one_of("debug", "info", "warning", "error"))

    @classmethod
    def names(cls) -> list[str]:
        return [each.metadata["name"] for each in fields(cls)]

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> Self:
        """Raises StartupError, naming every setting that is wrong."""
        values, problems = {}, []
        for each in fields(cls):
            name = each.metadata["name"]
            if text := env.get(name, "").strip():
                try:
                    if text.encode(errors="replace").decode() != text:
                        raise ValueError("is not UTF-8 text")
                    values[each.name] = each.metadata["read"](text)
                except ValueError as error:
                    problems.append(f"{name} {error}.")
        settings = cls(**values)
        problems = problems or settings._conflicts()
        if problems:
            raise StartupError("\n".join(problems))
        return settings

    def _conflicts(self) -> list[str]:
        problems = []
        if bool(self.database_url) != bool(self.redis_url):
            missing = "REDIS_URL" if self.database_url else "DATABASE_URL"
            problems.append(f"{missing} is missing. Set both store URLs, or neither to use the embedded stores.")
        if (self.database_url or self.redis_url) and not self.secret:
            problems.append("CRITICAL_PATH_SECRET is required with external stores. Try `openssl rand -hex 32`.")
        if not self.local_accounts and not self.handoff_secret:
            problems.append("CRITICAL_PATH_LOCAL_ACCOUNTS is off, so sign-in needs CRITICAL_PATH_HANDOFF_SECRET.")
        return problems
