//! The games that count, each with its analysis once that is made.

use super::analysis::{Analyses, Analysis};
use super::study::Study;
use crate::job::{Reply, Task};
use crate::record::{Ending, Opponent};
use crate::{Device, GameKind, Phrase, Record, Side};

/// A game that counts.
pub(super) struct Played {
    /// What its analysis and its mistake are stored under, on any device.
    pub key: String,
    pub record: Record,
    pub side: Side,
    pub opponent: Opponent,
    pub ending: Ending,
    pub analysis: Option<Analysis>,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won(self.side)
    }

    /// How many moves or guesses came before the mistake that makes a puzzle, if there is one.
    pub fn turn(&self) -> Option<usize> {
        (self.analysis.as_ref()?.turn).filter(|&turn| turn < self.record.play.length())
    }
}

pub(super) struct History {
    device: Device,
    /// The last one played first.
    pub games: Vec<Played>,
    /// The analysis under way, and the index of its game.
    study: Option<(usize, Study)>,
    failure: Option<Phrase>,
}

impl History {
    pub fn read(device: &Device, wanted: impl Fn(GameKind) -> bool) -> Self {
        let analyses = device.analyses().0;
        let played = |(_, record): (String, Record)| {
            let (side, opponent, ending) = record.counted().filter(|_| wanted(record.game()))?;
            let key = record.fingerprint().to_string();
            Some(Played {
                analysis: analyses.get(&key).cloned(),
                key,
                record,
                side,
                opponent,
                ending,
            })
        };
        let mut history = Self {
            device: device.clone(),
            games: device.records().filter_map(played).collect(),
            study: None,
            failure: None,
        };
        history.study_from(0);
        history
    }

    pub fn task(&self) -> Option<Task> {
        Some(Task::Kept(Box::new(self.study.as_ref()?.1.task()?)))
    }

    /// Why the analysis has stopped short.
    pub fn failure(&self) -> Option<&Phrase> {
        self.failure.as_ref()
    }

    /// Tells whether the analysis of a game has come to an end.
    pub fn accept(&mut self, reply: Reply) -> bool {
        let Some((index, mut study)) = self.study.take() else {
            return false;
        };
        match study.accept(reply) {
            Err(why) => self.failure = Some(why),
            Ok(()) if study.task().is_some() => {
                self.study = Some((index, study));
                return false;
            }
            Ok(()) => {
                let game = &mut self.games[index];
                let mut new = Analyses::default();
                new.0.insert(game.key.clone(), study.analysis.clone());
                self.device.keep_analyses(&new);
                game.analysis = Some(study.analysis);
                self.study_from(index + 1);
            }
        }
        true
    }

    fn study_from(&mut self, first: usize) {
        for (index, game) in self.games.iter_mut().enumerate().skip(first) {
            if game.analysis.is_none() {
                let study = Study::new(&game.record.play, game.side);
                if study.task().is_some() {
                    self.study = Some((index, study));
                    return;
                }
                game.analysis = Some(study.analysis);
            }
        }
    }
}
