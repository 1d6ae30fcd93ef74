"""The next guess, on any board."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

from .. import _native
from .._arguments import duration, natural, rules_of, threads_or_all
from ._rules import DEFAULT, Clue, ClueLike, Code, Rules, checked_clues, native


@dataclass(frozen=True)
class Advice:
    """A guess, and how much is known about it."""

    guess: Code
    proven: bool
    """Whether no guess needs fewer on average, among those sure to win in the turns left."""
    possible: bool
    """Whether it can be the secret. If not, it is only a probe."""
    expected: float | None
    """The guesses still needed on average, this one included. An estimate unless `proven`."""


@dataclass(frozen=True)
class Breaker:
    """Finds a secret from the answers alone: optimally, where it can prove that.

    Args:
        rules: The board.
        seed: Seeds the sampling that large boards need.
        threads: The most threads at work. The default is one for each core.

    >>> Breaker(Rules(4, 6)).guess([])
    (0, 0, 1, 2)
    """

    rules: Rules = DEFAULT
    _: KW_ONLY
    seed: int = 0
    threads: int | None = None

    def __post_init__(self) -> None:
        rules_of(Rules, self.rules)
        natural("seed", self.seed)
        threads_or_all(self.threads)

    def guess(self, clues: Iterable[ClueLike] = ()) -> Code:
        """The code to play after `clues`."""
        return self.advise(clues).guess

    def advise(
        self,
        clues: Iterable[ClueLike] = (),
        *,
        turns_left: int | None = None,
        seconds: float | None = None,
    ) -> Advice:
        """The code to play, and what is known about it.

        Args:
            clues: The game so far.
            turns_left: With this guess. Securing a win within them comes before the average.
            seconds: The time to look for a proof. Without it, the work is fixed, and the same
                arguments always give the same advice.

        Raises:
            ValueError: No code fits the clues. `deduce` says which of them may be wrong.
        """
        turns = None if turns_left is None else natural("turns_left", turns_left, 1)
        ask = _remembered if seconds is None else _advise
        return ask(self, checked_clues(self.rules, clues), turns, duration(seconds))


def _advise(
    breaker: Breaker, clues: tuple[Clue, ...], turns: int | None, seconds: float | None
) -> Advice:
    seed, threads = breaker.seed, threads_or_all(breaker.threads)
    fields = _native.next_guess(native(breaker.rules), clues, turns, seed, threads, seconds)
    return Advice(tuple(fields.pop("guess")), **fields)


# Games against many secrets share their first turns, which are the slow ones.
_remembered = lru_cache(maxsize=4096)(_advise)
