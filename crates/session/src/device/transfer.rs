//! Taking games and progress to another device: one file of everything, and merging it without duplicates.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::games::{Stored, key};
use super::{ATTEMPTS, Device, Unwritten};
use crate::progress::{Analyses, Journal};
use crate::record::EXPORT_FORMAT as FORMAT;
use crate::{Aid, Phrase, Record, Refusal, phrase};

const VERSION: u64 = 1;

/// What became of the games of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Imported {
    /// Those that were not here.
    pub added: usize,
    /// Those that were here with fewer moves.
    pub updated: usize,
    /// Those that were here already.
    pub known: usize,
    /// Why each of the others cannot be opened.
    #[serde(skip)]
    pub refused: Vec<Phrase>,
    /// Whether it brought lessons, puzzles or mistakes that were not here.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub progress: bool,
    /// Why its progress cannot be read.
    #[serde(skip)]
    pub progress_refused: Option<Phrase>,
}

impl Imported {
    /// The same in words.
    pub fn sentences(&self) -> Vec<Phrase> {
        let counts = [
            (phrase!("import-added"), self.added),
            (phrase!("import-updated"), self.updated),
            (phrase!("import-known"), self.known),
        ];
        let told = counts.into_iter().filter(|&(_, count)| count > 0);
        let mut sentences: Vec<_> = told.map(|(it, count)| it.with("count", count)).collect();
        let count = self.refused.len();
        let cause = self.refused.first().cloned();
        sentences
            .extend(cause.map(|cause| phrase!("import-refused", count = count, cause = cause)));
        sentences.extend(self.progress.then(|| phrase!("import-progress")));
        let cause = self.progress_refused.clone();
        sentences.extend(cause.map(|cause| phrase!("import-progress-refused", cause = cause)));
        if sentences.is_empty() {
            sentences.push(phrase!("import-empty"));
        }
        sentences
    }
}

/// What is stored, read once for a whole file.
struct Shelf {
    names: Vec<String>,
    families: BTreeMap<String, Vec<Stored>>,
}

impl Device {
    /// Every saved game and all progress in one document, what comes from a newer Pions included.
    pub fn export_all(&self) -> String {
        let texts = self.texts().into_iter().rev();
        let games = texts.filter_map(|(_, text)| crate::json::parse(&text.ok()?).ok());
        let mut export = json!({"format": FORMAT, "version": VERSION});
        export["games"] = Value::from_iter(games);
        let (progress, analyses) = (self.journal_document(), self.analyses().to_value());
        for (name, part) in [("progress", progress), ("analyses", analyses)] {
            if let Some(part) = part {
                export[name] = part;
            }
        }
        export.to_string()
    }

    /// Adds the game of a record, or all that an export holds. Importing twice changes nothing.
    pub fn import(&self, text: &str) -> Result<Imported, Refusal> {
        let (records, export) = match crate::json::parse(text) {
            Ok(export) if export["format"] == FORMAT => (games_of(&export)?, export),
            Err(error) if text.contains(FORMAT) => {
                return Err(phrase!("export-damaged", line = error.line()).into());
            }
            _ => (vec![Ok(Record::from_json(text)?)], Value::Null),
        };
        let (mut imported, mut shelf) = (Imported::default(), self.shelf());
        for record in records {
            let record = match record {
                Ok(record) => record,
                Err(refusal) => {
                    imported.refused.push(refusal.phrase);
                    continue;
                }
            };
            let mut merged = self.merge(&record, &mut shelf, &mut imported);
            for _ in 0..ATTEMPTS {
                if merged == Err(Unwritten::Changed) {
                    shelf = self.shelf();
                    merged = self.merge(&record, &mut shelf, &mut imported);
                }
            }
            merged.map_err(Unwritten::refusal)?;
        }
        match self.merge_progress(&export) {
            Ok(changed) => imported.progress = changed,
            Err(cause) => imported.progress_refused = Some(cause),
        }
        Ok(imported)
    }

    fn merge_progress(&self, export: &Value) -> Result<bool, Phrase> {
        self.keep_analyses(&Analyses::from_value(&export["analyses"]).unwrap_or_default());
        let Some(document) = export.get("progress") else {
            return Ok(false);
        };
        let theirs = Journal::from_value(document)?;
        let changed = self.change_journal(|ours| ours.merge(theirs.clone()));
        // A journal from a newer Pions has been left alone.
        self.journal().map(|_| changed)
    }

    fn shelf(&self) -> Shelf {
        let mut families: BTreeMap<String, Vec<Stored>> = BTreeMap::new();
        for stored in self.all_stored() {
            let family = stored.record.id.family().to_owned();
            families.entry(family).or_default().push(stored);
        }
        let names = self.names();
        Shelf { names, families }
    }

    fn merge(&self, new: &Record, shelf: &mut Shelf, told: &mut Imported) -> Result<(), Unwritten> {
        let family = shelf
            .families
            .entry(new.id.family().to_owned())
            .or_default();
        if family.iter().any(|stored| new.leads_to(&stored.record)) {
            told.known += 1;
            return Ok(());
        }
        let mut record = new.clone();
        let is_behind = |stored: &Stored| !stored.record.is_over() && stored.record.leads_to(new);
        let behind = family.iter().position(is_behind);
        let (name, expected, count) = match behind.map(|index| family.remove(index)) {
            Some(old) => {
                record.id = old.record.id;
                record.aids.extend(old.record.aids);
                (old.name, Some(old.text), &mut told.updated)
            }
            None => {
                if family.iter().any(|stored| stored.record.id == new.id) {
                    record = (new.copy_as(new.id.fork(&new.fingerprint()))).aided(Aid::TakeBacks);
                }
                let name = self.storage().name_for(record.id.as_str(), &shelf.names);
                (name, None, &mut told.added)
            }
        };
        let text = record.to_json();
        (self.storage()).swap(&key(&name), expected.as_deref(), Some(&text))?;
        *count += 1;
        shelf.names.push(name.clone());
        family.push(Stored { name, text, record });
        Ok(())
    }
}

fn games_of(export: &Value) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    match (export["version"].as_u64(), export["games"].as_array()) {
        (Some(version), _) if version > VERSION => {
            Err(phrase!("export-newer", version = version, known = VERSION).into())
        }
        (Some(_), Some(games)) => Ok(games.iter().map(Record::from_value).collect()),
        (None, _) => Err(phrase!("record-bad-field", name = "version").into()),
        (_, None) => Err(phrase!("record-bad-field", name = "games").into()),
    }
}
