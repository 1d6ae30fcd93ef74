"""OpenSpiel's C++ Monte Carlo tree search, as a player for `pions connect4 match`.

Reads one position a line and answers with a column. Needs `pip install open_spiel`.
"""

import argparse
import sys

import pyspiel

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--size", type=int, required=True, help="side of the square board")
parser.add_argument("--time", type=float, required=True, help="seconds a move")
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()

game = pyspiel.load_game("connect_four", {"columns": args.size, "rows": args.size})
rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=args.seed)
bot = pyspiel.MCTSBot(
    game,
    rollouts,
    uct_c=2.0,
    max_simulations=2**31 - 1,
    max_memory_mb=1000,
    solve=True,
    seed=args.seed,
    verbose=False,
    max_wall_clock_time=args.time,
)

for line in sys.stdin:
    state = game.new_initial_state()
    for label in line.strip().lstrip("-"):
        state.apply_action(ord(label) - ord("1" if label.isdigit() else "a"))
    print(bot.step(state) + 1, flush=True)
