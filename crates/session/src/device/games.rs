//! The saved games: listing, finding and deleting them. Each call reads what is stored now.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::{Device, Sheet, Unwritten};
use crate::record::{Identity, tally};
use crate::{Phrase, Record, Refusal, Summary, TallyRow, Wording, phrase};

const FOLDER: &str = "games";

/// Every saved game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// The last one played first.
    pub games: Vec<Summary>,
    /// What is stored as a game but cannot be opened. It is left as it is.
    pub unreadable: Vec<Unreadable>,
    /// The results of the games that count.
    pub tally: Vec<TallyRow>,
}

/// A record that is damaged or from a newer Pions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unreadable {
    /// The name under which it is stored, or that of the folder if none can be listed.
    pub id: String,
    /// Why.
    pub cause: String,
}

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Deleted {
    name: String,
    text: String,
}

/// A record in storage.
pub(super) struct Stored {
    pub name: String,
    pub text: String,
    pub record: Record,
}

pub(super) fn key(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

impl Device {
    /// Every saved game, and the results.
    pub fn games(&self, wording: &Wording) -> Listing {
        let (mut records, mut unreadable) = (Vec::new(), BinaryHeap::new());
        for (id, record) in self.opened() {
            match record {
                Ok(record) => records.push((id, record)),
                Err(cause) => {
                    let cause = wording.say(&cause);
                    unreadable.push(Unreadable { id, cause });
                }
            }
        }
        let summary = |(name, record): &(String, Record)| record.summary(name, wording);
        Listing {
            games: records.iter().map(summary).collect(),
            unreadable: unreadable.into_sorted_vec(),
            tally: tally(records.iter().map(|(_, record)| record), wording),
        }
    }

    /// The last unfinished game, for a button that goes on with it.
    pub fn unfinished(&self, wording: &Wording) -> Option<Summary> {
        let (name, record) = self.records().find(|(_, record)| !record.is_over())?;
        Some(record.summary(&name, wording))
    }

    /// The text of one saved game, readable or not.
    pub fn export(&self, name: &str) -> Result<String, Refusal> {
        let text = match self.unsaved(name) {
            Some(sheet) => Some(sheet.record.to_json()),
            None => self.storage().read(&key(name))?,
        };
        Ok(text.ok_or(phrase!("no-such-game", name = name))?)
    }

    /// Deletes a saved game.
    pub fn delete(&self, name: &str) -> Result<Deleted, Refusal> {
        let text = self.export(name)?;
        if let Some(stored) = self.storage().read(&key(name))? {
            let deleted = self.storage().swap(&key(name), Some(&stored), None);
            deleted.map_err(Unwritten::refusal)?;
        }
        (self.state().unsaved_games).retain(|_, sheet| sheet.listed_name() != name);
        let name = name.to_owned();
        Ok(Deleted { name, text })
    }

    /// Undoes a deletion, without harm to what has been stored since.
    pub fn restore(&self, Deleted { name, text }: &Deleted) -> Result<(), Refusal> {
        let record = Record::from_json(text).ok();
        if record.is_none_or(|record| self.find(&record.id).is_none()) {
            match self.storage().swap(&key(name), None, Some(text)) {
                Err(Unwritten::Changed) => {}
                written => return written.map_err(Unwritten::refusal),
            }
        }
        self.import(text).map(drop)
    }

    pub(crate) fn saved(&self, name: &str) -> Result<Sheet, Refusal> {
        if let Some(sheet) = self.unsaved(name) {
            return Ok(sheet);
        }
        let record = Record::from_json(&self.export(name)?);
        let record = record.map_err(|refusal| in_game(name, refusal.phrase))?;
        Ok(Sheet::stored(name.to_owned(), record))
    }

    /// The last game played that is `wanted`. Later ones that cannot be opened are named.
    pub(crate) fn last(&self, wanted: impl Fn(&Record) -> bool) -> Option<Sheet> {
        self.opened().find_map(|(name, record)| {
            let record = record
                .map_err(|cause| self.notify(in_game(&name, cause)))
                .ok()?;
            let sheet = || {
                self.unsaved(&name)
                    .unwrap_or(Sheet::stored(name.clone(), record.clone()))
            };
            wanted(&record).then(sheet)
        })
    }

    /// The games that can be opened, the last one played first.
    pub(crate) fn records(&self) -> impl Iterator<Item = (String, Record)> {
        self.opened()
            .filter_map(|(name, record)| Some((name, record.ok()?)))
    }

    /// Each game, or why it cannot be opened. A game is replayed only when it is reached.
    fn opened(&self) -> impl Iterator<Item = (String, Result<Record, Phrase>)> {
        let open = |text: String| Record::from_json(&text).map_err(|it| it.phrase);
        (self.texts().into_iter()).map(move |(name, text)| (name, text.and_then(open)))
    }

    pub(super) fn stored(&self, name: &str) -> Option<Stored> {
        let text = self.storage().read(&key(name)).ok()??;
        let record = Record::from_json(&text).ok()?;
        let name = name.to_owned();
        Some(Stored { name, text, record })
    }

    pub(super) fn all_stored(&self) -> impl Iterator<Item = Stored> {
        self.names()
            .into_iter()
            .filter_map(|name| self.stored(&name))
    }

    pub(super) fn find(&self, id: &Identity) -> Option<Stored> {
        let is_it = |stored: &Stored| stored.record.id == *id;
        (self.stored(id.as_str()).filter(is_it)).or_else(|| self.all_stored().find(is_it))
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.storage().list(FOLDER).unwrap_or_default()
    }

    /// Every name with its text: first those with no date, then from the last one played.
    pub(super) fn texts(&self) -> Vec<(String, Result<String, Phrase>)> {
        let unsaved = |sheet: &Sheet| (sheet.listed_name(), Ok(sheet.record.to_json()));
        let mut texts: Vec<_> = self.state().unsaved_games.values().map(unsaved).collect();
        let unsaved: Vec<String> = texts.iter().map(|(name, _)| name.clone()).collect();
        match self.storage().list(FOLDER) {
            Ok(names) => texts.extend(names.into_iter().filter_map(|name| {
                let text = self.storage().read(&key(&name)).transpose()?;
                (!unsaved.contains(&name)).then_some((name, text))
            })),
            Err(cause) => texts.push((FOLDER.to_owned(), Err(cause))),
        }
        // A heap sorts in far less code than `sort_by_cached_key`, which the page downloads.
        let ages = texts.iter().map(|(_, text)| {
            let saved_at = text.as_deref().ok().and_then(Record::peek_saved_at);
            saved_at.map(Reverse)
        });
        let order = BinaryHeap::from_iter(ages.zip(0_usize..)).into_sorted_vec();
        let mut texts = Vec::from_iter(texts.into_iter().map(Some));
        let next = |(_, index): (_, usize)| texts[index].take();
        order.into_iter().filter_map(next).collect()
    }

    fn unsaved(&self, name: &str) -> Option<Sheet> {
        let state = self.state();
        let mut sheets = state.unsaved_games.values();
        sheets.find(|sheet| sheet.listed_name() == name).cloned()
    }
}

fn in_game(name: &str, cause: Phrase) -> Phrase {
    phrase!("in-game", name = name, cause = cause)
}

impl Unwritten {
    pub(super) fn refusal(self) -> Refusal {
        match self {
            Self::Failed(why) => why,
            Self::Changed => phrase!("changed-elsewhere"),
            Self::Declined => phrase!("storage-declined"),
        }
        .into()
    }
}
