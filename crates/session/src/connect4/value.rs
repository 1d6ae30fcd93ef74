//! What a column is worth to the player to move, in words.

use pions_connect4::{Analysis, Column, Outcome, Position, Value};
use serde::{Deserialize, Serialize};

use crate::{Phrase, Wording, phrase};

/// Where a move leads, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// A proven win.
    Win,
    /// A proven draw.
    Draw,
    /// A proven loss.
    Loss,
    /// Nothing was proven in time.
    Estimate,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ColumnValue {
    pub column: usize,
    pub outlook: Outlook,
    pub best: bool,
    pub text: Phrase,
    pub short: Phrase,
}

/// The value of one playable column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ValueView {
    /// The column, from 0.
    pub column: usize,
    /// Where it leads.
    pub outlook: Outlook,
    /// Whether no column is better. Where that is not proven, `text` says so.
    pub best: bool,
    /// "wins in 5", or "looks good (estimate)".
    pub text: String,
    /// The same in four characters at most: "W5", "=", "L3", "+?".
    pub short: String,
}

/// What a move of this `value` does for the player to move in `position`: "wins in 5", "draws",
/// or "looks good (estimate)".
pub fn value_words(position: &Position, value: Value) -> Phrase {
    word(phrase!("c4-value"), position, value)
}

fn word(phrase: Phrase, position: &Position, value: Value) -> Phrase {
    let kind = match (outlook(value), value.advantage()) {
        (Outlook::Win, _) => "win",
        (Outlook::Draw, _) => "draw",
        (Outlook::Loss, _) => "loss",
        (Outlook::Estimate, 60..) => "strong",
        (Outlook::Estimate, 15..) => "good",
        (Outlook::Estimate, -14..) => "even",
        (Outlook::Estimate, -59..) => "bad",
        (Outlook::Estimate, _) => "poor",
    };
    phrase.with("kind", kind).with(
        "moves",
        value
            .score()
            .and_then(|score| score.moves_to_end(position))
            .unwrap_or(0),
    )
}

fn outlook(value: Value) -> Outlook {
    match value.score().map(|score| score.outcome()) {
        Some(Outcome::Win) => Outlook::Win,
        Some(Outcome::Draw) => Outlook::Draw,
        Some(Outcome::Loss) => Outlook::Loss,
        None => Outlook::Estimate,
    }
}

impl ColumnValue {
    /// The value of each playable column.
    pub fn all(position: &Position, analysis: &Analysis) -> Vec<Self> {
        let is_proven = analysis
            .columns
            .iter()
            .all(|(_, value)| value.score().is_some());
        let of = |&(column, value): &(Column, Value)| {
            let (best, text) = (
                analysis.best.contains(&column),
                value_words(position, value),
            );
            Self {
                column: column.index(),
                outlook: outlook(value),
                best,
                // An estimate carries its own label.
                text: match best && !is_proven && value.score().is_some() {
                    true => phrase!("c4-value-best-so-far", value = text),
                    false => text,
                },
                short: word(phrase!("c4-value-short"), position, value),
            }
        };
        analysis.columns.iter().map(of).collect()
    }

    pub fn view(&self, wording: &Wording) -> ValueView {
        ValueView {
            column: self.column,
            outlook: self.outlook,
            best: self.best,
            text: wording.say(&self.text),
            short: wording.say(&self.short),
        }
    }
}
