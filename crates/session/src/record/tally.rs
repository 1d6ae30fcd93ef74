//! A person's results against each computer opponent.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Ending, Play, Record};
use crate::connect4::Seat;
use crate::mastermind::Maker;
use crate::{Activity, Phrase, Side, Wording, phrase};

/// The games that count against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TallyRow {
    /// "Connect Four, Medium".
    pub opponent: String,
    /// Games that the person won.
    pub won: usize,
    /// Games drawn.
    pub drawn: usize,
    /// Games that the person lost.
    pub lost: usize,
    /// The three counts in words.
    pub results: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(crate) enum Opponent {
    Connect4(Seat),
    Mastermind(Maker),
}

impl Opponent {
    /// Its name, and the message that tells `$won`, `$drawn` and `$lost` against it.
    pub fn words(self) -> (Phrase, Phrase) {
        match self {
            Self::Connect4(seat) => (seat.name(), phrase!("tally-results")),
            Self::Mastermind(maker) => (maker.name(), phrase!("tally-results-no-draw")),
        }
    }
}

impl Record {
    /// The person's side, their opponent and the ending, if results count this game: one that a
    /// person played to its end against the computer, unaided from the start.
    pub(crate) fn counted(&self) -> Option<(Side, Opponent, Ending)> {
        let side = self.play.lone_person().filter(|_| self.aids.is_empty())?;
        let opponent = match &self.play {
            Play::Connect4(play) => Opponent::Connect4(play.seats[side.other().index()]),
            Play::Mastermind(play) if side == Side::BREAKER => Opponent::Mastermind(play.maker),
            Play::Mastermind(_) => return None,
        };
        Some((side, opponent, self.ending()?))
    }
}

/// One row for each opponent met, from the weakest up.
pub fn tally<'a>(records: impl Iterator<Item = &'a Record>, wording: &Wording) -> Vec<TallyRow> {
    let mut rows: BTreeMap<Opponent, TallyRow> = BTreeMap::new();
    for (side, opponent, ending) in records.filter_map(Record::counted) {
        let row = rows.entry(opponent).or_default();
        *match ending {
            Ending::Won(winner) if winner == side => &mut row.won,
            Ending::Won(_) => &mut row.lost,
            Ending::Drawn => &mut row.drawn,
        } += 1;
    }
    let in_words = |(opponent, row): (Opponent, TallyRow)| {
        let game = match opponent {
            Opponent::Connect4(_) => Activity::Connect4,
            Opponent::Mastermind(_) => Activity::Mastermind,
        };
        let (name, results) = opponent.words();
        let results = results.with("won", row.won).with("drawn", row.drawn);
        TallyRow {
            opponent: wording.say(&phrase!(
                "tally-opponent",
                game = game.title(),
                opponent = name
            )),
            results: wording.say(&results.with("lost", row.lost)),
            ..row
        }
    };
    rows.into_iter().map(in_words).collect()
}
