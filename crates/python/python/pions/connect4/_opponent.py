"""The computer as a player."""

from typing import Literal, get_args

from .._arguments import duration, seed_or_random
from ._position import Position, native
from ._rules import Rules
from ._solver import Solver, time_limit

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Opponent:
    """One of the five levels, on any board.

    Args:
        level: One of `LEVELS`. The expert is perfect whenever it has the time for a proof.
        seed: Decides between moves that look equally good. Below the expert, a seed and the discs
            always give the same move. The default is a random one.
        seconds: The expert's time for a move. The default is no limit on 7x6, and one second on
            other boards.

    >>> Opponent("easy").move(Position.from_moves([0, 1, 0, 1, 0]))
    0
    """

    def __init__(
        self, level: Level = "medium", *, seed: int | None = None, seconds: float | None = None
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
        self.level, self.seed, self.seconds = level, seed_or_random(seed), duration(seconds)
        self._solvers: dict[Rules, Solver] = {}

    def move(self, position: Position) -> int:
        """The column that it plays."""
        board, rules = native(position), position.rules
        if rules not in self._solvers:
            is_expert = self.level == "expert"
            self._solvers[rules] = Solver(
                rules, memory_mib=1024 if is_expert else 1, book=is_expert
            )
        engine = self._solvers[rules]._engine
        return engine.choose(board, self.level, self.seed, time_limit(rules, self.seconds))

    def __repr__(self) -> str:
        return f"Opponent({self.level!r}, seed={self.seed})"
