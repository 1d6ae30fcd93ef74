"""Labels a random PettingZoo game with the exact score of every column, as training data."""

import numpy as np
from pettingzoo.classic import connect_four_v3

from pions import connect4

dice = np.random.default_rng(0)
environment = connect_four_v3.env()
environment.reset()
boards = []
for _ in environment.agent_iter():
    observation, _, is_over, _, _ = environment.last()
    if is_over:
        break
    boards.append(observation["observation"])
    environment.step(dice.choice(np.flatnonzero(observation["action_mask"])))

scores = connect4.Solver().columns(np.stack(boards), layout="pettingzoo")
print(scores)
print("Best columns:", scores.argmax(axis=1))
