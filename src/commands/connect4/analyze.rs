//! `pions connect4 analyze`: a board, the value of every column and the best line.

use pions_connect4::{
    Analysis, Cell, Column, Control, Notation, Position, Reading, Score, Status, Value, analyze,
};
use pions_session::connect4::value_words;
use pions_session::{Arg, Wording, phrase, reading_notes};
use serde::Serialize;

use super::solver;
use crate::context::{Context, deadline};
use crate::exit::{Exit, Failure};
use crate::progress::Progress;

/// The default `--time`.
const SECONDS: f64 = 10.0;

#[derive(Serialize)]
struct Report<'a> {
    /// `None` for a grid, which has no history.
    position: Option<String>,
    status: &'static str,
    winner: Option<usize>,
    to_move: Option<usize>,
    columns: Vec<ColumnReport>,
    best: Vec<usize>,
    best_line: Vec<usize>,
    /// Whether every column is. If not, `best` and `best_line` are estimates.
    proven: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    winning_cells: Vec<CellReport>,
    /// What a grid calls players 1 and 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<&'a [Option<String>; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<&'static str>,
}

#[derive(Serialize)]
struct CellReport {
    column: usize,
    /// From 1 at the bottom.
    row: usize,
}

#[derive(Serialize)]
struct ColumnReport {
    column: usize,
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<i32>,
}

pub fn run(notation: &Notation, reading: &Reading, context: &Context) -> Result<Exit, Failure> {
    let analysis = think(&reading.position, context)?;
    match context.json {
        true => context.print_json(&report(notation, reading, &analysis))?,
        false => context.print(text(notation, reading, &analysis, &context.wording).join("\n"))?,
    }
    Ok(match analysis.is_proven() {
        true => Exit::Done,
        false => Exit::No,
    })
}

fn think(position: &Position, context: &Context) -> Result<Analysis, Failure> {
    let mut solver = solver(position.rules(), context)?;
    let progress = Progress::new(&context.wording);
    let stop = progress.ticking(deadline(context.time.or(Some(SECONDS))));
    Ok(analyze(
        &mut solver,
        position,
        &Control::new().stop_when(&stop),
    )?)
}

fn report<'a>(notation: &Notation, reading: &'a Reading, analysis: &Analysis) -> Report<'a> {
    let position = &reading.position;
    let (status, winner, to_move) = match position.status() {
        Status::Ongoing => (
            "ongoing",
            None,
            Some(reading.side(position.to_move()).number()),
        ),
        Status::Won(winner) => ("won", Some(reading.side(winner).number()), None),
        Status::Draw => ("draw", None, None),
    };
    let column = |&(column, value): &(Column, Value)| ColumnReport {
        column: notation.number(column),
        score: value.score().map(Score::value),
        estimate: value.score().is_none().then(|| value.advantage()),
    };
    let numbers = |columns: &[Column]| {
        columns
            .iter()
            .map(|&column| notation.number(column))
            .collect()
    };
    let cell = |cell: Cell| CellReport {
        column: notation.number(cell.column),
        row: cell.row + 1,
    };
    let assumed = [
        (reading.mover_is_assumed, "to_move"),
        (reading.width_is_assumed, "width"),
    ];
    Report {
        position: (!position.is_from_grid())
            .then(|| notation.write_moves(position.rules(), position.moves())),
        status,
        winner,
        to_move,
        columns: analysis.columns.iter().map(column).collect(),
        best: numbers(&analysis.best),
        best_line: numbers(&analysis.best_line),
        proven: analysis.is_proven(),
        winning_cells: position.winning_cells().into_iter().map(cell).collect(),
        symbols: position.is_from_grid().then_some(&reading.symbols),
        assumed: assumed
            .into_iter()
            .filter_map(|(is, name)| is.then_some(name))
            .collect(),
    }
}

fn text(
    notation: &Notation,
    reading: &Reading,
    analysis: &Analysis,
    wording: &Wording,
) -> Vec<String> {
    let position = &reading.position;
    let rules = position.rules();
    let mut lines = vec![notation.draw(reading).trim_end().to_owned(), String::new()];
    for (note, flag) in reading_notes(reading) {
        lines.push(wording.say_all([&note].into_iter().chain(&flag)).join(" "));
    }
    let mut say = |phrase| lines.push(wording.say(&phrase));
    match position.status() {
        Status::Won(winner) => say(phrase!(
            "cli-finished-won",
            winner = reading.side(winner).symbol()
        )),
        Status::Draw => say(phrase!("cli-finished-drawn")),
        Status::Ongoing => {
            say(phrase!(
                "cli-to-move",
                symbol = reading.side(position.to_move()).symbol()
            ));
            for &(column, value) in &analysis.columns {
                let value = value_words(position, value);
                say(phrase!(
                    "cli-column",
                    column = notation.label(rules, column),
                    value = value
                ));
            }
            let best = analysis
                .best
                .iter()
                .map(|&column| notation.label(rules, column));
            say(phrase!(
                "cli-best",
                proven = analysis.is_proven(),
                columns = Arg::any(best),
                line = notation.write_moves(rules, &analysis.best_line)
            ));
        }
    }
    lines
}
