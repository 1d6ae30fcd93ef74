import pickle
from collections import Counter

import numpy as np
import pytest

from pions.mastermind import Breaker, Conflict, Fact, Rules, deduce, evaluate, reason, review

CLASSIC = Rules(4, 6)


def test_scores_are_those_of_the_plain_rule():
    rules = Rules(3, 4)
    codes = rules.codes()
    table = rules.scores(codes[:, None], codes)
    for secret, row in zip(codes, table, strict=True):
        for guess, counts in zip(codes, row, strict=True):
            exact, shared = sum(secret == guess), (Counter(secret) & Counter(guess)).total()
            assert tuple(counts) == rules.score(secret, guess) == (exact, shared - exact)
    assert rules.scores(["abc", "aad"], "bac").tolist() == [[1, 2], [1, 0]]
    assert Rules(2, 2, scoring="per-peg").marks("ab", "aa") == ["exact", "misplaced"]
    assert len(Rules(4, 6, repeats=False).codes()) == Rules(4, 6, repeats=False).count == 360


def test_a_clue_has_several_forms():
    forms = ["aabc=1,2", "1123 1B2W", ("aabc", 1, 2), (np.array([0, 0, 1, 2]), np.array([1, 2]))]
    assert {CLASSIC.clue(form) for form in forms} == {((0, 0, 1, 2), (1, 2))}
    assert str(CLASSIC.clue(forms[1])) == forms[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: CLASSIC.score("abcd", [1, 2, 3, 6]), "no colour 6: they run from 0 to 5"),
        (lambda: CLASSIC.score([0, 1, 2], "abcd"), "3 pegs"),
        (lambda: CLASSIC.scores([[0] * 4, [256] * 4], "abcd"), "secrets, row 1: .* colour 256"),
        (lambda: Rules(2, repeats=False).scores([0, 1], [[0, 1], [1, 1]]), "row 1: .*repeated"),
        (lambda: CLASSIC.codes(["aabb=0,0", ("abcd", 3, 2)]), r"clues\[1\]: .*more than"),
        (lambda: CLASSIC.codes([("aabb", 1)]), r"clues\[0\]: a clue is a guess with its two"),
        (lambda: CLASSIC.codes([[0, 0, 1, 1]]), r"clues\[0\]: a clue is a guess with its two"),
        (lambda: Breaker(threads=0), "threads cannot be 0"),
        (lambda: evaluate(min, seconds=-1), "seconds cannot be -1"),
        (lambda: Rules(20, 20).codes(), "too many"),
        (lambda: Rules(scoring="wordle"), "'standard' or 'per-peg'"),
        (lambda: Rules(0), "out of range"),
        (lambda: Breaker().guess(["aaaa=0,0", "aaaa=1,0"]), "no code fits"),
        (lambda: evaluate(lambda _: "aaaa"), "is not found in 50 guesses"),
        (lambda: evaluate(lambda _: None), r"the guess None, after \[\], is no code"),
        (lambda: evaluate(min, Rules(8, 8)), "too many"),
    ],
)
def test_refusals_name_their_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_other_things_are_not_taken_for_rules():
    for call in (Breaker, lambda rules: deduce(rules, CLASSIC), lambda rules: evaluate(min, rules)):
        with pytest.raises(TypeError, match=r"a pions\.mastermind\.Rules is expected"):
            call(["aabb=1,0"])


@pytest.mark.parametrize("rules", [CLASSIC, Rules(5, 8), Rules(10, 10)])
def test_the_breaker_finds_a_secret_without_a_time_limit(rules):
    secret, breaker, clues = rules.random_code(1), Breaker(rules), []
    while (guess := breaker.guess(clues)) != secret:
        clues.append((guess, rules.score(secret, guess)))
        assert len(clues) < 30


def test_the_assistant_lists_facts_or_finds_the_slip():
    found = deduce(CLASSIC, ["aabb=0,0", "cccc=3,0"])
    assert found.codes == [*map(tuple, CLASSIC.codes(["aabb=0,0", "cccc=3,0"]))]
    assert found.remaining == 12 and Fact("exactly", 2, count=3) in found.facts

    clues = [CLASSIC.clue(clue) for clue in ["aabb=0,0", "ccdd=1,0", "abef=2,1"]]
    conflict = deduce(CLASSIC, clues)
    assert isinstance(conflict, Conflict)
    mend = conflict.corrections[0]
    clues[mend.clue] = (clues[mend.clue].guess, mend.feedback)
    assert len(CLASSIC.codes(clues)) == mend.remaining


def test_each_step_is_true_of_every_code_that_fits():
    clues = ["aabb=1,0", "ccdd=0,1", "aefc=2,0"]
    steps, codes = reason(CLASSIC, clues), CLASSIC.codes(clues)
    assert len(steps) > 1 and len(codes) > 0
    for index, step in enumerate(steps):
        counts = np.isin(codes[:, step.places], step.colors).sum(axis=1)
        assert step.least <= counts.min() <= counts.max() <= step.most
        assert all(used < index for used in step.uses)


def test_a_review_prices_each_guess():
    first, second = review(CLASSIC, ["aabc=1,2", "aaaa=1,0"])
    assert (first.before, first.cost.loss, first.cost.proven) == (1296, 0, True)
    assert second.before == first.after and second.cost.loss > 0


def knuth(clues):
    codes, left = CLASSIC.codes(), CLASSIC.codes(clues)
    answers = CLASSIC.scores(left, codes[:, None]) @ [5, 1]
    largest = np.max([np.sum(answers == answer, axis=1) for answer in np.unique(answers)], axis=0)
    is_possible = np.any(answers == 20, axis=1)
    return codes[np.argmin(2 * largest - is_possible)]


def test_knuths_rule_has_its_published_total_and_its_costs_add_up():
    found = evaluate(knuth, CLASSIC, seconds=600)
    assert (found.total, found.worst) == (5801, 5)
    assert (found.optimal_total, found.optimal_worst, found.proven) == (5625, 5, True)
    assert sum(guess.cost for guess in found.costliest) == 5801 - 5625
    assert "at the start, aabb costs 77 more than aabc" in str(found)


def test_the_breaker_is_optimal_and_an_unproven_optimum_says_so():
    assert evaluate(Breaker().guess).costliest == []
    assert "best found" in str(evaluate(Breaker().guess, seconds=0))


def test_everything_pickles():
    rules = Rules(3, 4, scoring="per-peg")
    found = evaluate(lambda clues: rules.codes(clues)[0], rules)
    clues = ["aab=1,1"]
    for value in (rules, Breaker(rules), found, deduce(rules, clues), review(rules, clues)):
        assert pickle.loads(pickle.dumps(value)) == value
