//! The bytes that name a position in a book.

use crate::{Cell, Column, Player, Position, Rules};

pub(super) fn key_len(rules: Rules) -> usize {
    (rules.width() * (rules.height() + 1)).div_ceil(8)
}

/// The same key for a position and its reflection, and a different one for any other.
///
/// Each column is `height + 1` bits from the bottom up: 1 for a disc of player one, 0 for a disc of
/// player two, then a 1 above the top disc. Bits fill each byte from its low end. Of the two ways
/// to read the columns, the one with the smaller bytes is kept.
pub(super) fn key(position: &Position) -> Vec<u8> {
    let columns = position.rules().columns();
    encode(position, columns.clone()).min(encode(position, columns.rev()))
}

/// The number of discs in a key, unless a column lacks its top bit.
pub(super) fn discs(rules: Rules, key: &[u8]) -> Option<usize> {
    let filled = |column| (0..=rules.height()).rfind(|&row| bit(rules, key, column, row));
    rules.columns().map(filled).sum()
}

/// The position, without history, that has this key, if there is one.
pub(super) fn decode(rules: Rules, key: &[u8]) -> Option<Position> {
    let bit = |column, row| bit(rules, key, column, row);
    let at = |Cell { column, row }| {
        let is_filled = (row + 1..=rules.height()).any(|above| bit(column, above));
        is_filled.then(|| {
            if bit(column, row) {
                Player::One
            } else {
                Player::Two
            }
        })
    };
    Position::from_cells(rules, at).ok()
}

fn bit(rules: Rules, key: &[u8], column: Column, row: usize) -> bool {
    let index = column.index() * (rules.height() + 1) + row;
    key[index / 8] >> (index % 8) & 1 == 1
}

fn encode(position: &Position, columns: impl Iterator<Item = Column>) -> Vec<u8> {
    let rules = position.rules();
    let mut bytes = Vec::with_capacity(key_len(rules));
    let (mut pending, mut bits) = (0u64, 0);
    for column in columns {
        let code = position.stack(Player::One, column) | 1 << position.filled(column);
        pending |= u64::from(code) << bits;
        bits += rules.height() + 1;
        while bits >= 8 {
            bytes.push(pending as u8);
            (pending, bits) = (pending >> 8, bits - 8);
        }
    }
    if bits > 0 {
        bytes.push(pending as u8);
    }
    bytes
}
