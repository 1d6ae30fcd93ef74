//! The seats and the moves of a game of Connect Four.

use pions_connect4::{Column, Player, Position, Status};

use super::Seat;
use crate::Side;
use crate::record::Ending;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Where the game began. It holds the rules, and is reached by moves from the empty board.
    pub start: Position,
    /// Where it stands.
    pub position: Position,
    pub seats: [Seat; 2],
}

impl Play {
    pub fn new(start: Position, seats: [Seat; 2]) -> Self {
        Self {
            position: start.clone(),
            start,
            seats,
        }
    }

    /// A person who is to move at `start`, against the expert.
    pub fn against_the_expert(start: Position) -> Self {
        let seats = match start.to_move() {
            Player::One => [Seat::Human, Seat::Expert],
            Player::Two => [Seat::Expert, Seat::Human],
        };
        Self::new(start, seats)
    }

    /// The moves played since the start.
    pub fn moves(&self) -> &[Column] {
        &self.position.moves()[self.start.moves().len()..]
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.position.status() {
            Status::Ongoing => None,
            Status::Won(player) => Some(Ending::Won(player.into())),
            Status::Draw => Some(Ending::Drawn),
        }
    }

    pub fn leads_to(&self, later: &Self) -> bool {
        (&self.start, self.seats) == (&later.start, later.seats)
            && later.moves().starts_with(self.moves())
    }

    pub fn rematch(&self) -> Self {
        let [first, second] = self.seats;
        Self::new(self.start.clone(), [second, first])
    }
}
