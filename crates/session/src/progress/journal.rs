//! The stored `progress`: what the games themselves do not tell.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{Device, GameKind};

const KEY: &str = "progress";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u64,
    #[serde(default)]
    lessons: BTreeMap<GameKind, BTreeSet<String>>,
}

/// `None` for a journal that cannot be read, which is left alone.
fn read(text: Option<&str>) -> Option<Journal> {
    let journal: Journal = serde_json::from_str(text.unwrap_or(r#"{"version":1}"#)).ok()?;
    (journal.version <= VERSION).then_some(journal)
}

impl Device {
    /// Notes that a lesson has been taken to its end.
    pub fn finish_lesson(&self, game: GameKind, lesson: &str) {
        self.update(KEY, |text| {
            let mut journal = read(text)?;
            let is_new = (journal.lessons.entry(game).or_default()).insert(lesson.to_owned());
            is_new.then(|| crate::json::write(&journal))
        });
    }

    /// The keys of the lessons that have been taken to their end.
    pub fn lessons_done(&self, game: GameKind) -> BTreeSet<String> {
        let journal = read(self.document(KEY).as_deref());
        (journal.and_then(|mut journal| journal.lessons.remove(&game))).unwrap_or_default()
    }
}
