//! Reads the entries of the first format, which all have the same length and are sorted.
//!
//! An entry starts with `height + 1` bits for each column, from the bottom up: 1 for a disc of
//! player one, 0 for a disc of player two, then a 1 above the top disc. Bits fill each byte from
//! its low end. The score follows, in two bytes, the lower first.

use super::key::Key;
use super::{Flaw, is_possible};
use crate::{Rules, Score};

/// Calls `visit` on each entry.
pub(super) fn read(
    rules: Rules,
    body: &[u8],
    mut visit: impl FnMut(Key, Score),
) -> Result<(), Flaw> {
    let stride = rules.height() + 1;
    let board_len = (rules.width() * stride).div_ceil(8);
    let mut entries = body.chunks_exact(board_len + size_of::<i16>());
    let mut previous = None;
    for (board, score) in entries.by_ref().map(|entry| entry.split_at(board_len)) {
        let bit = |index: usize| u32::from(board[index / 8] >> (index % 8) & 1);
        let column = |column| {
            let bits: u32 = (0..stride)
                .map(|row| bit(column * stride + row) << row)
                .sum();
            Some((bits.checked_ilog2()? as usize, bits))
        };
        let columns: Option<Vec<_>> = (0..rules.width()).map(column).collect();
        let columns = columns.ok_or(Flaw::Unsound)?;
        let discs = columns.iter().map(|&(discs, _)| discs).sum();
        let score = Score(i16::from_le_bytes([score[0], score[1]]).into());
        if previous.replace(board) >= Some(board) || !is_possible(rules, discs, score) {
            return Err(Flaw::Unsound);
        }
        visit(Key::of_columns(columns.iter().copied()), score);
    }
    match entries.remainder() {
        [] => Ok(()),
        _ => Err(Flaw::CutShort),
    }
}
