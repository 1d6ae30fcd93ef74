//! The rules, seats and moves of a game of either kind.

use crate::connect4::Seat;
use crate::mastermind::{Breaker, Maker};
use crate::{Choice, Side, connect4, mastermind};

/// All that the rules need to know of a game.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "both are large")]
pub enum Play {
    Connect4(connect4::Play),
    Mastermind(mastermind::Play),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side),
    Drawn,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Drawn => None,
        }
    }
}

impl Play {
    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Connect4(play) => play.ending(),
            Self::Mastermind(play) => play.ending(),
        }
    }

    /// How many moves or guesses were played.
    pub fn length(&self) -> usize {
        match self {
            Self::Connect4(play) => play.moves().len(),
            Self::Mastermind(play) => play.board.clues().len(),
        }
    }

    /// The word for who sits at `side`: `human`, `medium`, `adversary`.
    pub fn seat(&self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Connect4(play), _) => play.seats[side.index()].key(),
            (Self::Mastermind(play), Side::BREAKER) => play.breaker.key(),
            (Self::Mastermind(play), Side::MAKER) => play.maker.key(),
        }
    }

    pub fn is_person(&self, side: Side) -> bool {
        match (self, side) {
            (Self::Connect4(play), _) => play.seats[side.index()] == Seat::Human,
            (Self::Mastermind(play), Side::BREAKER) => play.breaker == Breaker::Human,
            (Self::Mastermind(play), Side::MAKER) => play.maker == Maker::Human,
        }
    }

    /// The side of the only person, in a game against the computer.
    pub fn lone_person(&self) -> Option<Side> {
        let is_lone = |&side: &Side| self.is_person(side) && !self.is_person(side.other());
        Side::ALL.iter().copied().find(is_lone)
    }

    /// Whether the computer makes every move.
    pub fn is_watched(&self) -> bool {
        match self {
            Self::Connect4(play) => !play.seats.contains(&Seat::Human),
            Self::Mastermind(play) => play.breaker == Breaker::Computer && !play.person_counts(),
        }
    }

    /// Whether `later` is the same game, with these moves and perhaps more.
    pub fn leads_to(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Connect4(play), Self::Connect4(later)) => play.leads_to(later),
            (Self::Mastermind(play), Self::Mastermind(later)) => play.leads_to(later),
            _ => false,
        }
    }

    /// Whether the players change sides for a rematch. Against the computer, a person who chose
    /// to look for codes goes on looking for them.
    pub fn swaps_sides(&self) -> bool {
        matches!(self, Self::Connect4(_)) || Side::ALL.iter().all(|&side| self.is_person(side))
    }

    pub fn rematch(&self, seed: u64) -> Self {
        match self {
            Self::Connect4(play) => Self::Connect4(play.rematch()),
            Self::Mastermind(play) => Self::Mastermind(play.rematch(seed)),
        }
    }
}
