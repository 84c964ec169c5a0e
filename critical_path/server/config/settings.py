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
    """docs/reference/settings.md says what each one means. An empty text or None is a setting that is not given."""

    port: int = _setting("PORT", 8000, read.whole_number(0, 65535))
    data_dir: Path | None = _setting("CRITICAL_PATH_DATA_DIR", None, read.at_home)
    database_url: str = _setting("DATABASE_URL", "", read.url("postgresql", "postgres"))
    redis_url: str = _setting("REDIS_URL", "", read.url("redis", "rediss", "unix"))
    direct_database_url: str = _setting("CRITICAL_PATH_DIRECT_DATABASE_URL", "", read.url("postgresql", "postgres"))
    database_pool: int = _setting("CRITICAL_PATH_DATABASE_POOL", 10, read.whole_number(2, 500))
    pgbouncer: bool = _setting("CRITICAL_PATH_PGBOUNCER", False, read.switch)
    redis_verify_tls: bool = _setting("CRITICAL_PATH_REDIS_VERIFY_TLS", True, read.switch)
    store_timeout: float = _setting("CRITICAL_PATH_STORE_TIMEOUT", 3.0, read.seconds(0.1, 15))

    secret: str = _setting("CRITICAL_PATH_SECRET", "")
    old_secrets: tuple[str, ...] = _setting("CRITICAL_PATH_OLD_SECRETS", (), read.list_of(str))
    handoff_secret: str = _setting("CRITICAL_PATH_HANDOFF_SECRET", "")
    old_handoff_secrets: tuple[str, ...] = _setting("CRITICAL_PATH_OLD_HANDOFF_SECRETS", (), read.list_of(str))
    ops_token: str = _setting("CRITICAL_PATH_OPS_TOKEN", "")
    named_ops_tokens: tuple[read.OpsToken, ...] = _setting("CRITICAL_PATH_OPS_TOKENS", (), read.list_of(read.ops_token))
    local_accounts: bool = _setting("CRITICAL_PATH_LOCAL_ACCOUNTS", True, read.switch)

    public_url: str = _setting("CRITICAL_PATH_PUBLIC_URL", "", read.public_url)
    allowed_origins: tuple[str, ...] = _setting("CRITICAL_PATH_ALLOWED_ORIGINS", (), read.list_of(read.origin))
    trusted_proxies: tuple[str, ...] = _setting("CRITICAL_PATH_TRUSTED_PROXIES", _PRIVATE, read.list_of(read.network))
    max_sockets: int = _setting("CRITICAL_PATH_MAX_SOCKETS", 18_000, read.whole_number(1, 1_000_000))
    drain_seconds: float = _setting("CRITICAL_PATH_DRAIN_SECONDS", 2.0, read.seconds(0, 10))
    jobs: bool = _setting("CRITICAL_PATH_JOBS", True, read.switch)

    host_keys: tuple[str, ...] = _setting("CRITICAL_PATH_HOST_KEYS", (), read.list_of(str))
    host_handles: tuple[str, ...] = _setting(
        "CRITICAL_PATH_HOST_HANDLES", (), read.list_of(read.one_of("sign-out", "erasure", "reminders", "push"))
    )
    webhook_url: str = _setting("CRITICAL_PATH_WEBHOOK_URL", "", read.url("https", "http"))
    webhook_secrets: tuple[bytes, ...] = _setting("CRITICAL_PATH_WEBHOOK_SECRET", (), read.list_of(read.webhook_secret))
    sign_in_url: str = _setting("CRITICAL_PATH_SIGN_IN_URL", "", read.link)
    share_url: str = _setting("CRITICAL_PATH_SHARE_URL", "", read.deep_link)
    stylesheet: Path | None = _setting("CRITICAL_PATH_STYLESHEET", None, read.file)

    name: str = _setting("CRITICAL_PATH_NAME", "Critical Path")
    logo: Path | None = _setting("CRITICAL_PATH_LOGO", None, read.file)
    wording: Path | None = _setting("CRITICAL_PATH_WORDING", None, read.folder)
    day: str = _setting("CRITICAL_PATH_DAY", "utc", read.one_of("utc", "local"))
    practice: bool = _setting("CRITICAL_PATH_PRACTICE", False, read.switch)
    catalog: Path | None = _setting("CRITICAL_PATH_CATALOG", None, read.file)

    vapid_private_key: str = _setting("CRITICAL_PATH_VAPID_PRIVATE_KEY", "")
    vapid_contact: str = _setting("CRITICAL_PATH_VAPID_CONTACT", "")
    push_hosts: tuple[str, ...] = _setting("CRITICAL_PATH_PUSH_HOSTS", (), read.list_of(str.lower))

    sentry_dsn: str = _setting("SENTRY_DSN", "", read.url("https", "http"))
    posthog_key: str = _setting("POSTHOG_API_KEY", "")
    posthog_host: str = _setting("POSTHOG_HOST", "https://us.i.posthog.com", read.url("https", "http"))
    posthog_id: str = _setting("CRITICAL_PATH_POSTHOG_ID", "player", read.one_of("player", "sub"))
    log_level: str = _setting("CRITICAL_PATH_LOG_LEVEL", "info", read.one_of("debug", "info", "warning", "error"))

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
