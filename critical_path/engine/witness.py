"""The proof that a board can be solved Perfect: a log that turns each tile once, in an order that can be deduced."""

from critical_path.engine.board import Board
from critical_path.engine.deduction import deduce
from critical_path.engine.events import Event
from critical_path.engine.tiles import quarters_between

_MS_A_TURN = 1_000


def witness(board: Board) -> list[Event]:
    """For a board that has a solution. The log stops short of a win if the board needs a guess."""
    events: list[Event] = []
    for step in deduce(board):
        for each in step:
            if quarters := quarters_between(board.tiles[each.tile], each.mask):
                seq = len(events) + 1
                events.append(("turn", seq, seq * _MS_A_TURN, each.tile, quarters))
    return events
