"""What the solver says of a position or of a move."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from . import _drawing
from ._position import Position
from ._rules import Rules


@dataclass(frozen=True)
class Value:
    """What a move is worth to the player who makes it."""

    score: int | None
    """The exact score, or None if time ran out before the proof."""
    moves_to_end: int | None
    """The discs that the winner has still to play, if a win or a loss is proven."""
    advantage: int
    """100, 0 or -100 for a proven win, draw or loss, and otherwise an estimate from -99 to 99."""

    def __str__(self) -> str:
        if self.score is None:
            return f"looks like {self.advantage:+}"
        if self.score == 0:
            return "draws"
        return f"{'wins' if self.score > 0 else 'loses'} in {self.moves_to_end}"


@dataclass(frozen=True)
class Analysis:
    """The value of every column. It is empty when the game is over."""

    columns: dict[int, Value]
    """The playable columns."""
    best: list[int]
    """Those that share the best value."""
    best_line: list[int]
    """Best play by both sides. A time limit may cut it short."""

    @property
    def proven(self) -> bool:
        """Whether every value is exact. If not, `best` and `best_line` are estimates too."""
        return all(value.score is not None for value in self.columns.values())


@dataclass(frozen=True)
class Plan:
    """A way to win or to hold a draw that needs no search: play `line`, then follow the marks."""

    start: Position
    """With the plan's player to move."""
    outcome: int
    """1 for a win, or 0 for at least a draw."""
    line: list[int]
    """One line of best play. From its last move, the plan beats every defence."""
    theme: str
    """Its idea, such as "waiting_threat"."""
    cells: list[tuple[int, int]]
    """The cells that the idea is about."""
    claims: list[tuple[int, int]]
    """Cells that the player gets, by leaving the cell under each to the opponent."""
    pairs: list[tuple[tuple[int, int], tuple[int, int]]]
    """When the opponent takes one cell of a pair, the player takes the other."""

    @classmethod
    def _of(cls, rules: Rules, fields: dict[str, Any] | None) -> Self | None:
        return None if fields is None else cls(Position._of(fields.pop("start"), rules), **fields)

    def _repr_svg_(self) -> str:
        return _drawing.svg(self.start.after(*self.line).to_array(), self.claims + self.cells)


@dataclass(frozen=True)
class MoveReview:
    """One move against the best one."""

    position: Position
    """Before the move."""
    column: int
    verdict: Literal["best", "good", "mistake", "unproven"]
    """A good move keeps the result, by a longer win or a shorter defence. A mistake changes it."""
    value: Value
    best_value: Value
    better: int | None
    """A best move, when this one is not."""
    reason: str | None
    """Why it is a mistake, such as "left_line_open", when a short reason is true."""
    cells: list[tuple[int, int]]
    """The cells that the reason is about."""
    line: list[int]
    """For a mistake, the move and then best play."""
    better_line: list[int]
    """For a mistake, the better move and then best play."""
    keeping: list[int]
    """For a mistake, every move that kept the result, unless time ran out."""
    oversight: str | None
    """For a good move, the win at once that it missed or allowed, named as a `reason` is."""
    plan: Plan | None
    """For a mistake that no short tactic explains, the plan that the opponent now has."""
    better_plan: Plan | None
    """For such a mistake that gave up a win, the plan that the better move starts."""

    @classmethod
    def _of(cls, position: Position, fields: dict[str, Any]) -> Self:
        for name in ("value", "best_value"):
            fields[name] = Value(**fields[name])
        for name in ("plan", "better_plan"):
            fields[name] = Plan._of(position.rules, fields[name])
        return cls(position, **fields)

    def _repr_svg_(self) -> str:
        return _drawing.svg(self.position.after(self.column).to_array(), self.cells)
