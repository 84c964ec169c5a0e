"""Sends what is logged as an error to Sentry, without the request or any local variable.

None of the SDK's automatic integrations is on: they would wrap every request and store call, and read their contents.
"""

import logging

import sentry_sdk
from sentry_sdk.integrations.atexit import AtexitIntegration
from sentry_sdk.integrations.excepthook import ExcepthookIntegration
from sentry_sdk.integrations.logging import EventHandler
from sentry_sdk.utils import BadDsn

from critical_path import __version__
from critical_path.server.clock import Clock
from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError
from critical_path.server.rate_limit import RateLimit
from critical_path.server.telemetry.logs import drop_quoted_rows

_REPEATS, _REPEATS_S = 10, 10 * 3600  # Ten at once, and then one an hour.


def start_sentry(settings: Settings) -> None:
    """Call it once in each process, after logging is set up."""
    if not settings.sentry_dsn:
        return
    try:
        sentry_sdk.init(
            settings.sentry_dsn,
            release=f"critical-path@{__version__}",
            default_integrations=False,
            auto_enabling_integrations=False,
            integrations=[AtexitIntegration(lambda *_: None), ExcepthookIntegration()],
            data_collection={"user_info": False, "http_bodies": [], "stack_frame_variables": False},
            attach_stacktrace=False,
            auto_session_tracking=False,
            in_app_include=["critical_path"],
        )
    except BadDsn:
        raise StartupError("SENTRY_DSN must look like https://KEY@HOST/PROJECT_NUMBER.") from None
    # A fault that repeats, perhaps at a stranger's asking, must not use up the quota that alerts also need.
    repeats = RateLimit(Clock(), _REPEATS, _REPEATS_S)
    handler = EventHandler(logging.ERROR)
    handler.addFilter(lambda record: repeats.allows(_kind_of(record)))
    handler.addFilter(drop_quoted_rows)
    logging.getLogger().addHandler(handler)


def _kind_of(record: logging.LogRecord) -> str:
    return f"{record.pathname}:{record.lineno}:{record.exc_info and record.exc_info[0]}"
