//! Boards that a program wrote as a list: nested or flat, on one line or wrapped.

use super::row::{Row, symbol};
use super::{Expected, GridError, Table};
use crate::Rules;
use crate::rules::MAX_SIDE;
use crate::text::Line;

/// The last field of a row of the UCI data set.
const OUTCOMES: [&str; 3] = ["WIN", "LOSS", "DRAW"];

/// The rows of the one list among `lines` that is a board, if there is one. Whatever stands around
/// it, such as `array(` or the other fields of an object, is passed over.
pub(super) fn rows(lines: &[Line], rules: Rules) -> Result<Option<Vec<Line>>, GridError> {
    let mut boards = Vec::new();
    let (mut depth, mut rows, mut row) = (0, Vec::new(), None::<Line>);
    let named = lines
        .iter()
        .position(|line| field(&line.text, "board").is_some());
    for (index, line) in lines.iter().enumerate().skip(named.unwrap_or(0)) {
        let text = field(&line.text, "board").filter(|_| named == Some(index));
        for c in text.unwrap_or(&line.text).chars().chain([' ']) {
            match c {
                '[' | '(' | '{' => {
                    depth += 1;
                    let (number, text) = (line.number, String::new());
                    row = Some(Line { number, text });
                }
                ']' | ')' | '}' if depth > 0 => {
                    depth -= 1;
                    rows.extend(row.take().filter(|row| length(row) > 1));
                    if depth == 0 {
                        boards.push(std::mem::take(&mut rows));
                    }
                }
                _ => row.iter_mut().for_each(|row| row.text.push(c)),
            }
        }
    }
    if rows.len() > 1 {
        return Err(GridError::UnclosedList);
    }
    let is_flat = |cells| cells == rules.cells() || cells > MAX_SIDE || named.is_some();
    boards.retain(|rows| rows.len() > 1 || rows.iter().any(|row| is_flat(length(row))));
    match &boards[..] {
        [first, second, ..] if named.is_none() || length(&first[0]) == length(&second[0]) => {
            let line = second[0].number;
            Err(GridError::SeveralGrids { line })
        }
        _ => Ok(boards.into_iter().next()),
    }
}

fn length(line: &Line) -> usize {
    Row::new(line.clone()).symbols().count()
}

/// Who is to move, as Kaggle's `"mark": 1` says it.
pub(super) fn mark(lines: &[Line]) -> Option<String> {
    value(lines, "mark")
}

/// The size that Kaggle's `"columns"` and `"rows"` require, unless another one already is. Its
/// `"inarow"` must be `connect`.
pub(super) fn size(
    lines: &[Line],
    expected: Expected,
    connect: usize,
) -> Result<Expected, GridError> {
    let number = |name| value(lines, name)?.parse::<usize>().ok();
    if let Some(connect) = number("inarow").filter(|&named| named != connect) {
        return Err(GridError::OtherConnect { connect });
    }
    let (columns, rows) = (number("columns"), number("rows"));
    if columns.or(rows).is_none() {
        return Ok(expected);
    }
    let width = columns.unwrap_or(expected.rules.width());
    let height = rows.unwrap_or(expected.rules.height());
    expected.check(width, height)?;
    Ok(Expected {
        rules: Rules::new(width, height, connect)?,
        is_required: true,
    })
}

/// The value of a field that is one word or one number.
fn value(lines: &[Line], name: &str) -> Option<String> {
    let value = lines.iter().find_map(|line| field(&line.text, name))?;
    let value = value.split([',', '}']).next()?;
    Some(symbol(value.trim().trim_matches(['"', '\''])))
}

/// What follows `"name":`, in JSON or as Python prints it.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let after = |quote| text.split_once(&format!("{quote}{name}{quote}"));
    let (_, value) = after('"').or_else(|| after('\''))?;
    value.trim_start().strip_prefix(':')
}

/// A whole board with nothing between its rows, which takes its size from `rules`. The top row
/// comes first, but in the UCI data set each column comes in turn, from the bottom up.
pub(super) fn unfold(row: &Row, rules: Rules) -> Result<Table, GridError> {
    let mut cells = row.cells.clone();
    cells.retain(|cell| !cell.is_empty() || row.symbols().count() < rules.cells());
    let has_outcome = cells
        .pop_if(|last| OUTCOMES.contains(&last.as_str()))
        .is_some();
    let (width, height) = (rules.width(), rules.height());
    if cells.len() != rules.cells() {
        let (found, expected) = (cells.len(), rules.cells());
        return Err(GridError::CellCount { found, expected });
    }
    let in_uci_symbols = cells
        .iter()
        .all(|cell| ["B", "X", "O"].contains(&cell.as_str()));
    let is_stacked = |column: &[String]| column.is_sorted_by_key(|cell| cell == "B");
    let is_uci = has_outcome
        || in_uci_symbols && cells.contains(&"B".into()) && cells.chunks(height).all(is_stacked);
    let index = |from_top: usize, column: usize| match is_uci {
        true => column * height + height - 1 - from_top,
        false => from_top * width + column,
    };
    let cells_of = |from_top| Vec::from_iter((0..width).map(|x| cells[index(from_top, x)].clone()));
    Ok(Table {
        rows: (0..height)
            .map(|y| (row.line.number, cells_of(y)))
            .collect(),
        first_began: is_uci,
        ..Table::default()
    })
}
