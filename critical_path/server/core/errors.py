"""The ways in which the server says no."""

from collections.abc import Mapping


class StartupError(Exception):
    """A command cannot go on. The message is for the operator, and is printed with no traceback."""


class StoreDownError(Exception):
    """Postgres or Redis did not answer in time. A route answers 503, and a socket closes with 1013."""

    def __init__(self, store: str) -> None:
        super().__init__(f"{store} is unreachable")
        self.store = store


class RefusalError(Exception):
    """A request that will not be served. The message names the cause, and is safe to show."""

    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers


class SignInNeededError(RefusalError):
    """There is no session, or its player has just been erased. A socket closes with 4401."""

    def __init__(self) -> None:
        super().__init__(401, "sign_in_needed", "Sign in first.", {"www-authenticate": "Bearer"})


def bad_request(message: str) -> RefusalError:
    return RefusalError(400, "bad_request", message)
