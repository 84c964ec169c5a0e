"""Sends what is logged as an error to Sentry, with no secret in it.

None of the SDK's automatic integrations is on: they would wrap every request and store call, and read their contents.
"""

import logging
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, cast

import sentry_sdk
from sentry_sdk.integrations.atexit import AtexitIntegration
from sentry_sdk.integrations.excepthook import ExcepthookIntegration
from sentry_sdk.integrations.logging import EventHandler
from sentry_sdk.utils import BadDsn

from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.rate_limit import RateLimit
from critical_path.server.telemetry.redaction import Redactor

if TYPE_CHECKING:
    from sentry_sdk.types import Event, Hint

_REPEATS_A_MINUTE = 10


def start_sentry(settings: Settings) -> None:
    """Call it once a process, after logging is set up."""
    if not settings.sentry_dsn:
        return
    try:
        sentry_sdk.init(
            settings.sentry_dsn,
            release=f"critical-path@{version('critical-path')}",
            default_integrations=False,
            auto_enabling_integrations=False,
            integrations=[AtexitIntegration(lambda *_: None), ExcepthookIntegration()],
            data_collection={"user_info": False, "http_bodies": [], "stack_frame_variables": False},
            attach_stacktrace=False,
            auto_session_tracking=False,
            in_app_include=["critical_path"],
            before_send=partial(_redacted, Redactor(settings)),
        )
    except BadDsn:
        raise StartupError("SENTRY_DSN must look like https://KEY@HOST/PROJECT_NUMBER.") from None
    # An event takes milliseconds to build, so a fault that repeats at every turn must not build one each time.
    repeats = RateLimit(Clock(), _REPEATS_A_MINUTE, 60)
    handler = EventHandler(logging.ERROR)
    handler.addFilter(lambda record: repeats.allows(_kind_of(record)))
    logging.getLogger().addHandler(handler)


def _kind_of(record: logging.LogRecord) -> str:
    return f"{record.pathname}:{record.lineno}:{record.exc_info and record.exc_info[0]}"


def _redacted(redactor: Redactor, event: "Event", _hint: "Hint") -> "Event":
    """These are the only parts of an event that come from running values. The rest is source code and versions."""
    fields = cast(dict[str, Any], event)
    for part in fields.keys() & {"message", "logentry", "extra", "tags"}:
        fields[part] = redactor.value(fields[part])
    for exception in fields.get("exception", {}).get("values", []):
        exception["value"] = redactor.value(exception.get("value"))
    return event
