//! The file of `--output`, replaced whole or not at all.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::exit::Failure;

/// A place that was found writable before the long work that fills it.
pub(super) enum OutputFile {
    /// `-`, or another name of standard output.
    Stdout,
    /// An ordinary file, whether it exists yet or not.
    File(PathBuf),
    /// A device, a named pipe or an open descriptor, which is added to and never replaced.
    Device(PathBuf),
}

impl OutputFile {
    pub fn new(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self::Stdout);
        }
        match path.metadata() {
            Ok(found) if found.is_dir() => {
                Err(unwritable(path, io::ErrorKind::IsADirectory.into()))
            }
            Ok(found) if is_stdout(&found) => Ok(Self::Stdout),
            Ok(found) if !found.is_file() || is_descriptor(path) => {
                Ok(Self::Device(path.to_owned()))
            }
            found => {
                if found.is_ok() {
                    // A file that may not be written may not be replaced either.
                    append(path).map_err(|error| unwritable(path, error))?;
                }
                // Through a link, the file replaced is its target.
                let file = path.canonicalize().unwrap_or_else(|_| path.to_owned());
                draft(&file).map_err(|error| unwritable(path, error))?;
                Ok(Self::File(file))
            }
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match self {
            Self::Stdout => (io::stdout().write_all(bytes))
                .and_then(|()| io::stdout().flush())
                .map_err(Failure::output),
            Self::File(path) => replace(path, bytes).map_err(|error| unwritable(path, error)),
            Self::Device(path) => (append(path).and_then(|mut device| device.write_all(bytes)))
                .map_err(|error| unwritable(path, error)),
        }
    }
}

#[cfg(unix)]
fn is_stdout(file: &Metadata) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let stdout = io::stdout().as_fd().try_clone_to_owned();
    (stdout.and_then(|stdout| File::from(stdout).metadata()))
        .is_ok_and(|stdout| (stdout.dev(), stdout.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_stdout(_: &Metadata) -> bool {
    false
}

fn is_descriptor(path: &Path) -> bool {
    let places = ["/dev/stderr", "/dev/fd", "/proc/self/fd"];
    places.iter().any(|place| path.starts_with(place))
}

fn append(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft(path)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A temporary file beside `path`, with the permissions of any new file.
fn draft(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}

fn unwritable(path: &Path, error: io::Error) -> Failure {
    Failure::unwritable(&path.display().to_string(), &error)
}
