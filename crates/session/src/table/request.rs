//! What a table can be asked to open.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::device::Sheet;
use crate::{Activity, GameKind, Options, Record};

/// Something to open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// An activity with these options, which are not remembered.
    New(Activity, Options),
    /// An activity with the options used last. The assistant still has its clues.
    Again(Activity),
    /// Whatever a text holds: an address of the site, a record, or moves or a grid to analyse.
    /// The options give the board that moves are for.
    Open(String, Options),
    /// A game, to go on with it.
    Resume(Source),
    /// The review of a game.
    Review {
        /// The game.
        source: Source,
        /// Which of the two it has to be, if that was said.
        game: Option<GameKind>,
    },
    /// The review of typed guesses against the secret in the options.
    ReviewGuesses(Options, Vec<String>),
    /// The assistant with the clues of this board. It is not stored.
    Assist(#[cfg_attr(test, ts(type = "never"))] crate::mastermind::Board),
    /// The turning points of the player's own games, as puzzles.
    Mistakes(GameKind),
    /// A table that another led to, or the bookmark of one. Only a table makes these.
    Onward(#[cfg_attr(test, ts(type = "unknown"))] Box<Onward>),
}

/// Where to find a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The last one played; to resume, the last that is unfinished.
    Last,
    /// The one stored under this name.
    Saved(String),
    /// A record, a link, or the moves or the grid of a game between two people. The options give
    /// the board that moves are for.
    Text(String, Options),
}

/// The requests that a front end only passes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Onward {
    pub(super) to: Destination,
    /// The actions to take on arrival.
    pub(super) actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "it travels in a box")]
pub(super) enum Destination {
    Request(Request),
    /// A new game that starts as this record stands.
    Start(Record),
    /// A game as a table left it.
    Sheet(Sheet),
    /// The assistant that has this identity.
    Assistant(String, Options),
    /// A link that this person has made, or the puzzle that these options gave.
    Made(Activity, Options, String),
    /// The mistake of the game that has this key.
    Mistake(GameKind, String),
}

impl Request {
    /// A new game that starts as `record` stands.
    pub fn start(record: Record) -> Self {
        Destination::Start(record).into()
    }

    pub(crate) fn sheet(sheet: Sheet) -> Self {
        Destination::Sheet(sheet).into()
    }

    pub(crate) fn assistant(identity: String, options: Options) -> Self {
        Destination::Assistant(identity, options).into()
    }

    pub(crate) fn made(activity: Activity, options: Options, address: String) -> Self {
        Destination::Made(activity, options, address).into()
    }

    pub(crate) fn mistake(game: GameKind, key: String) -> Self {
        Destination::Mistake(game, key).into()
    }

    pub(crate) fn review_of(record: &Record) -> Self {
        Self::Review {
            source: Source::Text(record.to_json(), Options::default()),
            game: None,
        }
    }

    /// The same, followed by `actions`.
    pub(crate) fn then(self, actions: Vec<Action>) -> Self {
        if actions.is_empty() {
            return self;
        }
        let to = Destination::Request(self);
        Self::Onward(Box::new(Onward { to, actions }))
    }
}

impl From<Destination> for Request {
    fn from(to: Destination) -> Self {
        let actions = Vec::new();
        Self::Onward(Box::new(Onward { to, actions }))
    }
}
