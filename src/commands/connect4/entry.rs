//! One line of a list of positions, with or without its score.

use pions_connect4::{Position, PositionError, Rules};
use pions_session::{Link, phrase};

use super::spreadsheet::{cells, whole_number};
use crate::exit::Failure;
use crate::input::{Input, Line};

/// The entries of a list, without the header that a spreadsheet puts above them.
pub fn below_header(
    rules: Rules,
    input: Input,
) -> impl Iterator<Item = Result<Line, Failure>> + Send {
    let entries = input.entries().enumerate();
    entries.filter_map(move |(index, line)| match line {
        Ok(Line { text: Ok(text), .. }) if index == 0 && is_header(rules, &text) => None,
        line => Some(line),
    })
}

/// The usual name of the first column, or several names of which the first is no position.
fn is_header(rules: Rules, line: &str) -> bool {
    let line = line.to_lowercase();
    let mut names = cells(&line);
    names.retain(|name| !name.is_empty());
    let first = names.first().unwrap_or(&line);
    let is_name = |name: &String| name.len() > 1 && name.starts_with(char::is_alphabetic);
    names.iter().all(is_name)
        && (["position", "positions", "moves", "coups"].contains(&&**first)
            || names.len() > 1 && Position::parse(rules, first).is_err())
}

/// A position alone.
pub fn unscored(rules: Rules, line: &str) -> Result<Position, Failure> {
    Link::check_board(line, rules)?;
    let cells = filled_cells(line, 1)?;
    Position::parse_unscored(rules, line).map_err(|error| match moves_and_score(rules, &cells) {
        Some((moves, score))
            if Position::parse(rules, moves).is_ok() && !is_column(rules, moves) =>
        {
            PositionError::UnexpectedScore { score }.into()
        }
        _ => refusal(rules, line, error),
    })
}

/// A position and its score, after a space or in a second cell.
pub fn scored(rules: Rules, line: &str) -> Result<(Position, i32), Failure> {
    Link::check_board(line, rules)?;
    match moves_and_score(rules, &filled_cells(line, 2)?) {
        Some((moves, score)) => Ok((Position::parse(rules, moves)?, score)),
        None => Position::parse_scored(rules, line).map_err(|error| refusal(rules, line, error)),
    }
}

/// The cells of a line, of which the first so many are `needed`.
fn filled_cells(line: &str, needed: usize) -> Result<Vec<String>, Failure> {
    let cells = cells(line);
    match cells.iter().take(needed).position(String::is_empty) {
        Some(index) => Err(phrase!("cli-entry-empty-cell", cell = index + 1).into()),
        None => Ok(cells),
    }
}

/// `4453,2` or `"4,4,5,3";"2"`. Later cells may be empty or remarks, but not more moves or scores.
fn moves_and_score(rules: Rules, cells: &[String]) -> Option<(&str, i32)> {
    let [moves, score, rest @ ..] = cells else {
        return None;
    };
    let is_remark = |cell: &String| {
        !cell.starts_with(|sign: char| sign.is_ascii_digit() || sign == '-')
            && !is_column(rules, cell)
    };
    rest.iter()
        .all(is_remark)
        .then_some((moves, whole_number(score)?))
}

/// Whether `text` is one move, so that what follows it may be another.
fn is_column(rules: Rules, text: &str) -> bool {
    rules.parse_column(text.trim()).is_ok()
}

/// Names what `solve` writes and does not read back. Anything else is refused for its `error`.
fn refusal(rules: Rules, line: &str, error: PositionError) -> Failure {
    let is_score = |field: &&str| ["-", "?"].contains(field) || field.parse::<i32>().is_ok();
    match &line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "?"] => phrase!("cli-entry-unproven").into(),
        [moves, scores @ ..]
            if scores.len() == rules.width()
                && scores.iter().all(is_score)
                && Position::parse(rules, moves).is_ok()
                && (!is_column(rules, moves) || line.contains(['-', '?'])) =>
        {
            phrase!("cli-entry-columns", position = *moves).into()
        }
        _ => error.into(),
    }
}
