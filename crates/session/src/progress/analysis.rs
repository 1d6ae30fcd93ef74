//! What is kept of the analysis of a game, so that it is done only once.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::journal::VERSION;
use crate::choice::choices;
use crate::{Choice, Device, Phrase};

/// Analyses are spread over these documents, so that adding one rewrites only a few of the others.
const SHELVES: [&str; 8] = [
    "analyses/0",
    "analyses/1",
    "analyses/2",
    "analyses/3",
    "analyses/4",
    "analyses/5",
    "analyses/6",
    "analyses/7",
];

/// A person's play in one game. Each game fills in its own fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Analysis {
    /// Connect Four: the moves where some columns kept the result and others did not.
    #[serde(skip_serializing_if = "is_default")]
    pub choices: usize,
    /// The mistakes, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub kinds: Vec<Kind>,
    /// Mastermind: the guesses that the best play needs on average.
    #[serde(skip_serializing_if = "is_default")]
    pub par: Option<f64>,
    /// Mastermind: the guesses lost on average to weaker choices.
    #[serde(skip_serializing_if = "is_default")]
    pub loss: f64,
    /// How many moves or guesses came before the mistake that makes a puzzle.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: Option<usize>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Analysis {
    /// Connect Four: the choices that kept the result.
    pub fn right(&self) -> usize {
        self.choices.saturating_sub(self.kinds.len())
    }
}

choices! {
    /// A family of mistakes. The words are short because thousands are stored.
    pub(crate) enum Kind {
        /// A win at once was missed.
        Win = "win",
        /// A line was left open.
        Block = "block",
        /// A disc went under the opponent's winning cell.
        Under = "under",
        /// A double threat was missed or allowed.
        Double = "double",
        /// Stacked threats were allowed.
        Stacked = "stacked",
        /// A forcing run or a trap was missed or allowed.
        Run = "run",
        /// A threat that waits for the endgame was missed, spoiled or allowed.
        Waiting = "waiting",
        /// Mastermind: a guess went against a clue, and cost something.
        Clue = "clue",
        /// No short reason explains it.
        #[serde(other)]
        Other = "other",
    }
}

impl Kind {
    /// The family of a review's `reason`.
    pub fn of(reason: Option<&str>) -> Self {
        match reason.unwrap_or_default() {
            "missed_line" => Self::Win,
            "left_line_open" => Self::Block,
            "played_under" => Self::Under,
            "allowed_attack" => Self::Double,
            "allowed_stacked_threats" => Self::Stacked,
            "spoiled_threat" | "allowed_undercut" => Self::Waiting,
            name if name.ends_with("double_threat") => Self::Double,
            name if name.ends_with("forcing_run") || name.ends_with("trap") => Self::Run,
            name if name.ends_with("waiting_threat") => Self::Waiting,
            _ => Self::Other,
        }
    }

    pub fn name(self) -> Phrase {
        Phrase::new(format!("progress-kind-{}", self.key()))
    }
}

/// Analyses, each under the key of its game.
#[derive(Debug, Default)]
pub(crate) struct Analyses(pub(super) BTreeMap<String, Analysis>);

impl Analyses {
    /// `None` for those of a newer Pions. Damaged ones are empty: they can be made again.
    pub fn from_value(document: &Value) -> Option<Self> {
        let games = || BTreeMap::deserialize(&document["games"]).unwrap_or_default();
        (document["version"].as_u64() <= Some(VERSION)).then(|| Self(games()))
    }

    /// `None` if there is none.
    pub fn to_value(&self) -> Option<Value> {
        (!self.0.is_empty()).then(|| json!({"version": VERSION, "games": self.0}))
    }

    fn from_text(text: Option<&str>) -> Option<Self> {
        Self::from_value(&crate::json::parse(text.unwrap_or_default()).unwrap_or_default())
    }
}

fn shelf_of(key: &str) -> &'static str {
    SHELVES[key.bytes().map(usize::from).sum::<usize>() % SHELVES.len()]
}

impl Device {
    pub(crate) fn analyses(&self) -> Analyses {
        let read = |shelf| Analyses::from_text(self.document(shelf).as_deref());
        let mut all = Analyses::default();
        for shelf in SHELVES.into_iter().filter_map(read) {
            all.0.extend(shelf.0);
        }
        all
    }

    /// Adds those that are not stored yet.
    pub(crate) fn keep_analyses(&self, new: &Analyses) {
        for shelf in SHELVES {
            let here = Vec::from_iter(new.0.iter().filter(|(key, _)| shelf_of(key) == shelf));
            if here.is_empty() {
                continue;
            }
            self.update(shelf, |text| {
                let mut stored = Analyses::from_text(text)?;
                let before = stored.0.len();
                for &(key, analysis) in &here {
                    (stored.0.entry(key.clone())).or_insert_with(|| analysis.clone());
                }
                let document = stored.to_value().filter(|_| stored.0.len() > before);
                document.map(|document| document.to_string())
            });
        }
    }
}
