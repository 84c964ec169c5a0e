"""What is kept of a winning log, in daily play and in practice."""

import hashlib
from typing import NamedTuple

from critical_path.engine import Attempt, tally


class Score(NamedTuple):
    elapsed_ms: int
    moves: int
    hints: int
    reworks: int
    stars: int
    digest: bytes


def digest_of(attempt: Attempt) -> bytes:
    return hashlib.sha256(attempt.log).digest()


def score_of(attempt: Attempt) -> Score:
    counts = tally(attempt.events())
    return Score(counts.elapsed_ms, counts.moves, counts.hints, counts.reworks, counts.stars, digest_of(attempt))
