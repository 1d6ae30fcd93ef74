"""Codes, and the answers that they get."""

import math
import operator
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import natural, rules_of, seed_or_random

Code = tuple[int, ...]
CodeLike = str | Iterable[SupportsIndex]
ClueLike = str | tuple[CodeLike, tuple[int, int]] | tuple[CodeLike, int, int]
Mark = Literal["exact", "misplaced", "absent"]
Scoring = Literal["standard", "per-peg"]


class Feedback(NamedTuple):
    """The pegs of a right colour in the right place, and in a wrong place."""

    exact: int
    misplaced: int


class Clue(NamedTuple):
    """A guess and its answer."""

    guess: Code
    feedback: Feedback

    def __str__(self) -> str:
        return f"{letters(self.guess)}={self.feedback.exact},{self.feedback.misplaced}"

    def _repr_html_(self) -> str:
        # Hues a golden angle apart stay distinct however many there are.
        pegs = "".join(
            '<span style="display:inline-block;width:2em;line-height:2em;margin:.1em;color:#000;'
            f'border-radius:50%;text-align:center;background:hsl({color * 137},75%,72%)">'
            f"{color}</span>"
            for color in self.guess
        )
        return f"{pegs} {self.feedback.exact} exact, {self.feedback.misplaced} misplaced"


def letters(code: Code) -> str:
    return "".join(chr(ord("a") + color) for color in code)


@dataclass(frozen=True)
class Rules:
    """A board of 1 to 64 `pegs` and 2 to 26 `colors`.

    Under "standard" `scoring` a peg of the secret is matched once. Under "per-peg", a peg that is
    not exact is misplaced whenever its colour is in the secret.
    """

    pegs: int = 4
    colors: int = 5
    _: KW_ONLY
    repeats: bool = True
    scoring: Scoring = "standard"

    def __post_init__(self) -> None:
        for name in ("pegs", "colors"):
            object.__setattr__(self, name, natural(name, getattr(self, name)))
        native(self)

    @property
    def count(self) -> int:
        """The number of codes."""
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    def code(self, code: CodeLike) -> Code:
        """`code` as a tuple, once it is checked."""
        if isinstance(code, str):
            return tuple(native(self).parse_code(code))
        pegs = tuple(map(operator.index, code))
        for color in pegs:
            if not 0 <= color < self.colors:
                raise ValueError(
                    f"there is no colour {color}: they run from 0 to {self.colors - 1}"
                )
        native(self).check_code(bytes(pegs))
        return pegs

    def clue(self, clue: ClueLike) -> Clue:
        """Checks "aabb=1,2", `(guess, (1, 2))` or `(guess, 1, 2)`."""
        parts: Any = native(self).parse_clue(clue) if isinstance(clue, str) else clue
        try:
            guess, *counts = parts
            exact, misplaced = counts[0] if len(counts) == 1 else counts
        except (TypeError, ValueError):
            raise ValueError(f"a clue is a guess with its two counts, not {clue!r}") from None
        feedback = Feedback(natural("exact", exact), natural("misplaced", misplaced))
        checked = Clue(self.code(guess), feedback)
        native(self).check_clue(checked)
        return checked

    def random_code(self, seed: int | None = None) -> Code:
        """A code drawn uniformly. A seed gives the same one everywhere."""
        return tuple(native(self).random_code(seed_or_random(seed)))

    def score(self, secret: CodeLike, guess: CodeLike) -> Feedback:
        """The answer that `guess` gets."""
        return Feedback(*native(self).score(bytes(self.code(secret)), bytes(self.code(guess))))

    def marks(self, secret: CodeLike, guess: CodeLike) -> list[Mark]:
        """What each peg of `guess` earns."""
        return native(self).marks(bytes(self.code(secret)), bytes(self.code(guess)))

    def codes(self, clues: Iterable[ClueLike] = ()) -> NDArray[np.int8]:
        """The codes that fit `clues`, in order, as an array of shape (N, pegs).

        >>> Rules(2, 3).codes(["ab=1,0"]).tolist()
        [[0, 0], [0, 2], [1, 1], [2, 1]]
        """
        pegs = native(self).fitting(checked_clues(self, clues))
        return np.frombuffer(pegs, np.int8).reshape(-1, self.pegs).copy()

    def scores(self, secrets: ArrayLike, guesses: ArrayLike) -> NDArray[np.int32]:
        """`score` for arrays of codes, which broadcast. The last axis holds the two counts.

        >>> rules = Rules(4, 6)
        >>> rules.scores(rules.codes()[:, None], rules.codes()).shape
        (1296, 1296, 2)
        """
        left, right = np.broadcast_arrays(
            self._array("secrets", secrets), self._array("guesses", guesses)
        )
        counts = np.frombuffer(native(self).scores(left.tobytes(), right.tobytes()), np.int8)
        return counts.astype(np.int32).reshape(*left.shape[:-1], 2)

    def _array(self, name: str, codes: ArrayLike) -> NDArray[np.int8]:
        array = np.asarray(codes)
        if array.dtype.kind == "U":
            array = np.reshape([*map(self.code, array.flat)], (*array.shape, self.pegs))
        if array.shape[-1:] != (self.pegs,) or array.dtype.kind not in "iu":
            raise ValueError(
                f"{name} must be integers with a last axis of {self.pegs}, "
                f"not {array.dtype.name} of shape {array.shape}"
            )
        rows = array.reshape(-1, self.pegs)
        is_wrong = np.any((rows < 0) | (rows >= self.colors), axis=1)
        if not self.repeats:
            is_wrong |= np.any(np.diff(np.sort(rows)) == 0, axis=1)
        for row in np.flatnonzero(is_wrong):
            try:
                self.code(rows[row])
            except ValueError as error:
                raise ValueError(f"{name}, row {row}: {error}") from None
        return array.astype(np.int8)


def native(rules: Rules) -> _native.Codes:
    """What the engines take."""
    return _codes(rules_of(Rules, rules))


@cache
def _codes(rules: Rules) -> _native.Codes:
    return _native.Codes(rules.pegs, rules.colors, rules.repeats, rules.scoring)


def checked_clues(rules: Rules, clues: Iterable[ClueLike]) -> tuple[Clue, ...]:
    if isinstance(clues, str):
        raise TypeError(f"a list of clues is expected, such as [{clues!r}]")
    checked = []
    for index, clue in enumerate(clues):
        try:
            checked.append(rules.clue(clue))
        except ValueError as error:
            raise ValueError(f"clues[{index}]: {error}") from None
    return tuple(checked)


DEFAULT = Rules()
