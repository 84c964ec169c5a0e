"""Every setting, read from the environment and checked at boot."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from critical_path.server.config import setting_values as read
from critical_path.server.errors import StartupError

_T = TypeVar("_T")
_PREFIX = "CRITICAL_PATH_"
_KUBERNETES_LINK = re.compile(r"\w+_(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+)")  # Set for a service named like the game.
_QUOTED = re.compile(r"""(?s)(^|,)\s*(".*"|'.*'|“.*”)\s*(,|$)""")  # The whole value, or an item of a list.
_COMMENT = re.compile(r"(^|\s)#(\s|$)")
_FREE_TEXT = {"name", "data_dir", "stylesheet", "logo", "wording", "catalog"}  # These may read like "Puzzle #1".
# The networks that no client on the public internet can call from.
_PRIVATE: tuple[str, ...] = (
    *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16"),
    *("::1", "fc00::/7", "fe80::/10"),
)
_NO_EFFECT_WITHOUT = {
    "catalog": "practice",
    "direct_database_url": "database_url",
    "pgbouncer": "database_url",
    "old_handoff_secrets": "handoff_secret",
    "host_keys": "handoff_secret",
    "host_handles": "handoff_secret",
    "sign_in_url": "handoff_secret",
    "webhook_secrets": "webhook_url",
    "posthog_host": "posthog_key",
    "posthog_id": "posthog_key",
}


def _setting(name: str, default: _T, reader: Callable[[str], Any] = str) -> _T:
    return field(default=default, repr=False, metadata={"name": name, "reader": reader})


@dataclass(frozen=True)
class Settings:
    """An empty text or None is a setting that is not given.

    `make docs` makes docs/reference/settings.md from this class: a table for each comment, and a row for each field.
    """

    # Stores
    database_url: str = _setting("DATABASE_URL", "", read.url("postgresql", "postgres"))
    """The URL of Postgres 15 or later, which needs no extensions. Set it together with `REDIS_URL`. With neither, the
    server runs stores of its own."""
    redis_url: str = _setting("REDIS_URL", "", read.url("redis", "rediss", "unix"))
    """The URL of Redis 7.0 or later, or of Valkey: `redis://`, `rediss://` or `unix://`. For a Redis Cluster, name any
    one node."""
    data_dir: Path | None = _setting("CRITICAL_PATH_DATA_DIR", None, read.at_home)
    """The folder of the server's own stores. Without it they are in `~/.local/share/critical-path`, or in `./data`
    under `make run`. `--data-dir` overrides it."""
    direct_database_url: str = _setting("CRITICAL_PATH_DIRECT_DATABASE_URL", "", read.url("postgresql", "postgres"))
    """The same database with no pooler in between, which `backup` uses in place of `DATABASE_URL`."""
    database_pool: int = _setting("CRITICAL_PATH_DATABASE_POOL", 10, read.whole_number(2, 500))
    """The most connections to Postgres that each process holds, from 2 to 500."""
    pgbouncer: bool = _setting("CRITICAL_PATH_PGBOUNCER", False, read.switch)
    """Treats `DATABASE_URL` as a connection pooler. PgBouncer itself is recognised without it."""
    redis_verify_tls: bool = _setting("CRITICAL_PATH_REDIS_VERIFY_TLS", True, read.switch)
    """`off` accepts a self-signed certificate from Redis, such as Heroku's."""
    store_timeout: float = _setting("CRITICAL_PATH_STORE_TIMEOUT", 3.0, read.seconds(0.1, 15))
    """The seconds that a call to either store may take, from 0.1 to 15. Postgres enforces it too."""

    # Secrets
    secret: str = _setting("CRITICAL_PATH_SECRET", "")
    """Seeds the daily boards and signs attempts. With external stores it is required, and must be the same on every
    node. Otherwise one is made and kept in the data folder."""
    old_secrets: tuple[str, ...] = _setting("CRITICAL_PATH_OLD_SECRETS", (), read.list_of(str))
    """A list of earlier secrets, whose receipts are still accepted."""
    handoff_secret: str = _setting("CRITICAL_PATH_HANDOFF_SECRET", "")
    """The key with which the host signs its users' tokens. Setting it turns on sign-in by hand-off."""
    old_handoff_secrets: tuple[str, ...] = _setting("CRITICAL_PATH_OLD_HANDOFF_SECRETS", (), read.list_of(str))
    """A list of earlier hand-off secrets that are still accepted."""
    named_ops_tokens: tuple[read.OpsToken, ...] = _setting("CRITICAL_PATH_OPS_TOKENS", (), read.list_of(read.ops_token))
    """A list of operators, each as `name:role:token`. While there is no operator, `/ops`, `/api/ops/*` and `/metrics`
    answer 404."""
    ops_token: str = _setting("CRITICAL_PATH_OPS_TOKEN", "")
    """The token of one more operator, whose name and role are both `admin`."""

    # The host
    allowed_origins: tuple[str, ...] = _setting("CRITICAL_PATH_ALLOWED_ORIGINS", (), read.list_of(read.origin))
    """A list of the origins that may frame the game, call it and get its messages, such as
    `https://app.example.com`."""
    local_accounts: bool = _setting("CRITICAL_PATH_LOCAL_ACCOUNTS", True, read.switch)
    """`off` removes names and passwords, and leaves hand-off as the only way to sign in."""
    host_keys: tuple[str, ...] = _setting("CRITICAL_PATH_HOST_KEYS", (), read.list_of(str))
    """A list of the bearer tokens that open `/api/host/*`."""
    host_handles: tuple[str, ...] = _setting(
        "CRITICAL_PATH_HOST_HANDLES", (), read.list_of(read.one_of("sign-out", "erasure", "reminders", "push"))
    )
    """A list of what the host does for its own users. The game does not offer them `sign-out`, `erasure` or `reminders`
    if it is listed. With `push`, the game schedules their reminders and the host delivers them."""
    webhook_url: str = _setting("CRITICAL_PATH_WEBHOOK_URL", "", read.url("https", "http"))
    """The address to which each event of the feed is posted."""
    webhook_secrets: tuple[bytes, ...] = _setting("CRITICAL_PATH_WEBHOOK_SECRET", (), read.list_of(read.webhook_secret))
    """Signs the webhook's posts. It is `whsec_` and then 24 to 64 bytes in base64. List two while you change it."""
    sign_in_url: str = _setting("CRITICAL_PATH_SIGN_IN_URL", "", read.link)
    """The host's sign-in page, which the game offers to a signed-out visitor."""
    share_url: str = _setting("CRITICAL_PATH_SHARE_URL", "", read.deep_link)
    """The link that a share carries in place of `/play`. It may have an app's own scheme."""

    # The game
    day: str = _setting("CRITICAL_PATH_DAY", "utc", read.one_of("utc", "local"))
    """`utc` changes the board at midnight UTC for everyone. `local` changes it at each player's own midnight."""
    name: str = _setting("CRITICAL_PATH_NAME", "Critical Path")
    """The name on the pages and on the share card."""
    logo: Path | None = _setting("CRITICAL_PATH_LOGO", None, read.file)
    """The path of a PNG, JPEG, GIF, WebP or SVG file to show in place of the built-in logo. Link previews show it too,
    unless it is an SVG."""
    stylesheet: Path | None = _setting("CRITICAL_PATH_STYLESHEET", None, read.file)
    """The path of a CSS file, which is loaded last on every player's page."""
    wording: Path | None = _setting("CRITICAL_PATH_WORDING", None, read.folder)
    """The path of a folder of Fluent files that change words or add languages."""
    practice: bool = _setting("CRITICAL_PATH_PRACTICE", False, read.switch)
    """`on` offers a catalog of puzzles to play at any time."""
    catalog: Path | None = _setting("CRITICAL_PATH_CATALOG", None, read.file)
    """The path of a catalog file, which takes the place of the built-in one."""

    # Serving
    port: int = _setting("PORT", 8000, read.whole_number(0, 65535))
    """The port to listen on. `--port` overrides it."""
    public_url: str = _setting("CRITICAL_PATH_PUBLIC_URL", "", read.public_url)
    """The game's address as players see it. Without it, each request's own origin is used. Set it if the game is under
    a path, or behind a proxy that rewrites `Host`."""
    trusted_proxies: tuple[str, ...] = _setting("CRITICAL_PATH_TRUSTED_PROXIES", _PRIVATE, read.list_of(read.network))
    """A list of the addresses or networks whose `X-Forwarded-For` is believed. The default covers loopback and private
    networks, and a list of your own replaces it."""
    max_sockets: int = _setting("CRITICAL_PATH_MAX_SOCKETS", 18_000, read.whole_number(1, 1_000_000))
    """The most sockets that each process holds. It is lowered if the limit on open files cannot fit it."""
    drain_seconds: float = _setting("CRITICAL_PATH_DRAIN_SECONDS", 2.0, read.seconds(0, 10))
    """How long `/readyz` answers 503 before a stopping process closes its port, from 0 to 10."""
    jobs: bool = _setting("CRITICAL_PATH_JOBS", True, read.switch)
    """`off` leaves the scheduled jobs to `critical-path worker`."""

    # Web push
    vapid_contact: str = _setting("CRITICAL_PATH_VAPID_CONTACT", "")
    """An email address or HTTPS URL at which push services can reach you. Without it, the public URL is used if that is
    HTTPS."""
    vapid_private_key: str = _setting("CRITICAL_PATH_VAPID_PRIVATE_KEY", "")
    """The P-256 key that signs pushes, in base64url or PEM. Without it, one is made and kept in Postgres."""
    push_hosts: tuple[str, ...] = _setting("CRITICAL_PATH_PUSH_HOSTS", (), read.list_of(str.lower))
    """A list of more push services to accept, each like `push.example.com`, `*.example.com:8443` or
    `http://host:port`."""

    # Monitoring
    sentry_dsn: str = _setting("SENTRY_DSN", "", read.url("https", "http"))
    """Sends errors and alerts to this Sentry project."""
    posthog_key: str = _setting("POSTHOG_API_KEY", "")
    """Forwards the analytics events to this PostHog project."""
    posthog_host: str = _setting("POSTHOG_HOST", "https://us.i.posthog.com", read.url("https", "http"))
    """The address of PostHog."""
    posthog_id: str = _setting("CRITICAL_PATH_POSTHOG_ID", "player", read.one_of("player", "sub"))
    """`player` names players to PostHog by the game's ID. `sub` names a host's users by the host's own ID."""
    log_level: str = _setting("CRITICAL_PATH_LOG_LEVEL", "info", read.one_of("debug", "info", "warning", "error"))
    """One of `debug`, `info`, `warning` and `error`."""

    @property
    def public_origin(self) -> str:
        return self.public_url.removesuffix(self.base_path)

    @property
    def base_path(self) -> str:
        """The path that the game is under, such as /games/path. Empty at the root."""
        return urlsplit(self.public_url).path

    @property
    def ops_tokens(self) -> tuple[read.OpsToken, ...]:
        unnamed = [read.OpsToken("admin", "admin", self.ops_token)] if self.ops_token else []
        return (*self.named_ops_tokens, *unnamed)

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
                    if each.name != "old_secrets" and (slip := _env_file_slip(each.name, env[name])):
                        raise ValueError(slip)
                    values[each.name] = each.metadata["reader"](text)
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
        if self.webhook_url and not self.webhook_secrets:
            problems.append("CRITICAL_PATH_WEBHOOK_URL is set, so CRITICAL_PATH_WEBHOOK_SECRET is needed to sign with.")
        if len({each.token for each in self.ops_tokens}) < len(self.ops_tokens):
            problems.append("CRITICAL_PATH_OPS_TOKENS gives one token to two names, so an action's actor is unknown.")
        return problems

    def warnings(self, env: Mapping[str, str]) -> list[str]:
        """What is probably a slip: a name that is no setting's, or a setting that another leaves without effect."""
        found = []
        for name in sorted(env.keys() - self.names()):
            if meant := _probably_meant(name, self.names()):
                found.append(f"{name} is not a setting, and is ignored. Did you mean {meant}?")
        by_field = {each.name: each.metadata["name"] for each in fields(self)}
        for given, needed in _NO_EFFECT_WITHOUT.items():
            if env.get(by_field[given], "").strip() and not getattr(self, needed):
                found.append(f"{by_field[given]} has no effect without {by_field[needed]}.")
        # Not refused, because a secret that was in use with its quotes has to be listed with them.
        if slip := _env_file_slip("old_secrets", env.get(by_field["old_secrets"], "")):
            found.append(f"{by_field['old_secrets']} {slip}, unless the old secret really had that.")
        return found


def _env_file_slip(field_name: str, text: str) -> str | None:
    """`docker run --env-file` passes a line's quotes and its comment on as part of the value."""
    if _QUOTED.search(text):
        slip = "is in quotes, which an env file may have kept. Remove them"
    elif _COMMENT.search(text) or (field_name not in _FREE_TEXT and re.search(r"\s#", text)):
        slip = "has a # comment in it, which an env file may have kept. Put the comment on a line of its own"
    else:
        return None
    if field_name == "secret":
        slip += ". If the game has run with it as it is, put that whole value in CRITICAL_PATH_OLD_SECRETS"
    return slip


def _probably_meant(name: str, names: list[str]) -> str | None:
    if _KUBERNETES_LINK.fullmatch(name):
        return None
    if name.upper().replace("_", "").startswith("CRITICALPATH"):
        by_ending = {each.removeprefix(_PREFIX): each for each in names}
        ending = re.sub(r"^CRITICAL_?PATH_?", "", name.upper())
        return by_ending[get_close_matches(ending, by_ending, 1, cutoff=0)[0]]
    return next(iter(get_close_matches(name, [each for each in names if each.startswith(_PREFIX)], 1, 0.93)), None)
