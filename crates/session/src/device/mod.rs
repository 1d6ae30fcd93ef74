//! The machine that tables stand on, and the one policy on what is stored there.
//!
//! ```text
//! games/NAME   one record a game
//! settings     preferences, and the options used last
//! assistant    the clues of the last few real boards
//! rooms        the seats held in games at a distance
//! progress     lessons, puzzles and mistakes tried
//! analyses/N   a summary of each game that counts
//! ```

mod games;
mod released;
mod settings;
mod sheet;
mod storage;
mod transfer;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use games::{Deleted, Listing, Unreadable};
pub use settings::Preference;
pub(crate) use sheet::Sheet;
pub use storage::{Memory, Storage, Unwritten};
pub use transfer::Imported;

use crate::job::derive_seed;
use crate::record::Identity;
use crate::{Date, Phrase};

/// Each failed attempt means that another writer got through, so a few are always enough.
const ATTEMPTS: usize = 32;

/// Storage, a clock and a source of seeds. Its clones are the same device.
#[derive(Clone)]
pub struct Device(Arc<Shared>);

struct Shared {
    storage: Box<dyn Storage>,
    clock: Box<dyn Fn() -> u64 + Send + Sync>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    entropy: u64,
    identities: usize,
    seed: u64,
    /// The games and the documents that storage refused. They last as long as the device.
    unsaved_games: BTreeMap<Identity, Sheet>,
    unsaved_texts: BTreeMap<&'static str, String>,
    has_warned: bool,
    notices: Vec<Phrase>,
}

impl Device {
    /// `clock` gives the seconds since 1970. `entropy` must differ from one run to the next.
    pub fn new(
        storage: impl Storage + 'static,
        clock: impl Fn() -> u64 + Send + Sync + 'static,
        entropy: u64,
    ) -> Self {
        let state = State {
            entropy,
            seed: derive_seed(entropy, 0),
            ..State::default()
        };
        Self(Arc::new(Shared {
            storage: Box::new(storage),
            clock: Box::new(clock),
            state: Mutex::new(state),
        }))
    }

    /// The same, where the first game or puzzle has this seed, and the next ones those after it.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        self.state().seed = seed;
        self
    }

    /// What the player should be told since the last call: that nothing can be saved, or that a
    /// game went on elsewhere.
    pub fn take_notices(&self) -> Vec<Phrase> {
        std::mem::take(&mut self.state().notices)
    }

    pub(crate) fn now(&self) -> u64 {
        (self.0.clock)()
    }

    pub(crate) fn today(&self) -> Date {
        Date::from_unix(self.now())
    }

    pub(crate) fn seed(&self) -> u64 {
        let mut state = self.state();
        let next = state.seed.wrapping_add(1);
        std::mem::replace(&mut state.seed, next)
    }

    pub(crate) fn identity(&self) -> Identity {
        let mut state = self.state();
        state.identities += 1;
        Identity::new(derive_seed(state.entropy, state.identities))
    }

    pub(crate) fn notify(&self, notice: Phrase) {
        self.state().notices.push(notice);
    }

    /// A small document, such as the settings.
    pub(crate) fn document(&self, key: &'static str) -> Option<String> {
        let unsaved = self.state().unsaved_texts.get(key).cloned();
        unsaved.or_else(|| self.storage().read(key).ok()?)
    }

    /// Replaces a document by what `change` makes of it as it is stored now, so that what another
    /// writer has put there is not lost. `change` gives `None` to leave it alone.
    pub(crate) fn update(
        &self,
        key: &'static str,
        mut change: impl FnMut(Option<&str>) -> Option<String>,
    ) {
        for _ in 0..ATTEMPTS {
            let stored = self.storage().read(key).ok().flatten();
            let unsaved = self.state().unsaved_texts.get(key).cloned();
            let Some(text) = change(unsaved.as_deref().or(stored.as_deref())) else {
                return;
            };
            match self.storage().swap(key, stored.as_deref(), Some(&text)) {
                Ok(()) => return drop(self.state().unsaved_texts.remove(key)),
                Err(Unwritten::Changed) => {}
                Err(why) => {
                    self.warn(why);
                    return drop(self.state().unsaved_texts.insert(key, text));
                }
            }
        }
    }

    /// Only the first failure is told.
    fn warn(&self, why: Unwritten) {
        if let Unwritten::Failed(warning) = why
            && !std::mem::replace(&mut self.state().has_warned, true)
        {
            self.notify(warning);
        }
    }

    fn storage(&self) -> &dyn Storage {
        self.0.storage.as_ref()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
