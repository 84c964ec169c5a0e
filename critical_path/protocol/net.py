"""The `net` message, which answers every turn. It has a module of its own so that it can be compiled."""

from msgpack import Packer

from critical_path.engine import Attempt

_pack = Packer().pack


def bit_set(bits: int, attempt: Attempt) -> bytes:
    return bits.to_bytes(len(attempt.tiles) + 7 >> 3, "little")


def net_message(attempt: Attempt) -> bytes:
    return _pack(("net", attempt.seq, bit_set(attempt.lit, attempt), attempt.open_ends))
