"""Two ways to carry `/ws/play` to an actor: a lean asyncio protocol, and the plain ASGI route."""

from critical_path.protocol.limits import Close, CloseError

PATH = "/ws/play"
PING_EVERY_S = 20  # Well inside the 55 s after which some routers drop an idle socket.
MAX_UNSENT_BYTES = 512 * 1024


def text_refused() -> CloseError:
    return CloseError(Close.BAD_MESSAGE, "Frames must be binary.")
