"""The puzzle: pure and deterministic. The names in `__all__` are public; the modules behind them are private."""

from critical_path.engine.analyzer import Analysis, analyze
from critical_path.engine.attempt import Attempt
from critical_path.engine.board import Board
from critical_path.engine.daily import daily_board, daily_size, fallback_board
from critical_path.engine.deduction import Deduction, witness
from critical_path.engine.events import Event, EventError
from critical_path.engine.generator import GenerationError, generate
from critical_path.engine.hints import Hint, find_hint
from critical_path.engine.net_id import NetIdError, parse_net_id
from critical_path.engine.reasons import RuledOut
from critical_path.engine.solver import BudgetError, Solutions, solve
from critical_path.engine.tally import Tally, tally

__all__ = [
    "Analysis",
    "Attempt",
    "Board",
    "BudgetError",
    "Deduction",
    "Event",
    "EventError",
    "GenerationError",
    "Hint",
    "NetIdError",
    "RuledOut",
    "Solutions",
    "Tally",
    "analyze",
    "daily_board",
    "daily_size",
    "fallback_board",
    "find_hint",
    "generate",
    "parse_net_id",
    "solve",
    "tally",
    "witness",
]
