"""WebSocket framing (RFC 6455) for a server with no extensions. The tests fuzz it against `websockets`."""

from collections.abc import Iterator

from websockets.exceptions import ProtocolError
from websockets.frames import Close as CloseBody
from websockets.frames import apply_mask  # type: ignore[attr-defined]  # The C version, where there is one.

from critical_path.protocol.limits import MAX_FRAME_BYTES, Close, CloseError

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
_FINAL = _MASKED = 0x80
_RESERVED = 0x70
_LENGTH_BYTES = {126: 2, 127: 8}
_SHORT = 125  # The longest payload whose length fits the header's second byte.
_SHORT_BINARY_HEADERS = [bytes((_FINAL | BINARY, length)) for length in range(_SHORT + 1)]


def frame(opcode: int, payload: bytes = b"") -> bytes:
    length = len(payload)
    if length <= _SHORT:
        return bytes((_FINAL | opcode, length)) + payload
    marker = 126 if length < 1 << 16 else 127
    return bytes((_FINAL | opcode, marker)) + length.to_bytes(_LENGTH_BYTES[marker]) + payload


def binary_frame(payload: bytes) -> bytes:
    length = len(payload)
    return _SHORT_BINARY_HEADERS[length] + payload if length <= _SHORT else frame(BINARY, payload)


def close_frame(code: int, reason: str) -> bytes:
    return frame(CLOSE, code.to_bytes(2) + reason.encode())


class FrameReader:
    """Turns a client's bytes, split anywhere, into whole messages and control frames."""

    __slots__ = ("_fragments", "_opcode", "_unread")

    def __init__(self) -> None:
        self._unread = b""
        self._opcode = CONTINUATION  # While a fragmented message is arriving, this is its opcode.
        self._fragments = b""

    def single_message(self, data: bytes) -> bytes | None:
        """The fast path: returns the payload if `data` is exactly one short binary frame. On None, call `feed`."""
        length = len(data) - 6  # Two bytes of header and four of mask.
        if (
            0 <= length <= _SHORT
            and data[0] == _FINAL | BINARY
            and data[1] == _MASKED | length
            and not (self._unread or self._opcode)
        ):
            return apply_mask(data[6:], data[2:6])
        return None

    def feed(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Yields each opcode and payload. Raises CloseError as soon as a header shows that a frame is refused."""
        data = self._unread + data
        at = 0
        while len(data) - at >= 2:
            first, length = data[at], data[at + 1] & 0x7F
            self._check(first, data[at + 1])
            mask_at = at + 2 + _LENGTH_BYTES.get(length, 0)
            if mask_at > len(data):
                break
            if length > _SHORT:
                length = int.from_bytes(data[at + 2 : mask_at])
            if first & 0x0F < CLOSE and len(self._fragments) + length > MAX_FRAME_BYTES:
                raise CloseError(Close.TOO_BIG, f"A message is at most {MAX_FRAME_BYTES} bytes.")
            end = mask_at + 4 + length
            if end > len(data):
                break
            whole = self._assemble(first, apply_mask(data[mask_at + 4 : end], data[mask_at : mask_at + 4]))
            if whole:
                yield whole
            at = end
        self._unread = data[at:]

    def _check(self, first: int, second: int) -> None:
        opcode = first & 0x0F
        if first & _RESERVED or opcode not in (CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG):
            raise CloseError(Close.BAD_FRAME, "A frame uses reserved bits.")
        if not second & _MASKED:
            raise CloseError(Close.BAD_FRAME, "A client's frames must be masked.")
        if opcode >= CLOSE and (not first & _FINAL or second & 0x7F > _SHORT):
            raise CloseError(Close.BAD_FRAME, "A control frame must be short and whole.")

    def _assemble(self, first: int, payload: bytes) -> tuple[int, bytes] | None:
        opcode = first & 0x0F
        if opcode == CLOSE:
            _check_close(payload)
        if opcode >= CLOSE:  # Any control frame, a Close included, may come between the fragments of a message.
            return opcode, payload
        if (opcode == CONTINUATION) != bool(self._opcode):
            raise CloseError(Close.BAD_FRAME, "A fragment is out of place.")
        message = (opcode or self._opcode, self._fragments + payload)
        if first & _FINAL:
            self._opcode = CONTINUATION
            self._fragments = b""
            return message
        self._opcode, self._fragments = message
        return None


def _check_close(payload: bytes) -> None:
    try:
        CloseBody.parse(payload)
    except ProtocolError:
        raise CloseError(Close.BAD_FRAME, "A close frame has no valid code.") from None
    except UnicodeDecodeError:
        raise CloseError(Close.BAD_TEXT, "A close frame's reason is not UTF-8.") from None
