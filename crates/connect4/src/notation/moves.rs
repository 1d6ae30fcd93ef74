//! Positions written as lists of moves.

use std::fmt;

use super::address::moves_in_address;
use super::scored::Scored;
use crate::rules::{MAX_SIDE, excerpt};
use crate::text::{self, MAX_TEXT};
use crate::{Column, MoveError, Position, PositionError, Rules};

impl Position {
    /// Reads a list of moves from the empty board.
    ///
    /// Columns are numbers from 1 or letters. On boards wider than 9, a run of digits is one
    /// number. Case, spacing and `#` comments do not matter, and `-` is the empty board. Moves
    /// may be numbered, and a letter may come with its row, which is checked: `1. d1 d2 2. e1`.
    /// A web address gives its `pos=`, and is refused if its `size=` or its `connect=` disagrees
    /// with `rules`.
    ///
    /// ```
    /// use pions_connect4::{Position, Rules};
    ///
    /// for text in ["4453", "4 4 5 3", "[4, 4, 5, 3]", "ddec", "https://example.org/?pos=4453"] {
    ///     assert_eq!(Position::parse(Rules::default(), text)?.to_string(), "4453");
    /// }
    /// # Ok::<(), pions_connect4::PositionError>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        Self::new(rules).after_moves(text)
    }

    /// Reads a line of a batch that should hold no score. Unlike [`parse`](Self::parse), it
    /// refuses `7 2`, which in a file is more likely one move and its score than two moves.
    pub fn parse_unscored(rules: Rules, line: &str) -> Result<Self, PositionError> {
        refuse_score(line)?;
        Self::parse(rules, line)
    }

    /// Reads a position in any form, then a space and a whole number: its score.
    ///
    /// ```
    /// use pions_connect4::{Position, Rules};
    ///
    /// let (position, score) = Position::parse_scored(Rules::default(), "4 4 5 3 -2")?;
    /// assert_eq!((position.discs(), score), (4, -2));
    /// # Ok::<(), pions_connect4::PositionError>(())
    /// ```
    pub fn parse_scored(rules: Rules, line: &str) -> Result<(Self, i32), PositionError> {
        let line = content(line)?;
        let line = Scored::split(&line).ok_or(PositionError::MissingScore)?;
        Ok((Self::parse(rules, line.moves)?, line.score))
    }

    /// The position after a list of moves, in any form that [`parse`](Self::parse) reads.
    pub fn after_moves(&self, text: &str) -> Result<Self, PositionError> {
        play(self.clone(), text, false)
    }
}

impl Rules {
    /// Writes moves by their [labels](Self::label), run together, or `-` if there are none.
    pub fn write_moves(self, moves: &[Column]) -> String {
        if moves.is_empty() {
            return "-".to_owned();
        }
        moves.iter().map(|&column| self.label(column)).collect()
    }
}

/// Writes [`Position::moves`]. They describe the whole position unless it
/// [comes from a grid](Position::is_from_grid).
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.rules().write_moves(self.moves()))
    }
}

/// The text without its comments and the spaces around its lines.
pub(super) fn content(text: &str) -> Result<String, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::TooLong);
    }
    // A batch has millions of plain lines, which take longer to clean than an endgame to solve.
    if text
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || b" ,-".contains(&byte))
    {
        return Ok(text.trim().to_owned());
    }
    let lines = text::without_comments(&text::lines(text));
    let lines = lines.iter().map(|line| line.text.trim());
    Ok(Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n"))
}

/// Refuses a line of a batch whose last field may be a score.
pub(super) fn refuse_score(line: &str) -> Result<(), PositionError> {
    match Scored::split(&content(line)?) {
        Some(line) if line.score_stands_apart() || line.has_two_fields() => {
            Err(PositionError::UnexpectedScore { score: line.score })
        }
        _ => Ok(()),
    }
}

/// Plays a written list of moves.
pub(super) fn play(
    mut position: Position,
    text: &str,
    zero_based: bool,
) -> Result<Position, PositionError> {
    let rules = position.rules();
    let text = content(text)?;
    if looks_like_grid(&text) {
        return Err(PositionError::LooksLikeGrid);
    }
    if let Some(line) = Scored::split(&text) {
        let is_two_moves =
            line.moves.len() == 1 || rules.parse_column(line.moves).is_ok() || line.moves == "1.";
        if line.score_stands_apart() || (line.has_two_fields() && !is_two_moves) {
            return Err(PositionError::UnexpectedScore { score: line.score });
        }
    }
    // An address is written by a site, which counts from 1.
    let address = moves_in_address(rules, &text)?;
    let zero_based = zero_based && address.is_none();
    let text = address.unwrap_or(text);
    for (number, word) in (1..).zip(split_moves(rules, &text)?) {
        let (name, row) = match is_cell(word) {
            true => (&word[..1], word[1..].parse::<usize>().ok().or(Some(0))),
            false => (word, None),
        };
        let played = column(rules, name, zero_based).and_then(|column| position.play(column));
        played.map_err(|error| match zero_based {
            true => PositionError::ZeroBasedMove { number, error },
            false => PositionError::Move { number, error },
        })?;
        let landed = position.last_cell().map_or(0, |cell| cell.row + 1);
        if row.is_some_and(|row| row != landed) {
            let (text, row) = (excerpt(word), landed);
            return Err(PositionError::WrongRow { number, text, row });
        }
    }
    Ok(position)
}

fn column(rules: Rules, name: &str, zero_based: bool) -> Result<Column, MoveError> {
    match name.parse::<u8>() {
        Ok(index) if zero_based && !name.starts_with('+') => {
            rules.named_column(usize::from(index) + 1, || excerpt(name))
        }
        _ => rules.parse_column(name),
    }
}

fn looks_like_grid(text: &str) -> bool {
    let is_cell = |c: char| ".xXoO".contains(c) || c.is_whitespace();
    let has_rows = text.contains(['\n', '/']) || text.matches('[').count() > 1;
    let is_in_digits =
        || text.contains(['0', '-', '.']) && Position::parse_grid(text, Rules::MIN_CONNECT).is_ok();
    text.contains(['|', '│'])
        || (has_rows && is_in_digits())
        || (text.contains('.') && text.chars().all(is_cell))
}

/// A column and its row, such as `d1`.
fn is_cell(word: &str) -> bool {
    let row = word.strip_prefix(|c: char| c.is_ascii_alphabetic());
    row.is_some_and(|row| !row.is_empty() && row.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The words of a list, without the `1.`, `2.`… or `1)`, `2)`… that may number its moves.
fn unnumbered(text: &str) -> Result<Vec<&str>, PositionError> {
    let in_brackets = text.contains('(');
    let is_separator =
        |c: char| c.is_whitespace() || ",;[]\"'".contains(c) || in_brackets && "()".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    if words
        .first()
        .and_then(|word| split_number(word))
        .is_none_or(|(number, _)| number != 1)
    {
        return Ok(words);
    }
    let (mut moves, mut last, mut has_move) = (Vec::new(), 0, true);
    for word in words {
        let word = match split_number(word) {
            Some((number, rest)) if has_move && number == last + 1 => {
                last = number;
                rest
            }
            Some(_) => {
                let expected = last + usize::from(has_move);
                return Err(PositionError::Numbering { expected });
            }
            None => word,
        };
        has_move = !word.is_empty();
        moves.extend(has_move.then_some(word));
    }
    match has_move {
        true => Ok(moves),
        false => Err(PositionError::Numbering { expected: last }),
    }
}

fn split_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(['.', ')', ':'])?;
    Some((number.parse().ok()?, rest))
}

/// Cuts a list into one piece of text a move.
fn split_moves(rules: Rules, text: &str) -> Result<Vec<&str>, PositionError> {
    let words = unnumbered(text)?;
    if words == ["-"] {
        return Ok(Vec::new());
    }
    let runs_digits_together = rules.labels_are_digits() && words.len() == 1;
    let mut moves = Vec::new();
    for word in words {
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        let text = || excerpt(word);
        if word.contains(|c: char| c.is_ascii_punctuation()) {
            moves.push(word);
        } else if digits > 0 && word.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            moves
                .extend(cells(word).ok_or_else(|| PositionError::MixedAlphabets { text: text() })?);
        } else if digits == 0 || runs_digits_together {
            moves.extend(word.split_inclusive(|_| true));
        } else if digits < word.len() || word.parse().is_ok_and(|n: usize| n <= MAX_SIDE) {
            moves.push(word);
        } else if rules.labels_are_digits() {
            return Err(PositionError::MixedSeparators { text: text() });
        } else {
            return Err(PositionError::DigitRun { text: text() });
        }
    }
    Ok(moves)
}

/// `d1` and `d2`, from `d1d2`.
fn cells(word: &str) -> Option<Vec<&str>> {
    let starts = word
        .match_indices(char::is_alphabetic)
        .map(|(at, _)| at)
        .filter(|&at| at > 0);
    let bounds = Vec::from_iter([0].into_iter().chain(starts).chain([word.len()]));
    let cells = bounds.windows(2).map(|ends| &word[ends[0]..ends[1]]);
    cells.map(|cell| is_cell(cell).then_some(cell)).collect()
}
