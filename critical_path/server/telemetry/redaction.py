"""Takes secrets out of text that is about to leave the process. Pure."""

import re

from critical_path.server.config.postgres_url import passwords_in
from critical_path.server.config.settings import Settings

_HIDDEN = "[hidden]"
_NAMES = "password|passwd|token|secret|recovery_code|handoff|p256dh|auth|authorization|cookie"

_PATTERNS = (
    # Postgres quotes a whole row, or a key's value, in these lines.
    re.compile(r"(?ms)(^DETAIL: +).*?(?=^(?:HINT:|Traceback|The above|During handling)|\Z)"),
    re.compile(r"(?s)(invalid input for query argument \$\d+: ).*"),
    re.compile(rf"""(?i)((?:{_NAMES})\\?["']?\s?[:=]\s?)(?:b?"(?:\\.|[^"\\])*"?|b?'(?:\\.|[^'\\])*'?|[^\n&]+)"""),
    re.compile(r"(://)[^\s/@]+(?=@)"),
    # The rest of an address may hold a hand-off token, or be a push endpoint, which is a key in itself.
    re.compile(r"""(\bhttps?://[^\s/?#"']+[/?#])[^\s"')]+"""),
    re.compile(r"()\$argon2\S+"),
    re.compile(r"()\beyJ[\w.-]{10,}"),  # A JWT.
    re.compile(r"()\b[0-9A-Z]{5}(?:-[0-9A-Z]{5}){3}\b"),  # A recovery code.
)
# Tokens and push keys are base64, of 16 bytes or more. A long name in code is kept: it is all of one case, or
# camel case.
_LONG_WORD = re.compile(r"[\w+=-]{22,}", re.ASCII)
_NAME_IN_CODE = re.compile(r"[^A-Z]*|[^a-z]*|_?[a-z]*(?:[A-Z][a-z]{2,})+")


class Redactor:
    """Knows the configured secrets by their values, and players' secrets by their shapes."""

    def __init__(self, settings: Settings) -> None:
        urls = (settings.database_url, settings.direct_database_url, settings.redis_url, settings.webhook_url)
        passwords = [password for url in urls for password in passwords_in(url)]
        known = {settings.secret, *settings.old_secrets, settings.handoff_secret, *settings.old_handoff_secrets}
        known |= {settings.webhook_secret, *settings.host_keys, *(each.token for each in settings.ops_tokens)}
        known |= {settings.vapid_private_key, settings.posthog_key, *passwords}
        self._known = sorted(known - {""}, key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._known:
            text = text.replace(secret, _HIDDEN)
        for pattern in _PATTERNS:
            text = pattern.sub(rf"\1{_HIDDEN}", text)
        return _LONG_WORD.sub(lambda word: word[0] if _NAME_IN_CODE.fullmatch(word[0]) else _HIDDEN, text)

    def value(self, value: object) -> object:
        """The same for anything that JSON can hold."""
        if isinstance(value, dict):
            return {key: _HIDDEN if re.fullmatch(_NAMES, key) else self.value(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self.value(each) for each in value]
        return self.text(value) if isinstance(value, str) else value
