//! A saved game: its moves, who played them and how. It is validated by replaying it.

mod format;
mod identity;
mod people;
mod play;
mod summary;
mod tally;

use std::collections::BTreeSet;

use pions_connect4::Position;

pub(crate) use format::EXPORT_FORMAT;
pub(crate) use identity::Identity;
pub(crate) use people::{Cast, Name, Series};
pub(crate) use play::{Ending, Play};
pub use summary::Summary;
pub use tally::TallyRow;
pub(crate) use tally::{Opponent, Results, tally};

use crate::choice::choices;
use crate::connect4::{self, Seat};
use crate::{Arg, Choice, GameKind, Phrase, Side, phrase};

/// A game as it stood at some moment. Under `serde` it is the text of its JSON.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Record {
    pub(crate) id: Identity,
    /// In seconds since 1970.
    pub(crate) saved_at: u64,
    pub(crate) play: Play,
    pub(crate) names: [Option<Name>; 2],
    /// The games before this one.
    pub(crate) series: Series,
    pub(crate) aids: BTreeSet<Aid>,
    pub(crate) resigned: Option<Side>,
}

choices! {
    /// Something that makes a game practice, which results do not count.
    pub enum Aid {
        /// A hint was asked for, or the game was reviewed before its end.
        Hints = "hints",
        /// The values of the columns, or the number of codes left, were shown.
        Values = "values",
        /// A move was taken back.
        TakeBacks = "take-backs",
        /// It began from a position, or against a secret, that the player gave.
        SetPosition = "set-position",
        /// It takes up the moves of an earlier game.
        Retry = "retry",
        /// Its moves or its secret came in someone's link.
        Link = "link",
        /// One that a later release has added.
        #[serde(other)]
        Other = "other",
    }
}

impl Record {
    /// The size above which a text is not even parsed.
    pub const MAX_BYTES: usize = 1 << 20;

    pub(crate) fn new(play: Play, names: [Option<Name>; 2], id: Identity) -> Self {
        let is_set = matches!(&play, Play::Connect4(play) if play.start.discs() > 0);
        let mut aids = BTreeSet::new();
        aids.extend(is_set.then_some(Aid::SetPosition));
        Self {
            id,
            saved_at: 0,
            play,
            names,
            series: Series::default(),
            aids,
            resigned: None,
        }
    }

    /// The moves that led to `position`, as a game between two people.
    pub(crate) fn between_people(position: Position, id: Identity) -> Self {
        let play = connect4::Play {
            position: position.clone(),
            ..connect4::Play::new(position.start(), [Seat::Human; 2])
        };
        Self::new(Play::Connect4(play), [None, None], id).aided(Aid::SetPosition)
    }

    /// The same moves, as another game.
    pub(crate) fn copy_as(&self, id: Identity) -> Self {
        Self { id, ..self.clone() }
    }

    pub(crate) fn aided(mut self, aid: Aid) -> Self {
        self.aids.insert(aid);
        self
    }

    /// The game that follows this finished one. `seed` draws the computer's secret.
    pub(crate) fn rematch(&self, seed: u64) -> Self {
        let (mut names, mut series) = (self.names.clone(), self.series.after(self.ending()));
        if self.play.swaps_sides() {
            names.reverse();
            series.won.reverse();
        }
        Self {
            series,
            ..Self::new(self.play.rematch(seed), names, self.id.clone())
        }
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        match self.play {
            Play::Connect4(_) => GameKind::Connect4,
            Play::Mastermind(_) => GameKind::Mastermind,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let resignation = self.resigned.map(|side| Ending::Won(side.other()));
        self.play.ending().or(resignation)
    }

    /// Whether `later` has all the moves of this record, and perhaps more.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        match self.resigned {
            None => self.play.leads_to(&later.play),
            Some(_) => {
                self.resigned == later.resigned
                    && self.play.leads_to(&later.play)
                    && later.play.leads_to(&self.play)
            }
        }
    }

    pub(crate) fn same_moves(&self, other: &Self) -> bool {
        self.leads_to(other) && other.leads_to(self)
    }

    /// "Practice: hints and take-backs.", unless the game was played unaided from the start.
    pub(crate) fn practice(&self) -> Option<Phrase> {
        let aids = self.aids.iter();
        let names = Arg::all(aids.map(|aid| Phrase::new(format!("aid-{}", aid.key()))));
        (!self.aids.is_empty()).then(|| phrase!("practice", aids = names))
    }
}
