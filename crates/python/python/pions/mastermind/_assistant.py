"""What follows from some clues: the codes that are left, or the slip that leaves none."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .. import _native
from ._rules import ClueLike, Code, Feedback, Rules, Scoring, checked_clues, native

Count = int | float | None
"""An `int` is exact, as always up to 2**20 codes. A `float` is an estimate, and None unknown."""


@dataclass(frozen=True)
class Fact:
    """Something proven of the secret: a colour is absent, is at `place`, or has a `count`."""

    kind: Literal["absent", "at", "exactly", "at_least"]
    color: int
    place: int | None = None
    count: int | None = None


@dataclass(frozen=True)
class Possibilities:
    """The codes that fit."""

    remaining: Count
    codes: list[Code]
    """All of them if they are 20 at most, and otherwise none: `Rules.codes` lists more."""
    example: Code | None
    facts: list[Fact]


@dataclass(frozen=True)
class Correction:
    """Another answer for one clue, with which some code fits them all."""

    clue: int
    feedback: Feedback
    remaining: Count
    example: Code


@dataclass(frozen=True)
class Conflict:
    """No code fits."""

    clues: list[int]
    """The indices of a few clues that cannot all be true."""
    corrections: list[Correction]
    """The nearest first."""
    other_scoring: Scoring | None
    """The other scoring rule, if some code fits under it."""
    one_more_color: bool
    """Whether some code fits when the game has one more colour."""


def deduce(rules: Rules, clues: Iterable[ClueLike]) -> Possibilities | Conflict:
    """Works out what `clues` leave possible or, if that is nothing, where the slip may be.

    >>> deduce(Rules(4, 6), ["aabb=0,0", "ccdd=1,0", "abef=2,1"]).clues
    [0, 2]
    """
    fields = _native.deduce(native(rules), checked_clues(rules, clues))
    if "corrections" in fields:
        fields["corrections"] = [
            Correction(clue, Feedback(*counts), remaining, tuple(example))
            for clue, counts, remaining, example in fields["corrections"]
        ]
        return Conflict(**fields)
    return Possibilities(
        remaining=fields["remaining"],
        codes=[tuple(code) for code in fields["codes"]],
        example=fields["example"] and tuple(fields["example"]),
        facts=[Fact(*fact) for fact in fields["facts"]],
    )


@dataclass(frozen=True)
class Step:
    """A deduction: from `least` to `most` of the secret's pegs at `places` have one of `colors`."""

    technique: str
    """The kind of reasoning, such as "absent", "only-place" or "suppose"."""
    clues: list[int]
    """The indices of the clues that it reads."""
    uses: list[int]
    """The indices of the earlier steps that it builds on."""
    places: list[int]
    colors: list[int]
    least: int
    most: int


def reason(rules: Rules, clues: Iterable[ClueLike]) -> list[Step]:
    """What a person can work out from `clues`, in short steps. They may stop short of `deduce`.

    >>> first = reason(Rules(), ["aabb=0,0"])[0]
    >>> first.technique, first.colors, first.most
    ('absent', [0, 1], 0)
    """
    return [Step(**step) for step in _native.reason(native(rules), checked_clues(rules, clues))]
