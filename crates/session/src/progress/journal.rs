//! The stored `progress`: what the games themselves do not tell.
//!
//! Merging two journals gives the same result in either order and however often it is done.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Date, Device, GameKind, Phrase, phrase};

const KEY: &str = "progress";
/// Where a damaged journal is kept, when a new one takes its place.
const SET_ASIDE: &str = "progress-damaged";
pub(super) const VERSION: u64 = 1;

/// The days that a failed mistake waits, then the days after each success since. Past the last,
/// it is learnt.
const INTERVALS: [i64; 3] = [1, 3, 7];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    connect4: Page,
    mastermind: Page,
}

/// The part of the journal that is about one of the two games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Page {
    pub lessons: BTreeSet<String>,
    /// Under a hash of the puzzle's link.
    pub puzzles: BTreeMap<String, PuzzleNote>,
    /// Under the game's key: each day on which its mistake was tried, and whether it was put right
    /// at once.
    pub mistakes: BTreeMap<String, BTreeMap<Date, bool>>,
}

/// How a puzzle went, the first time.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PuzzleNote {
    /// In seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended: Option<u64>,
    #[serde(skip_serializing_if = "Not::not")]
    pub revealed: bool,
    pub misses: usize,
    pub hints: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The day whose puzzle it is, if it was played on that day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
}

impl PuzzleNote {
    pub fn is_solved(&self) -> bool {
        self.ended.is_some() && !self.revealed
    }

    /// The same, with the wrong tries and the hints of an earlier sitting.
    pub fn after(mut self, earlier: &Self) -> Self {
        self.misses = self.misses.max(earlier.misses);
        self.hints = self.hints.max(earlier.hints);
        self
    }

    /// The first ending stands.
    pub fn merge(&mut self, other: Self) {
        let daily = self.daily.max(other.daily);
        *self = match (self.ended, other.ended) {
            (Some(_), Some(_)) => self.clone().min(other),
            (Some(_), None) => self.clone(),
            (None, Some(_)) => other,
            (None, None) => self.clone().max(other.clone()).after(self).after(&other),
        };
        self.daily = daily.filter(|_| self.ended.is_none()).or(self.daily);
    }
}

impl Page {
    /// How many days in a row a daily puzzle was solved: up to `today`, which may still be to
    /// play, and at best.
    pub fn streaks(&self, today: Date) -> (usize, usize) {
        let (mut run, mut best, mut last) = (0, 0, None);
        for day in self.days_solved().into_iter().filter(|&day| day <= today) {
            let follows = last.is_some_and(|last| day.days_since(last) == 1);
            run = if follows { run + 1 } else { 1 };
            (best, last) = (best.max(run), Some(day));
        }
        let is_alive = last.is_some_and(|last| today.days_since(last) <= 1);
        (if is_alive { run } else { 0 }, best)
    }

    /// In order, once each.
    pub fn days_solved(&self) -> Vec<Date> {
        let solved = self.puzzles.values().filter(|note| note.is_solved());
        let mut days =
            BinaryHeap::from_iter(solved.filter_map(|note| note.daily)).into_sorted_vec();
        days.dedup();
        days
    }

    /// In how many days the mistake of this game is to be tried, unless it is learnt.
    pub fn wait(&self, key: &str, today: Date) -> Option<i64> {
        let Some(tries) = self.mistakes.get(key).filter(|tries| !tries.is_empty()) else {
            return Some(0);
        };
        let successes = tries.values().rev().position(|passed| !passed)?;
        let (&last, _) = tries.last_key_value()?;
        Some((INTERVALS.get(successes)? - today.days_since(last)).max(0))
    }

    /// One failure spoils a day.
    pub fn note_mistake(&mut self, key: String, day: Date, passed: bool) {
        let tries = self.mistakes.entry(key).or_default();
        *tries.entry(day).or_insert(true) &= passed;
    }

    fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        for (key, note) in other.puzzles {
            self.puzzles.entry(key).or_default().merge(note);
        }
        for (key, tries) in other.mistakes {
            for (day, passed) in tries {
                self.note_mistake(key.clone(), day, passed);
            }
        }
    }
}

impl Journal {
    pub(super) fn page(&self, game: GameKind) -> &Page {
        match game {
            GameKind::Connect4 => &self.connect4,
            GameKind::Mastermind => &self.mastermind,
        }
    }

    pub(super) fn page_mut(&mut self, game: GameKind) -> &mut Page {
        match game {
            GameKind::Connect4 => &mut self.connect4,
            GameKind::Mastermind => &mut self.mastermind,
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.connect4.merge(other.connect4);
        self.mastermind.merge(other.mastermind);
    }

    pub fn from_value(document: &Value) -> Result<Self, Phrase> {
        match document["version"].as_u64() {
            Some(version) if version > VERSION => Err(phrase!("progress-newer")),
            Some(_) => Self::deserialize(document).map_err(|_| phrase!("progress-damaged")),
            None => Err(phrase!("progress-damaged")),
        }
    }

    fn from_text(text: Option<&str>) -> Result<Self, Phrase> {
        text.map_or_else(
            || Ok(Self::default()),
            |text| Self::from_value(&crate::json::parse(text).unwrap_or_default()),
        )
    }
}

impl Device {
    /// Notes that a lesson has been taken to its end.
    pub fn finish_lesson(&self, game: GameKind, lesson: &str) {
        self.change_journal(|journal| {
            journal.page_mut(game).lessons.insert(lesson.to_owned());
        });
    }

    /// The keys of the lessons that have been taken to their end.
    pub fn lessons_done(&self, game: GameKind) -> BTreeSet<String> {
        let journal = self.journal().unwrap_or_default();
        journal.page(game).lessons.clone()
    }

    pub(crate) fn journal(&self) -> Result<Journal, Phrase> {
        Journal::from_text(self.document(KEY).as_deref())
    }

    /// The journal as it is stored, even by a newer Pions.
    pub(crate) fn journal_document(&self) -> Option<Value> {
        crate::json::parse(&self.document(KEY)?).ok()
    }

    /// Tells whether that changed anything. A journal from a newer Pions is left alone.
    pub(crate) fn change_journal(&self, change: impl Fn(&mut Journal)) -> bool {
        let mut changed = false;
        self.update(KEY, |text| {
            let before = match Journal::from_text(text) {
                Ok(journal) => journal,
                Err(why) if why == phrase!("progress-newer") => return None,
                Err(_) => {
                    self.update(SET_ASIDE, |_| text.map(str::to_owned));
                    Journal::default()
                }
            };
            let mut journal = before.clone();
            change(&mut journal);
            changed = journal != before;
            let Journal {
                connect4,
                mastermind,
            } = journal;
            changed.then(|| {
                json!({"version": VERSION, "connect4": connect4, "mastermind": mastermind})
                    .to_string()
            })
        });
        changed
    }
}
