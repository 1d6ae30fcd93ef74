//! What can be asked of a board without a search: heights, threats, safe moves and a key.

use crate::rules::MAX_SIDE;
use crate::{Cell, Column, Player, Position, Rules, Status};

/// The discs of a position without the order in which they came, to look it up in a table.
///
/// It is no hash: two keys are equal only when the rules and all the discs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    rules: Rules,
    /// For each column, the discs of player one, under a bit that marks the first free row.
    columns: [u32; MAX_SIDE],
}

impl Position {
    /// The number of discs in a column: 0 for one that is off the board.
    ///
    /// ```
    /// # use pions_connect4::{Position, Rules};
    /// let position = Position::parse(Rules::default(), "4453")?;
    /// assert_eq!(position.discs_in(position.rules().column(4)?), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn discs_in(&self, column: Column) -> usize {
        self.filled(column)
    }

    /// The empty cells in which a disc of `player` would complete a line, whether or not one can
    /// land there yet. They come column by column, from the bottom up.
    ///
    /// ```
    /// # use pions_connect4::{Player, Position, Rules};
    /// let position = Position::parse(Rules::default(), "44556")?;
    /// let columns: Vec<_> = position.threats(Player::One).map(|cell| cell.column.number()).collect();
    /// assert_eq!(columns, [3, 7]);
    /// # Ok::<(), pions_connect4::PositionError>(())
    /// ```
    pub fn threats(&self, player: Player) -> impl Iterator<Item = Cell> + '_ {
        (self.rules().all_cells())
            .filter(move |&cell| self.at(cell).is_none() && self.completes_line(player, cell))
    }

    /// The moves that win at once.
    ///
    /// ```
    /// # use pions_connect4::{Position, Rules};
    /// let position = Position::parse(Rules::default(), "112233")?;
    /// assert!(position.winning_moves().eq([position.rules().column(4)?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_moves(&self) -> impl Iterator<Item = Column> + '_ {
        self.playable().filter(|&column| {
            (self.landing(column)).is_some_and(|cell| self.completes_line(self.to_move(), cell))
        })
    }

    /// The moves after which the opponent cannot win at once.
    ///
    /// ```
    /// # use pions_connect4::{Position, Rules};
    /// let position = Position::parse(Rules::default(), "11223")?;
    /// assert!(position.safe_moves().eq([position.rules().column(4)?]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn safe_moves(&self) -> impl Iterator<Item = Column> + '_ {
        self.playable().filter(|&column| {
            (self.after(column)).is_ok_and(|after| {
                after.status() != Status::Ongoing || after.winning_moves().next().is_none()
            })
        })
    }

    /// What this position shares with every other order of the same discs.
    ///
    /// ```
    /// # use pions_connect4::{Position, Rules};
    /// let key = |moves| Position::parse(Rules::default(), moves).map(|position| position.key());
    /// assert_eq!(key("1234")?, key("3412")?);
    /// assert_ne!(key("1234")?, key("2143")?);
    /// # Ok::<(), pions_connect4::PositionError>(())
    /// ```
    pub fn key(&self) -> Key {
        let rules = self.rules();
        let mut columns = [0; MAX_SIDE];
        for column in rules.columns() {
            columns[column.index()] = self.stack(Player::One, column) | 1 << self.filled(column);
        }
        Key { rules, columns }
    }
}
