//! The entries of a book, in groups that share the stem of their [`Key`].
//!
//! ```text
//! group: stem | number of entries | entries, by increasing owners
//! entry: gap | score
//! ```
//!
//! A gap is the number of values of `owners` that were skipped since the entry before. Numbers are
//! in LEB128, which gives one byte to a small one, so most entries take two bytes.

use super::key::{Key, discs, stem_len};
use super::{Flaw, is_possible};
use crate::{Rules, Score};

/// Appends `entries`, which are in the order of their keys.
pub(super) fn write(entries: &[(Key, Score)], bytes: &mut Vec<u8>) {
    let mut write = || {
        for group in entries.chunk_by(|one, next| one.0.stem == next.0.stem) {
            bytes.extend(&group[0].0.stem);
            leb128::write::unsigned(bytes, group.len() as u64)?;
            let mut next = 0;
            for (key, score) in group {
                leb128::write::unsigned(bytes, u64::from(key.owners) - next)?;
                leb128::write::signed(bytes, score.0.into())?;
                next = u64::from(key.owners) + 1;
            }
        }
        std::io::Result::Ok(())
    };
    write().unwrap_or_else(|_| unreachable!("a vector takes any bytes"));
}

/// A group that is being read.
pub(super) struct Group<'a> {
    pub stem: &'a [u8],
    /// The bytes after those read so far.
    rest: &'a [u8],
    entries_left: u64,
    next_owners: u64,
}

impl<'a> Group<'a> {
    /// Starts on the group at the head of `bytes`.
    pub fn open(rules: Rules, bytes: &'a [u8]) -> Result<Self, Flaw> {
        let heights = bytes.get(..rules.width()).ok_or(Flaw::CutShort)?;
        if heights
            .iter()
            .any(|&discs| usize::from(discs) > rules.height())
        {
            return Err(Flaw::Unsound);
        }
        let (stem, mut rest) = (bytes.split_at_checked(stem_len(heights))).ok_or(Flaw::CutShort)?;
        match leb128::read::unsigned(&mut rest)? {
            0 => Err(Flaw::Unsound),
            entries_left => Ok(Self {
                stem,
                rest,
                entries_left,
                next_owners: 0,
            }),
        }
    }

    /// The owners and the score of the next entry, if there is one.
    #[inline]
    fn read(&mut self) -> Result<Option<(u32, Score)>, Flaw> {
        if self.entries_left == 0 {
            return Ok(None);
        }
        let owners = leb128::read::unsigned(&mut self.rest)?.saturating_add(self.next_owners);
        let score = leb128::read::signed(&mut self.rest)?;
        let (Ok(owners), Ok(score)) = (u32::try_from(owners), i32::try_from(score)) else {
            return Err(Flaw::Unsound);
        };
        self.entries_left -= 1;
        self.next_owners = u64::from(owners) + 1;
        Ok(Some((owners, Score(score))))
    }

    /// The owners and the scores of a group that [`Index::new`] has checked.
    pub fn entries(mut self) -> impl Iterator<Item = (u32, Score)> {
        std::iter::from_fn(move || self.read().ok()?)
    }
}

impl From<leb128::read::Error> for Flaw {
    fn from(error: leb128::read::Error) -> Self {
        match error {
            leb128::read::Error::IoError(_) => Self::CutShort,
            leb128::read::Error::Overflow => Self::Unsound,
        }
    }
}

/// What one pass over the groups learns.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Index {
    /// Where each group starts.
    pub starts: Vec<usize>,
    pub entries: usize,
}

impl Index {
    /// Checks that the groups are in order, and that each score is one that its discs allow.
    pub fn new(rules: Rules, body: &[u8]) -> Result<Self, Flaw> {
        let (mut index, mut rest, mut previous) = (Self::default(), body, None);
        while !rest.is_empty() {
            index.starts.push(body.len() - rest.len());
            let mut group = Group::open(rules, rest)?;
            if previous.replace(group.stem) >= Some(group.stem) {
                return Err(Flaw::Unsound);
            }
            let discs = discs(&group.stem[..rules.width()]);
            while let Some((owners, score)) = group.read()? {
                if owners.unbounded_shr(discs as u32) != 0 || !is_possible(rules, discs, score) {
                    return Err(Flaw::Unsound);
                }
                index.entries += 1;
            }
            rest = group.rest;
        }
        Ok(index)
    }
}
