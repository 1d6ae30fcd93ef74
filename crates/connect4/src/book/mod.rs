//! Opening books: scores worked out once, and kept in a file.
//!
//! ```text
//! "PIONSC4B" | version | width | height | connect | body | CRC-32 of all the rest
//!      8          1        1        1        1                 4, little-endian
//! ```
//!
//! The body is a row of `groups`, which are searched where they lie. That of `version1` is
//! converted when the book is opened.

mod builder;
#[cfg(feature = "book")]
mod built_in;
mod checksum;
mod groups;
mod key;
mod missing;
#[cfg(test)]
mod tests;
mod version1;

use std::borrow::Cow;
use std::collections::BinaryHeap;
use std::fmt;
use std::sync::Arc;

pub use builder::BookBuilder;

use self::checksum::crc32;
use crate::{Position, Rules, Score};
use groups::{Check, Group};
use key::Key;

const MAGIC: &[u8; 8] = b"PIONSC4B";
const VERSION: u8 = 2;
const HEADER_LEN: usize = MAGIC.len() + 4;
const CHECKSUM_LEN: usize = size_of::<u32>();

/// Why a book cannot be read, used or built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes do not start as a book does.
    #[error("this is not an opening book")]
    NotABook,
    /// The book is in a format that this release does not know.
    #[error("the book has format version {0}, and only versions 1 to {VERSION} are known")]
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

/// What is wrong with the body of a book.
#[derive(Debug)]
enum Flaw {
    /// It ends inside an entry.
    CutShort,
    /// It holds what no book can.
    Unsound,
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
    /// Where each group starts in the body.
    starts: Arc<Vec<usize>>,
}

impl Book {
    /// A book of no position.
    pub fn empty(rules: Rules) -> Self {
        Self::from_sorted(rules, &[])
    }

    /// Reads a book of any format, in place if it is the latest. Bytes that are damaged, or not a
    /// book, are refused.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, BookError> {
        let bytes = bytes.into();
        let (version, rules) = read_header(&bytes)?;
        let (content, checksum) = bytes.split_last_chunk().ok_or(BookError::Damaged)?;
        if content.len() < HEADER_LEN || crc32(content) != u32::from_le_bytes(*checksum) {
            return Err(BookError::Damaged);
        }
        let book = match version {
            1 => Self::from_version1(rules, body(&bytes)),
            _ => Self::indexed(rules, bytes, Check::Entries),
        };
        book.map_err(|_| BookError::Damaged)
    }

    /// The rules of a book, from all of its file or only the start, so that junk can be refused
    /// before it is read whole. The entries so far must be in order, each with a score that its
    /// number of discs allows.
    pub fn inspect(start: &[u8]) -> Result<Rules, BookError> {
        let (version, rules) = read_header(start)?;
        let flaw = match version {
            1 => version1::read(rules, body(start), |_, _| ()).err(),
            _ => groups::starts(rules, body(start), Check::Entries).err(),
        };
        match flaw {
            None | Some(Flaw::CutShort) => Ok(rules),
            Some(Flaw::Unsound) => Err(BookError::Damaged),
        }
    }

    /// The book as a file, in the latest format.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.bytes.to_vec()
    }

    /// The rules that its scores hold for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of positions, a position and its reflection counting as one.
    pub fn len(&self) -> usize {
        self.groups().flat_map(Group::entries).count()
    }

    /// Whether it holds no position.
    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// The score of a position, if the book holds it.
    pub fn get(&self, position: &Position) -> Option<Score> {
        if position.rules() != self.rules {
            return None;
        }
        self.find(&Key::of(position))
    }

    /// Whether it holds every position of `other`, with the same score.
    pub fn includes(&self, other: &Self) -> bool {
        // Both are sorted.
        let mut mine = self.entries().filter(|_| self.rules == other.rules);
        (other.entries()).all(|entry| mine.any(|mine| mine == entry))
    }

    pub(crate) fn expect_rules(&self, wanted: Rules) -> Result<(), BookError> {
        let book = self.rules;
        if book == wanted {
            Ok(())
        } else {
            Err(BookError::WrongRules { book, wanted })
        }
    }

    fn find(&self, key: &Key) -> Option<Score> {
        let found = (self.starts).binary_search_by(|&start| self.group(start).stem.cmp(&key.stem));
        let mut entries = self.group(self.starts[found.ok()?]).entries();
        let (owners, score) = entries.find(|&(owners, _)| owners >= key.owners)?;
        (owners == key.owners).then_some(score)
    }

    fn group(&self, start: usize) -> Group<'_> {
        Group::take(self.rules, &mut &body(&self.bytes)[start..]).expect("it was found there")
    }

    fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.starts.iter().map(|&start| self.group(start))
    }

    fn entries(&self) -> impl Iterator<Item = (Key, Score)> {
        self.groups().flat_map(|group| {
            let stem = group.stem;
            (group.entries()).map(move |(owners, score)| {
                (
                    Key {
                        stem: stem.into(),
                        owners,
                    },
                    score,
                )
            })
        })
    }

    fn indexed(rules: Rules, bytes: Cow<'static, [u8]>, check: Check) -> Result<Self, Flaw> {
        Ok(Self {
            rules,
            starts: Arc::new(groups::starts(rules, body(&bytes), check)?),
            bytes: Arc::new(bytes),
        })
    }

    fn from_version1(rules: Rules, body: &[u8]) -> Result<Self, Flaw> {
        // A heap takes less code than a sort, in a page that seldom comes here.
        let mut entries = BinaryHeap::new();
        version1::read(rules, body, |key, score| entries.push((key, score)))?;
        let entries = entries.into_sorted_vec();
        if !entries.is_sorted_by(|one, next| one.0 < next.0) {
            return Err(Flaw::Unsound);
        }
        Ok(Self::from_sorted(rules, &entries))
    }

    fn from_sorted(rules: Rules, entries: &[(Key, Score)]) -> Self {
        Self::indexed(rules, file(rules, entries).into(), Check::Groups).expect("they are sorted")
    }
}

fn file(rules: Rules, entries: &[(Key, Score)]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.push(VERSION);
    bytes.extend([rules.width(), rules.height(), rules.connect()].map(|side| side as u8));
    groups::write(entries, &mut bytes);
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}

/// The version and the rules.
fn read_header(bytes: &[u8]) -> Result<(u8, Rules), BookError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(BookError::NotABook)?;
    let &[version, width, height, connect] = rest.first_chunk().ok_or(BookError::Damaged)?;
    if !(1..=VERSION).contains(&version) {
        return Err(BookError::Version(version));
    }
    let rules = Rules::new(width.into(), height.into(), connect.into());
    Ok((version, rules.map_err(|_| BookError::Damaged)?))
}

/// The body of a file, or of its start, short of what may be the checksum.
fn body(bytes: &[u8]) -> &[u8] {
    let between = bytes.get(HEADER_LEN..bytes.len().saturating_sub(CHECKSUM_LEN));
    between.unwrap_or_default()
}

/// Whether the winner has the discs left to play that `score` supposes.
fn is_possible(rules: Rules, discs: usize, score: Score) -> bool {
    let empty = (rules.cells() - discs) as i32;
    (-(empty / 2)..=(empty + 1) / 2).contains(&score.0)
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
