//! The settings of earlier releases: the terminal's version 1, and the page's, which had none.

use serde_json::Value;

use super::settings::{Settings, option_key};
use super::{Preference, Storage};
use crate::{Activity, Choice, Field};

/// One object, with the two sets of Mastermind rules inside it.
pub fn terminal_settings(old: &Value) -> Settings {
    let mut settings = Settings::new();
    for (preference, name) in [
        (Preference::Lang, "lang"),
        (Preference::Theme, "scheme"),
        (Preference::Animations, "animations"),
        (Preference::LastGame, "last_game"),
        (Preference::LastPuzzle, "puzzle"),
    ] {
        settings.extend(word(&old[name]).map(|word| (preference.key().to_owned(), word)));
    }
    for (activity, from) in [
        (Activity::Connect4, old),
        (Activity::Mastermind, old),
        (Activity::Mastermind, &old["set"]),
        (Activity::Assistant, &old["real_set"]),
    ] {
        take_options(&mut settings, activity, from);
    }
    for (activity, field, value) in [
        (Activity::Connect4, Field::First, &old["seats"][0]),
        (Activity::Connect4, Field::Second, &old["seats"][1]),
        (
            Activity::Connect4Puzzle,
            Field::Difficulty,
            &old["difficulty"],
        ),
        (Activity::Connect4Puzzle, Field::Daily, &old["daily"]),
        (
            Activity::MastermindPuzzle,
            Field::Difficulty,
            &old["difficulty"],
        ),
        (Activity::MastermindPuzzle, Field::Daily, &old["daily"]),
    ] {
        settings.extend(word(value).map(|word| (option_key(activity, field), word)));
    }
    settings
}

/// An object under `preferences`, and one under `settings/NAME` for each activity.
pub fn page_settings(storage: &dyn Storage) -> Settings {
    let read = |key: &str| {
        let text = storage.read(key).ok().flatten().unwrap_or_default();
        crate::json::parse(&text).unwrap_or_default()
    };
    let (mut settings, preferences) = (Settings::new(), read("preferences"));
    for name in [Preference::Lang, Preference::Theme].map(Choice::key) {
        settings.extend(word(&preferences[name]).map(|word| (name.to_owned(), word)));
    }
    for &activity in Activity::ALL {
        let old = read(&format!("settings/{}", activity.key()));
        take_options(&mut settings, activity, &old);
    }
    settings
}

/// Both releases named their fields as they are named now, but for the scoring.
fn take_options(settings: &mut Settings, activity: Activity, old: &Value) {
    for field in activity.fields().filter(|field| field.is_remembered()) {
        let value = match (field, old["per_peg"].as_bool()) {
            (Field::Scoring, Some(true)) => Some("per-peg".to_owned()),
            _ => word(&old[field.key()]),
        };
        settings.extend(value.map(|value| (option_key(activity, field), value)));
    }
}

/// `null`, 0 and an empty text stood for no choice.
fn word(value: &Value) -> Option<String> {
    match value {
        Value::Bool(on) => Some(if *on { "yes" } else { "no" }.to_owned()),
        Value::Number(number) if *value != 0 => Some(number.to_string()),
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        _ => None,
    }
}
