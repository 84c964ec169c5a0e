"""The hints that a receipt may not leave out.

A receipt is the device's own log. It can lack hints that were taken on another device, or that a cheat removed.
It can also rightly lack a hint that never arrived. The log that the server kept of the same attempt tells them apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from critical_path.engine import Attempt, Board, Event, tally, witness
from critical_path.engine.events import MAX_EVENTS
from critical_path.engine.hints import hint_for

# A client says that a hint never arrived by pinning tile 0 as it is, straight after it. See static/engine/marks.js.
_UNSHOWN_MARK = 0
# A player who loses a hint may find the same move unaided. That is believed this many times in one game.
_MOST_COINCIDENCES = 3
# Working a hint out again takes milliseconds, so past this many they count unexamined. No board has as many tiles.
MOST_EXAMINED = 50


@dataclass
class _Asked:
    """One hint. Asking again with no turn or reset in between is the same hint."""

    dealt: Board
    log: Sequence[Event]
    seq: int  # That of the last time that it was asked for.
    ms: list[int]  # When it was asked for, each time.
    unshown: int = 0  # How many of those times the client marked as never shown.
    boards_after: list[bytes] = field(default_factory=list)  # The tiles after each turn, up to the next hint.

    def was_followed(self) -> bool:
        if not self.boards_after or not (hint := hint_for(self.dealt, self.log[: self.seq])):
            return False
        return any(tiles[hint.tile] == hint.mask for tiles in self.boards_after)


def hints_left_out(receipt: Attempt, live_log: Sequence[Event], live_clock_ms: int) -> int:
    """How many more hints the receipt must be charged for."""
    admitted = tally(receipt.events()).hints
    if tally(live_log).hints <= admitted:
        return 0
    in_receipt = {event[2] for event in receipt.events() if event[0] == "hint"}
    asked = _hints_in(receipt.dealt, live_log)
    counted, coincidences = len(asked[MOST_EXAMINED:]), 0
    for hint in asked[:MOST_EXAMINED]:
        if hint.unshown == len(hint.ms):
            coincidences += hint.was_followed()
        elif in_receipt.intersection(hint.ms) or hint.was_followed():
            counted += 1
        elif hint is asked[-1] and live_log[-1][0] == "hint":
            # The clock waits at a hint until it is shown. The winning device then made the turn that it names.
            counted += live_clock_ms > hint.ms[-1]
    if coincidences > _MOST_COINCIDENCES:
        counted += coincidences
    return max(counted - admitted, 0)


def with_hints(receipt: Attempt, count: int) -> Attempt:
    """The same win with more hints. They go first, each with a reset to set it apart, so they change nothing else."""
    if count <= 0:
        return receipt
    events: Sequence[Event] = receipt.events()
    if len(events) + 2 * count > MAX_EVENTS:  # There is no room, so the shortest log with the same stars stands in.
        score = tally(events)
        turns: list[Event] = [("turn", 0, receipt.ms, tile, quarters) for *_, tile, quarters in witness(receipt.dealt)]
        events = [turns[0], ("reset", 0, receipt.ms), *turns] if score.reworks else turns
        count = min(count + score.hints, (MAX_EVENTS - len(events)) // 2)
    hints: list[Event] = [("hint", 0, 0), ("reset", 0, 0)]
    log = enumerate([*hints * count, *events], 1)
    return Attempt.replay(receipt.dealt, [(event[0], seq, *event[2:]) for seq, event in log])


def _hints_in(dealt: Board, log: Sequence[Event]) -> list[_Asked]:
    attempt = Attempt(dealt)
    asked: list[_Asked] = []
    is_standing, last_kind = False, ""
    for event in log:
        pins = attempt.pins
        attempt.apply(event)
        if event[0] == "hint":
            if not is_standing:
                asked.append(_Asked(dealt, log, event[1], []))
            asked[-1].seq = event[1]
            asked[-1].ms.append(event[2])
            is_standing = True
        elif event[0] == "pin":
            if last_kind == "hint" and event[3] == _UNSHOWN_MARK and attempt.pins == pins:
                asked[-1].unshown += 1
        else:
            is_standing = False
            if asked:
                asked[-1].boards_after.append(bytes(attempt.tiles))
        last_kind = event[0]
    return asked
