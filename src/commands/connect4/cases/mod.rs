//! `pions connect4 cases`: grids with their winner, as data or as a C program that tests with them.

use pions_connect4::{Cell, Position, Rules, Status, TestCase, test_cases};
use pions_session::phrase;
use serde::Serialize;

use crate::context::Context;
use crate::exit::{Exit, Failure};

/// The messages of `harness.c`, which names each in capitals.
const MESSAGES: [&str; 14] = [
    "says-expected",
    "says-actual",
    "says-ongoing",
    "says-draw",
    "says-x-wins",
    "says-o-wins",
    "says-nonsense",
    "says-outside",
    "says-changed",
    "says-stopped",
    "says-hung",
    "says-trespassed",
    "says-bounds",
    "says-total",
];

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    C,
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    kind: &'static str,
    position: String,
    grid: Vec<Vec<i32>>,
    expected: i32,
}

pub fn run(rules: Rules, format: Format, context: &Context) -> Result<Exit, Failure> {
    let cases = test_cases(rules);
    match format {
        Format::C => context.print(program(rules, &cases, context).trim_end())?,
        Format::Json => cases.iter().try_for_each(|case| {
            context.print_json(&Case {
                name: &case.name,
                kind: case.kind.name(),
                position: case.position.to_string(),
                grid: grid(&case.position),
                expected: expected(&case.position),
            })
        })?,
    }
    Ok(Exit::Done)
}

/// As the exercise has it: the top row first, and -1 for an empty cell.
fn grid(position: &Position) -> Vec<Vec<i32>> {
    let rules = position.rules();
    let cell = |cell| {
        position
            .at(cell)
            .map_or(-1, |player| player.number() as i32)
    };
    let row = |row| {
        rules
            .columns()
            .map(|column| cell(Cell { column, row }))
            .collect()
    };
    (0..rules.height()).rev().map(row).collect()
}

fn expected(position: &Position) -> i32 {
    match position.status() {
        Status::Won(winner) => winner.number() as i32,
        Status::Draw => 0,
        Status::Ongoing => -1,
    }
}

/// `harness.c`, with its definitions in place of their mark.
fn program(rules: Rules, cases: &[TestCase], context: &Context) -> String {
    // The catalog's texts have neither quote nor backslash, and C takes UTF-8 as it is.
    let mut lines = vec![format!("#define SIZE {}", rules.width())];
    for message in MESSAGES {
        let name = message.to_uppercase().replace('-', "_");
        let text = context.wording.text(&format!("cases-{message}"));
        lines.push(format!("#define {name} \"{text}\""));
    }
    lines.push("\nstatic const struct Case CASES[] = {".to_owned());
    for kind in cases.chunk_by(|one, next| one.kind == next.kind) {
        let title = phrase!("cases-kind", kind = kind[0].kind.name());
        let mut title = Some(format!("\"{}\"", context.wording.say(&title)));
        lines.extend(kind.iter().map(|case| {
            let title = title.take().unwrap_or_else(|| "NULL".to_owned());
            let letter = |index: usize| char::from(b'a' + index as u8);
            let moves = String::from_iter(
                case.position
                    .moves()
                    .iter()
                    .map(|column| letter(column.index())),
            );
            let marked = case
                .cells
                .iter()
                .flat_map(|cell| [cell.column.index(), cell.row]);
            let (marked, expected) = (
                String::from_iter(marked.map(letter)),
                expected(&case.position),
            );
            format!(
                "    {{{title}, \"{}\", \"{moves}\", \"{marked}\", {expected}}},",
                case.name
            )
        }));
    }
    lines.push("};".to_owned());
    let heading = context.wording.text("cases-heading").replace('\n', "\n * ");
    let harness = include_str!("harness.c").replace("/* DEFINITIONS */", &lines.join("\n"));
    format!("/* {heading}\n */\n{harness}")
}
