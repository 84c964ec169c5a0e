"""Logs as one JSON object a line, so that nobody's text can forge an entry. Pass fields with `extra=`.

Nothing is blanked out of a line, so never log a secret: no setting's value, token, password or push address. Of an
error whose message may hold one, such as an HTTP client's, log only the type.
"""

import json
import logging
import os
from datetime import UTC, datetime

import asyncpg

from critical_path.server.config.settings import Settings

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        entry |= {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)


def drop_quoted_rows(record: logging.LogRecord) -> bool:
    """A filter for handlers. Postgres's errors quote the row or the argument that was refused, which may be a
    password's hash or a device's keys. This leaves those parts out of the logged error and of its causes.
    """
    errors, seen = [record.exc_info[1] if record.exc_info else None], set()
    while errors:
        if (error := errors.pop()) is None or id(error) in seen:
            continue
        seen.add(id(error))
        if isinstance(error, asyncpg.PostgresError):
            error.detail = None
        if isinstance(error, asyncpg.DataError):  # Here the value is in the message itself.
            error.message = "A value does not suit its column or parameter."  # Sentry reads this, and `str` the args.
            error.args = (error.message,)
        errors += [error.__cause__, error.__context__]
        if isinstance(error, BaseExceptionGroup):
            errors += error.exceptions
    return True


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter())
    handler.addFilter(drop_quoted_rows)
    # Libraries log only warnings, whatever the setting, because their debug lines hold headers with tokens in them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # A client's bad frame is no fault of ours, and must not fill the log or Sentry.
    logging.getLogger("uvicorn.error").addFilter(lambda record: not str(record.msg).startswith("Invalid UTF-8"))
    logging.getLogger("critical_path").setLevel(settings.log_level.upper())
    for warning in settings.warnings(os.environ):
        logging.getLogger(__name__).warning(warning)
