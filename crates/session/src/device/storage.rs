//! All that a platform supplies: texts under keys.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Phrase;

/// Texts under keys such as `settings` or `games/g1`, which others may be writing too.
pub trait Storage: Send + Sync {
    /// The text under `key`, or why it cannot be read.
    fn read(&self, key: &str) -> Result<Option<String>, Phrase>;

    /// The names in `folder`, the one written last first if that is known.
    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase>;

    /// Puts `text` under `key`, all at once, provided that [`read`](Self::read) would still give
    /// `expected`. `None` stands for no text at all.
    fn swap(&self, key: &str, expected: Option<&str>, text: Option<&str>) -> Result<(), Unwritten>;

    /// A name for the game that has this `identity`, which is not among those `taken`.
    fn name_for(&self, identity: &str, taken: &[String]) -> String {
        let mut name = identity.to_owned();
        while taken.contains(&name) {
            name.push('x');
        }
        name
    }
}

/// Why a text was not written.
#[derive(Clone, Debug, PartialEq)]
pub enum Unwritten {
    /// Someone else has written there.
    Changed,
    /// The storage is full, blocked or broken. The phrase warns the player.
    Failed(Phrase),
    /// This run keeps nothing, on purpose.
    Declined,
}

/// Storage that lasts as long as one of its clones does.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>);

impl Memory {
    /// Every key and its text.
    pub fn texts(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> Result<Option<String>, Phrase> {
        Ok(self.texts().get(key).cloned())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        let name = |key: &String| Some(key.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.texts().keys().filter_map(name).collect())
    }

    fn swap(&self, key: &str, expected: Option<&str>, text: Option<&str>) -> Result<(), Unwritten> {
        let mut texts = self.texts();
        if texts.get(key).map(String::as_str) != expected {
            return Err(Unwritten::Changed);
        }
        match text {
            Some(text) => texts.insert(key.to_owned(), text.to_owned()),
            None => texts.remove(key),
        };
        Ok(())
    }
}
