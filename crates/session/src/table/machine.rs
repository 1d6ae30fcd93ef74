//! What every activity is to the table.

use super::{Action, Button, ButtonView, Entry, Request, View};
use crate::job::{Reply, Task};
use crate::{Asker, Choice, Phrase, Record, Refusal, Wording};

/// How an action ends: refused, taken, or with the request of the table that it leads to.
pub(crate) type Outcome = Result<Option<Request>, Refusal>;

/// An activity, or why it cannot be opened.
pub(crate) type Opened = Result<Box<dyn Machine>, Refusal>;

/// An activity, as a state machine that never searches or blocks.
pub(crate) trait Machine: Send {
    /// The buttons to show, in order.
    fn offers(&self, asker: Asker) -> Vec<Offer>;

    /// What the board takes from `asker` now, or why it takes nothing.
    fn entry(&self, asker: Asker) -> Result<Entry, Phrase>;

    /// Takes an action that `offers` or `entry` allows.
    fn act(&mut self, asker: Asker, action: Action) -> Outcome;

    /// The search that this state needs.
    fn task(&self) -> Option<Task>;

    /// Takes the reply to `task`, which ran for so many `seconds`.
    fn accept(&mut self, reply: Reply, seconds: f64);

    /// The view, but for its buttons, its entry and `thinking`.
    fn view(&self, asker: Asker, wording: &Wording) -> View;

    /// A request, and the actions that lead from it to this state.
    fn bookmark(&self) -> (Request, Vec<Action>);

    /// Whether the view has steps to select.
    fn has_course(&self) -> bool {
        false
    }

    fn refresh(&mut self) {}

    fn record(&self) -> Option<&Record> {
        None
    }

    fn report(&self, _english: &Wording) -> Option<String> {
        None
    }
}

/// A button, and why it cannot be pressed if it cannot.
pub(crate) struct Offer {
    pub button: Button,
    pub possible: Result<(), Phrase>,
    /// For a switch: whether it is on.
    on: Option<bool>,
    primary: bool,
    /// The message that names it, if not its own.
    label: Option<&'static str>,
}

impl Offer {
    pub fn new(button: Button, possible: Result<(), Phrase>) -> Self {
        Self {
            button,
            possible,
            on: None,
            primary: false,
            label: None,
        }
    }

    /// A button that is there only when it can be pressed.
    pub fn open(button: Button) -> Self {
        Self::new(button, Ok(()))
    }

    /// A button that is greyed out unless it is `possible`.
    pub fn greyed_unless(button: Button, possible: bool) -> Self {
        Self::new(button, when(possible, button.absence()))
    }

    pub fn switch(button: Button, on: bool) -> Self {
        Self {
            on: Some(on),
            ..Self::open(button)
        }
    }

    /// The natural way on.
    pub fn primary(button: Button) -> Self {
        Self {
            primary: true,
            ..Self::open(button)
        }
    }

    pub fn labelled(self, id: &'static str) -> Self {
        let label = Some(id);
        Self { label, ..self }
    }

    pub(super) fn view(&self, wording: &Wording) -> ButtonView {
        let own = format!("button-{}", self.button.key());
        ButtonView {
            button: self.button,
            label: wording.text(self.label.unwrap_or(&own)),
            enabled: self.possible.is_ok(),
            on: self.on,
            primary: self.primary,
        }
    }
}

/// `Ok` if `possible`, or else the `reason`.
pub(crate) fn when(possible: bool, reason: Phrase) -> Result<(), Phrase> {
    possible.then_some(()).ok_or(reason)
}
