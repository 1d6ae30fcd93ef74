//! A line for each saved game.

use serde::Serialize;

use super::{Aid, Cast, Ending, Play, Record};
use crate::{Asker, Date, GameKind, Phrase, Side, Wording, phrase};

/// The last second of 9999. No calendar goes much further.
const LATEST: u64 = 253_402_300_799;

/// A saved game in a list. It never shows a secret. In English, it is a line of
/// `pions games --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// The name under which it is stored.
    pub id: String,
    /// In seconds since 1970.
    pub saved_at: u64,
    /// Which of the two games.
    pub game: GameKind,
    /// The game's name and size: "Connect Four 7×6".
    pub title: String,
    /// Who played: "Human vs Medium".
    pub seats: String,
    /// "You won", "Found in 5" or "Unfinished".
    pub result: String,
    /// The day it was saved, in UTC.
    pub date: String,
    /// How many moves or guesses were played.
    pub moves: usize,
    /// Whether the game has ended.
    pub over: bool,
    /// 1 or 2 in Connect Four; in Mastermind 1 for the breaker and 2 for the maker.
    pub winner: Option<usize>,
    /// Why results do not count it. Empty for a game that was played unaided from the start.
    pub practice: Vec<Aid>,
}

impl Record {
    /// This game's line in a list, where it is stored under `name`.
    pub(crate) fn summary(&self, name: &str, wording: &Wording) -> Summary {
        let winner = self.ending().and_then(Ending::winner);
        Summary {
            id: name.to_owned(),
            saved_at: self.saved_at.min(LATEST),
            game: self.game(),
            title: wording.say(&self.title()),
            seats: wording.say(&self.seats()),
            result: wording.say(&self.result()),
            date: Date::from_unix(self.saved_at).to_string(),
            moves: self.play.length(),
            over: self.is_over(),
            winner: winner.map(Side::number),
            practice: self.aids.iter().copied().collect(),
        }
    }

    fn cast(&self) -> Cast<'_> {
        Cast {
            record: self,
            asker: Asker::Device,
        }
    }

    fn title(&self) -> Phrase {
        match &self.play {
            Play::Connect4(play) => {
                let rules = play.start.rules();
                phrase!(
                    "summary-c4-title",
                    width = rules.width(),
                    height = rules.height()
                )
            }
            Play::Mastermind(play) => {
                let rules = play.board.rules();
                phrase!(
                    "summary-mm-title",
                    pegs = rules.pegs(),
                    colors = rules.colors()
                )
            }
        }
    }

    fn seats(&self) -> Phrase {
        let seat = |side, place| self.cast().about("summary-seat", side).with("place", place);
        let (first, second) = (seat(Side::First, "first"), seat(Side::Second, "second"));
        phrase!("summary-seats", first = first, second = second)
    }

    fn result(&self) -> Phrase {
        match (self.game(), self.ending()) {
            (_, None) => phrase!("summary-unfinished"),
            (_, Some(Ending::Drawn)) => phrase!("summary-drawn"),
            (GameKind::Mastermind, Some(Ending::Won(side))) if self.resigned.is_none() => {
                match side {
                    Side::BREAKER => phrase!("summary-found", guesses = self.play.length()),
                    Side::MAKER => phrase!("summary-not-found"),
                }
            }
            (_, Some(Ending::Won(side))) => self.cast().about("summary-won", side),
        }
    }
}
