//! When and where a game in progress is saved.
//!
//! 1. A game is first saved when a person has moved. One that nobody plays in is saved at its end.
//! 2. A finished game never changes.
//! 3. A record is replaced only by a table that has seen all its moves. If the game went on
//!    elsewhere, the next move here starts a second game of the same family.
//! 4. What storage refuses is kept in memory, and written with the first move that can be.

use serde::{Deserialize, Serialize};

use super::games::{Stored, key};
use super::{ATTEMPTS, Device, Unwritten};
use crate::{Aid, Record, phrase};

/// A game on a table, and what that table knows of its copy in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub record: Record,
    name: Option<String>,
    /// The record as it was opened, or last stored.
    seen: Record,
    /// Whether a person has moved since then.
    moved: bool,
    /// Whether its identity was made here, so that no other table can have stored it.
    #[serde(skip)]
    is_fresh: bool,
}

impl Sheet {
    /// For a game that has just been given its identity.
    pub fn new(record: Record) -> Self {
        Self {
            is_fresh: true,
            ..Self::at(None, record)
        }
    }

    pub(super) fn stored(name: String, record: Record) -> Self {
        Self::at(Some(name), record)
    }

    fn at(name: Option<String>, record: Record) -> Self {
        Self {
            seen: record.clone(),
            record,
            name,
            moved: false,
            is_fresh: false,
        }
    }

    /// The name under which the game is stored, with all its moves.
    pub fn name(&self) -> Option<&str> {
        self.name
            .as_deref()
            .filter(|_| self.seen.same_moves(&self.record))
    }

    pub(super) fn listed_name(&self) -> String {
        (self.name.clone()).unwrap_or_else(|| self.record.id.to_string())
    }

    /// Whether the game deserves a record of its own, if it has none.
    fn is_worth_a_record(&self) -> bool {
        let is_own = !self.record.aids.contains(&Aid::Link);
        let has_ended = self.record.is_over() && !self.seen.is_over();
        self.moved || (is_own && self.record.play.is_watched() && has_ended)
    }
}

impl Device {
    /// Brings storage up to date with `sheet`, on which a person has perhaps just `moved`.
    pub(crate) fn save(&self, sheet: &mut Sheet, moved: bool) {
        sheet.moved |= moved;
        let is_unchanged = sheet.record == sheet.seen && !sheet.moved;
        if is_unchanged || (sheet.name.is_none() && !sheet.is_worth_a_record()) {
            return;
        }
        self.state().unsaved_games.remove(&sheet.record.id);
        let mut tries = (0..ATTEMPTS).map(|_| self.write(sheet));
        let written = tries.find(|written| *written != Err(Unwritten::Changed));
        if let Err(why) = written.unwrap_or(Err(Unwritten::Changed)) {
            self.warn(why);
            (self.state().unsaved_games).insert(sheet.record.id.clone(), sheet.clone());
        }
    }

    fn write(&self, sheet: &mut Sheet) -> Result<(), Unwritten> {
        let (name, expected) = match self.copy_of(sheet) {
            Some(Stored { name, record, .. })
                if record.is_over() && record.same_moves(&sheet.record) =>
            {
                *sheet = Sheet::stored(name, record);
                return Ok(());
            }
            Some(Stored { name, text, record })
                if !record.is_over()
                    && (record.same_moves(&sheet.seen) || record.leads_to(&sheet.record)) =>
            {
                sheet.record.aids.extend(record.aids);
                (name, Some(text))
            }
            _ if !sheet.is_worth_a_record() => {
                // Whatever is stored is no longer the game in sight.
                sheet.name = None;
                return Ok(());
            }
            elsewhere => {
                if elsewhere.is_some() {
                    // Whoever plays a game in two ways has in effect taken a move back.
                    let fork = sheet.record.copy_as(sheet.record.id.fork(&self.identity()));
                    *sheet = Sheet {
                        moved: true,
                        ..Sheet::new(fork.aided(Aid::TakeBacks))
                    };
                    self.notify(phrase!("game-forked"));
                }
                (self.new_name(&sheet.record), None)
            }
        };
        sheet.record.saved_at = self.now();
        let text = sheet.record.to_json();
        (self.storage()).swap(&key(&name), expected.as_deref(), Some(&text))?;
        *sheet = Sheet::stored(name, sheet.record.clone());
        Ok(())
    }

    pub(super) fn new_name(&self, record: &Record) -> String {
        self.storage().name_for(record.id.as_str(), &self.names())
    }

    /// The same game in storage, as it stands there now.
    fn copy_of(&self, sheet: &Sheet) -> Option<Stored> {
        let id = &sheet.record.id;
        let named = sheet.name.as_ref().and_then(|name| self.stored(name));
        match named.filter(|stored| stored.record.id == *id) {
            None if !sheet.is_fresh => self.find(id),
            named => named,
        }
    }

    /// For a record from a file: it opens as it stands, whatever is stored.
    pub(crate) fn receive(&self, record: Record) -> Sheet {
        match self.find(&record.id) {
            Some(stored) if stored.record.same_moves(&record) => {
                Sheet::stored(stored.name, stored.record)
            }
            // It has gone on elsewhere, and the stored copy catches up.
            Some(stored) if !stored.record.is_over() && stored.record.leads_to(&record) => {
                let mut sheet = Sheet::stored(stored.name, stored.record);
                sheet.record = record;
                self.save(&mut sheet, false);
                sheet
            }
            // Its moves may be anyone's. Importing is how a person brings their own games.
            None if record.aids.is_empty() && !record.is_over() => {
                Sheet::at(None, record.aided(Aid::SetPosition))
            }
            _ => Sheet::at(None, record),
        }
    }

    /// The same for a link, whose moves may be anyone's.
    pub(crate) fn receive_link(&self, record: Record) -> Sheet {
        self.receive(record.aided(Aid::Link))
    }

    /// For a game that starts as `record` stands, and goes on if it has been opened before.
    pub(crate) fn take_up(&self, record: Record) -> Sheet {
        self.recover(Sheet::at(None, record))
    }

    /// The game that a table left as `sheet`, with all that has been played in it since.
    pub(crate) fn recover(&self, mut sheet: Sheet) -> Sheet {
        if let Some(later) = self.state().unsaved_games.get(&sheet.record.id) {
            sheet = later.clone();
        }
        let was_stored = sheet.name().is_some();
        match self.copy_of(&sheet) {
            // Nobody has written since: all that can be missing there is on the sheet.
            Some(Stored { record, .. })
                if !was_stored && record.same_moves(&sheet.seen) && sheet.name.is_some() => {}
            Some(Stored { name, record, .. }) if was_stored || sheet.record.leads_to(&record) => {
                return Sheet::stored(name, record);
            }
            Some(_) => {}
            None => sheet.name = None,
        }
        self.save(&mut sheet, false);
        sheet
    }

    /// Notes on the stored copy of an unfinished game that it has had this `aid`.
    pub(crate) fn note_aid(&self, record: &Record, aid: Aid) {
        if let Some(sheet) = self.state().unsaved_games.get_mut(&record.id) {
            sheet.record.aids.insert(aid);
        }
        if let Some(Stored { name, text, record }) = self.find(&record.id)
            && !record.is_over()
        {
            let counted = record.aids.is_empty() && record.play.lone_person().is_some();
            let aided = record.aided(aid).to_json();
            // Looking at a game must work on storage that cannot be written.
            let noted = self.storage().swap(&key(&name), Some(&text), Some(&aided));
            if counted && noted.is_ok() {
                self.notify(phrase!("game-now-practice"));
            }
        }
    }
}
