//! What is chosen before an activity starts. Flags, forms, links and stored settings all come
//! down to [`Options`], which are turned into rules here and nowhere else.

mod field;
mod form;
mod reading;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use field::{Activity, Field, GameKind};
pub use form::{ChoiceView, FieldView, Form, Input};

use crate::mastermind::{Board, Preset};
use crate::{Choice, Phrase, Refusal};

/// A text for each field that was given one. The others have their defaults.
///
/// ```
/// use pions_session::{Field, Options};
///
/// let options = Options::default().with(Field::Preset, "super").with(Field::Pegs, 6);
/// let rules = options.board().unwrap().rules();
/// assert_eq!((rules.pegs(), rules.colors()), (6, 8));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options(BTreeMap<Field, String>);

/// A refusal, and the field that is to blame.
#[derive(Debug)]
pub struct Fault {
    pub(crate) field: Field,
    refusal: Box<Refusal>,
}

impl Options {
    /// Gives `field` a value. A preset sets the fields that it stands for.
    pub fn set(&mut self, field: Field, value: impl ToString) {
        let value = value.to_string();
        match (field, Preset::from_key(&value)) {
            (Field::Preset, Some(preset)) => {
                self.set_board(&Board::new(preset.rules(), preset.symbols()));
                self.set(Field::Turns, preset.turns());
            }
            (Field::Preset, None) => {}
            // Turns that are back to the usual number follow the rules again.
            (Field::Turns, _) if value == self.usual(field) => self.unset(field),
            _ => drop(self.0.insert(field, value)),
        }
    }

    /// The same, with `field` [`set`](Self::set).
    #[must_use]
    pub fn with(mut self, field: Field, value: impl ToString) -> Self {
        self.set(field, value);
        self
    }

    /// The same, with `field` given exactly this value, if there is one.
    #[must_use]
    pub fn with_some(mut self, field: Field, value: Option<impl ToString>) -> Self {
        self.0.extend(value.map(|value| (field, value.to_string())));
        self
    }

    /// The same, with the values of `others` in place of its own.
    #[must_use]
    pub fn overlaid(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    /// The value of `field` as it was written, or else its default.
    pub fn value(&self, field: Field) -> String {
        (self.0.get(&field).cloned()).unwrap_or_else(|| self.usual(field))
    }

    /// The options that give these Connect Four rules.
    pub fn of_grid(rules: pions_connect4::Rules) -> Self {
        Self::default()
            .with(Field::Width, rules.width())
            .with(Field::Height, rules.height())
            .with(Field::Connect, rules.connect())
    }

    /// The options that give the rules, the colours and the turns of `board`.
    pub fn of_board(board: &Board) -> Self {
        let mut options = Self::default().with_some(Field::Turns, board.turns());
        options.set_board(board);
        options
    }

    fn set_board(&mut self, board: &Board) {
        let rules = board.rules();
        let symbols = board.symbols().map(ToString::to_string);
        self.set(Field::Pegs, rules.pegs());
        self.set(Field::Colors, rules.colors());
        self.set(Field::Symbols, symbols.unwrap_or_default());
        self.set(Field::Repeats, field::Switch::from(rules.repeats()).key());
        self.set(Field::Scoring, rules.scoring().key());
    }

    pub(crate) fn unset(&mut self, field: Field) {
        self.0.remove(&field);
    }

    /// The value of `field`, if it was given one that is not blank.
    pub(crate) fn text(&self, field: Field) -> Option<&str> {
        let text = self.0.get(&field)?.trim();
        (!text.is_empty()).then_some(text)
    }
}

impl Field {
    /// For `map_err`: lays an error at this field's door.
    fn blame<E: Into<Refusal>>(self) -> impl Fn(E) -> Fault {
        move |error| Fault {
            field: self,
            refusal: Box::new(error.into()),
        }
    }
}

impl Fault {
    pub(crate) fn phrase(&self) -> &Phrase {
        &self.refusal.phrase
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        *fault.refusal
    }
}
