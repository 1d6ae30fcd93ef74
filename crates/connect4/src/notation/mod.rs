//! Positions as text: lists of moves, web addresses and whole boards.

mod address;
mod error;
mod from_str;
mod moves;
mod scored;

pub use error::PositionError;
pub use from_str::UnknownWord;

use crate::grid::{self, Expected};
use crate::{Column, GridError, Player, Position, Rules};
use scored::Scored;

/// Reads a position however it is written, and writes columns back the same way.
///
/// It takes the moves of [`Position::parse`], the grids of [`Position::parse_grid`], and a whole
/// board on one line: a flat or nested list, rows between slashes, Kaggle's
/// `{"board": …, "mark": …}` or a row of the UCI data set.
///
/// ```
/// use pions_connect4::{Notation, Rules};
///
/// let notation = Notation::new(Rules::default());
/// assert_eq!(notation.read("4 4 5")?.position.discs(), 3);
/// let reading = notation.to_move("🟡").read("⚪⚪⚪⚪\n⚪🔴🟡⚪")?;
/// assert_eq!((reading.position.rules().width(), reading.swapped), (4, true));
/// # Ok::<(), pions_connect4::PositionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notation {
    expected: Expected,
    zero_based: bool,
    to_move: Option<String>,
}

/// A position, and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// As in every position, [`Player::One`] is the side that began.
    pub position: Position,
    /// What a board calls the side that usually begins (`X`, `1`, red) and the other, in capitals.
    /// `None` for a side that has no disc on it, and for a list of moves.
    pub symbols: [Option<String>; 2],
    /// Whether the side that usually plays second began.
    pub swapped: bool,
    /// Whether the counts are equal and nothing said who is to move, so that the usual side is.
    pub mover_is_assumed: bool,
    /// Whether blanks beyond the outer bars could have made the board wider or narrower, or its top
    /// row could be a lid.
    pub width_is_assumed: bool,
}

impl Notation {
    /// Moves are played under `rules`. A board that shows its size sets it, and keeps their
    /// winning line.
    pub fn new(rules: Rules) -> Self {
        Self {
            expected: Expected {
                rules,
                is_required: false,
            },
            zero_based: false,
            to_move: None,
        }
    }

    /// The same, refusing a board of any other size than that of the rules.
    #[must_use]
    pub fn of_fixed_size(mut self) -> Self {
        self.expected.is_required = true;
        self
    }

    /// The same, with columns numbered from 0. Letters and web addresses do not change.
    #[must_use]
    pub fn zero_based(mut self) -> Self {
        self.zero_based = true;
        self
    }

    /// The same, where a board has this side to move: its symbol there, or `X` or `O`.
    /// Moves that leave the other side to move are refused.
    #[must_use]
    pub fn to_move(mut self, symbol: &str) -> Self {
        self.to_move = Some(symbol.to_owned());
        self
    }

    /// The rules that it was made with.
    pub fn rules(&self) -> Rules {
        self.expected.rules
    }

    /// Reads moves or a board.
    pub fn read(&self, text: &str) -> Result<Reading, PositionError> {
        let moves = moves::play(Position::new(self.rules()), text, self.zero_based);
        if moves.is_ok() && text.chars().all(char::is_alphanumeric) {
            return self.played(moves?);
        }
        let is_one_line = !moves::content(text)?.contains('\n');
        match (moves, self.read_board(text)) {
            // Moves that leave cells unaccounted for are the discs or the labels of a board.
            (Ok(moves), Ok(board)) if moves.discs() != board.position.rules().cells() => Ok(board),
            (Ok(moves), _) => self.played(moves),
            (Err(_), Ok(board)) => Ok(board),
            // The fault named is that of the form that the text is nearer to.
            (Err(fault), Err(GridError::LooksLikeMoves | GridError::Empty)) => Err(fault),
            (Err(fault), Err(GridError::Rules(_))) if is_one_line => Err(fault),
            (Err(fault), Err(_)) if !is_one_line && fault.follows_a_move() => Err(fault),
            (Err(_), Err(fault)) => Err(fault.into()),
        }
    }

    fn played(&self, position: Position) -> Result<Reading, PositionError> {
        if let Some(name) = &self.to_move {
            grid::check_mover(&position, name)?;
        }
        Ok(position.into())
    }

    /// Reads a board, drawn or on one line, and never moves.
    pub fn read_board(&self, text: &str) -> Result<Reading, GridError> {
        let connect = self.rules().connect();
        grid::read(text, self.expected, connect, self.to_move.as_deref())
    }

    /// Like [`read`](Self::read), for a line of a batch: see [`Position::parse_unscored`].
    pub fn read_unscored(&self, line: &str) -> Result<Reading, PositionError> {
        match moves::refuse_score(line) {
            // What looks like a score may be the last cell of a flat board.
            Err(error) if line.contains([']', '}']) => Err(error),
            Err(error) => self.read_board(line).map_err(|_| error),
            Ok(()) => self.read(line),
        }
    }

    /// Reads a position in any form, then a space and a whole number: its score.
    pub fn read_scored(&self, line: &str) -> Result<(Reading, i32), PositionError> {
        let line = moves::content(line)?;
        let line = Scored::split(&line).ok_or(PositionError::MissingScore)?;
        Ok((self.read(line.moves)?, line.score))
    }

    /// The number of a column: from 1, or from 0.
    pub fn number(&self, column: Column) -> usize {
        column.number() - usize::from(self.zero_based)
    }

    /// Like [`Rules::label`], with the digit of [`number`](Self::number).
    pub fn label(&self, rules: Rules, column: Column) -> char {
        let label = rules.label(column);
        char::from(label as u8 - u8::from(self.zero_based && label.is_ascii_digit()))
    }

    /// Like [`Rules::write_moves`], with these [labels](Self::label).
    pub fn write_moves(&self, rules: Rules, moves: &[Column]) -> String {
        match moves {
            [] => rules.write_moves(moves),
            _ => moves
                .iter()
                .map(|&column| self.label(rules, column))
                .collect(),
        }
    }

    /// A position as one word that [`read`](Self::read) takes back: its moves or, if it comes from
    /// a grid, its rows between slashes with `X` for the side that began.
    pub fn write(&self, position: &Position) -> String {
        // An empty grid has all its moves, but they would not give its size.
        let shows_size = position.discs() == 0 && position.rules() != self.rules();
        match position.is_from_grid() || shows_size {
            true => position.grid_in_a_word(),
            false => self.write_moves(position.rules(), position.moves()),
        }
    }

    /// Like [`Position::grid`], with these labels and each player on its [side](Reading::side).
    pub fn draw(&self, reading: &Reading) -> String {
        let position = &reading.position;
        let label = |column| self.label(position.rules(), column);
        position.draw(
            |player| reading.side(player).symbol(),
            label,
            |_, text| text,
        )
    }
}

impl Reading {
    /// What the text calls a player of the position: the one who began is `O` or 2 if
    /// [`swapped`](Self::swapped).
    pub fn side(&self, player: Player) -> Player {
        if self.swapped { player.other() } else { player }
    }
}

/// A position about which nothing had to be assumed.
impl From<Position> for Reading {
    fn from(position: Position) -> Self {
        Self {
            position,
            symbols: [None, None],
            swapped: false,
            mover_is_assumed: false,
            width_is_assumed: false,
        }
    }
}
