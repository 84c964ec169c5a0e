"""What a comparison of the two arms shows, in one plain sentence. Pure."""

from typing import Literal, TypedDict

from critical_path.server.holdout.statistics import (
    LIFT_WORTH_FINDING,
    Arm,
    is_trustworthy,
    lift_of,
    rate_of,
    users_needed,
)


class Verdict(TypedDict):
    kind: Literal["too_early", "higher", "lower", "no_difference"]
    sentence: str
    more_users_needed: int | None


def verdict_on(nth: int, offered: Arm, held_out: Arm, percent: int, *, is_growing: bool) -> Verdict:
    """`is_growing` says whether more users can still be counted for this day."""
    if percent == 0:
        sentence = f"At 0% no new user is offered the game, so day {nth} has nothing to compare."
        return Verdict(kind="too_early", sentence=sentence, more_users_needed=None)
    missing = users_needed(held_out, percent / 100) - offered["users"] - held_out["users"]
    found = lift_of(offered, held_out) if is_trustworthy(offered, held_out) else None
    if found is None or (found.low <= 0 <= found.high and missing > 0):
        return _too_early(nth, _round_up(max(missing, 10)), is_growing=is_growing)
    rates = f"{rate_of(offered):.1%} against {rate_of(held_out):.1%}"
    interval = f"95% interval: {found.low:+.1%} to {found.high:+.1%}"
    if found.low <= 0 <= found.high:
        sentence = f"The game made no clear difference to who came back on day {nth}: {rates} ({interval})."
        return Verdict(kind="no_difference", sentence=sentence, more_users_needed=None)
    change = f"{abs(found.lift):.1%} {'more' if found.lift > 0 else 'less'} likely"
    sentence = f"Users who were offered the game were {change} to come back on day {nth}: {rates} ({interval})."
    return Verdict(kind="higher" if found.lift > 0 else "lower", sentence=sentence, more_users_needed=None)


def _too_early(nth: int, missing: int, *, is_growing: bool) -> Verdict:
    goal = f"to show a lift of {LIFT_WORTH_FINDING:.0%}"
    if is_growing:
        sentence = f"It is too early to tell for day {nth}: about {missing:,} more users must reach that day {goal}."
    else:
        sentence = f"This period ended too early to tell for day {nth}: it needed about {missing:,} more users {goal}."
    return Verdict(kind="too_early", sentence=sentence, more_users_needed=missing)


def _round_up(count: int) -> int:
    """To two significant figures, since it is only an estimate."""
    unit: int = 10 ** max(len(str(count)) - 2, 0)
    return -(-count // unit) * unit
