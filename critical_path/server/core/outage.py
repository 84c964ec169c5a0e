"""Logs a store's outage once when it begins and once when it ends, not once a call."""

import logging

from critical_path.server.core.errors import StoreDownError

_log = logging.getLogger(__name__)


class OutageLog:
    def __init__(self, store: str) -> None:
        self._store = store
        self._down = False

    def failed(self, cause: BaseException) -> StoreDownError:
        if not self._down:
            _log.warning("A store is unreachable", extra={"store": self._store, "cause": repr(cause)})
        self._down = True
        return StoreDownError(self._store)

    def answered(self) -> None:
        if self._down:
            _log.info("A store is back", extra={"store": self._store})
        self._down = False
