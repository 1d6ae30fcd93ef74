"""Exact scores, for one position or for millions."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import duration, natural, rules_of, threads_or_all
from . import _layouts
from ._coach import Analysis, MoveReview, Plan, Value
from ._layouts import Layout
from ._position import Position, native
from ._rules import CLASSIC, Rules


def time_limit(rules: Rules, seconds: float | None) -> float | None:
    """Off the ordinary board a proof may never end, so there is always a limit."""
    return 1.0 if seconds is None and rules != CLASSIC else duration(seconds)


class Solver:
    """Solves the positions of one board, and remembers what it proves.

    A score is for the player to move, under perfect play. A draw is 0. A win counts 1, plus 1 for
    each two cells still empty after it, and a loss is the opposite of the other player's win.

    Args:
        rules: The board.
        threads: The most threads at work. The default is one for each core.
        memory_mib: The most that its table may grow to.
        book: True for the built-in book, which serves 7x6; False for none; or the path of one.
    """

    def __init__(
        self,
        rules: Rules = CLASSIC,
        *,
        threads: int | None = None,
        memory_mib: int = 1024,
        book: bool | str | os.PathLike[str] = True,
    ) -> None:
        data = None if isinstance(book, bool) else Path(book).read_bytes()
        self.__setstate__((rules, threads, natural("memory_mib", memory_mib, 1), data, bool(book)))

    def __getstate__(self) -> tuple[Any, ...]:
        """A copy has the same options and book, and an empty table."""
        return self._options

    def __setstate__(self, options: tuple[Any, ...]) -> None:
        rules, threads, memory_mib, book, built_in = self._options = options
        self._rules: Rules = rules_of(Rules, rules)
        self._engine = _native.Engine(rules, threads_or_all(threads), memory_mib, book, built_in)

    def __repr__(self) -> str:
        return f"Solver({self._rules})"

    @property
    def rules(self) -> Rules:
        """The board that it solves."""
        return self._rules

    @property
    def nodes(self) -> int:
        """The positions searched so far."""
        return self._engine.nodes()

    @overload
    def solve(self, boards: Position, *, weak: bool = False) -> int: ...
    @overload
    def solve(self, boards: Sequence[Position], *, weak: bool = False) -> NDArray[np.int32]: ...
    @overload
    def solve(self, boards: Any, layout: Layout, *, weak: bool = False) -> Any: ...

    def solve(self, boards: Any, layout: Layout | None = None, *, weak: bool = False) -> Any:
        """The score of one board, or an array with the score of each board of a batch.

        Boards are positions, or else arrays or observations in `layout`. With `weak`, which is
        quicker, a score is only 1, 0 or -1. There is no time limit: `analyze` has one.

        >>> Solver().solve([Position(), Position.from_moves([0])]).tolist()
        [1, 2]

        Raises:
            ValueError: A board is impossible or its game is over. The message gives its row.
        """
        cells, is_batch = self._cells(boards, layout)
        scores = np.frombuffer(self._engine.scores(cells, is_batch, bool(weak)), np.int32)
        return scores.copy() if is_batch else int(scores[0])

    def columns(
        self, boards: Any, layout: Layout | None = None
    ) -> np.ma.MaskedArray[Any, np.dtype[np.int32]]:
        """The score that each column gives the player to move, with full columns masked.

        Its shape is (width,) for one board and (N, width) for a batch. Boards are as in `solve`.

        >>> Solver().columns(Position()).tolist()
        [-2, -1, 0, 1, 0, -1, -2]
        """
        cells, is_batch = self._cells(boards, layout)
        scores = np.frombuffer(self._engine.columns(cells, is_batch), np.int32).copy()
        scores = scores.reshape(-1, self._rules.width) if is_batch else scores
        full = _native.Engine.FULL
        return np.ma.MaskedArray(scores, mask=scores == full, fill_value=full)

    def analyze(self, position: Position, *, seconds: float | None = None) -> Analysis:
        """Values every column, with estimates for those that `seconds` are too few to prove.

        The default is no limit on 7x6, and one second on other boards.
        """
        fields = self._engine.analyze(self._own(position), time_limit(self._rules, seconds))
        columns = {column: Value(**value) for column, value in fields.pop("columns")}
        return Analysis(columns, **fields)

    def plan(self, position: Position, *, seconds: float | None = None) -> Plan | None:
        """A plan for the player to move, with `seconds` as in `analyze`.

        There is none if the game is lost, or if no short one is found in time.
        """
        fields = self._engine.plan(self._own(position), time_limit(self._rules, seconds))
        return Plan._of(self._rules, fields)

    def review(self, game: Position, *, seconds: float | None = None) -> list[MoveReview]:
        """Judges each of the moves of `game`, with `seconds` for each as in `analyze`."""
        self._own(game)
        moves, start = game.moves, game.start
        # From the end, because each proof helps with the one before.
        return [
            self.review_move(start.after(*moves[:index]), moves[index], seconds=seconds)
            for index in reversed(range(len(moves)))
        ][::-1]

    def review_move(
        self, position: Position, column: int, *, seconds: float | None = None
    ) -> MoveReview:
        """Judges `column`, played in `position`, with `seconds` as in `analyze`.

        >>> review = Solver().review_move(Position.from_moves([3, 3, 4]), 3)
        >>> review.verdict, review.reason, str(review.value)
        ('mistake', 'allowed_double_threat', 'loses in 2')
        """
        seconds = time_limit(self._rules, seconds)
        return MoveReview._of(position, self._engine.review(self._own(position), column, seconds))

    def _own(self, position: Position) -> _native.Board:
        board = native(position)
        if position.rules != self._rules:
            raise ValueError(f"the position has {position.rules} and the solver {self._rules}")
        return board

    def _cells(self, boards: Any, layout: Layout | None) -> tuple[bytes, bool]:
        """The grids end to end, and whether they are a batch."""
        if isinstance(boards, Position) and layout is None:
            return self._own(boards).cells(), False
        if layout is not None:
            grids, is_batch = _layouts.read(boards, layout, self._rules)
            return grids.tobytes(), is_batch
        cells = []
        for row, position in enumerate(boards):
            if not isinstance(position, Position):
                raise ValueError(
                    f"row {row} is no Position: arrays need their layout, such as layout='grid', "
                    "and moves need Position.from_moves or Position.parse"
                )
            try:
                cells.append(self._own(position).cells())
            except ValueError as error:
                raise ValueError(f"row {row}: {error}") from None
        return b"".join(cells), True
