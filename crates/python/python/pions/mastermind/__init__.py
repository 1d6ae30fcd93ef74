"""Mastermind on any board: scoring, a code breaker, an assistant, reviews and a test for guessers.

A code is a tuple of colours counted from 0. Wherever one is taken, so is a list, an array, or text
as the `pions` program reads it: "aabc", or "1123" in digits from 1.

>>> Rules(4, 6).score(secret="abcd", guess=[0, 0, 1, 1])
Feedback(exact=1, misplaced=1)
"""

from ._assistant import Conflict, Correction, Fact, Possibilities, Step, deduce, reason
from ._breaker import Advice, Breaker
from ._evaluate import CostlyGuess, Evaluation, evaluate
from ._review import Cost, GuessReview, Luck, review
from ._rules import Clue, Code, Feedback, Rules

__all__ = [
    "Advice",
    "Breaker",
    "Clue",
    "Code",
    "Conflict",
    "Correction",
    "Cost",
    "CostlyGuess",
    "Evaluation",
    "Fact",
    "Feedback",
    "GuessReview",
    "Luck",
    "Possibilities",
    "Rules",
    "Step",
    "deduce",
    "evaluate",
    "reason",
    "review",
]
