"""Reads a Postgres URL as psql does, and words it again for asyncpg and for pg_dump. Pure."""

import re
import ssl
from dataclasses import dataclass
from typing import Any, NamedTuple, Self
from urllib.parse import quote, unquote, unquote_plus, urlencode

_URL = re.compile(r"(?s)\w+://(?:([^@/:]*)(?::([^@/]*))?@)?([^/?]*)(?:/([^?]*))?(?:\?(.*))?")
_HOST_AND_PORT = re.compile(r"(?s)(?:\[([^]]*)]|([^:]*))(?::(.*))?")

_ASYNCPG_READS = {
    *("user", "password", "passfile", "dbname", "service", "krbsrvname", "gsslib", "application_name", "options"),
    *("sslmode", "sslcert", "sslkey", "sslpassword", "sslrootcert", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}
# The game has its own time limits, its own way to pick a host, and only UTF-8.
_NOT_NEEDED = {
    *("connect_timeout", "tcp_user_timeout", "keepalives", "keepalives_idle", "keepalives_interval"),
    *("keepalives_count", "load_balance_hosts", "client_encoding", "fallback_application_name", "replication"),
    *("sslcompression", "sslsni", "sslcertmode", "sslkeylogfile", "gssdelegation"),
    *("min_protocol_version", "max_protocol_version"),
}
# Checks of the server that asyncpg cannot make.
_CHECKS = {"channel_binding", "gssencmode", "require_auth", "requirepeer", "sslcrldir"}
_LIBPQ_READS = _ASYNCPG_READS | _NOT_NEEDED | _CHECKS


class Host(NamedTuple):
    """An empty part is left to the environment and the defaults."""

    name: str
    port: str
    address: str


@dataclass(frozen=True, repr=False)
class PostgresUrl:
    hosts: tuple[Host, ...]
    options: dict[str, str]
    must_write: bool  # Whether a read-only server is passed over.

    @classmethod
    def parse(cls, url: str) -> Self:
        """Raises ValueError, in words that never quote a value."""
        options = _options_of(url)
        hosts = _hosts(*(options.pop(name, "").split(",") for name in ("host", "port", "hostaddr")))
        wanted = options.pop("target_session_attrs", "any")
        if options.pop("ssl", "") == "true" or options.pop("requiressl", "") == "1":
            options.setdefault("sslmode", "require")
        if options.get("sslrootcert") == "system":
            paths = ssl.get_default_verify_paths()
            options["sslrootcert"] = paths.cafile or paths.openssl_cafile
            # Anyone can get a certificate from a public authority, so only the name in it proves anything.
            if options.setdefault("sslmode", "verify-full") != "verify-full":
                raise ValueError("sslrootcert=system needs sslmode=verify-full")
        if "database" in options:
            options.setdefault("dbname", options.pop("database"))
        if "fallback_application_name" in options:
            options.setdefault("application_name", options["fallback_application_name"])
        return cls(hosts, options, must_write=len(hosts) > 1 or wanted in ("read-write", "primary"))

    @property
    def unchecked(self) -> list[str]:
        """The checks that it asks for, and that the server's own connections cannot make."""
        return sorted(name for name in _CHECKS if self.options.get(name, "") not in ("", "disable", "prefer"))

    def for_asyncpg(self, host: Host) -> dict[str, Any]:
        """An option that psql does not know, such as `search_path`, goes to the server as a setting."""
        options = {name: value for name, value in self.options.items() if name not in _NOT_NEEDED | _CHECKS}
        promised_privacy = "require" in (self.options.get("channel_binding"), self.options.get("gssencmode"))
        if promised_privacy and not options.get("sslmode", "").startswith("verify"):
            options["sslmode"] = "require"
        by_name = host.name and options.get("sslmode") == "verify-full"
        return {
            "dsn": f"postgresql://?{urlencode(options)}",
            "host": (host.name if by_name else host.address or host.name) or None,
            "port": int(host.port) if host.port else None,
            "target_session_attrs": "any",
        }

    def for_libpq(self, host: Host) -> str:
        """Without the password, since any user can read a command's arguments."""
        options = {name: value for name, value in self.options.items() if name in _LIBPQ_READS and name != "password"}
        for name in sorted(self.options.keys() - _LIBPQ_READS):
            escaped = re.sub(r"[\\\s]", r"\\\g<0>", self.options[name])
            options["options"] = f"{options.get('options', '')} -c {name}={escaped}"
        options |= {name: value for name, value in zip(("host", "port", "hostaddr"), host, strict=True) if value}
        return f"postgresql://?{urlencode(options, quote_via=quote)}"


def passwords_in(url: str) -> set[str]:
    """Each as it is written, and as it is meant."""
    found = re.findall(r"^\w+://[^@/:]*:([^/]*)@", url) + re.findall(r"[?&](?:ssl)?password=([^&]*)", url)
    return {*found, *map(unquote, found)}


def _options_of(url: str) -> dict[str, str]:
    if not (match := _URL.fullmatch(url)):
        raise ValueError("it is no URL")
    user, password, places, database, query = match.groups("")
    hosts = [found.groups("") for place in places.split(",") if (found := _HOST_AND_PORT.fullmatch(place))]
    names, ports = ",".join(ipv6 or name for ipv6, name, _ in hosts), ",".join(port for *_, port in hosts)
    parts = {"user": user, "password": password, "dbname": database, "host": names, "port": ports}
    options = {name: unquote(value) for name, value in parts.items()}
    for pair in filter(None, query.split("&")):
        name, equals, value = pair.partition("=")
        if not equals:
            raise ValueError("one of its options has no `=`")
        is_setting = name == "options" or name not in _LIBPQ_READS | {"host"}
        options[unquote(name)] = unquote_plus(value) if is_setting else unquote(value)
    return {name: value for name, value in options.items() if value}


def _hosts(names: list[str], ports: list[str], addresses: list[str]) -> tuple[Host, ...]:
    if not all(re.fullmatch(r"\d{0,5}", port, re.ASCII) and int(port or 0) < 65536 for port in ports):
        raise ValueError("a port must be a number up to 65535")
    count = max(len(names), len(addresses))
    columns = [column * count if len(column) == 1 else column for column in (names, ports, addresses)]
    if any(len(column) != count for column in columns):
        raise ValueError("its lists of hosts and ports differ in length")
    return tuple(map(Host, *columns))
