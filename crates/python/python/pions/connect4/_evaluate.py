"""A match between an agent and a level, under the referee of `pions connect4 match`."""

import inspect
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

import numpy as np

from .. import _native
from .._arguments import natural, rules_of
from . import _layouts
from ._coach import Value
from ._layouts import Layout
from ._opponent import Level, Opponent
from ._position import Position
from ._rules import CLASSIC, Rules
from ._solver import Solver

Player = Level | Opponent | Callable[..., SupportsIndex]


@dataclass(frozen=True)
class Mistake:
    """A move that gave up a win or a draw."""

    position: Position
    """Before the move."""
    column: int
    value: Value
    better: int
    best_value: Value

    def __str__(self) -> str:
        played, better = f"{self.column} {self.value}", f"{self.better} {self.best_value}"
        return f"after {self.position.moves}, column {played} and column {better}"


@dataclass(frozen=True)
class Forfeit:
    """A game lost by raising an exception, or by answering with no playable column."""

    by_agent: bool
    """Whether the agent forfeited, rather than its opponent."""
    position: Position
    error: Exception

    def __str__(self) -> str:
        who = "the agent" if self.by_agent else "the opponent"
        return f"{who}, after {self.position.moves}: {self.error!r}"


@dataclass(frozen=True)
class Evaluation:
    """How an agent did. Print it for a summary."""

    won: int
    drawn: int
    lost: int
    elo: float
    """How far the agent stands above its opponent."""
    interval: tuple[float, float]
    """The 95% interval of `elo`. One end is infinite if either player took every point."""
    accuracy: float | None
    """The share of the `choices` that kept the win or the draw, if there was any."""
    choices: int
    """The agent's moves where some columns kept a win or a draw and others did not."""
    unjudged: int
    """The agent's moves that were too hard to prove: none on 7x6."""
    mistakes: list[Mistake] = field(repr=False)
    """The worst first."""
    forfeits: list[Forfeit] = field(repr=False)

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"{self.won} won, {self.drawn} drawn, {self.lost} lost",
            f"Elo {self.elo:+.0f} (95% interval: {low:+.0f} to {high:+.0f})",
        ]
        if self.accuracy is not None:
            lines.append(f"Accuracy {self.accuracy:.1%} over {self.choices} choices")
        lines += [f"Mistake: {mistake}" for mistake in self.mistakes[:3]]
        if self.forfeits:
            lines.append(f"Forfeits: {len(self.forfeits)}, first by {self.forfeits[0]}")
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def evaluate(
    agent: Player,
    games: int = 200,
    layout: Layout | None = None,
    *,
    opponent: Player = "medium",
    rules: Rules = CLASSIC,
    seed: int = 0,
    seconds: float | None = None,
) -> Evaluation:
    """Plays a match, and judges the agent's moves against perfect play.

    Each opening is a few random discs, and is played from both sides. A player that raises an
    exception or gives no playable column forfeits that game, and the match goes on.

    Args:
        agent: A level, an `Opponent`, or a function that returns a column.
        games: An even number is the fairest.
        layout: What a function is given. With None, a `Position`. With "kaggle", the observation
            and, if it takes two arguments, the configuration. With "pettingzoo", the dictionary of
            "observation" and "action_mask". With "openspiel" or "grid", the array.
        opponent: As `agent`.
        rules: The board.
        seed: Chooses the openings and the moves of a level given by its name.
        seconds: The time for a move of the level "expert", as in `Opponent`.
    """
    rules_of(Rules, rules)
    players = [_seated(player, layout, rules, seconds) for player in (opponent, agent)]
    referee, judge = _native.Referee(rules, natural("seed", seed)), Solver(rules)
    forfeits = []
    for _ in range(natural("games", games, 1)):
        while turn := referee.turn():
            board, is_agent, game_seed = turn
            position = Position._of(board, rules)
            try:
                referee.play(operator.index(players[is_agent](position, game_seed)))
            except Exception as error:
                forfeits.append(Forfeit(is_agent, position, error))
                break
        referee.end_game(judge._engine)

    report = referee.report()
    mistakes = [
        Mistake(Position._of(board, rules), column, Value(**value), better, Value(**best))
        for board, column, value, better, best in report.pop("mistakes")
    ]
    return Evaluation(**report, mistakes=mistakes, forfeits=forfeits)


class _Struct(dict[str, Any]):
    """Kaggle's agents read their arguments both by key and by attribute."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def _seated(
    player: Player, layout: Layout | None, rules: Rules, seconds: float | None
) -> Callable[[Position, int], SupportsIndex]:
    """Any kind of player, as a function of the position and of the game's seed."""
    if isinstance(player, str):
        level = Opponent(player, seconds=seconds)

        def seeded(position: Position, seed: int) -> int:
            level.seed = seed
            return level.move(position)

        return seeded
    if isinstance(player, Opponent):
        return lambda position, _: player.move(position)
    if not callable(player):
        raise TypeError(f"a player is a level, an Opponent or a function, not {player!r}")
    if layout is None:
        return lambda position, _: player(position)
    _layouts.shapes(layout, rules)
    count = 2 if layout == "kaggle" and _takes_two(player) else 1
    return lambda position, _: player(*_arguments(position, layout)[:count])


def _takes_two(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind(None, None)
    except (TypeError, ValueError):
        return False
    return True


def _arguments(position: Position, layout: Layout) -> list[Any]:
    """What the framework would give its agent."""
    board, rules = position.to_array(layout), position.rules
    if layout == "kaggle":
        seen = _Struct(board=board.tolist(), mark=position.to_move, step=position.discs)
        seen.update(remainingOverageTime=60)
        setup = _Struct(columns=rules.width, rows=rules.height, inarow=rules.connect)
        setup.update(actTimeout=2, timeout=2, agentTimeout=60, runTimeout=1200, episodeSteps=1000)
        return [seen, setup]
    if layout == "pettingzoo":
        mask = np.isin(np.arange(rules.width), position.playable).astype(np.int8)
        return [{"observation": board, "action_mask": mask}]
    return [board]
