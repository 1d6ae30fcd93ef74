"""Checks on the arguments that both games take."""

import operator
import os
import secrets
from typing import SupportsIndex, TypeVar

T = TypeVar("T")


def natural(name: str, number: SupportsIndex, least: int = 0) -> int:
    """`number` as a plain `int` that the engines can take."""
    number = operator.index(number)
    if not least <= number < 2**64:
        raise ValueError(f"{name} cannot be {number}: it runs from {least} to 2**64 - 1")
    return number


def duration(seconds: float | None) -> float | None:
    if seconds is not None and not seconds >= 0:
        raise ValueError(f"seconds cannot be {seconds}: it is 0 or more")
    return seconds


def rules_of(game: type[T], rules: T) -> T:
    """`rules`, if they are those of that game."""
    if not isinstance(rules, game):
        package = game.__module__.removesuffix("._rules")
        raise TypeError(f"a {package}.Rules is expected, not {rules!r}")
    return rules


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else natural("seed", seed)


def threads_or_all(threads: int | None) -> int:
    if threads is not None:
        return natural("threads", threads, 1)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
