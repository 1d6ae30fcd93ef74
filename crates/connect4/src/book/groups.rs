//! The entries of a book, in groups that share the stem of their [`Key`].
//!
//! ```text
//! group: stem | length of the rest | entries, by increasing owners
//! entry: one byte: gap, score | the gap, if it is large | the score, if it is large
//! ```
//!
//! A gap is the number of values of `owners` that were skipped since the entry before. Most gaps and
//! scores are small enough to share a byte. The other numbers are in LEB128.

use super::key::{Key, discs, stem_len};
use super::{Flaw, is_possible};
use crate::{Rules, Score};

/// A half of an entry's byte that holds this says that its number follows.
const FOLLOWS: u8 = 15;
/// What the low half holds for a score of 0.
const DRAW: i64 = 7;

/// Appends `entries`, which are in the order of their keys.
pub(super) fn write(entries: &[(Key, Score)], bytes: &mut Vec<u8>) {
    let mut write = || {
        for group in entries.chunk_by(|one, next| one.0.stem == next.0.stem) {
            let (mut rest, mut next) = (Vec::new(), 0);
            for (key, score) in group {
                write_entry(i64::from(key.owners) - next, score.0.into(), &mut rest)?;
                next = i64::from(key.owners) + 1;
            }
            bytes.extend(&group[0].0.stem);
            leb128::write::unsigned(bytes, rest.len() as u64)?;
            bytes.append(&mut rest);
        }
        std::io::Result::Ok(())
    };
    write().unwrap_or_else(|_| unreachable!("a vector takes any bytes"));
}

fn write_entry(gap: i64, score: i64, bytes: &mut Vec<u8>) -> std::io::Result<()> {
    let half = |number| u8::try_from(number).map_or(FOLLOWS, |small| small.min(FOLLOWS));
    let (high, low) = (half(gap), half(score + DRAW));
    bytes.push(high << 4 | low);
    if high == FOLLOWS {
        leb128::write::unsigned(bytes, gap as u64)?;
    }
    if low == FOLLOWS {
        leb128::write::signed(bytes, score)?;
    }
    Ok(())
}

/// A group that is being read.
pub(super) struct Group<'a> {
    pub stem: &'a [u8],
    /// The entries after those read so far.
    rest: &'a [u8],
    next_owners: u64,
}

impl<'a> Group<'a> {
    /// Takes the group at the head of `bytes`.
    pub fn take(rules: Rules, bytes: &mut &'a [u8]) -> Result<Self, Flaw> {
        let heights = bytes.get(..rules.width()).ok_or(Flaw::CutShort)?;
        if heights
            .iter()
            .any(|&discs| usize::from(discs) > rules.height())
        {
            return Err(Flaw::Unsound);
        }
        let stem = bytes.split_off(..stem_len(heights)).ok_or(Flaw::CutShort)?;
        let length = leb128::read::unsigned(bytes)?;
        let Ok(length @ 1..) = usize::try_from(length) else {
            return Err(Flaw::Unsound);
        };
        Ok(Self {
            stem,
            rest: bytes.split_off(..length).ok_or(Flaw::CutShort)?,
            next_owners: 0,
        })
    }

    /// The owners and the score of the next entry, unless there is none, or it is not sound.
    #[inline]
    fn read(&mut self) -> Option<(u32, Score)> {
        let byte = self.rest.split_off_first()?;
        let gap = match byte >> 4 {
            FOLLOWS => leb128::read::unsigned(&mut self.rest).ok()?,
            gap => gap.into(),
        };
        let score = match byte & 15 {
            FOLLOWS => leb128::read::signed(&mut self.rest).ok()?,
            score => i64::from(score) - DRAW,
        };
        let owners = u32::try_from(gap.checked_add(self.next_owners)?).ok()?;
        self.next_owners = u64::from(owners) + 1;
        Some((owners, Score(score.try_into().ok()?)))
    }

    /// The owners and the scores of a group that is sound.
    pub fn entries(mut self) -> impl Iterator<Item = (u32, Score)> {
        std::iter::from_fn(move || self.read())
    }

    /// Whether each entry is whole, with owners and a score that its number of discs allows.
    fn is_sound(&mut self, rules: Rules) -> bool {
        let discs = discs(&self.stem[..rules.width()]);
        let is_allowed = |(owners, score): (u32, Score)| {
            owners.unbounded_shr(discs as u32) == 0 && is_possible(rules, discs, score)
        };
        while !self.rest.is_empty() {
            if !self.read().is_some_and(is_allowed) {
                return false;
            }
        }
        true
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

/// How much of a book is checked when it is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    /// Only that its groups are in order, which is enough for bytes that Pions wrote.
    Groups,
    Entries,
}

/// Where each group starts.
pub(super) fn starts(rules: Rules, body: &[u8], check: Check) -> Result<Vec<usize>, Flaw> {
    let (mut starts, mut rest, mut previous) = (Vec::new(), body, None);
    while !rest.is_empty() {
        starts.push(body.len() - rest.len());
        let mut group = Group::take(rules, &mut rest)?;
        let is_in_order = previous.replace(group.stem) < Some(group.stem);
        if !is_in_order || check == Check::Entries && !group.is_sound(rules) {
            return Err(Flaw::Unsound);
        }
    }
    Ok(starts)
}
