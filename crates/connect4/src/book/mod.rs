//! Opening books: scores worked out once, and kept in a file.
//!
//! ```text
//! "PIONSC4B" | version | width | height | connect | entries, sorted | CRC-32 of all the rest
//!      8          1        1        1        1       key, then score           4
//! ```
//!
//! A score takes two bytes. It and the checksum are little-endian.

mod builder;
#[cfg(feature = "book")]
mod built_in;
mod checksum;
mod key;
mod missing;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

pub use builder::BookBuilder;

use self::checksum::crc32;
use crate::{Position, Rules, Score};
use key::{discs, key, key_len};

const MAGIC: &[u8; 8] = b"PIONSC4B";
const VERSION: u8 = 1;
const HEADER_LEN: usize = MAGIC.len() + 4;
const SCORE_LEN: usize = size_of::<i16>();
const CHECKSUM_LEN: usize = size_of::<u32>();

/// Why a book cannot be read, used or built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not start as a book does.
    #[error("this is not an opening book")]
    NotABook,
    /// The book is in a format that this release does not know.
    #[error("the book has format version {0}, and only version {VERSION} is known")]
    Version(u8),
    /// The book was cut short or altered.
    #[error("the book is damaged")]
    Damaged,
    /// The book is for another board or another line length.
    #[error("the book is for {}x{}, connect {}", book.width(), book.height(), book.connect())]
    WrongRules {
        /// The rules of the book.
        book: Rules,
        /// The rules that it was wanted for.
        wanted: Rules,
    },
    /// A score was given that the position cannot have, or the game is over.
    #[error("a position of {} discs cannot have the score {score}", position.discs())]
    ImpossibleScore {
        /// The position.
        position: Box<Position>,
        /// The score that was given.
        score: Score,
    },
    /// A position has two different scores, given or implied by the scores of its moves.
    #[error("a position of {} discs has two scores, {first} and {second}", position.discs())]
    Conflict {
        /// The position.
        position: Box<Position>,
        /// The score that it had.
        first: Score,
        /// The score that contradicts it.
        second: Score,
    },
}

/// The exact scores of a set of positions, for a [`Solver`](crate::Solver) to answer at once.
/// Clones share their bytes.
///
/// To build one, solve what [`missing`](Self::missing) lists and give it to a [`BookBuilder`]:
///
/// ```
/// use pions_connect4::{Book, BookBuilder, Control, Position, Rules, Solver, SolverOptions};
///
/// let rules = Rules::new(5, 4, 4)?;
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let mut builder = BookBuilder::new(rules);
/// for position in Book::empty(rules).missing(2) {
///     builder.add(&position, solver.solve(&position, &Control::new())?)?;
/// }
/// let book = Book::from_bytes(builder.build()?.to_bytes())?;
/// assert_eq!(book.get(&Position::new(rules)).map(|score| score.value()), Some(0));
/// assert_eq!(book.missing(2).count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Book {
    rules: Rules,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl Book {
    /// A book of no position.
    pub fn empty(rules: Rules) -> Self {
        Self::from_sorted(rules, std::iter::empty())
    }

    /// Reads a book, in place. Bytes that are damaged, or not a book, are refused.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, BookError> {
        let bytes = bytes.into();
        let rules = read_header(&bytes)?;
        let (content, checksum) = bytes.split_last_chunk().ok_or(BookError::Damaged)?;
        let is_on_the_scale = |(_, score): (_, Score)| is_possible(rules, 0, score);
        if crc32(content) != u32::from_le_bytes(*checksum)
            || content
                .len()
                .checked_sub(HEADER_LEN)
                .map(|len| len % entry_len(rules))
                != Some(0)
            || !entries(rules, &bytes).all(is_on_the_scale)
        {
            return Err(BookError::Damaged);
        }
        Ok(Self {
            rules,
            bytes: Arc::new(bytes),
        })
    }

    /// The rules of a book, from all of its file or only the start, so that junk can be refused
    /// before it is read whole.
    ///
    /// It looks closer at the entries than [`from_bytes`](Self::from_bytes), which relies on the
    /// checksum: they must be in order, each with a score that its number of discs allows.
    pub fn inspect(start: &[u8]) -> Result<Rules, BookError> {
        let rules = read_header(start)?;
        let is_sound =
            |(key, score)| discs(rules, key).is_some_and(|discs| is_possible(rules, discs, score));
        let is_sorted = entries(rules, start).is_sorted_by(|one, next| one.0 < next.0);
        match is_sorted && entries(rules, start).all(is_sound) {
            true => Ok(rules),
            false => Err(BookError::Damaged),
        }
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes.to_vec()
    }

    /// The rules that its scores hold for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of positions, a position and its reflection counting as one.
    pub fn len(&self) -> usize {
        (self.bytes.len() - HEADER_LEN - CHECKSUM_LEN) / entry_len(self.rules)
    }

    /// Whether it holds no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The score of a position, if the book holds it.
    pub fn get(&self, position: &Position) -> Option<Score> {
        if position.rules() != self.rules {
            return None;
        }
        let wanted = key(position);
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            let (key, score) = self.entry(middle);
            match key.cmp(&wanted) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(score),
            }
        }
        None
    }

    pub(crate) fn expect_rules(&self, wanted: Rules) -> Result<(), BookError> {
        let book = self.rules;
        if book == wanted {
            Ok(())
        } else {
            Err(BookError::WrongRules { book, wanted })
        }
    }

    fn entry(&self, index: usize) -> (&[u8], Score) {
        let entry = &self.bytes[HEADER_LEN + index * entry_len(self.rules)..];
        read_entry(self.rules, entry)
    }

    fn from_sorted(rules: Rules, entries: impl Iterator<Item = (Vec<u8>, Score)>) -> Self {
        let mut bytes = MAGIC.to_vec();
        bytes.push(VERSION);
        bytes.extend([rules.width(), rules.height(), rules.connect()].map(|side| side as u8));
        for (key, score) in entries {
            bytes.extend(key);
            bytes.extend((score.0 as i16).to_le_bytes());
        }
        bytes.extend(crc32(&bytes).to_le_bytes());
        Self {
            rules,
            bytes: Arc::new(bytes.into()),
        }
    }
}

fn read_header(bytes: &[u8]) -> Result<Rules, BookError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)?;
    let &[version, width, height, connect] = rest.first_chunk().ok_or(BookError::Damaged)?;
    if version != VERSION {
        return Err(BookError::Version(version));
    }
    Rules::new(width.into(), height.into(), connect.into()).map_err(|_| BookError::Damaged)
}

/// The whole entries of a file, or of its start, short of what may be the checksum.
fn entries(rules: Rules, bytes: &[u8]) -> impl Iterator<Item = (&[u8], Score)> {
    let between = bytes.get(HEADER_LEN..bytes.len().saturating_sub(CHECKSUM_LEN));
    let entries = between.unwrap_or_default().chunks_exact(entry_len(rules));
    entries.map(move |entry| read_entry(rules, entry))
}

fn read_entry(rules: Rules, entry: &[u8]) -> (&[u8], Score) {
    let (key, score) = entry.split_at(key_len(rules));
    (key, Score(i16::from_le_bytes([score[0], score[1]]).into()))
}

/// Whether the winner has the discs left to play that `score` supposes.
fn is_possible(rules: Rules, discs: usize, score: Score) -> bool {
    let empty = (rules.cells() - discs) as i32;
    (-(empty / 2)..=(empty + 1) / 2).contains(&score.0)
}

fn entry_len(rules: Rules) -> usize {
    key_len(rules) + SCORE_LEN
}

impl fmt::Debug for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Book")
            .field("rules", &self.rules)
            .field("len", &self.len())
            .finish()
    }
}
