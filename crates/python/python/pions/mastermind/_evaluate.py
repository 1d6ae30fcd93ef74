"""A guessing function against every secret, beside the optimum."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import duration, natural, rules_of
from ._breaker import Advice, Breaker
from ._rules import DEFAULT, Clue, Code, CodeLike, Feedback, Rules, letters, native

Guesser = Callable[[list[Clue]], CodeLike]


@dataclass(frozen=True)
class CostlyGuess:
    """A guess that needs more guesses after it than the best one does."""

    clues: list[Clue]
    """The game before it."""
    guess: Code
    better: Code
    secrets: int
    """How many fitted the clues."""
    cost: int
    """The guesses that it adds to the total, if the play after it is the best."""
    proven: bool
    """Whether the cost is exact, rather than an estimate."""

    def __str__(self) -> str:
        where = f"after {' '.join(map(str, self.clues))}" if self.clues else "at the start"
        cost = f"{'' if self.proven else 'about '}{self.cost}"
        return f"{where}, {letters(self.guess)} costs {cost} more than {letters(self.better)}"


@dataclass(frozen=True)
class Evaluation:
    """How a guesser did against every secret. Print it for a summary."""

    total: int
    """The guesses summed over the secrets, the winning ones included."""
    worst: int
    """The guesses for the hardest secret."""
    distribution: dict[int, int]
    """How many secrets took each number of guesses."""
    optimal_total: int
    optimal_worst: int
    """The least worst case. The strategy that reaches it may have more than the least total."""
    proven: bool
    """Whether these two are proven, rather than the best that Pions found."""
    costliest: list[CostlyGuess] = field(repr=False)
    """The dearest first. When all are proven, their costs add up to `total - optimal_total`."""

    @property
    def average(self) -> float:
        """The guesses for one secret."""
        return self.total / sum(self.distribution.values())

    def __str__(self) -> str:
        best = "optimum" if self.proven else "best found"
        return "\n".join(
            [
                f"Total {self.total} ({best} {self.optimal_total}), average {self.average:.3f}",
                f"Worst {self.worst} ({best} {self.optimal_worst})",
                *(f"Costly: {guess}" for guess in self.costliest[:3]),
            ]
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def evaluate(
    guesser: Guesser, rules: Rules = DEFAULT, *, turns: int = 50, seconds: float = 10.0
) -> Evaluation:
    """Plays `guesser` against every secret, on a board of up to 2**20 codes.

    Args:
        guesser: Takes the list of the clues so far, and returns a code. Games that have the same
            clues share one call, so it must keep no memory of a game between calls.
        rules: The board.
        turns: The guesses after which it is taken to be going in circles.
        seconds: The time to prove the optimum, after which the best found stands in.

    Raises:
        ValueError: A guess is no code, or a secret is not found in time. The message has the game.

    >>> rules = Rules(3, 3)
    >>> found = evaluate(lambda clues: rules.codes(clues)[0], rules)
    >>> found.total, found.optimal_total
    (89, 73)
    """
    duration(seconds)
    if rules_of(Rules, rules).count > 2**20:
        raise ValueError(f"{rules.count} secrets are too many to play: the most is {2**20}")
    games = _Games(guesser, rules, natural("turns", turns, 1))
    games.play(rules.codes())
    costliest = sorted(games.costly(), key=lambda guess: -guess.cost)
    total = sum(guesses * secrets for guesses, secrets in games.found.items())
    distribution = dict(sorted(games.found.items()))
    optimum = _native.optimum(native(rules), seconds)
    return Evaluation(total, max(distribution), distribution, *optimum, costliest)


Clues = tuple[Clue, ...]


@dataclass(frozen=True)
class _Turn:
    secrets: int
    example: Code
    guess: Code
    next: list[Clues]


class _Games:
    """The tree of a guesser's games."""

    def __init__(self, guesser: Guesser, rules: Rules, turns: int) -> None:
        self.guesser, self.rules, self.most_turns = guesser, rules, turns
        self.turns: dict[Clues, _Turn] = {}
        self.found = Counter[int]()

    def play(self, codes: NDArray[np.int8]) -> None:
        waiting: list[tuple[Clues, NDArray[np.int8]]] = [((), codes)]
        while waiting:
            clues, secrets = waiting.pop()
            example = tuple(secrets[0].tolist())
            turn = self.turns[clues] = _Turn(len(secrets), example, self._ask(clues, example), [])
            answers = self.rules.scores(secrets, turn.guess)
            for answer in np.unique(answers, axis=0).tolist():
                if answer[0] == self.rules.pegs:
                    self.found[len(clues) + 1] += 1
                else:
                    turn.next.append((*clues, Clue(turn.guess, Feedback(*answer))))
                    waiting.append((turn.next[-1], secrets[np.all(answers == answer, axis=1)]))

    def _ask(self, clues: Clues, secret: Code) -> Code:
        game = f"after [{' '.join(map(str, clues[:10]))}{' ...' * (len(clues) > 10)}]"
        if len(clues) == self.most_turns:
            raise ValueError(f"{letters(secret)} is not found in {len(clues)} guesses, {game}")
        guess = self.guesser(list(clues))
        try:
            return self.rules.code(guess)
        except (TypeError, ValueError) as error:
            raise ValueError(f"the guess {guess!r}, {game}, is no code: {error}") from None

    def costly(self) -> list[CostlyGuess]:
        """A guess costs what the best play needs after it, less what it needed before it."""
        breaker = Breaker(self.rules)
        # Most turns have one secret left, and need no search.
        advice = {
            clues: breaker.advise(clues)
            if turn.secrets > 1
            else Advice(turn.example, True, True, 1)
            for clues, turn in self.turns.items()
        }
        least = {
            clues: round(best.expected * self.turns[clues].secrets)
            for clues, best in advice.items()
            if best.expected is not None
        }
        costly = []
        for clues, turn in self.turns.items():
            around, better = [clues, *turn.next], advice[clues].guess
            if better != turn.guess and all(game in least for game in around):
                cost = turn.secrets + sum(least[game] for game in turn.next) - least[clues]
                proven = all(advice[game].proven for game in around)
                if cost > 0:
                    costly.append(
                        CostlyGuess([*clues], turn.guess, better, turn.secrets, cost, proven)
                    )
        return costly
