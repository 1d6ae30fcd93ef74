//! What `--json` prints of the assistant, a puzzle and a review. Clues, steps and places count
//! from 1. `docs/commands.md` and `docs/reviews.md` describe the fields.

use pions_mastermind::{Clue, Code, Mark};
use serde::Serialize;

use super::findings::{Findings, Suggestion};
use super::reasons::Reasons;
use super::review::GuessReport;
use super::{Board, Review, StepView};
use crate::{Phrase, Wording, json};

#[derive(Serialize)]
struct ClueJson {
    guess: String,
    exact: usize,
    misplaced: usize,
}

#[derive(Serialize)]
struct StepJson<'a> {
    technique: &'a str,
    clues: Vec<usize>,
    uses: Vec<usize>,
    fact: FactJson<'a>,
    text: String,
}

#[derive(Serialize)]
struct FactJson<'a> {
    min: usize,
    max: usize,
    places: Vec<usize>,
    colors: Vec<&'a str>,
}

#[derive(Serialize)]
struct Assist<'a> {
    remaining: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    codes: Vec<&'a str>,
    guess: Option<&'a str>,
    proven: bool,
    possible: bool,
    /// `None` where the turns were not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    secured: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    #[serde(flatten)]
    conflict: Option<Conflict>,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct Conflict {
    conflict: Vec<usize>,
    corrections: Vec<Correction>,
    complete: bool,
}

#[derive(Serialize)]
struct Correction {
    clue: usize,
    exact: usize,
    misplaced: usize,
}

#[derive(Serialize)]
struct Puzzle<'a> {
    clues: Vec<ClueJson>,
    secret: String,
    steps: Vec<StepJson<'a>>,
    theme: &'a str,
    hint: String,
}

#[derive(Serialize)]
struct ReviewJson {
    secret: Option<String>,
    guesses: Vec<GuessJson>,
}

#[derive(Serialize)]
struct GuessJson {
    #[serde(flatten)]
    clue: ClueJson,
    marks: Vec<Mark>,
    remaining_before: Option<u64>,
    remaining: Option<u64>,
    contradicts: Vec<usize>,
    explanation: Vec<String>,
}

pub(super) fn assist(
    board: &Board,
    findings: &Findings,
    suggestion: Option<&Suggestion>,
    english: &Wording,
) -> String {
    let conflict = findings.is_conflict().then(|| Conflict {
        conflict: from_one(&findings.conflict),
        corrections: Vec::from_iter(findings.corrections.iter().map(|it| Correction {
            clue: it.index + 1,
            exact: it.clue.exact,
            misplaced: it.clue.misplaced,
        })),
        complete: findings.complete,
    });
    json::write(&Assist {
        remaining: findings.remaining,
        codes: findings.codes.iter().map(|code| &*code.text).collect(),
        guess: suggestion.map(|suggestion| &*suggestion.guess.text),
        proven: suggestion.is_some_and(|suggestion| suggestion.proven),
        possible: suggestion.is_some_and(|suggestion| suggestion.possible),
        secured: (board.turns).map(|_| suggestion.is_some_and(|suggestion| suggestion.secured)),
        notes: english.say_all(&findings.notes),
        conflict,
        steps: steps(board, &findings.reasons.steps, english),
    })
}

pub(super) fn puzzle(
    board: &Board,
    secret: &Code,
    solution: &Reasons,
    hint: &Phrase,
    english: &Wording,
) -> String {
    json::write(&Puzzle {
        clues: board.clues.iter().map(|it| clue(board, it)).collect(),
        secret: board.show(secret).text,
        steps: steps(board, &solution.steps, english),
        theme: &solution.theme,
        hint: english.say(hint),
    })
}

pub(super) fn review(review: &Review, english: &Wording) -> String {
    let board = &review.board;
    let guess = |(played, report): (&Clue, &GuessReport)| GuessJson {
        clue: clue(board, played),
        marks: review.marks(played),
        remaining_before: report.remaining_before,
        remaining: report.remaining,
        contradicts: from_one(&report.contradicts),
        explanation: english.say_all(&report.sentences),
    };
    json::write(&ReviewJson {
        secret: review.secret.as_ref().map(|secret| board.show(secret).text),
        guesses: board.clues.iter().zip(&review.reports).map(guess).collect(),
    })
}

fn clue(board: &Board, Clue { guess, feedback }: &Clue) -> ClueJson {
    ClueJson {
        guess: board.show(guess).text,
        exact: feedback.exact(),
        misplaced: feedback.misplaced(),
    }
}

fn steps<'a>(
    board: &'a Board,
    steps: &'a [StepView<Phrase>],
    english: &Wording,
) -> Vec<StepJson<'a>> {
    let json = |step: &'a StepView<Phrase>| StepJson {
        technique: &step.technique,
        clues: step.lit.iter().map(|lit| lit.clue + 1).collect(),
        uses: from_one(&step.uses),
        fact: FactJson {
            min: step.fact.min,
            max: step.fact.max,
            places: from_one(&step.fact.places),
            colors: step
                .fact
                .colors
                .iter()
                .map(|&it| board.alphabet.name(it))
                .collect(),
        },
        text: step.view(english).text,
    };
    steps.iter().map(json).collect()
}

fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}
