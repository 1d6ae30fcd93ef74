//! A person's results against each computer opponent.

use serde::Serialize;

use super::{Ending, Play, Record};
use crate::connect4::Seat;
use crate::mastermind::Maker;
use crate::{Activity, Phrase, Side, Wording, phrase};

/// The games that count against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

/// The games that count against one opponent, in numbers.
#[derive(Serialize)]
pub(crate) struct Results {
    pub opponent: Opponent,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Results {
    /// Against each opponent met, from the weakest up.
    pub fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (side, opponent, ending) in records.filter_map(Record::counted) {
            let place = all.partition_point(|it| it.opponent < opponent);
            if all.get(place).is_none_or(|it| it.opponent != opponent) {
                let (won, drawn, lost) = (0, 0, 0);
                all.insert(
                    place,
                    Self {
                        opponent,
                        won,
                        drawn,
                        lost,
                    },
                );
            }
            let results = &mut all[place];
            *match ending {
                Ending::Won(winner) if winner == side => &mut results.won,
                Ending::Won(_) => &mut results.lost,
                Ending::Drawn => &mut results.drawn,
            } += 1;
        }
        all
    }

    /// The opponent's name, and the three counts.
    pub fn words(&self) -> (Phrase, Phrase) {
        let (name, counts) = match self.opponent {
            Opponent::Connect4(seat) => (seat.name(), phrase!("tally-results")),
            Opponent::Mastermind(maker) => (maker.name(), phrase!("tally-results-no-draw")),
        };
        let counts = counts.with("won", self.won).with("drawn", self.drawn);
        (name, counts.with("lost", self.lost))
    }
}

/// One row for each opponent met, from the weakest up.
pub fn tally<'a>(records: impl Iterator<Item = &'a Record>, wording: &Wording) -> Vec<TallyRow> {
    let in_words = |results: &Results| {
        let game = match results.opponent {
            Opponent::Connect4(_) => Activity::Connect4,
            Opponent::Mastermind(_) => Activity::Mastermind,
        };
        let (name, counts) = results.words();
        let opponent = phrase!("tally-opponent", game = game.title(), opponent = name);
        TallyRow {
            opponent: wording.say(&opponent),
            won: results.won,
            drawn: results.drawn,
            lost: results.lost,
            results: wording.say(&counts),
        }
    };
    Results::of(records).iter().map(in_words).collect()
}
