//! `pions mastermind assist CLUE...`: the codes left and the next guess, or the wrong clue.

use pions_session::mastermind::{Assistant, AssistantView, Board, FindingsView, StepView};
use pions_session::{Activity, Lang, phrase};
use serde::Serialize;

use crate::context::{Context, run_job};
use crate::exit::{Exit, Failure};
use crate::progress::Progress;

/// The largest count that every reader of JSON holds exactly.
const EXACT_IN_JSON: u64 = 1 << 53;

#[derive(Serialize)]
struct Report<'a> {
    remaining: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    codes: Vec<&'a str>,
    guess: Option<&'a str>,
    proven: bool,
    possible: bool,
    /// `None` without `--turns`.
    #[serde(skip_serializing_if = "Option::is_none")]
    secured: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    steps: Vec<Step<'a>>,
    #[serde(flatten)]
    conflict: Option<Conflict>,
}

#[derive(Serialize)]
struct Step<'a> {
    technique: &'a str,
    clues: Vec<usize>,
    uses: Vec<usize>,
    fact: Fact<'a>,
    text: &'a str,
}

#[derive(Serialize)]
struct Fact<'a> {
    places: Vec<usize>,
    colors: &'a [String],
    min: usize,
    max: usize,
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

pub fn run(board: Board, context: &Context) -> Result<Exit, Failure> {
    let has_limit = board.turns().is_some();
    let assistant = think(Assistant::new(board, context.seed), context);
    let view = match context.json {
        true => assistant.view(&crate::wording(Lang::En)),
        false => assistant.view(&context.wording),
    };
    let Some(findings) = &view.findings else {
        return Err(Failure::no(phrase!("cli-verbatim", text = &view.status)));
    };
    match context.json {
        true => context.print_json(&report(&view, findings, has_limit))?,
        false => context.print(text(&view, findings, context).join("\n"))?,
    }
    Ok(match findings.conflict.is_empty() {
        true => Exit::Done,
        false => Exit::No,
    })
}

/// The deduction and then the guess, within one `--time` for both.
fn think(mut assistant: Assistant, context: &Context) -> Assistant {
    let progress = Progress::new(&context.wording);
    let mut engine = context.engine();
    while let Some(job) = assistant.job() {
        let tick = progress.ticking(|| false);
        assistant.accept(run_job(&mut engine, job, context.time, tick));
    }
    assistant
}

fn report<'a>(view: &'a AssistantView, findings: &'a FindingsView, has_limit: bool) -> Report<'a> {
    let suggestion = view.suggestion.as_ref();
    let conflict = (!findings.conflict.is_empty()).then(|| Conflict {
        conflict: findings.conflict.iter().map(|index| index + 1).collect(),
        corrections: (findings.corrections.iter())
            .map(|correction| Correction {
                clue: correction.clue + 1,
                exact: correction.exact,
                misplaced: correction.misplaced,
            })
            .collect(),
        complete: findings.complete,
    });
    Report {
        remaining: match conflict {
            Some(_) => Some(0),
            None => findings.remaining.filter(|&count| count <= EXACT_IN_JSON),
        },
        codes: findings.codes.iter().map(|code| &*code.text).collect(),
        guess: suggestion.map(|suggestion| &*suggestion.guess.text),
        proven: suggestion.is_some_and(|suggestion| suggestion.proven),
        possible: suggestion.is_some_and(|suggestion| suggestion.possible),
        secured: has_limit.then(|| suggestion.is_some_and(|suggestion| suggestion.secured)),
        notes: findings.notes.clone(),
        steps: findings.reasons.steps.iter().map(step).collect(),
        conflict,
    }
}

fn step(step: &StepView) -> Step<'_> {
    let from_one = |indices: &[usize]| indices.iter().map(|index| index + 1).collect();
    Step {
        technique: &step.technique,
        clues: step.lit.iter().map(|lit| lit.clue + 1).collect(),
        uses: from_one(&step.uses),
        fact: Fact {
            places: from_one(&step.fact.places),
            colors: &step.fact.names,
            min: step.fact.min,
            max: step.fact.max,
        },
        text: &step.text,
    }
}

/// The rules and the clues as they were read, then what follows from them.
fn text(view: &AssistantView, findings: &FindingsView, context: &Context) -> Vec<String> {
    let mut lines = super::heading(&view.board, context);
    lines.extend([String::new(), findings.summary.clone()]);
    if !findings.codes.is_empty() {
        let codes: Vec<&str> = findings.codes.iter().map(|code| &*code.text).collect();
        lines.push(format!("  {}", codes.join(" ")));
    }
    if !findings.corrections.is_empty() {
        let count = findings.corrections.len();
        lines.push(
            context
                .wording
                .say(&phrase!("cli-corrections", count = count)),
        );
    }
    let corrections = findings.corrections.iter();
    lines.extend(corrections.map(|correction| format!("  {}", correction.text)));
    lines.extend(findings.notes.iter().cloned());
    let reasons = &findings.reasons;
    if !view.solved && !reasons.why.is_empty() {
        lines.push(context.wording.say(&phrase!("mm-steps-heading")));
        let numbered = (1..).zip(&reasons.why);
        lines.extend(numbered.map(|(number, step)| format!("{number:>3}. {}", step.text)));
        lines.extend(reasons.unexplained.clone());
    }
    match &view.suggestion {
        _ if view.solved => lines.push(view.status.clone()),
        Some(suggestion) => lines.extend(suggestion.sentences.iter().cloned()),
        None => {}
    }
    lines
}
