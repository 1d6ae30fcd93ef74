"""Connect Four on any board: positions, an exact solver, opponents, reviews and matches.

Columns count from 0. Player 1 starts. A cell is `(row, column)` with the top row first, so that it
indexes `Position.to_array()`.

>>> position = Position.from_moves([3, 3, 4, 4])
>>> Solver().analyze(position).best
[2, 5]
"""

from ._coach import Analysis, MoveReview, Plan, Value
from ._evaluate import Evaluation, Forfeit, Mistake, evaluate
from ._layouts import Layout
from ._opponent import LEVELS, Level, Opponent
from ._position import Position
from ._rules import Rules
from ._solver import Solver

__all__ = [
    "LEVELS",
    "Analysis",
    "Evaluation",
    "Forfeit",
    "Layout",
    "Level",
    "Mistake",
    "MoveReview",
    "Opponent",
    "Plan",
    "Position",
    "Rules",
    "Solver",
    "Value",
    "evaluate",
]
