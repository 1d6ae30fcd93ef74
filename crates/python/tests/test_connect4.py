import pickle
import random
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest

from pions.connect4 import LEVELS, Opponent, Position, Rules, Solver, evaluate

LAYOUTS = ["grid", "kaggle", "pettingzoo", "openspiel"]
SMALL = Rules(4, 4, 3)


def unfinished(rules, discs, count):
    dice, found = random.Random(discs), []
    while len(found) < count:
        position = Position(rules)
        while position.discs < discs + len(found) % 2 and not position.is_over:
            position = position.after(dice.choice(position.playable))
        found += [] if position.is_over else [position]
    return found


@cache
def plain_columns(position):
    """Every column's score, by going through the whole tree."""
    scores = [None] * position.rules.width
    for column in position.playable:
        after = position.after(column)
        if after.winner:
            scores[column] = 1 + (after.rules.width * after.rules.height - after.discs) // 2
        else:
            scores[column] = -max((s for s in plain_columns(after) if s is not None), default=0)
    return scores


@pytest.mark.parametrize("layout", LAYOUTS)
def test_scores_are_those_of_a_plain_search(layout):
    positions = unfinished(SMALL, 6, 40)
    boards = np.stack([position.to_array(layout) for position in positions])
    solver, expected = Solver(SMALL), [plain_columns(position) for position in positions]
    columns = solver.columns(boards, layout)
    assert columns.tolist() == expected and columns.mask.any()
    assert np.array_equal(solver.solve(boards, layout), columns.max(axis=1))
    assert np.array_equal(solver.solve(boards, layout, weak=True), np.sign(columns.max(axis=1)))
    for form in (boards.tolist(), boards.astype(np.float32), np.asfortranarray(boards)):
        assert solver.columns(form, layout).tolist() == expected
    assert solver.columns(positions).tolist() == expected
    assert solver.columns(boards[0], layout).tolist() == expected[0]
    assert solver.columns(boards[:0], layout).shape == solver.columns([], layout).shape == (0, 4)


def test_the_book_is_inside():
    solver = Solver()
    assert (solver.solve(Position()), solver.nodes) == (1, 0)
    solver = Solver(book=False)
    assert solver.solve(Position.parse("44455554")) == Solver().solve(Position.parse("44455554"))
    assert solver.nodes > 0


def grid(*bottom_first):
    return [[*map(int, row.ljust(7, "0"))] for row in (*bottom_first, *[""] * 6)[5::-1]]


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (grid("", "001"), "a disc in column 2 has nothing under it"),
        (grid("1")[::-1], "upside down"),
        (grid("2"), "player 1 has 0 discs and player 2 has 1"),
        (grid("3"), "a cell is 0"),
        (np.array(grid("1")) * 257, "a cell is 0"),
        (np.full((6, 7), np.nan), "a cell is 0"),
        (grid("1111", "222"), "the game is over"),
        (grid("1")[1:], "one shape"),
        ([*grid("1")[1:], [0]], "one shape"),
        ([*grid("1")[1:], [None] * 7], "are numbers"),
        (Position(), "takes no layout"),
    ],
)
def test_a_bad_board_is_refused_with_its_row(board, cause):
    with pytest.raises(ValueError, match=f"^row 2: .*{cause}"):
        Solver().solve([grid("1"), grid("12"), board], "grid")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Solver().solve(np.zeros((5, 6, 7, 2)), "grid"), "try layout='pettingzoo'"),
        (lambda: Solver().solve(np.zeros((8, 8)), "grid"), "give its Rules"),
        (lambda: Solver().solve(np.zeros((6, 7))), "need their layout"),
        (lambda: Solver().solve(["4453"]), "Position.parse"),
        (lambda: Solver().solve(np.zeros((6, 7)), "gym"), "layout must be one of"),
        (lambda: Solver().solve(np.zeros((3, 6, 7)), "openspiel"), "exactly one"),
        (lambda: Solver().solve({"board": [0] * 42, "mark": 2}, "kaggle"), "mark is 2"),
        (lambda: Solver().solve([Position(), Position(SMALL)]), "row 1: the position has Rules"),
        (lambda: Solver().analyze(Position(), seconds=-1), "seconds"),
        (lambda: evaluate(min, seconds=-1), "seconds cannot be -1"),
        (lambda: Opponent(seconds=float("nan")), "seconds cannot be nan"),
        (
            lambda: Solver().solve({"board": [[0] * 42] * 2, "mark": [1, 2]}, "kaggle"),
            "^row 1: mark",
        ),
        (lambda: Solver(book=__file__), "not an opening book"),
        (lambda: Solver(threads=0), "threads cannot be 0"),
        (lambda: Position().after(7), "no column 7: they run from 0 to 6"),
        (lambda: Position().after(-1), "no column -1"),
        (lambda: Position.from_moves([0] * 7), r"moves\[6\]: column 0 is full"),
        (lambda: Rules(27), "out of range"),
        (lambda: Rules(-1), "width cannot be -1"),
        (lambda: Opponent("Hard"), "level must be one of"),
        (lambda: Opponent().move(Position.parse("1212121")), "the game is over"),
        (lambda: evaluate("easy", games=0), "games cannot be 0"),
        (lambda: evaluate(min, layout="gym"), "layout must be one of"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("call", [Position, Solver, lambda rules: evaluate("easy", rules=rules)])
def test_other_things_are_not_taken_for_rules(call):
    with pytest.raises(TypeError, match=r"a pions\.connect4\.Rules is expected, not \[3, 3\]"):
        call([3, 3])


def test_observations_come_in_lists_generators_and_dictionaries_of_batches():
    positions, solver = unfinished(SMALL, 3, 4), Solver(SMALL)
    planes = np.stack([position.to_array("pettingzoo") for position in positions])
    masks = np.ones((4, 4))
    seen = [{"observation": board, "action_mask": masks[0]} for board in planes]
    vector = {"observation": planes, "action_mask": masks}
    for form in (seen, iter(seen), np.array(seen), iter(planes), vector):
        assert np.array_equal(solver.solve(form, "pettingzoo"), solver.solve(positions))
    masks[2] = 0
    with pytest.raises(ValueError, match=r"^row 2: the action mask is empty"):
        solver.solve(vector, "pettingzoo")


def test_a_kaggle_agent_gets_the_configuration_if_it_can_take_it():
    def wrapped(*arguments):
        return arguments[0].board.index(0) % arguments[1].columns

    def alone(observation, *, empty=0):
        return observation.board.index(empty)

    assert not evaluate(wrapped, 2, "kaggle", opponent=alone, rules=SMALL).forfeits


def test_a_position_prints_and_pickles():
    won = Position.from_moves(np.array([0, 1, 0, 1, 0, 1, 0]))
    assert (won.winner, won.is_over, won.notation) == (1, True, "1212121")
    assert sorted(won.winning_cells) == [(2, 0), (3, 0), (4, 0), (5, 0)]
    assert won.mirrored().moves[:2] == [6, 5]
    assert Position.from_moves([0, 1, 2]) == Position.from_moves([2, 1, 0]) != Position()
    picture = ElementTree.fromstring(won._repr_svg_())
    assert sum("stroke" in shape.attrib for shape in picture) == 4

    from_array = Position.from_array(grid("12")).after(3)
    assert (from_array.moves, from_array.notation) == ([3], None)
    for position in (won, from_array, Position(Rules(26, 26, 5)).after(25)):
        copy = pickle.loads(pickle.dumps(position))
        assert (copy, copy.moves, hash(copy)) == (position, position.moves, hash(position))
        assert eval(repr(position)) == position
        assert Position.parse_grid(str(position), position.rules.connect) == position


def test_solvers_opponents_and_results_pickle():
    position, opponent = Position(SMALL).after(1, 1), Opponent("easy")
    solver, move = Solver(SMALL), opponent.move(position)
    assert pickle.loads(pickle.dumps(solver)).solve(position) == solver.solve(position)
    assert pickle.loads(pickle.dumps(opponent)).move(position) == move
    for result in (solver.analyze(position), solver.review(position), evaluate("easy", 2)):
        assert pickle.loads(pickle.dumps(result)) == result


def test_every_level_wins_at_once_on_any_board():
    for level in LEVELS:
        opponent = Opponent(level, seed=1, seconds=0.05)
        for rules in (Rules(), Rules(12, 12)):
            assert opponent.move(Position.from_moves([5, 0, 5, 0, 5, 1], rules)) == 5


def test_a_review_points_at_the_line_left_open():
    reviews = Solver(Rules(5, 4)).review(Position.parse("332213", Rules(5, 4)))
    last = reviews[-1]
    assert [review.column for review in reviews] == [2, 2, 1, 1, 0, 2]
    assert (last.verdict, last.reason, last.better) == ("mistake", "left_line_open", 3)
    assert sorted(last.cells) == [(3, 0), (3, 1), (3, 2), (3, 3)]


def test_a_plan_keeps_the_result_and_marks_free_cells():
    solver = Solver()
    plans = [plan for position in unfinished(Rules(), 20, 30) if (plan := solver.plan(position))]
    assert any(plan.claims for plan in plans)
    for plan in plans:
        assert plan.outcome == solver.solve(plan.start, weak=True)
        board = plan.start.after(*plan.line).to_array()
        assert not any(board[cell] for cell in [*plan.claims, *sum(plan.pairs, ())])
        assert pickle.loads(pickle.dumps(plan)) == plan


def test_what_is_not_proven_is_an_estimate():
    analysis = Solver(Rules(12, 12)).analyze(Position(Rules(12, 12)), seconds=0.05)
    assert not analysis.proven and analysis.columns[5].score is None


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_perfect_agent_makes_no_mistake(layout):
    rules = Rules(5, 4)
    solver = Solver(rules)
    found = evaluate(lambda board: solver.columns(board, layout).argmax(), 20, layout, rules=rules)
    assert (found.accuracy, found.mistakes, found.forfeits) == (1, [], [])
    assert found.won + found.drawn + found.lost == 20
    assert found.interval[0] < found.elo < found.interval[1]


def test_a_poor_agent_is_shown_its_mistakes():
    found = evaluate(lambda position: position.playable[0], 10)
    assert found.elo < 0 and found.accuracy < 0.5 and "Mistake: after [" in str(found)
    for mistake in found.mistakes[:5]:
        scores = Solver().columns(mistake.position)
        assert scores[mistake.column] == mistake.value.score
        assert scores[mistake.better] == mistake.best_value.score == scores.max()


@pytest.mark.parametrize(
    ("agent", "error"),
    [(lambda _: 1 // 0, ZeroDivisionError), (lambda _: 7, ValueError), (lambda _: 2.5, TypeError)],
)
def test_a_broken_agent_forfeits_each_game(agent, error):
    found = evaluate(agent, 4)
    assert (found.lost, len(found.forfeits)) == (4, 4)
    assert found.forfeits[0].by_agent and isinstance(found.forfeits[0].error, error)
    assert evaluate("easy", 4, opponent=agent).won == 4
