//! The two sides of a game, and who is asking on their behalf.

use pions_connect4::Player;
use serde::{Deserialize, Serialize};

use crate::choice::choices;

choices! {
    /// One of the two seats of a game.
    pub enum Side {
        /// X, or the breaker.
        First = "first",
        /// O, or the maker.
        Second = "second",
    }
}

impl Side {
    pub(crate) const BREAKER: Self = Self::First;
    pub(crate) const MAKER: Self = Self::Second;

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 1 or 2.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn player(self) -> Player {
        [Player::One, Player::Two][self.index()]
    }
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::One => Self::First,
            Player::Two => Self::Second,
        }
    }
}

/// Who sends an action or asks for a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Asker {
    /// Whoever is at this screen, which all the people in the game share.
    Device,
    /// One person, whose opponent is elsewhere. They get no help, and a take-back or a rematch
    /// needs the other's consent.
    Side(Side),
    /// Someone who only looks on.
    Watcher,
}

impl Asker {
    /// Whether they may move for `side`, if a person sits there.
    pub(crate) fn holds(self, side: Side) -> bool {
        self == Self::Device || self == Self::Side(side)
    }
}
