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


def winning_log(board: dict[str, Any], rng: random.Random, *, turns: int = 0) -> list[Turn]:
    """The board's log so far, then turns that solve it, in a random order and on a human's clock.

    Each wrong tile takes one turn, unless more `turns` are wanted in all.
    """
    tiles = _as_bytes(board["tiles"])
    goal = _solution(board["size"], _as_bytes(board["dealt"]))
    wrong = [tile for tile in range(len(tiles)) if tiles[tile] != goal[tile]]
    moves = [(tile, quarters_between(tiles[tile], goal[tile])) for tile in rng.sample(wrong, len(wrong))]
    log, ms = list(board["events"]), board["clock_ms"]
    for tile, quarters in _drawn_out(moves, turns):
        ms += rng.randrange(400, 2600)
        log.append(["turn", len(log) + 1, ms, tile, quarters])
    return log


def _drawn_out(moves: list[tuple[int, int]], turns: int) -> list[tuple[int, int]]:
    """Splits turns into single taps. If those are too few, the first tile goes round again."""
    moves = list(moves)
    while len(moves) < turns:
        at = next((at for at, (_, quarters) in enumerate(moves) if quarters > 1), 0)
        tile, quarters = moves[at]
        moves[at : at + 1] = [(tile, 1), (tile, quarters - 1)] if quarters > 1 else [(tile, 2), (tile, 3)]
    return moves


def _as_bytes(field: bytes | str) -> bytes:
    return bytes.fromhex(field) if isinstance(field, str) else field


@cache
def _solution(size: int, dealt: bytes) -> bytes:
    solution = solve(Board(size, size, dealt)).solution
    assert solution, "Every dealt board has a solution."
    return solution.tiles
