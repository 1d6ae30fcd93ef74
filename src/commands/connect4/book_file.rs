//! Reads an opening book from a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use pions_connect4::Book;

use crate::exit::Failure;

/// The bytes read before the first check.
const START: u64 = 1 << 16;

/// What was read is checked each time that it has grown eightfold, so junk is never read far.
pub fn read(path: &Path) -> Result<Book, Failure> {
    let name = path.display().to_string();
    let unreadable = |error| Failure::unreadable(&name, &error);
    let refused = |error| Failure::from(error).at(&name);
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    loop {
        let wanted = START.max(7 * bytes.len() as u64);
        let read = (&file).take(wanted).read_to_end(&mut bytes);
        let is_whole = (read.map_err(unreadable)? as u64) < wanted;
        Book::inspect(&bytes).map_err(refused)?;
        if is_whole {
            return Book::from_bytes(bytes).map_err(refused);
        }
    }
}
