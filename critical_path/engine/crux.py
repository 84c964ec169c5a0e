"""The hard steps of a board, each with a reason that can be drawn. The hardest is the board's crux."""

from critical_path.engine.board import Board
from critical_path.engine.deduction import deduce, is_hard_moment
from critical_path.engine.hints import Hint
from critical_path.engine.knowledge import TECHNIQUES
from critical_path.engine.reasons import relied_on, rule_out, technique_of


def hard_steps(solution: Board) -> list[Hint]:
    """The deductions made where `edges` settles nothing: the hardest technique first, and then the earliest.

    One that leans on unsettled tiles is left out, since its reason cannot be drawn.
    """
    found = []
    settled: set[int] = set()
    for step in deduce(solution):
        if is_hard_moment(step):
            for each in step:
                reasons = rule_out(solution, each.tile, each.mask, settled)
                if reasons and technique_of(reasons) == each.technique:
                    because = relied_on(solution, each.tile, reasons, settled)
                    masks = tuple((other, solution.tiles[other]) for other in because)
                    found.append(Hint(each.tile, each.mask, each.technique, because, reasons, settled=masks))
        settled.update(each.tile for each in step)
    return sorted(found, key=lambda hint: -TECHNIQUES.index(technique_of(hint.ruled_out)))


def crux_of(dealt: Board, solution: Board) -> Hint | None:
    """The hardest step that the deal left for the player to make, if there is one."""
    return next((step for step in hard_steps(solution) if dealt.tiles[step.tile] != step.mask), None)
