//! Which seats at a distance the terminals of this machine are sitting in.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::Folder;

/// A locked file, which the system lets go of when its process dies.
pub struct Claim {
    _lock: File,
    path: PathBuf,
}

/// Another terminal has the seat.
pub struct InUse;

impl Folder {
    /// Claims the seat of `token`. Where nothing can be written, the seat is had with no claim.
    pub fn claim(&self, token: &str) -> Result<Option<Claim>, InUse> {
        // The start of a token tells seats apart, and gives none away.
        let name = String::from_iter(token.chars().filter(char::is_ascii_hexdigit).take(8));
        let Some(folder) = self.home.as_ref().map(|home| home.join(".seats")) else {
            return Ok(None);
        };
        let path = folder.join(name);
        let file = match self.writes {
            true => fs::create_dir_all(folder).and_then(|()| File::create(&path)),
            false => File::open(&path),
        };
        match file.map(|file| (file.try_lock(), file)) {
            Ok((Err(TryLockError::WouldBlock), _)) => Err(InUse),
            Ok((_, _lock)) => Ok(Some(Claim { _lock, path })),
            Err(_) => Ok(None),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
