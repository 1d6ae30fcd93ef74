"""The layouts, against the frameworks themselves."""

import random
import runpy
from pathlib import Path

import kaggle_environments
import numpy as np
import pyspiel
import pytest
from pettingzoo.classic import connect_four_v3

from pions import connect4
from pions.connect4 import Position, Rules

EXAMPLES = Path(__file__).parents[1] / "examples"


def random_game(seed, rules):
    """Each position with its move, and then the last position."""
    dice, position, turns = random.Random(seed), Position(rules), []
    while not position.is_over:
        turns.append((position, dice.choice(position.playable)))
        position = position.after(turns[-1][1])
    return turns, position


def rewards(end):
    return {1: [1, -1], 2: [-1, 1], None: [0, 0]}[end.winner]


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4, 3), Rules(4, 4, 4)])
def test_openspiel(rules):
    sizes = {"columns": rules.width, "rows": rules.height, "x_in_row": rules.connect}
    game = pyspiel.load_game("connect_four", sizes)
    for seed in range(20):
        state, (turns, end) = game.new_initial_state(), random_game(seed, rules)
        for position, column in turns:
            flat = state.observation_tensor()
            tensor = np.reshape(flat, game.observation_tensor_shape())
            assert np.array_equal(position.to_array("openspiel"), tensor)
            assert Position.from_array(flat, "openspiel", rules) == position
            assert Position.from_array(tensor, "openspiel", rules) == position
            assert position.playable == state.legal_actions()
            state.apply_action(column)
        assert state.is_terminal() and state.returns() == rewards(end)


def test_pettingzoo():
    environment = connect_four_v3.env()
    for seed in range(20):
        environment.reset()
        turns, end = random_game(seed, Rules())
        for position, column in turns:
            seen = environment.last()[0]
            assert np.array_equal(position.to_array("pettingzoo"), seen["observation"])
            assert Position.from_array(seen, "pettingzoo") == position
            waiting = environment.observe(f"player_{2 - position.to_move}")
            with pytest.raises(ValueError, match="not to move"):
                Position.from_array(waiting, "pettingzoo")
            environment.step(column)
        assert [*environment.rewards.values()] == rewards(end)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4, 3)])
def test_kaggle(rules, seed):
    sizes = {"columns": rules.width, "rows": rules.height, "inarow": rules.connect}
    (turns, end), seen = random_game(seed, rules), []

    def agent(observation):
        seen.append(Position.from_array(observation, "kaggle", rules))
        assert seen[-1].to_array("kaggle").tolist() == observation.board
        return turns[observation.step][1]

    final = kaggle_environments.make("connectx", sizes, debug=True).run([agent, agent])[-1]
    assert seen == [position for position, _ in turns]
    assert [player.reward for player in final] == rewards(end)


def test_kaggles_own_agents_can_be_rated():
    agents = kaggle_environments.make("connectx").agents
    random.seed(0)
    found = connect4.evaluate(agents["negamax"], 4, "kaggle", opponent=agents["random"])
    assert not found.forfeits and found.won > found.lost


@pytest.mark.parametrize(
    ("name", "expected"),
    [("kaggle", "Rewards: [1, -1]"), ("pettingzoo", "columns: [3 "), ("openspiel", "scores 1\n")],
)
def test_example(name, expected, capsys):
    runpy.run_path(str(EXAMPLES / f"with_{name}.py"))
    printed = capsys.readouterr().out
    assert expected in printed and "Forfeits" not in printed
