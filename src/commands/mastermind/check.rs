//! `pions mastermind score --check`: marks a program's answers to the cases.

use std::collections::BTreeSet;

use pions_mastermind::{Code, Scoring, ScoringBug, parse_feedback, test_cases};
use pions_session::{Phrase, phrase};
use serde::Serialize;

use super::cases::{Counts, Exercise};
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::Input;

/// A secret, a guess, and a program's two counts.
type Answer = (Code, Code, [i64; 2]);

#[derive(Serialize)]
struct Marks {
    answers: usize,
    wrong: usize,
    /// The cases after the last answer, if the answers follow the cases and stop too soon.
    missing: usize,
    simplest: Option<Wrong>,
    cause: Option<&'static str>,
}

#[derive(Serialize)]
struct Wrong {
    secret: String,
    guess: String,
    expected: Counts,
    actual: Counts,
}

pub fn run(exercise: &Exercise, input: Input, context: &Context) -> Result<Exit, Failure> {
    let cases = test_cases(exercise.rules);
    let mut answers = Vec::new();
    for line in input.entries() {
        let line = line?;
        let answer = (line.text.map_err(Failure::from))
            .and_then(|text| read(exercise, &text, cases.get(answers.len())));
        let place = || phrase!("cli-line", line = line.number.to_string());
        answers.push(answer.map_err(|failure| failure.at(place()))?);
    }

    let mut wrong = Vec::new();
    for (secret, guess, [exact, misplaced]) in &answers {
        let (expected, actual) = (
            exercise.counts(secret, guess),
            Counts {
                exact: *exact,
                misplaced: *misplaced,
            },
        );
        if expected != actual {
            wrong.push((secret, guess, expected, actual));
        }
    }
    let simplest = wrong.iter().min_by_key(|(secret, guess, ..)| {
        BTreeSet::from_iter(secret.pegs().iter().chain(guess.pegs())).len()
    });
    let follows_cases = (answers.iter().zip(&cases))
        .all(|(answer, case)| (&answer.0, &answer.1) == (&case.0, &case.1));
    let marks = Marks {
        answers: answers.len(),
        wrong: wrong.len(),
        missing: if follows_cases {
            cases.len().saturating_sub(answers.len())
        } else {
            0
        },
        simplest: simplest.map(|&(secret, guess, expected, actual)| Wrong {
            secret: exercise.write(secret),
            guess: exercise.write(guess),
            expected,
            actual,
        }),
        cause: ScoringBug::behind(exercise.rules, &answers).map(ScoringBug::name),
    };
    if context.json {
        context.print_json(&marks)?;
    } else {
        let next = cases.get(answers.len()).filter(|_| marks.missing > 0);
        for sentence in sentences(&marks, exercise, next) {
            context.say(&sentence)?;
        }
    }
    Ok(if marks.wrong + marks.missing == 0 {
        Exit::Done
    } else {
        Exit::No
    })
}

/// A line is a secret, a guess and two counts, or only the counts, which then answer `case`.
fn read(exercise: &Exercise, line: &str, case: Option<&(Code, Code)>) -> Result<Answer, Failure> {
    let words = Vec::from_iter(
        line.split([' ', '\t', ',', ';', '='])
            .filter(|word| !word.is_empty()),
    );
    let rules = exercise.rules;
    // A wrong program gives counts that no code can, which the game's own reader would refuse.
    let counts = |words: &[&str]| match Vec::from_iter(words.iter().map(|word| word.parse()))[..] {
        [Ok(exact), Ok(misplaced)] => Some([exact, misplaced]),
        _ => parse_feedback(rules, &words.join(" "))
            .ok()
            .map(|feedback| [feedback.exact() as i64, feedback.misplaced() as i64]),
    };
    match (counts(&words), &words[..]) {
        (Some(said), _) => match case.cloned() {
            Some((secret, guess)) => Ok((secret, guess, said)),
            None => Err(phrase!("check-too-many").into()),
        },
        (None, [secret, guess, rest @ ..]) if let Some(said) = counts(rest) => {
            Ok((exercise.read(secret)?, exercise.read(guess)?, said))
        }
        _ => Err(phrase!("check-unreadable").into()),
    }
}

fn sentences(marks: &Marks, exercise: &Exercise, unanswered: Option<&(Code, Code)>) -> Vec<Phrase> {
    let counts = |counts: Counts| {
        phrase!(
            "mm-counts",
            exact = counts.exact,
            misplaced = counts.misplaced
        )
    };
    let mut sentences = vec![phrase!(
        "check-total",
        right = marks.answers - marks.wrong,
        answers = marks.answers + marks.missing
    )];
    if let Some((secret, guess)) = unanswered {
        let (secret, guess) = (exercise.write(secret), exercise.write(guess));
        sentences.push(phrase!(
            "check-missing",
            missing = marks.missing,
            secret = secret,
            guess = guess
        ));
    }
    if let Some(wrong) = &marks.simplest {
        sentences.extend([
            phrase!(
                "check-simplest",
                secret = &wrong.secret,
                guess = &wrong.guess
            ),
            phrase!("check-expected", counts = counts(wrong.expected)),
            phrase!("check-actual", counts = counts(wrong.actual)),
        ]);
    }
    sentences.extend(
        marks
            .cause
            .map(|cause| match (cause, exercise.rules.scoring()) {
                ("other_scoring", Scoring::Standard) => phrase!("check-cause", cause = "per_peg"),
                _ => phrase!("check-cause", cause = cause),
            }),
    );
    sentences
}
