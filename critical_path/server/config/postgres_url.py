"""Checks the options of a Postgres URL before asyncpg or pg_dump reads it.

asyncpg takes an option that it does not know for a server setting, and signs in before the server objects. By then
the password has been sent, perhaps in clear text. So only the options listed here are let through.
"""

import re
import ssl
from collections.abc import Mapping
from itertools import cycle
from urllib.parse import quote, unquote, unquote_plus, urlencode, urlsplit

# Both asyncpg and libpq, which pg_dump and psql use, act on these.
_SUPPORTED = {
    *("host", "port", "user", "password", "passfile", "dbname", "options", "application_name"),
    *("sslmode", "sslcert", "sslkey", "sslpassword", "sslrootcert", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib"),
}
# These only tune libpq. The game has its own time limits, always needs the primary, and always speaks UTF-8.
_IGNORED = {
    *("connect_timeout", "tcp_user_timeout", "keepalives", "keepalives_idle", "keepalives_interval"),
    *("keepalives_count", "target_session_attrs", "load_balance_hosts", "client_encoding"),
    *("fallback_application_name", "sslcompression", "sslsni", "gssdelegation"),
}
# asyncpg cannot act on these. Each has its environment variable, and the values that ask for nothing.
_UNENFORCEABLE = {
    "channel_binding": ("PGCHANNELBINDING", "disable", "prefer"),
    "gssencmode": ("PGGSSENCMODE", "disable", "prefer"),
    "require_auth": ("PGREQUIREAUTH",),
    "requirepeer": ("PGREQUIREPEER",),
    "sslcertmode": ("PGSSLCERTMODE", "allow"),
    "sslcrldir": ("PGSSLCRLDIR",),
    "hostaddr": ("PGHOSTADDR",),
    "service": ("PGSERVICE",),  # A service file can hold any of the above.
}
_NEED_TLS = ("sslrootcert", "sslcrl", "sslcert", "ssl_min_protocol_version")
_TLS_MODES = ("require", "verify-ca", "verify-full")


def checked_options(url: str, env: Mapping[str, str]) -> dict[str, str]:
    """The URL as libpq's named options. Raises ValueError, with a message that never quotes a value."""
    options = _options_in(url)
    for name, (variable, *harmless) in _UNENFORCEABLE.items():
        asked_by = name if name in options else variable
        if options.pop(name, env.get(variable, "")) not in ("", *harmless):
            raise ValueError(
                f"the game cannot enforce {asked_by}. Remove it, and to be sure of the server, "
                "put sslmode=verify-full and sslrootcert=system (or your provider's certificate file) in the URL"
            )
    _apply_tls_aliases(options, env)
    if unknown := sorted(options.keys() - _SUPPORTED - _IGNORED):
        raise ValueError(
            f"it has an unknown option, {unknown[0][:30]!r}. TLS is asked for with sslmode, "
            "and a setting for Postgres is written as options=-cNAME%3DVALUE"
        )
    return {name: value for name, value in options.items() if name in _SUPPORTED}


def url_of(options: Mapping[str, str]) -> str:
    return f"postgresql://?{urlencode(options, quote_via=quote)}"


def split_by_host(options: Mapping[str, str]) -> list[dict[str, str]]:
    """The same options once for each host that they list."""
    places = zip(options.get("host", "").split(","), cycle(options.get("port", "").split(",")))
    return [_without_blanks({**options, "host": host, "port": port}) for host, port in places]


def _options_in(url: str) -> dict[str, str]:
    # psql takes a password with a bare `#`, `?` or `[` in it, at which Python would end the address.
    escaped = re.sub(r"(?<=://)[^/@]*(?=@)", lambda found: quote(found[0], safe="%:"), url, count=1)
    try:
        parts = urlsplit(escaped, allow_fragments=False)
        places = [urlsplit(f"//{place}") for place in parts.netloc.rpartition("@")[2].split(",")]
        ports = ",".join(str(place.port or "") for place in places)
    except ValueError:
        raise ValueError("its host or port cannot be read. In a password, write / as %2F and @ as %40") from None
    address = {
        "user": parts.username or "",
        "password": parts.password or "",
        "host": ",".join(place.hostname or "" for place in places),
        "port": ports,
        "dbname": parts.path[1:],
    }
    options = {name: unquote(value) for name, value in address.items()}
    for pair in filter(None, parts.query.split("&")):
        name, equals, value = pair.partition("=")
        if not equals:
            raise ValueError("one of its options has no `=`")
        options[name] = unquote_plus(value) if name == "options" else unquote(value)
    return _without_blanks(options)


def _apply_tls_aliases(options: dict[str, str], env: Mapping[str, str]) -> None:
    """Turns the other ways of asking for TLS into `sslmode`. The strictest that was asked for wins."""
    asked = [options.get("sslmode", env.get("PGSSLMODE", ""))]
    for alias in (options.pop("ssl", ""), options.pop("requiressl", env.get("PGREQUIRESSL", ""))):
        if alias.lower() not in ("", "0", "false", "off", "disable", "allow", "prefer"):
            asked.append("require" if alias.lower() in ("1", "true", "on") else alias)
    if not asked[0] and any(name in options or env.get(f"PG{name.replace('_', '').upper()}") for name in _NEED_TLS):
        asked.append("require")  # By default asyncpg would ignore them, and fall back to clear text.
    if options.get("sslrootcert", env.get("PGSSLROOTCERT")) == "system":
        paths = ssl.get_default_verify_paths()
        options["sslrootcert"] = paths.cafile or paths.openssl_cafile
        asked.append("verify-full")  # Anyone can get a public certificate, so only the name in it proves anything.
    if not {*asked[1:]} <= {*_TLS_MODES} or asked[0] not in ("", "disable", "allow", "prefer", *_TLS_MODES):
        raise ValueError(f"its sslmode must be one of disable, allow, prefer, {', '.join(_TLS_MODES)}")
    if strict := [mode for mode in _TLS_MODES if mode in asked]:
        options["sslmode"] = strict[-1]


def _without_blanks(options: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in options.items() if value}
