"""OpenSpiel's Monte Carlo tree search: rated against a level, then given an exact value."""

import pyspiel

from pions import connect4

game = pyspiel.load_game("connect_four")
rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=0)
bot = pyspiel.MCTSBot(
    game, rollouts, 2.0, max_simulations=200, max_memory_mb=100, solve=True, seed=0, verbose=False
)


def search(position: connect4.Position) -> int:
    state = game.new_initial_state()
    for column in position.moves:
        state.apply_action(column)
    return int(bot.step(state))


print(connect4.evaluate(search, games=10, opponent="easy"))

start = game.new_initial_state().observation_tensor()
print("The empty board scores", connect4.Solver().solve(start, layout="openspiel"))
