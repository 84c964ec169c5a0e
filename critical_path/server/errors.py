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


class BusyError(RefusalError):
    """This node has more to do than it can take, though its stores are well. A socket closes with 1013."""

    def __init__(self, message: str = "The server is busy. Try again shortly.") -> None:
        super().__init__(503, "busy", message, {"retry-after": "2"})


class TooManyError(RefusalError):
    """One client is past its share. A socket closes with 4429."""

    def __init__(self, what: str, wait_s: int = 1) -> None:
        super().__init__(
            429, "too_many_requests", f"Too many {what}. Try again in {wait_s} s.", {"retry-after": str(wait_s)}
        )


def bad_request(message: str) -> RefusalError:
    return RefusalError(400, "bad_request", message)
