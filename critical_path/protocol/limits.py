"""The protocol's version, limits and close codes."""

from enum import IntEnum

PROTOCOL = 1

MAX_FRAME_BYTES = 4 * 1024
MAX_BODY_BYTES = 256 * 1024
MESSAGE_BURST = 6_000
MESSAGES_PER_SECOND = 20
HELLO_WITHIN_S = 60.0  # A page opens its socket while it shows Start, and says hello when that is pressed.
SILENCE_LIMIT_S = 60


class Close(IntEnum):
    NORMAL = 1000
    BAD_FRAME = 1002
    BAD_TEXT = 1007
    TOO_BIG = 1009
    RESTARTING = 1012
    TRY_AGAIN = 1013
    BAD_MESSAGE = 4400
    SIGN_IN = 4401
    TAKEN_OVER = 4409
    WRONG_PROTOCOL = 4426
    TOO_MANY_MESSAGES = 4429


class CloseError(Exception):
    """The socket must close with this code. The reason fits a close frame, and never repeats the client's text."""

    def __init__(self, code: Close, reason: str) -> None:
        super().__init__(reason)
        self.code = code
