"""What every simulated player needs: a hand-off token, and the turns that solve a board."""

import random
import time
import uuid
from functools import cache
from typing import Any

import jwt

from critical_path.engine import Board, solve
from critical_path.engine.tiles import quarters_between

Turn = list[Any]  # ["turn", seq, ms, tile, quarters], as on the wire.


def handoff_token(secret: str, subject: str) -> str:
    claims = {"sub": subject, "aud": "critical-path", "exp": int(time.time()) + 120, "jti": uuid.uuid4().hex}
    return jwt.encode(claims, secret, "HS256")


def winning_log(board: dict[str, Any], rng: random.Random, *, single_taps: bool = False) -> list[Turn]:
    """The board's log so far, then turns that solve it, in a random order and on a human's clock."""
    tiles = _as_bytes(board["tiles"])
    goal = _solution(board["size"], _as_bytes(board["dealt"]))
    wrong = [tile for tile in range(len(tiles)) if tiles[tile] != goal[tile]]
    log, ms = list(board["events"]), board["clock_ms"]
    for tile in rng.sample(wrong, len(wrong)):
        quarters = quarters_between(tiles[tile], goal[tile])
        for step in [1] * quarters if single_taps else [quarters]:
            ms += rng.randrange(400, 2600)
            log.append(["turn", len(log) + 1, ms, tile, step])
    return log


def _as_bytes(field: bytes | str) -> bytes:
    return bytes.fromhex(field) if isinstance(field, str) else field


@cache
def _solution(size: int, dealt: bytes) -> bytes:
    solution = solve(Board(size, size, dealt)).solution
    assert solution, "Every dealt board has a solution."
    return solution.tiles
