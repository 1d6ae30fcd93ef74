"""How good each guess of a game was, and how kind its answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from .. import _native
from .._arguments import duration, rules_of
from ._assistant import Count
from ._rules import Clue, ClueLike, Code, Rules, checked_clues, native


@dataclass(frozen=True)
class Cost:
    """A guess against the best one, in guesses still needed on average, this one included."""

    expected: float
    best: Code
    best_expected: float
    proven: bool
    """Whether these are exact, rather than estimates."""

    @property
    def loss(self) -> float:
        """The guesses lost on average: 0 for a best guess."""
        return self.expected - self.best_expected


@dataclass(frozen=True)
class Luck:
    """An answer against the others that the guess could have had."""

    better: float
    """The chance of an answer that leaves fewer codes."""
    worse: float
    """The chance of one that leaves more."""
    expected_remaining: float
    proven: bool
    """Whether these come from every possible code, rather than a sample."""


@dataclass(frozen=True)
class GuessReview:
    """One guess, judged by what its player could know."""

    clue: Clue
    before: Count
    """The codes that were left before it."""
    after: Count
    contradicts: list[int]
    """The indices of the earlier clues by which it could not be the secret."""
    cost: Cost | None
    """None if no code was known to fit."""
    luck: Luck | None
    """None if only one answer was possible, or no code is known to give this one."""


def review(
    rules: Rules, clues: Iterable[ClueLike], *, seconds: float | None = None
) -> list[GuessReview]:
    """Judges each guess of a game, with `seconds` for each proof or else a fixed amount of work.

    >>> [turn.contradicts for turn in review(Rules(), ["aabc=1,2", "ddee=0,1"])]
    [[], [0]]
    """
    game, reviews = checked_clues(rules_of(Rules, rules), clues), []
    for index, clue in enumerate(game):
        fields = _native.review_guess(native(rules), game[:index], clue, duration(seconds))
        cost, luck = fields.pop("cost"), fields.pop("luck")
        cost = cost and Cost(cost[0], tuple(cost[1]), *cost[2:])
        reviews.append(GuessReview(clue, **fields, cost=cost, luck=luck and Luck(*luck)))
    return reviews
