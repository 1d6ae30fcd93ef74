use std::collections::BTreeSet;

use pions_mastermind::{
    Argument, Certainty, Clue, Code, Control, Deduction, Fact, Mark, Merit, Reasoning, Rules, Step,
    Tally, Technique, deduce, merits, reason,
};

use crate::boards::{answer, board, clues, code, fitting, random_game, variants};

fn steps(rules: Rules, clues: &[Clue]) -> Reasoning {
    reason(rules, clues, &Control::new()).unwrap()
}

/// A fact as its documentation defines it.
fn holds(fact: Fact, code: &Code) -> bool {
    let has_color = |&place: &usize| fact.colors().any(|color| color == code.pegs()[place]);
    (fact.min()..=fact.max()).contains(&fact.places().filter(has_color).count())
}

/// Tries every code against what each step cites, and nothing else.
pub fn prove(rules: Rules, clues: &[Clue], steps: &[Step]) {
    let codes: Vec<Code> = rules.codes().collect();
    for (index, step) in steps.iter().enumerate() {
        assert!(step.clues.len() <= 3 && step.uses.iter().all(|&used| used < index));
        let cited: Vec<Clue> = step.clues.iter().map(|&clue| clues[clue].clone()).collect();
        let given = |code: &&Code| step.uses.iter().all(|&used| holds(steps[used].fact, code));
        for code in codes
            .iter()
            .filter(given)
            .filter(|code| rules.fits(code, &cited))
        {
            assert!(
                holds(step.fact, code),
                "{rules:?} {clues:?} {step:?} {code}"
            );
        }
        assert!(
            codes
                .iter()
                .all(|code| step.fact.holds(code) == holds(step.fact, code))
        );

        // The share of the other colours, which the sentence quotes, is right too.
        if let Argument::Direct {
            tally: Tally::Found(clue),
            others: Some(others),
            ..
        } = &step.argument
        {
            let guess = &clues[*clue].guess;
            for code in codes.iter().filter(given) {
                let pegs = guess.pegs().iter().zip(rules.marks(code, guess));
                let is_other = |peg: u8| step.fact.colors().all(|color| color != peg);
                let found = pegs.filter(|&(&peg, mark)| is_other(peg) && mark != Mark::Absent);
                assert!((others.least..=others.most).contains(&found.count()));
            }
        }

        // Each link of a supposition follows in the same way, and nothing survives its failure.
        if let Argument::Supposed {
            supposition,
            then,
            fails,
            ..
        } = &step.argument
        {
            assert!(
                codes
                    .iter()
                    .all(|code| holds(*supposition, code) != holds(step.fact, code))
            );
            let mut left: Vec<&Code> = codes.iter().filter(given).collect();
            left.retain(|code| holds(*supposition, code));
            let fits = |code: &Code, read: Vec<usize>| {
                read.iter()
                    .all(|&clue| rules.fits(code, &clues[clue..=clue]))
            };
            for &(tally, fact) in then {
                assert!(
                    left.iter()
                        .all(|code| !fits(code, tally.clues()) || holds(fact, code))
                );
                left.retain(|code| holds(fact, code));
            }
            assert!(
                !left.iter().any(|code| fits(code, fails.clues())),
                "{step:?}"
            );
        }
    }
}

/// Clues from guesses that each fit the earlier ones, short of the secret.
fn sensible_game(rules: Rules, count: usize, seed: u64) -> Vec<Clue> {
    let mut draws = (seed << 24..).map(|seed| rules.random_code(seed));
    let (secret, mut clues) = (draws.next().unwrap(), Vec::new());
    while clues.len() < count {
        match draws.find(|code| rules.fits(code, &clues)).unwrap() {
            guess if guess == secret => break,
            guess => clues.push(answer(rules, &secret, guess)),
        }
    }
    clues
}

#[test]
fn every_step_follows_from_what_it_cites_alone() {
    let mut seen = BTreeSet::new();
    for (pegs, colors, games) in [
        (4, 5, 25),
        (4, 6, 8),
        (5, 4, 8),
        (8, 2, 12),
        (3, 7, 25),
        (1, 4, 5),
    ] {
        for rules in variants(pegs, colors) {
            for seed in 0..games {
                let count = 1 + seed % 5;
                let random = random_game(rules, count, seed).1;
                for clues in [random, sensible_game(rules, count as usize, seed)] {
                    let reasoning = steps(rules, &clues);
                    prove(rules, &clues, reasoning.steps());
                    let kind = |step: &Step| {
                        (
                            format!("{:?}", rules.scoring()),
                            rules.repeats(),
                            step.technique,
                        )
                    };
                    seen.extend(reasoning.steps().iter().map(kind));
                }
            }
        }
    }
    assert_eq!(
        seen.len(),
        3 * 9,
        "each technique under each variant: {seen:?}"
    );
}

#[test]
fn the_steps_reach_nine_in_ten_of_the_pegs_that_are_ruled_out() {
    for rules in [board(4, 5), board(4, 6)] {
        let (mut ruled_out, mut reached) = (0, 0);
        for seed in 0..90 {
            let clues = sensible_game(rules, 2 + seed as usize % 3, seed);
            let (reasoning, left) = (steps(rules, &clues), fitting(rules, &clues));
            for place in 0..rules.pegs() {
                for color in 0..rules.colors() as u8 {
                    let is_out = left.iter().all(|code| code.pegs()[place] != color);
                    let by_a_step = |step: &Step| {
                        let here = step.fact.places().any(|other| other == place);
                        let this = step.fact.colors().any(|other| other == color);
                        let filled = step.fact.min() == step.fact.places().count();
                        here && if this { step.fact.max() == 0 } else { filled }
                    };
                    let is_reached = reasoning.steps().iter().any(by_a_step);
                    assert_eq!(is_reached, !reasoning.allows(place, color));
                    assert!(is_out || !is_reached);
                    ruled_out += usize::from(is_out);
                    reached += usize::from(is_reached);
                }
            }
        }
        assert!(
            ruled_out > 500 && 10 * reached >= 9 * ruled_out,
            "{reached} of {ruled_out}"
        );
    }
}

#[test]
fn each_technique_is_named_where_a_person_would_use_it() {
    for (text, technique) in [
        ("aabb=0,0", Technique::Absent),
        ("abcd=0,2", Technique::NotHere),
        ("aaaa=2,0", Technique::Count),
        ("abcd=1,1 abce=2,1", Technique::OneChange),
        ("abcd=1,1 bcae=1,2", Technique::TwoClues),
    ] {
        let rules = board(4, 6);
        assert_eq!(
            steps(rules, &clues(rules, text)).steps()[0].technique,
            technique,
            "{text}"
        );
    }
}

#[test]
fn the_reason_for_a_certainty_proves_it() {
    let mut explained = 0;
    for rules in variants(4, 5) {
        for seed in 0..20 {
            let clues = sensible_game(rules, 2 + seed as usize % 2, seed);
            let reasoning = steps(rules, &clues);
            let Ok(Deduction::Open(left)) = deduce(rules, &clues, &Control::new()) else {
                panic!("the clues are true");
            };
            for certainty in left.certainties {
                let Some(ends) = reasoning.why(certainty) else {
                    continue;
                };
                let fact = |&end: &usize| reasoning.steps()[end].fact;
                for code in rules
                    .codes()
                    .filter(|code| ends.iter().all(|end| holds(fact(end), code)))
                {
                    let times = |color| code.pegs().iter().filter(|&&peg| peg == color).count();
                    assert!(match certainty {
                        Certainty::Absent { color } => times(color) == 0,
                        Certainty::At { place, color } => code.pegs()[place] == color,
                        Certainty::Exactly { color, count } => times(color) == count,
                        Certainty::AtLeast { color, count } => times(color) >= count,
                        _ => false,
                    });
                }
                prove(rules, &clues, reasoning.only(&ends).steps());
                explained += 1;
            }
        }
    }
    assert!(explained > 100);
}

#[test]
fn on_large_boards_the_steps_are_true_of_the_secret() {
    for (pegs, colors, count) in [(8, 12, 8), (20, 20, 30), (64, 26, 200), (64, 2, 40)] {
        for rules in variants(pegs, colors) {
            let (secret, mut clues) = random_game(rules, count, 1);
            for place in 1..pegs {
                let mut swapped = secret.pegs().to_vec();
                swapped.swap(0, place);
                clues.push(answer(rules, &secret, rules.code(&swapped).unwrap()));
            }
            if rules.repeats() {
                clues.push(answer(rules, &secret, rules.code(&vec![0; pegs]).unwrap()));
            }
            let reasoning = steps(rules, &clues);
            assert!(!reasoning.steps().is_empty(), "{rules:?}");
            assert!(
                reasoning
                    .steps()
                    .iter()
                    .all(|step| holds(step.fact, &secret))
            );
        }
    }
}

#[test]
fn clues_in_conflict_or_of_other_rules_do_no_harm() {
    for rules in variants(4, 5) {
        for seed in 0..60 {
            let lies = [
                random_game(rules, 2, seed).1,
                random_game(rules, 2, seed + 99).1,
            ]
            .concat();
            prove(rules, &lies, steps(rules, &lies).steps());
        }
    }
    let other = clues(board(5, 6), "abcdf=1,1");
    assert!(reason(board(4, 6), &other, &Control::new()).is_err());
}

#[test]
fn a_better_guess_has_merits_that_can_be_counted() {
    let rules = board(4, 6);
    let earlier = clues(rules, "aabb=0,0");
    let (played, better) = (code(rules, "aacc"), code(rules, "ccde"));
    let split = |guess: &Code| {
        let left = fitting(rules, &earlier);
        let answers: Vec<_> = left.iter().map(|code| rules.score(code, guess)).collect();
        let size = |answer| answers.iter().filter(|&other| other == answer).count();
        (
            BTreeSet::from_iter(&answers).len(),
            answers.iter().map(size).max().unwrap(),
        )
    };
    let compare = |played, better| merits(rules, &earlier, played, better, &Control::new());
    assert_eq!(
        compare(&played, &better).unwrap(),
        [
            Merit::NewColors {
                colors: vec![2, 3, 4],
                played: 1
            },
            Merit::LessWaste { colors: vec![0] },
            Merit::CanWin,
            Merit::MoreAnswers {
                better: split(&better).0,
                played: split(&played).0
            },
            Merit::SaferWorst {
                better: split(&better).1,
                played: split(&played).1
            },
        ]
    );
    assert_eq!(compare(&better, &played).unwrap(), []);
}
