//! The device and its wording: all that the page asks outside a table.

use pions_session::{
    Choice, Device, GameKind, Lang, Options, Request, Wording, connect4, mastermind, phrase,
};
use wasm_bindgen::prelude::*;

use crate::{browser, from_json, thrown, to_json};

/// The browser's storage, in the language of the player.
#[wasm_bindgen]
pub struct Session {
    pub(crate) device: Device,
    pub(crate) wording: Wording,
}

pub(crate) fn choice<T: Choice>(key: &str) -> Result<T, String> {
    T::from_key(key).ok_or_else(|| to_json(&phrase!("web-nothing-here")))
}

#[wasm_bindgen]
impl Session {
    /// Has no words until it is told to [`speak`](Self::speak).
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls this")]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self {
            device: browser::device(),
            wording: Wording::empty(Lang::default()),
        }
    }

    /// The code of the first of `locales` that Pions speaks, or that of English.
    pub fn language(&self, locales: Vec<String>) -> String {
        let lang = locales.iter().find_map(|locale| Lang::from_locale(locale));
        lang.unwrap_or_default().code().to_owned()
    }

    /// Speaks a language from now on, given all its `messages` as one Fluent file.
    pub fn speak(&mut self, code: &str, messages: String) {
        let lang = Lang::from_locale(code).unwrap_or_default();
        self.wording = Wording::empty(lang).wrapped().with_file(messages);
    }

    /// The sentence for a phrase.
    pub fn say(&self, phrase: &str) -> Result<String, String> {
        Ok(self.wording.say(&from_json(phrase)?))
    }

    /// How to play each of the two games, a paragraph a string.
    pub fn rules(&self) -> String {
        let connect4 = connect4::how_to_play(pions_connect4::Rules::default());
        to_json(&[connect4, mastermind::how_to_play()].map(|rules| self.wording.say_all(&rules)))
    }

    /// The phrases that the player has yet to be told.
    pub fn notices(&self) -> Vec<String> {
        self.device.take_notices().iter().map(to_json).collect()
    }

    /// What was chosen, if anything was.
    pub fn preference(&self, preference: &str) -> Result<Option<String>, String> {
        Ok(self.device.preference(choice(preference)?))
    }

    /// Remembers a choice.
    pub fn prefer(&self, preference: &str, value: &str) -> Result<(), String> {
        self.device.prefer(choice(preference)?, Some(value));
        Ok(())
    }

    /// The request of an address of the site, unless it names no table.
    pub fn at(&self, address: &str) -> Option<String> {
        Request::at(address).as_ref().map(to_json)
    }

    /// The options that `activity` was last started with.
    pub fn options(&self, activity: &str) -> Result<String, String> {
        Ok(to_json(&self.device.options(choice(activity)?)))
    }

    /// `options`, once `field` has been given `value`.
    pub fn set(&self, options: &str, field: &str, value: &str) -> Result<String, String> {
        let options: Options = from_json(options)?;
        Ok(to_json(&options.with(choice(field)?, value)))
    }

    /// The form of `activity`, filled in with `options`.
    pub fn form(&self, activity: &str, options: &str) -> Result<String, String> {
        let options: Options = from_json(options)?;
        Ok(to_json(&options.form(choice(activity)?, &self.wording)))
    }

    /// Remembers the options of a form, and gives the request that starts it.
    pub fn submit(&self, activity: &str, options: &str) -> Result<String, String> {
        let request = self.device.submit(choice(activity)?, &from_json(options)?);
        Ok(to_json(&request.map_err(thrown)?))
    }

    /// The keys of the lessons that have been taken to their end, in both games.
    #[wasm_bindgen(js_name = lessonsDone)]
    pub fn lessons_done(&self) -> Vec<String> {
        let done = |&game| self.device.lessons_done(game);
        GameKind::ALL.iter().flat_map(done).collect()
    }

    /// The listing of the saved games.
    pub fn games(&self) -> String {
        to_json(&self.device.games(&self.wording))
    }

    /// The summary of the last unfinished game, or `null`.
    pub fn unfinished(&self) -> String {
        to_json(&self.device.unfinished(&self.wording))
    }

    /// The games at a distance to go on with.
    pub fn rooms(&self) -> String {
        to_json(&self.device.rooms())
    }

    /// The text of one saved game, or of them all.
    pub fn export(&self, name: Option<String>) -> Result<String, String> {
        match name {
            Some(name) => self.device.export(&name).map_err(thrown),
            None => Ok(self.device.export_all()),
        }
    }

    /// Adds the games of a file, and gives the phrases that say what became of them.
    pub fn import(&self, text: &str) -> Result<Vec<String>, String> {
        let imported = self.device.import(text).map_err(thrown)?;
        Ok(imported.sentences().iter().map(to_json).collect())
    }

    /// Deletes a saved game, and gives what [`restore`](Self::restore) takes.
    pub fn delete(&self, name: &str) -> Result<String, String> {
        Ok(to_json(&self.device.delete(name).map_err(thrown)?))
    }

    /// Undoes a deletion.
    pub fn restore(&self, deleted: &str) -> Result<(), String> {
        self.device.restore(&from_json(deleted)?).map_err(thrown)
    }
}
