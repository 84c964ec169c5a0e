"""Logs as one JSON object a line, so that nobody's text can forge an entry. Pass fields with `extra=`."""

import json
import logging
import os
from datetime import UTC, datetime

from critical_path.server.config.settings import Settings
from critical_path.server.telemetry.redaction import Redactor

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _JsonFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._redactor = Redactor(settings)  # A library's error may quote its arguments.

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        entry |= {name: value for name, value in vars(record).items() if name not in _BUILT_IN}
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(self._redactor.value(entry), default=lambda other: self._redactor.text(str(other)))


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter(settings))
    # Libraries stay at warning: their debug lines hold headers, and so tokens.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # A client's bad frame is no fault of ours, and must not fill the log or Sentry.
    logging.getLogger("uvicorn.error").addFilter(lambda record: not str(record.msg).startswith("Invalid UTF-8"))
    logging.getLogger("critical_path").setLevel(settings.log_level.upper())
    for warning in settings.warnings(os.environ):
        logging.getLogger(__name__).warning(warning)
