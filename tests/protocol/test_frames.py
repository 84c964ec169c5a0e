"""Our framing, fuzzed against the `websockets` library as the reference."""

import logging
import random
from collections import Counter

import pytest
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from critical_path.protocol import frames
from critical_path.protocol.limits import MAX_FRAME_BYTES, CloseError

QUIET = logging.Logger("reference", logging.CRITICAL)
DATA_LENGTHS = [0, 1, 12, 12, 12, 124, 125, 126, 127, 2047, 2049, 4095, 4096, 4097]
CLOSES = [
    b"",
    b"\x03",
    b"\x03\xe8",
    b"\x03\xe9bye",
    b"\x03\xed",
    b"\x00\x01",
    b"\x11\x30",
    b"\x13\x88",
    b"\x03\xe8\xff",
]


def client_frame(luck, first, payload, masked=True):
    length = len(payload)
    size = (
        luck.choice([size for size in (0, 0, 0, 0, 2, 8) if length <= 125 or size])
        if first & 8 == 0
        else 2 * (length > 125)
    )
    header = bytes([first, masked << 7 | {0: length & 127, 2: 126, 8: 127}[size]]) + (
        length.to_bytes(size) if size else b""
    )
    mask = luck.randbytes(4) if masked else bytes(4)
    return header + mask * masked + bytes(byte ^ mask[n % 4] for n, byte in enumerate(payload))


def random_frames(luck, lengths):
    """Mostly lawful traffic, with a fault now and then."""
    fragmenting, held = False, 0
    for _ in range(luck.randint(1, 8)):
        kind = luck.choices(["data", "control", "close", "odd"], [12, 4, 1, 1])[0]
        # The reference charges a control frame to the message that it interrupts. The RFC does not, nor do we.
        if kind == "data" or held > MAX_FRAME_BYTES - 126:
            final = luck.random() < 0.6
            first, payload = final << 7 | (0 if fragmenting else luck.choice([1, 2, 2, 2])), luck.choice(lengths)
            fragmenting, held = not final, 0 if final else held + payload
        elif kind == "control":
            first, payload = luck.choice([0x89, 0x8A]), luck.choice([0, 5, 5, 5, 125, 125, 126])
        elif kind == "close":
            yield client_frame(luck, 0x88, luck.choice(CLOSES))
            return
        else:
            first, payload = luck.randrange(256) & luck.choice([0xFF, 0x8F, 0x8F]), luck.randrange(2)
        yield client_frame(luck, first, luck.randbytes(payload), masked=luck.random() > 0.02)


def ours(chunks):
    """The messages, up to a close, and the code of the refusal if there was one. Reads as the server's socket does."""
    reader, seen = frames.FrameReader(), []
    try:
        for chunk in chunks:
            lone = reader.single_message(chunk)
            for message in reader.feed(chunk) if lone is None else [(frames.BINARY, lone)]:
                seen.append(message)
                if message[0] == frames.CLOSE:
                    return seen, None
    except CloseError as error:
        return seen, error.code
    return seen, None


def reference(stream):
    protocol = ServerProtocol(state=State.OPEN, max_size=MAX_FRAME_BYTES, logger=QUIET)
    protocol.receive_data(stream)
    seen, parts = [], []
    for frame in protocol.events_received():
        if frame.opcode >= frames.CLOSE:
            seen.append((frame.opcode, bytes(frame.data)))
            continue
        parts.append(frame)
        if frame.fin:
            seen.append((parts[0].opcode, b"".join(part.data for part in parts)))
            parts = []
    if str(protocol.parser_exc) == "incomplete fragmented message":  # It refuses a Close there, which the RFC allows.
        close = protocol.close_rcvd
        return [*seen, (frames.CLOSE, b"" if close.code == 1005 else close.serialize())], None
    return seen, protocol.close_sent.code if protocol.parser_exc else None


def test_any_traffic_reads_as_it_does_in_the_reference():
    outcomes = Counter()
    for seed in range(2500):
        luck = random.Random(seed)
        sent = list(random_frames(luck, DATA_LENGTHS))
        stream = b"".join(sent)
        cuts = sorted(luck.choices(range(len(stream) + 1), k=6))
        pieces = [stream[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        expected = reference(stream)
        assert ours(sent) == ours([stream]) == ours(pieces) == expected, seed
        outcomes[expected[1]] += 1
    assert set(outcomes) == {None, 1002, 1007, 1009}


def test_bytes_may_be_split_at_every_point():
    for seed in range(120):
        stream = b"".join(random_frames(random.Random(seed), [0, 1, 12, 126]))
        expected = reference(stream)
        assert ours(stream[n : n + 1] for n in range(len(stream))) == expected, seed
        for cut in range(len(stream)):
            assert ours([stream[:cut], stream[cut:]]) == expected, (seed, cut)


def test_a_ping_between_fragments_does_not_count_toward_the_messages_size():
    luck = random.Random(0)
    sent = [client_frame(luck, 0x02, bytes(4096)), client_frame(luck, 0x89, b"ping"), client_frame(luck, 0x80, b"")]
    assert ours(sent) == ([(frames.PING, b"ping"), (frames.BINARY, bytes(4096))], None)


def test_a_payload_that_looks_like_a_frame_is_not_taken_for_one():
    inner = b"\x82\x81\0\0\0\0x"
    assert ours([b"\x82\x87\0\0\0\0", inner]) == ([(frames.BINARY, inner)], None)


def test_an_oversized_frame_is_refused_by_its_header_alone():
    assert ours([b"\x82\xff" + (1 << 62).to_bytes(8)]) == ([], 1009)


@pytest.mark.parametrize("length", [0, 1, 125, 126, 65_535, 65_536])
def test_the_reference_reads_what_we_write(length):
    client, payload = ClientProtocol(parse_uri("ws://game"), state=State.OPEN), random.Random(length).randbytes(length)
    client.receive_data(frames.binary_frame(payload) + frames.frame(frames.PING) + frames.close_frame(4409, "Taken"))
    assert [(frame.opcode, frame.data) for frame in client.events_received()[:2]] == [(2, payload), (9, b"")]
    assert (client.close_rcvd.code, client.close_rcvd.reason) == (4409, "Taken")
