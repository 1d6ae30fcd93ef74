//! One line of a list of positions, with or without its score.

use pions_connect4::{MoveError, Notation, PositionError, Reading, Rules};
use pions_session::{Link, phrase};

use super::spreadsheet::{cells, whole_number};
use crate::exit::Failure;
use crate::input::{Input, Line};

/// The entries of a list, without the header that a spreadsheet puts above them.
pub fn below_header(
    notation: Notation,
    input: Input,
) -> impl Iterator<Item = Result<Line, Failure>> + Send {
    let entries = input.entries().enumerate();
    entries.filter_map(move |(index, line)| match line {
        Ok(Line { text: Ok(text), .. }) if index == 0 && is_header(&notation, &text) => None,
        line => Some(line),
    })
}

/// The usual name of the first column or of the UCI data set's last, or
/// several names of which the first is no position.
fn is_header(notation: &Notation, line: &str) -> bool {
    let line = line.to_lowercase();
    let mut names = cells(&line);
    names.retain(|name| !name.is_empty());
    let first = names.first().unwrap_or(&line);
    let is_name = |name: &String| name.len() > 1 && name.starts_with(char::is_alphabetic);
    let is_position = |text: &str| {
        let read = notation.read(text);
        matches!(
            read,
            Ok(_) | Err(PositionError::WrongRow { .. } | PositionError::Grid(_))
        )
    };
    names.iter().all(is_name)
        && (["position", "positions", "moves", "coups"].contains(&&**first)
            || names.last().is_some_and(|last| last == "class")
            || names.len() > 1 && !is_position(first) && !is_position(&line))
}

/// A position alone.
pub fn unscored(notation: &Notation, line: &str) -> Result<Reading, Failure> {
    let rules = notation.rules();
    Link::check_board(line, rules)?;
    let cells = filled_cells(line, 1)?;
    notation
        .read_unscored(line)
        .map_err(|error| match moves_and_score(rules, &cells) {
            Some((moves, score)) if notation.read(moves).is_ok() && !is_column(rules, moves) => {
                PositionError::UnexpectedScore { score }.into()
            }
            _ => refusal(notation, line, error),
        })
}

/// A position and its score, after a space or in a second cell.
pub fn scored(notation: &Notation, line: &str) -> Result<(Reading, i32), Failure> {
    let rules = notation.rules();
    Link::check_board(line, rules)?;
    match moves_and_score(rules, &filled_cells(line, 2)?) {
        Some((moves, score)) => Ok((notation.read(moves).map_err(advised)?, score)),
        None => notation
            .read_scored(line)
            .map_err(|error| refusal(notation, line, error)),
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
    text.trim() == "0" || rules.parse_column(text.trim()).is_ok()
}

/// Names what `solve` writes and does not read back. Anything else is refused for its `error`.
fn refusal(notation: &Notation, line: &str, error: PositionError) -> Failure {
    let rules = notation.rules();
    let is_score = |field: &&str| ["-", "?"].contains(field) || field.parse::<i32>().is_ok();
    match &line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "?"] => phrase!("cli-entry-unproven").into(),
        [moves, scores @ ..]
            if scores.len() == rules.width()
                && scores.iter().all(is_score)
                && notation.read(moves).is_ok()
                && (!is_column(rules, moves) || line.contains(['-', '?'])) =>
        {
            phrase!("cli-entry-columns", position = *moves).into()
        }
        _ => advised(error),
    }
}

/// The refusal of a position, where `--zero-based` is at hand.
pub fn advised(error: PositionError) -> Failure {
    match error {
        PositionError::Move {
            error: MoveError::Zero,
            ..
        } => Failure::from(error).advising(phrase!("cli-zero-based-flag")),
        _ => error.into(),
    }
}
