"""The messages that wait behind a socket's slow work."""

from collections import deque

from critical_path.protocol.limits import Close, CloseError
from critical_path.server.play.connections import Connections

_OVERHEAD_BYTES = 48  # What keeping a frame costs beyond its length.
_ALWAYS_ALLOWED = 4  # A client with this few is never refused for what others at its address have queued.


class MessageQueue:
    """Its bytes count against `client`, which is the player or, until `hello` is answered, the address."""

    def __init__(self, connections: Connections, client: str) -> None:
        self._connections = connections
        self._client = client
        self._items: deque[bytes | CloseError] = deque()

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: bytes | CloseError) -> None:
        self._items.append(item)
        if not self._connections.count_queued(self._client, _size(item)) and len(self._items) > _ALWAYS_ALLOWED:
            raise CloseError(Close.TOO_MANY_MESSAGES, "Too many messages are waiting.")

    def take(self) -> bytes | CloseError:
        item = self._items.popleft()
        self._connections.count_queued(self._client, -_size(item))
        return item

    def move_to(self, client: str) -> None:
        total = sum(map(_size, self._items))
        self._connections.count_queued(self._client, -total)
        self._connections.count_queued(client, total)
        self._client = client

    def clear(self) -> None:
        while self._items:
            self.take()


def _size(item: bytes | CloseError) -> int:
    return _OVERHEAD_BYTES + (len(item) if isinstance(item, bytes) else 0)
