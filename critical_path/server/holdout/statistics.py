"""The lift of one arm over the other, its interval, and how many users it takes to tell. Pure."""

from math import ceil, exp, log, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypedDict

LIFT_WORTH_FINDING = 0.10

_Z_95 = NormalDist().inv_cdf(0.975)
_Z_POWER = NormalDist().inv_cdf(0.8)
_FEWEST_OF_EACH_KIND = 10  # With fewer who returned, or who did not, the normal approximation cannot be trusted.
_GUESSED_RATE = 0.25


class Arm(TypedDict):
    users: int
    returned: int


class Lift(NamedTuple):
    """Each is a ratio of the two arms' rates, less 1."""

    lift: float
    low: float
    high: float


def lift_of(offered: Arm, held_out: Arm) -> Lift | None:
    """Katz's 95% interval, which takes the logarithm of the ratio to be normal.

    There is none while an arm has no return, or while every user of both has returned.
    """
    arms = (offered, held_out)
    if not all(arm["returned"] for arm in arms):
        return None
    error = sqrt(sum(1 / arm["returned"] - 1 / arm["users"] for arm in arms))
    if not error:
        return None
    ratio = rate_of(offered) / rate_of(held_out)
    return Lift(ratio - 1, ratio * exp(-_Z_95 * error) - 1, ratio * exp(_Z_95 * error) - 1)


def rate_of(arm: Arm) -> float:
    return arm["returned"] / arm["users"]


def is_trustworthy(offered: Arm, held_out: Arm) -> bool:
    """Whether there are enough users for the interval to mean what it says."""
    returned = min(offered["returned"], held_out["returned"])
    stayed_away = sum(arm["users"] - arm["returned"] for arm in (offered, held_out))
    return min(returned, stayed_away) >= _FEWEST_OF_EACH_KIND


def users_needed(held_out: Arm, offered_share: float) -> int:
    """How many users, in both arms together, give a lift of 10% four chances in five of being found."""
    # A few imagined users at a guessed rate keep the estimate sensible until real ones outweigh them.
    imagined = 2 * _FEWEST_OF_EACH_KIND
    base = (held_out["returned"] + imagined * _GUESSED_RATE) / (held_out["users"] + imagined)
    lifted = min(1, base * (1 + LIFT_WORTH_FINDING))
    variance = (1 - lifted) / (lifted * offered_share) + (1 - base) / (base * (1 - offered_share))
    return ceil(variance * ((_Z_95 + _Z_POWER) / log(1 + LIFT_WORTH_FINDING)) ** 2)
