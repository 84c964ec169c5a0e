"""The audit's reasons to doubt a completion. Each gives a sentence, or None. Pure."""

from collections.abc import Sequence
from datetime import timedelta

from critical_path.engine import Attempt, Board, Event, EventError
from critical_path.engine.events import RECORD, unpack_log
from critical_path.engine.tally import HINT_COST_MS
from critical_path.server.results.raw_logs import Logged
from critical_path.server.results.score import score_of

_QUICKEST_MS_A_TILE = 200
_CLOCK_RATIO, _CLOCK_GAP = 10, timedelta(minutes=2)
_CLOCK_SLACK = timedelta(seconds=30)  # A device's clock may run a little fast.


def replay_reasons(dealt: Board, done: Logged, log: bytes) -> dict[str, str | None]:
    try:
        attempt = Attempt.replay(dealt, unpack_log(log)) if len(log) % RECORD.size == 0 else None
    except EventError:
        attempt = None
    if attempt is None or not attempt.solved:
        return {"bad_log": "The stored log does not solve the day's board."}
    score = score_of(attempt)
    if (score.elapsed_ms, score.digest) != (done.elapsed_ms, done.digest):
        return {"bad_log": "The stored log does not give the stored time and digest."}
    return {"impossible_pace": _impossible_pace(attempt.events())}


def _impossible_pace(events: Sequence[Event]) -> str | None:
    """From the first turn to the last, so that waiting first and then turning everything at once hides nothing."""
    turns = [event for event in events if event[0] == "turn"]
    tiles, span_ms = len({turn[3] for turn in turns}), turns[-1][2] - turns[0][2]
    if span_ms >= _QUICKEST_MS_A_TILE * (tiles - 1):
        return None
    return f"Turned {tiles} tiles in {span_ms / 1000:.1f} s."


def clock_gap(done: Logged, seen: timedelta, quickest_quarter_ms: int) -> str | None:
    """Pauses and offline finishes leave the same gap, so only a time among the day's quickest is worth a look."""
    claimed = timedelta(milliseconds=done.elapsed_ms)
    if done.elapsed_ms > quickest_quarter_ms or seen < max(_CLOCK_RATIO * claimed, claimed + _CLOCK_GAP):
        return None
    return f"The clock says {_spoken(claimed)}, and the server saw {_spoken(seen)} between start and win."


def longer_than_seen(done: Logged, seen: timedelta) -> str | None:
    """Nobody can play for longer than they have had the board. A padded time lifts the others' ranks."""
    played = timedelta(milliseconds=done.elapsed_ms - done.hints * HINT_COST_MS)
    if played <= seen + _CLOCK_SLACK:
        return None
    return f"The clock ran for {_spoken(played)}, and the server saw only {_spoken(seen)} between start and win."


def identical_log(senders: int) -> str | None:
    if senders < 2:
        return None
    return f"The same log, to the millisecond, as {senders - 1} other player{'s' * (senders > 2)}."


def _spoken(span: timedelta) -> str:
    seconds = int(span.total_seconds())
    if seconds < 120:
        return f"{seconds} s"
    return f"{seconds // 60} min" if seconds < 7200 else f"{seconds // 3600} h"
