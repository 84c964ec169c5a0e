"""Private: the wire format, with no I/O. Only the messages are public: see docs/reference/protocol.md."""

__all__: list[str] = []
