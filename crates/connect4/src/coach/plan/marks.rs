//! The marks of a plan, and the rule that turns them into moves.

use crate::{Cell, Column, Player, Position};

/// The marks of a [`Plan`](super::Plan). Its player wins, or at least draws, by this rule:
///
/// 1. Win if you can.
/// 2. Take a claimed cell as soon as they play under it.
/// 3. Answer one cell of a pair with the other.
/// 4. Otherwise play anywhere but under a claim.
///
/// The rule needs no memory: it reads the next move from the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Marks {
    /// Cells that the player gets, by leaving the cell under each to the opponent.
    pub claims: Vec<Cell>,
    /// Two cells of which the player gets at least one. Both are playable, or the second is on top
    /// of the first.
    pub pairs: Vec<[Cell; 2]>,
}

/// The part of the rule of [`Marks`] that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A disc here completes a line.
    Win(Cell),
    /// The opponent has played under this claim.
    Claim(Cell),
    /// The opponent has played the other cell of this one's pair.
    Answer(Cell),
    /// There is nothing to answer: any cell will do that is not just under a claim.
    Wait,
}

impl Marks {
    /// What the rule tells the player to move, whose marks these are.
    pub fn step(&self, position: &Position) -> Step {
        let me = position.to_move();
        let playable = || landings(position);
        let is_answer = |cell: &Cell| {
            let answers =
                |theirs: Cell, mine: Cell| mine == *cell && position.at(theirs) == Some(me.other());
            (self.pairs.iter()).any(|&[a, b]| answers(a, b) || answers(b, a))
        };
        let win = playable().find(|&cell| position.completes_line(me, cell));
        let claim = playable().find(|cell| self.claims.contains(cell));
        (win.map(Step::Win))
            .or(claim.map(Step::Claim))
            .or(playable().find(is_answer).map(Step::Answer))
            .unwrap_or(Step::Wait)
    }

    /// Every column that the rule allows the player to move, from left to right.
    pub fn moves(&self, position: &Position) -> Vec<Column> {
        let step = self.step(position);
        let is_allowed = |&cell: &Cell| match step {
            Step::Win(_) => position.completes_line(position.to_move(), cell),
            Step::Claim(only) | Step::Answer(only) => cell == only,
            Step::Wait => !self.claims.contains(&cell.above()),
        };
        let allowed = landings(position).filter(is_allowed);
        allowed.map(|cell| cell.column).collect()
    }

    /// The marks of `player` that still matter in a later position: the claims that are empty, and
    /// the pairs that have an empty cell and no disc of theirs.
    pub fn remaining(&self, position: &Position, player: Player) -> Self {
        let mut marks = self.clone();
        marks.claims.retain(|&cell| position.at(cell).is_none());
        marks.pairs.retain(|pair| {
            let discs = pair.map(|cell| position.at(cell));
            discs.contains(&None) && !discs.contains(&Some(player))
        });
        marks
    }
}

fn landings(position: &Position) -> impl Iterator<Item = Cell> {
    (position.playable()).filter_map(|column| position.landing(column))
}
