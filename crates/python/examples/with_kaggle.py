"""A Kaggle ConnectX agent: rated against a level, then played in Kaggle's own environment."""

from typing import Any

from kaggle_environments import make

from pions import connect4


def central(observation: Any, configuration: Any) -> int:
    """Plays as near the centre as it can."""
    free = [column for column in range(configuration.columns) if observation.board[column] == 0]
    return min(free, key=lambda column: abs(column - configuration.columns // 2))


print(connect4.evaluate(central, games=20, layout="kaggle", opponent="easy"))

solver = connect4.Solver()


def perfect(observation: Any) -> int:
    return int(solver.columns(observation, layout="kaggle").argmax())


final = make("connectx").run([perfect, central])[-1]
print("Rewards:", [player.reward for player in final])
