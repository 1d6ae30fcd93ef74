//! The data folder, as the session's storage: the text under `games/g1` is `games/g1.json`.

mod claim;
mod source;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};

use encoding_rs::UTF_8;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use pions_session::{Phrase, Storage, Unwritten, phrase};

pub use claim::Claim;
pub use source::{game_source, read_text};

use crate::exit::{Failure, why};
use crate::input::LIMIT;

/// Nothing is created before there is something to keep.
pub struct Folder {
    /// `None` for a user who has no home.
    home: Option<PathBuf>,
    writes: bool,
}

impl Folder {
    /// `PIONS_HOME`, or else the platform's folder, which a piped run reads but never writes.
    pub fn open() -> Self {
        let chosen = std::env::var_os("PIONS_HOME").filter(|home| !home.is_empty());
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join("pions"));
        Self {
            writes: chosen.is_some() || (io::stdin().is_terminal() && io::stdout().is_terminal()),
            home: chosen.map(PathBuf::from).or_else(usual),
        }
    }

    /// The same for a command whose whole purpose is to write there.
    pub fn writable() -> Self {
        Self {
            writes: true,
            ..Self::open()
        }
    }

    /// `None` for a key that would lead out of the folder, or to a hidden file.
    fn path(&self, key: &str) -> Option<PathBuf> {
        let is_plain = |part: &str| !(part.is_empty() || part.starts_with('.'));
        let file = key
            .split(is_separator)
            .all(is_plain)
            .then(|| format!("{key}.json"));
        Some(self.home.as_ref()?.join(file?))
    }

    /// Compares and replaces under a lock, which the system lets go of when its process dies.
    /// Where the file system has no locks, only an instant is left in which two copies could cross.
    fn replace(path: &Path, expected: Option<&str>, text: Option<&str>) -> io::Result<bool> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(".lock"))?;
        lock.lock().ok();
        if read(path).ok().flatten().as_deref() != expected {
            return Ok(false);
        }
        let Some(text) = text else {
            return fs::remove_file(path).map(|()| true);
        };
        // Renaming replaces a file all at once. A draft that a killed run left is written over.
        let draft = folder.join(".draft");
        let mut file = File::create(&draft)?;
        writeln!(file, "{}", text.trim_end())?;
        file.sync_data()?;
        fs::rename(draft, path).map(|()| true)
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> Result<Option<String>, Phrase> {
        self.path(key).map_or(Ok(None), |path| read(&path))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        let Some(folder) = self.home.as_ref().map(|home| home.join(folder)) else {
            return Ok(Vec::new());
        };
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| {
                cause(Failure::unreadable(&folder.display().to_string(), &error))
            })?,
        };
        let dated = |entry: fs::DirEntry| {
            let name = entry
                .file_name()
                .to_str()?
                .strip_suffix(".json")?
                .to_owned();
            let modified = entry.metadata().and_then(|it| it.modified()).ok();
            (!name.starts_with('.')).then(|| Reverse((modified, number_of(&name), name)))
        };
        let mut names: Vec<_> = entries.flatten().filter_map(dated).collect();
        names.sort_unstable();
        Ok(names.into_iter().map(|Reverse((.., name))| name).collect())
    }

    fn swap(&self, key: &str, expected: Option<&str>, text: Option<&str>) -> Result<(), Unwritten> {
        if !self.writes {
            return Err(Unwritten::Declined);
        }
        let (Some(home), Some(path)) = (&self.home, self.path(key)) else {
            return Err(Unwritten::Failed(phrase!("store-no-home")));
        };
        match Self::replace(&path, expected, text) {
            Ok(true) => Ok(()),
            Ok(false) => Err(Unwritten::Changed),
            Err(error) => {
                let folder = home.display().to_string();
                Err(Unwritten::Failed(phrase!(
                    "store-cannot-save",
                    folder = folder,
                    why = why(&error)
                )))
            }
        }
    }

    fn name_for(&self, _: &str, taken: &[String]) -> String {
        let mut numbers: Vec<u32> = taken.iter().filter_map(|name| number_of(name)).collect();
        numbers.sort_unstable();
        // After the last number or, if there is no room there, in the first gap.
        let gap = || (1..).find(|number| numbers.binary_search(number).is_err());
        let next = numbers.last().unwrap_or(&0).checked_add(1).or_else(gap);
        format!("g{}", next.unwrap_or_default())
    }
}

/// `None` for what is not a file at all. Finding the last game reads every record, so each is
/// decoded in one piece.
fn read(path: &Path) -> Result<Option<String>, Phrase> {
    let name = || path.display().to_string();
    let bytes = match path.metadata().ok().filter(fs::Metadata::is_file) {
        None => return Ok(None),
        Some(file) if file.len() > LIMIT as u64 => {
            return Err(phrase!("cli-file-too-long", name = name(), mib = 1));
        }
        Some(_) => fs::read(path).map_err(|error| cause(Failure::unreadable(&name(), &error)))?,
    };
    match UTF_8.decode(&bytes) {
        (text, _, false) => Ok(Some(text.replace('\0', "").trim_end().to_owned())),
        (.., true) => Err(phrase!("cli-file-not-text", name = name())),
    }
}

fn cause(failure: Failure) -> Phrase {
    match failure {
        Failure::Refused { cause, .. } => cause,
        Failure::ClosedPipe => phrase!("cli-io-not-found"),
    }
}

/// Pions names games `g1`, `g2`…: a bare number would also be a list of moves.
fn number_of(name: &str) -> Option<u32> {
    name.strip_prefix(['g', 'G'])?.parse().ok()
}
