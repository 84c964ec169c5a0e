"""The puzzle: pure and deterministic. The names in `__all__` are public; the modules behind them are private."""

from critical_path.engine.attempt import Attempt
from critical_path.engine.board import Board
from critical_path.engine.events import Event, EventError
from critical_path.engine.tally import Tally, tally

__all__ = ["Attempt", "Board", "Event", "EventError", "Tally", "tally"]
