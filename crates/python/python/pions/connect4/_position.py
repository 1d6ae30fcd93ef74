"""The discs on a board, and the moves that put them there."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import natural, rules_of
from . import _drawing, _layouts
from ._layouts import Layout
from ._rules import CLASSIC, Rules


class Position:
    """A legal position, which never changes. `Position()` is the empty board.

    Two positions are equal when their rules and discs are, whatever the order of the moves.

    >>> print(Position.from_moves([1, 1, 2], Rules(4, 3, 3)))
    . . . .
    . O . .
    . X X .
    0 1 2 3
    """

    __slots__ = ("_board", "_rules")

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self._board, self._rules = _native.Board(rules_of(Rules, rules), b""), rules

    @classmethod
    def _of(cls, board: _native.Board, rules: Rules) -> Self:
        position = cls.__new__(cls)
        position._board, position._rules = board, rules
        return position

    @classmethod
    def from_moves(cls, moves: Iterable[SupportsIndex], rules: Rules = CLASSIC) -> Self:
        """The position after these columns, counted from 0."""
        if isinstance(moves, str):
            raise TypeError("moves are numbers from 0: Position.parse reads text, from 1")
        return cls(rules).after(*moves)

    @classmethod
    def from_array(cls, board: Any, layout: Layout = "grid", rules: Rules = CLASSIC) -> Self:
        """The position in an array, or in an observation of Kaggle or PettingZoo."""
        grids, is_batch = _layouts.read(board, layout, rules_of(Rules, rules))
        if is_batch:
            raise ValueError(f"one board is expected, not a batch of {len(grids)}")
        return cls._of(_native.Board(rules, grids.tobytes()), rules)

    @classmethod
    def parse(cls, text: str, rules: Rules = CLASSIC) -> Self:
        """Reads moves as the `pions` program and the benchmark sets write them: from 1.

        >>> Position.parse("4453").moves
        [3, 3, 4, 2]
        """
        return cls._of(_native.Board.parse(rules_of(Rules, rules), text), rules)

    @classmethod
    def parse_grid(cls, text: str, connect: int = 4) -> Self:
        """Reads a board of any size drawn as text, top row first."""
        board = _native.Board.parse_grid(text, natural("connect", connect))
        return cls._of(board, Rules(*board.size()))

    def after(self, *columns: SupportsIndex) -> Self:
        """The position after one move, or several."""
        return self._of(self._board.after([*map(operator.index, columns)]), self._rules)

    def mirrored(self) -> Self:
        """The same game, left for right."""
        return self._of(self._board.mirrored(), self._rules)

    def to_array(self, layout: Layout = "grid") -> NDArray[np.int8]:
        """The board as a framework shows it to the player to move."""
        grid = np.frombuffer(self._board.cells(), np.int8).reshape(self._rules.height, -1)
        return _layouts.write(grid, layout, self._rules)

    @property
    def rules(self) -> Rules:
        """The size of the board and the length of a line."""
        return self._rules

    @property
    def moves(self) -> list[int]:
        """The columns played since `start`."""
        return self._board.moves()

    @property
    def start(self) -> Self:
        """The empty board, or the array or grid that this position began as."""
        return self._of(self._board.start(), self._rules)

    @property
    def notation(self) -> str | None:
        """The moves as `parse` and the `pions` program read them, if they are all known."""
        return self._board.notation()

    @property
    def discs(self) -> int:
        """The number of discs on the board."""
        return self._board.discs()

    @property
    def to_move(self) -> int:
        """1 or 2: whose turn it is, or would be if the game were not over."""
        return 1 + self.discs % 2

    @property
    def playable(self) -> list[int]:
        """The columns that have room: none once the game is over."""
        return self._board.playable()

    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
        return not self.playable

    @property
    def winner(self) -> int | None:
        """1 or 2, if that player has a line."""
        return self._board.winner()

    @property
    def winning_cells(self) -> list[tuple[int, int]]:
        """The `(row, column)` of each disc in a winning line."""
        return self._board.winning_cells()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._rules, self._board.cells()) == (other._rules, other._board.cells())

    def __hash__(self) -> int:
        return hash((self._rules, self._board.cells()))

    def __reduce__(self) -> tuple[Callable[..., "Position"], tuple[Any, ...]]:
        return _unpickle, (self._rules, self._board.start().cells(), self.moves)

    def __repr__(self) -> str:
        rules = "" if self._rules == CLASSIC else f", rules={self._rules}"
        if self.notation is None:
            return f"Position.from_array({self.to_array().tolist()}{rules})"
        return f"Position.from_moves({self.moves}{rules})"

    def __str__(self) -> str:
        return _drawing.text(self.to_array())

    def _repr_svg_(self) -> str:
        return _drawing.svg(self.to_array(), self.winning_cells)


def native(position: Position) -> _native.Board:
    """What the engines take."""
    if not isinstance(position, Position):
        raise TypeError(
            f"a Position is expected, not {type(position).__name__}: "
            "Position.from_moves, from_array and parse make one"
        )
    return position._board


def _unpickle(rules: Rules, cells: bytes, moves: list[int]) -> Position:
    return Position._of(_native.Board(rules, cells).after(moves), rules)
