//! `pions mastermind assist CLUE...`: the codes left and the next guess, or the wrong clue.

use pions_session::mastermind::{Board, FindingsView, PegsView};
use pions_session::{Action, Asker, Button, Lang, Memory, Request, Table, View, phrase};

use crate::context::{Context, run_job};
use crate::exit::{Exit, Failure};
use crate::progress::Progress;

pub fn run(board: Board, context: &Context) -> Result<Exit, Failure> {
    let mut lines = super::heading(&board, context);
    let mut table = Table::open(
        &context.device_on(Memory::default()),
        Request::Assist(board),
    )?;
    table.act(Asker::Device, Action::Press(Button::Why))?;
    think(&mut table, context);
    let view = table.view(Asker::Device, &context.wording);
    let (Some(report), Some(pegs)) = (table.report(&crate::wording(Lang::En)), view.pegs()) else {
        let text = view.failure.unwrap_or(view.status);
        return Err(Failure::no(phrase!("cli-verbatim", text = text)));
    };
    if context.json {
        context.print(report)?;
    } else {
        lines.push(String::new());
        lines.extend(pegs.findings.iter().flat_map(|it| findings(it, context)));
        lines.extend(advice(&view, pegs, context));
        context.print(lines.join("\n"))?;
    }
    Ok(match pegs.rows.iter().any(|row| row.conflict) {
        true => Exit::No,
        false => Exit::Done,
    })
}

/// The deduction and then the guess, within one `--time` for both.
fn think(table: &mut Table, context: &Context) {
    let progress = Progress::new(&context.wording);
    let mut engine = context.engine();
    while let Some(job) = table.job() {
        let tick = progress.ticking(|| false);
        table.accept(run_job(&mut engine, job, context.time, tick));
    }
}

/// The codes left, or the conflict and its corrections.
fn findings(findings: &FindingsView, context: &Context) -> Vec<String> {
    let mut lines = vec![findings.summary.clone()];
    if !findings.codes.is_empty() {
        let codes: Vec<&str> = findings.codes.iter().map(|code| &*code.text).collect();
        lines.push(format!("  {}", codes.join(" ")));
    }
    if let count @ 1.. = findings.corrections.len() {
        lines.push(
            context
                .wording
                .say(&phrase!("cli-corrections", count = count)),
        );
    }
    let corrections = findings.corrections.iter();
    lines.extend(corrections.map(|correction| format!("  {}", correction.text)));
    lines.extend(findings.notes.iter().cloned());
    lines
}

/// Why each certainty holds, then what to play.
fn advice(view: &View, pegs: &PegsView, context: &Context) -> Vec<String> {
    if view.over {
        return vec![view.status.clone()];
    }
    let mut lines = Vec::new();
    if !pegs.steps.is_empty() {
        lines.push(context.wording.text("mm-steps-heading"));
        let numbered = (1..).zip(&pegs.steps);
        lines.extend(numbered.map(|(number, step)| format!("{number:>3}. {}", step.text)));
    }
    if pegs
        .findings
        .as_ref()
        .is_some_and(|it| !it.notes.is_empty())
        || !pegs.steps.is_empty()
    {
        lines.extend(view.notes.iter().cloned());
    }
    lines.extend(pegs.suggestion.iter().flat_map(|it| it.sentences.clone()));
    lines
}
