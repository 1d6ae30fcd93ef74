//! Options as a form, which every front end draws in its own way.

use serde::Serialize;

use super::field::Domain;
use super::{Activity, Field, Options};
use crate::mastermind::Preset;
use crate::{Choice, Lesson, Phrase, Wording};

/// The form that starts an activity. It is drawn again after each [`Options::set`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    /// The activity's name.
    pub title: String,
    /// The fields that mean something now, in groups.
    pub sections: Vec<Vec<FieldView>>,
    /// Why the activity cannot start.
    pub refusal: Option<String>,
}

/// One line of a form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FieldView {
    /// What to set.
    pub field: Field,
    /// Its name.
    pub label: String,
    /// A sentence on the field, or on its present value.
    pub note: String,
    /// The text as it was typed, or the key of a choice.
    pub value: String,
    /// What it takes.
    pub input: Input,
    /// Whether the form's refusal is about this field.
    pub wrong: bool,
}

/// What a field takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    /// A whole number.
    Number {
        /// The least.
        min: usize,
        /// The most.
        max: usize,
        /// What an empty field means, if it may be left empty.
        blank: Option<String>,
    },
    /// One of these.
    Choice(Vec<ChoiceView>),
    /// Any text, or none.
    Text {
        /// Whether it may have several lines.
        multiline: bool,
    },
}

/// One of the choices of a field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceView {
    /// The value to set.
    pub key: String,
    /// Its name.
    pub label: String,
}

impl Options {
    /// The form of `activity`, filled in with these options.
    pub fn form(&self, activity: Activity, wording: &Wording) -> Form {
        let fault = self.shown(activity).check(activity).err();
        let wrong = fault.as_ref().map(|fault| fault.field);
        let view = |&field: &Field| {
            let value = self.value(field);
            let note = match (field, Lesson::find(&value)) {
                (Field::Connect4Lesson | Field::MastermindLesson, Some(lesson)) => lesson.summary(),
                _ => Phrase::new(format!("option-{}-note", field.key())).with("choice", &value),
            };
            FieldView {
                field,
                label: wording.say(&field.label()),
                note: wording.say(&note),
                input: self.input(field, wording),
                value,
                wrong: wrong == Some(field),
            }
        };
        let section = |fields: &&[Field]| {
            let needed = fields.iter().filter(|&&field| self.needs(field));
            needed.map(view).collect()
        };
        Form {
            title: wording.say(&activity.title()),
            sections: activity.sections().iter().map(section).collect(),
            refusal: fault.map(|fault| wording.say(fault.phrase())),
        }
    }

    /// Only what the form of `activity` shows: a field that it hides has no say.
    pub(crate) fn shown(&self, activity: Activity) -> Self {
        let mut shown = self.clone();
        (shown.0).retain(|&field, _| activity.fields().any(|it| it == field) && self.needs(field));
        shown
    }

    fn input(&self, field: Field, wording: &Wording) -> Input {
        match self.domain(field) {
            Domain::Number(range) => Input::Number {
                min: *range.start(),
                max: *range.end(),
                blank: (field == Field::Moves).then(|| wording.text("option-automatic")),
            },
            Domain::Choice(keys) => {
                let mut keys: Vec<String> = keys.into_iter().map(Into::into).collect();
                // Rules that no preset has are one more choice, for as long as they hold.
                let present = self.value(field);
                if field == Field::Preset && !keys.contains(&present) {
                    keys.insert(0, present);
                }
                let view = |key: String| ChoiceView {
                    label: wording.say(&choice_name(field, &key)),
                    key,
                };
                Input::Choice(keys.into_iter().map(view).collect())
            }
            Domain::Text => Input::Text {
                multiline: field == Field::Start,
            },
        }
    }
}

fn choice_name(field: Field, key: &str) -> Phrase {
    match (field, Preset::from_key(key)) {
        (Field::Preset, Some(preset)) => preset.title(),
        (Field::First | Field::Second | Field::Maker | Field::Breaker, _) => {
            Phrase::new(format!("seat-{key}"))
        }
        (Field::Connect4Lesson | Field::MastermindLesson, _) => {
            Phrase::new(format!("lesson-{key}"))
        }
        (Field::Theme | Field::Technique, _) => Phrase::new(format!("theme-{key}")),
        (Field::Difficulty, _) => Phrase::new(format!("difficulty-{key}")),
        _ => Phrase::new(format!("option-{}-{key}", field.key())),
    }
}
