//! The first discs of each pair of games.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::lookahead::{Board, Effort, moves_to_win};
use crate::{Column, Control, Position, Rules};

/// The random openings that are looked at before settling for a known or a lopsided one.
const TRIES: usize = 64;

/// Random openings that do not repeat, even in a mirror, while others are easy to find.
#[derive(Clone, Debug)]
pub(super) struct Openings {
    rules: Rules,
    dice: ChaCha8Rng,
    seen: HashSet<u64>,
}

impl Openings {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            dice: ChaCha8Rng::seed_from_u64(seed),
            seen: HashSet::new(),
        }
    }

    pub(super) fn draw(&mut self) -> Position {
        for _ in 0..TRIES {
            let opening = self.random();
            let keys = [&opening, &opening.mirrored()].map(|side| Board::new(side).key());
            if self.seen.insert(keys[0].min(keys[1])) && !gives_a_quick_win(&opening) {
                return opening;
            }
        }
        self.seen.clear();
        self.random()
    }

    /// Two discs each, or one where lines are of three: too few for a win at once.
    fn random(&mut self) -> Position {
        let mut opening = Position::new(self.rules);
        for _ in 0..2 * (self.rules.connect() - 2).min(2) {
            let columns: Vec<Column> = opening.playable().collect();
            let &column = columns.choose(&mut self.dice).expect("the board has room");
            opening.play(column).expect("the column is playable");
        }
        opening
    }
}

/// Whether the player to move wins within three moves, which would test nobody.
fn gives_a_quick_win(opening: &Position) -> bool {
    let mut effort = Effort::new(10_000, &Control::new());
    let moves = moves_to_win(&mut Board::new(opening), 3, &mut effort);
    moves.flatten().is_some()
}
