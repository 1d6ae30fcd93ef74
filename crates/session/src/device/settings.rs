//! What the menus remember. Each change is made to the settings as they are stored at that moment,
//! so that two tabs or terminals keep each other's choices.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Device, released};
use crate::choice::choices;
use crate::{Activity, Choice, Field, Options, Refusal, Request};

const KEY: &str = "settings";
const VERSION: u64 = 2;

/// Under keys such as `lang` and `connect4.width`.
pub(super) type Settings = BTreeMap<String, String>;

choices! {
    /// A choice that belongs to no activity.
    pub enum Preference {
        /// `en` or `fr`.
        Lang = "lang",
        /// `dark`, `light` or, in a terminal, `terminal`.
        Theme = "theme",
        /// `no` turns them off.
        Animations = "animations",
        /// The game that was last started from a form: `connect4` or `mastermind`.
        LastGame = "last-game",
        /// The same for puzzles.
        LastPuzzle = "last-puzzle",
        /// What friends who are elsewhere call this player.
        Name = "name",
    }
}

pub(super) fn option_key(activity: Activity, field: Field) -> String {
    match field {
        Field::Name => Preference::Name.key().to_owned(),
        _ => format!("{}.{}", activity.key(), field.key()),
    }
}

impl Device {
    /// What was chosen, if anything was.
    pub fn preference(&self, preference: Preference) -> Option<String> {
        self.settings().remove(preference.key())
    }

    /// Remembers a choice, or with `None` forgets it.
    pub fn prefer(&self, preference: Preference, value: Option<&str>) {
        self.change_settings(|settings| put(settings, preference.key().to_owned(), value));
    }

    /// The options that `activity` was last started with from a form.
    pub fn options(&self, activity: Activity) -> Options {
        let mut settings = self.settings();
        let kept = activity
            .fields()
            .fold(Options::default(), |options, field| {
                options.with_some(field, settings.remove(&option_key(activity, field)))
            });
        // What an earlier release let through, or a hand has edited, must not block the game.
        match kept.check(activity) {
            Ok(()) => activity.first_options().overlaid(kept),
            Err(_) => activity.first_options(),
        }
    }

    /// Takes a filled-in form: remembers its options, and gives the request that starts it.
    pub fn submit(&self, activity: Activity, options: &Options) -> Result<Request, Refusal> {
        let options = options.shown(activity);
        options.check(activity)?;
        let last = match activity {
            Activity::Connect4 | Activity::Mastermind => Some(Preference::LastGame),
            Activity::Connect4Puzzle | Activity::MastermindPuzzle => Some(Preference::LastPuzzle),
            _ => None,
        };
        self.change_settings(|settings| {
            for field in activity.fields().filter(|field| field.is_remembered()) {
                put(settings, option_key(activity, field), options.text(field));
            }
            if let Some(last) = last {
                put(settings, last.key().to_owned(), Some(activity.game().key()));
            }
        });
        Ok(Request::New(activity, options))
    }

    fn settings(&self) -> Settings {
        let text = self.document(KEY);
        self.read_settings(text.as_deref()).unwrap_or_default()
    }

    /// `None` for settings from a newer Pions, which are left alone. Damaged ones are empty.
    fn read_settings(&self, text: Option<&str>) -> Option<Settings> {
        let Some(text) = text else {
            return Some(released::page_settings(self.storage()));
        };
        let document = crate::json::parse(text).unwrap_or_default();
        let settings = &document["settings"];
        match document["version"].as_u64() {
            Some(1) => Some(released::terminal_settings(settings)),
            Some(version) if version > VERSION => None,
            _ => Some(serde::Deserialize::deserialize(settings).unwrap_or_default()),
        }
    }

    fn change_settings(&self, change: impl Fn(&mut Settings)) {
        self.update(KEY, |text| {
            let before = self.read_settings(text)?;
            let mut settings = before.clone();
            change(&mut settings);
            (settings != before)
                .then(|| json!({"version": VERSION, "settings": settings}).to_string())
        });
    }
}

fn put(settings: &mut Settings, key: String, value: Option<&str>) {
    match value {
        Some(value) => settings.insert(key, value.to_owned()),
        None => settings.remove(&key),
    };
}
