//! The name of a position in a book.

use crate::{Cell, Column, Player, Position, Rules};

/// The number of discs whose owners are in [`Key::owners`].
const NEAR_DISCS: usize = u32::BITS as usize;

/// The same for a position and its reflection, and different for any other.
///
/// The discs are numbered column by column, from the bottom up, and each has a bit that is set if
/// it is player one's. Of the two ways to read the columns, the one with the smaller key is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key {
    /// What alike positions share: the number of discs in each column, then the bits of the discs
    /// after the first 32, eight to a byte.
    pub stem: Box<[u8]>,
    /// The bits of the first 32 discs.
    pub owners: u32,
}

impl Key {
    pub fn of(position: &Position) -> Self {
        let column = |column| (position.filled(column), position.stack(Player::One, column));
        Self::of_columns(position.rules().columns().map(column))
    }

    /// From the number of discs of each column, and their bits.
    pub fn of_columns(columns: impl DoubleEndedIterator<Item = (usize, u32)> + Clone) -> Self {
        Self::in_order(columns.clone()).min(Self::in_order(columns.rev()))
    }

    fn in_order(columns: impl Iterator<Item = (usize, u32)> + Clone) -> Self {
        let mut stem: Vec<_> = columns.clone().map(|(discs, _)| discs as u8).collect();
        let (width, mut owners) = (stem.len(), 0);
        stem.resize(stem_len(&stem), 0);
        let bits = columns.flat_map(|(discs, bits)| (0..discs).map(move |row| bits >> row & 1));
        for (disc, bit) in bits.enumerate() {
            match disc.checked_sub(NEAR_DISCS) {
                None => owners |= bit << disc,
                Some(far) => stem[width + far / 8] |= (bit as u8) << (far % 8),
            }
        }
        let stem = stem.into();
        Self { stem, owners }
    }

    /// The position, without history, that has this key, if there is one.
    pub fn position(&self, rules: Rules) -> Option<Position> {
        let (heights, far_owners) = self.stem.split_at(rules.width());
        let at = |column: Column, row: usize| {
            let disc = discs(&heights[..column.index()]) + row;
            let is_ones = match disc.checked_sub(NEAR_DISCS) {
                None => self.owners >> disc & 1 == 1,
                Some(far) => far_owners[far / 8] >> (far % 8) & 1 == 1,
            };
            if is_ones { Player::One } else { Player::Two }
        };
        let owner =
            |Cell { column, row }| (row < heights[column.index()].into()).then(|| at(column, row));
        Position::from_cells(rules, owner).ok()
    }
}

/// The number of discs in columns of these heights.
pub(super) fn discs(heights: &[u8]) -> usize {
    heights.iter().copied().map(usize::from).sum()
}

/// The length of a stem that starts with these heights.
pub(super) fn stem_len(heights: &[u8]) -> usize {
    heights.len() + discs(heights).saturating_sub(NEAR_DISCS).div_ceil(8)
}
