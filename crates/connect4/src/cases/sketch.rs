//! From a few cells that matter to a whole legal game.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cell::DIRECTIONS;
use crate::{Cell, Column, Player, Position, Rules, Status};

/// The random games that are tried before a sketch is given up.
const TRIES: usize = 300;

/// What a grid must show. The other cells are free, as long as they make no line.
#[derive(Clone)]
pub(super) struct Sketch {
    rules: Rules,
    pub(super) discs: BTreeMap<Cell, Player>,
    pub(super) hole: Option<Cell>,
    /// The discs that each column needs at least.
    heights: Vec<usize>,
    /// Whether `discs` are a line, which the last move makes.
    is_won: bool,
}

impl Sketch {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            discs: BTreeMap::new(),
            hole: None,
            heights: vec![0; rules.width()],
            is_won: false,
        }
    }

    pub(super) fn with(mut self, player: Player, cells: &[Cell]) -> Self {
        for &cell in cells {
            self.discs.insert(cell, player);
            let height = &mut self.heights[cell.column.index()];
            *height = (*height).max(cell.row + 1);
        }
        self
    }

    pub(super) fn with_hole(mut self, cell: Cell) -> Self {
        self.hole = Some(cell);
        self
    }

    pub(super) fn filled(mut self, height: impl Fn(Column) -> usize) -> Self {
        self.heights = self.rules.columns().map(height).collect();
        self
    }

    pub(super) fn won(mut self) -> Self {
        self.is_won = true;
        self
    }

    /// A game that shows the sketch, with few other discs.
    pub(super) fn play_out(&self) -> Option<Position> {
        if self.hole.is_some_and(|hole| self.is_needed(hole)) {
            return None;
        }
        let mut dice = ChaCha8Rng::seed_from_u64(0);
        (0..TRIES).find_map(|_| self.attempt(&mut dice))
    }

    fn attempt(&self, dice: &mut ChaCha8Rng) -> Option<Position> {
        let is_on_top = |cell: &Cell| cell.row + 1 == self.heights[cell.column.index()];
        let last = match self.is_won {
            true => Some(self.discs.keys().copied().filter(is_on_top).choose(dice)?),
            false => None,
        };
        // Pairs along the rows that alternate up the columns make no line of three, so leaning on
        // one of these patterns fills a large board, which chance alone never would.
        let pattern = dice.random_bool(0.5).then(|| dice.random_range(0..4));
        let patterned =
            |cell: Cell| pattern.map(|shift| ((cell.column.index() + shift) / 2 + cell.row) % 2);

        // Filling the columns evenly suits the patterns, and crowded sketches need more luck.
        let luck = if pattern.is_some() { 12 } else { 100 };

        let mut position = Position::new(self.rules);
        loop {
            let player = position.to_move();
            let (needed, spare): (Vec<Cell>, Vec<Cell>) = (self.rules.columns())
                .filter_map(|column| position.landing(column))
                .filter(|&cell| Some(cell) != last && Some(cell) != self.hole)
                .partition(|&cell| self.is_needed(cell));
            if needed.is_empty() {
                match last {
                    None => {
                        return (!matches!(position.status(), Status::Won(_))).then_some(position);
                    }
                    Some(last) if self.discs[&last] == player => {
                        return position.after(last.column).ok();
                    }
                    Some(_) => {}
                }
            }
            let mut choose = |mut cells: Vec<Cell>| {
                cells.sort_by_cached_key(|&cell| {
                    let is_due =
                        self.discs.contains_key(&cell) || patterned(cell) == Some(player.index());
                    (!is_due, 4 * cell.row + dice.random_range(0..luck))
                });
                cells.into_iter().find(|&cell| match self.discs.get(&cell) {
                    Some(&owner) => owner == player,
                    None => !self.would_make_line(&position, player, cell),
                })
            };
            let cell = choose(needed).or_else(|| choose(spare))?;
            position.play(cell.column).ok()?;
        }
    }

    fn is_needed(&self, cell: Cell) -> bool {
        cell.row < self.heights[cell.column.index()]
    }

    /// Whether a disc in `cell` is in a line, now or once the discs of the sketch are all played.
    fn would_make_line(&self, position: &Position, player: Player, cell: Cell) -> bool {
        let is_own = |&cell: &Cell| {
            position.at(cell).or_else(|| self.discs.get(&cell).copied()) == Some(player)
        };
        DIRECTIONS.into_iter().any(|direction| {
            let run = |sign: isize| {
                let cells = (1..).map_while(|steps| self.rules.step(cell, direction, sign * steps));
                cells.take_while(is_own).count()
            };
            run(-1) + 1 + run(1) >= self.rules.connect()
        })
    }
}
