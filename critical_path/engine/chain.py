"""The longest chain of deductions in a solve."""

from collections.abc import Iterable, Sequence

from critical_path.engine.deduction import Deduction
from critical_path.engine.knowledge import TECHNIQUES


def longest_chain(steps: Iterable[Sequence[Deduction]]) -> tuple[Deduction, ...]:
    """Each is a reason for the next. Of several as long, it is the one with the hardest step."""
    ending_at: dict[int, tuple[Deduction, ...]] = {}
    for step in steps:
        for each in step:
            before = max((ending_at[reason] for reason in each.because), key=_weight, default=())
            ending_at[each.tile] = (*before, each)
    return max(ending_at.values(), key=_weight, default=())


def _weight(chain: tuple[Deduction, ...]) -> tuple[int, int]:
    return len(chain), max(TECHNIQUES.index(each.technique) for each in chain)
