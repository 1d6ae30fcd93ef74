//! Discs on their way down. The game has already moved on: only the picture is late.

use std::time::{Duration, Instant};

use pions_session::connect4::{CellView, GridView};

/// How long a disc takes to fall the whole height of the board.
const FULL_DROP: Duration = Duration::from_millis(260);

struct Drop {
    cell: CellView,
    start: Instant,
    end: Instant,
}

#[derive(Default)]
pub struct Drops {
    /// How many discs each column held in the last frame.
    heights: Vec<usize>,
    falling: Vec<Drop>,
}

impl Drops {
    /// Notices the discs that are new on `board`, and forgets those that have landed.
    pub fn watch(&mut self, board: &GridView, now: Option<Instant>) {
        let heights = board.columns.iter().map(|column| column.discs.len());
        let before = std::mem::replace(&mut self.heights, heights.collect());
        let added = before.iter().zip(&self.heights).enumerate();
        let mut added: Vec<CellView> = added
            .flat_map(|(column, (&old, &new))| (old..new).map(move |row| CellView { column, row }))
            .collect();
        // A move and its reply fall in turn; a longer leap is shown at once.
        let Some(now) = now.filter(|_| added.len() <= 2) else {
            return self.land();
        };
        self.falling
            .retain(|drop| now < drop.end && drop.cell.row < self.heights[drop.cell.column]);
        added.sort_by_key(|&cell| Some(cell) == board.last);
        for cell in added {
            let start = self.falling.last().map_or(now, |drop| drop.end);
            let share = (board.height - cell.row) as f32 / board.height as f32;
            let end = start + FULL_DROP.mul_f32(share.sqrt());
            self.falling.push(Drop { cell, start, end });
        }
    }

    /// Ends every fall at once.
    pub fn land(&mut self) {
        self.falling.clear();
    }

    pub fn moving(&self) -> bool {
        !self.falling.is_empty()
    }

    /// The row in which to draw the disc of `cell`: `height` if it has yet to enter the board.
    pub fn row(&self, cell: CellView, height: usize, now: Option<Instant>) -> usize {
        let drop = self.falling.iter().find(|drop| drop.cell == cell);
        match drop.zip(now) {
            None => cell.row,
            Some((drop, now)) if now < drop.start => height,
            Some((drop, now)) => {
                let time = (now - drop.start).div_duration_f32(drop.end - drop.start);
                let fallen = (time * time * (height - cell.row) as f32) as usize;
                (height - 1).saturating_sub(fallen).max(cell.row)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pions_connect4::{Position, Rules};

    use super::*;

    #[test]
    fn a_move_and_its_reply_fall_one_after_the_other() {
        let board = |moves| GridView::new(&Position::parse(Rules::default(), moves).unwrap());
        let (mut drops, start) = (Drops::default(), Instant::now());
        drops.watch(&board("-"), Some(start));
        let mut rows_after = |time| {
            let now = Some(start + time);
            drops.watch(&board("41"), now);
            [3, 0].map(|column| drops.row(CellView { column, row: 0 }, 6, now))
        };
        assert_eq!(rows_after(Duration::ZERO), [5, 6]);
        assert_eq!(rows_after(FULL_DROP * 3 / 4), [2, 6]);
        assert_eq!(rows_after(FULL_DROP * 5 / 4), [0, 5]);
        assert_eq!(rows_after(FULL_DROP * 2), [0, 0]);
        assert!(!drops.moving());
    }
}
