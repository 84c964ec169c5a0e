"""Private: the wire format, with no I/O. The messages are public (docs/protocol.md); these modules are not."""

__all__: list[str] = []
