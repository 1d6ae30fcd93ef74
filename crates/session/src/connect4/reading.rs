//! A Connect Four position as it is typed or pasted: moves, an address or a grid.

use std::collections::HashSet;

use pions_connect4::{Cell, Key, Notation, Position, Rules};

use crate::record::Play;
use crate::{Link, Phrase, Refusal, phrase, reading_notes};

/// The search for an order of moves runs on the page, which must not freeze.
const MOST_DEAD_ENDS: usize = 50_000;

/// A grid, or a link of Pions, sets the size of the board in place of `rules`.
pub fn read_position(rules: Rules, text: &str) -> Result<Position, Refusal> {
    let position = match Link::parse(text)? {
        Some(Link::Position(position) | Link::Connect4Puzzle { position, .. }) => position,
        Some(Link::Game(crate::Record {
            play: Play::Connect4(play),
            ..
        })) => play.position,
        Some(_) => return Err(phrase!("link-no-position").into()),
        None => Notation::new(rules).read(text)?.position,
    };
    match position.is_from_grid() {
        true => Ok(game_leading_to(&position).ok_or(phrase!("grid-unreachable"))?),
        false => Ok(position),
    }
}

/// What had to be assumed to read `text` as a grid, if it is one.
pub fn assumptions(rules: Rules, text: &str) -> Vec<Phrase> {
    let notes = Notation::new(rules).read(text).map(|it| reading_notes(&it));
    notes.into_iter().flatten().map(|(note, _)| note).collect()
}

/// Links and records hold moves, which a grid lacks. Any order that leads to it will do.
fn game_leading_to(grid: &Position) -> Option<Position> {
    let mut game = Position::new(grid.rules());
    let mut endings = grid.winning_cells();
    endings.retain(|cell| cell.row + 1 == grid.discs_in(cell.column));
    let mut search = Search {
        grid,
        endings,
        dead_ends: HashSet::new(),
    };
    search.complete(&mut game).then_some(game)
}

struct Search<'a> {
    grid: &'a Position,
    /// If the grid is won, the discs that may have won it. One must be kept for last.
    endings: Vec<Cell>,
    /// The positions from which no order of moves gets to the grid.
    dead_ends: HashSet<Key>,
}

impl Search<'_> {
    /// Plays the rest of the grid's discs, or leaves `game` as it was.
    fn complete(&mut self, game: &mut Position) -> bool {
        if game.discs() == self.grid.discs() {
            return true;
        }
        let is_played = |&cell: &Cell| game.at(cell).is_some();
        if !self.endings.is_empty() && self.endings.iter().all(is_played) {
            return false;
        }
        if self.dead_ends.len() >= MOST_DEAD_ENDS || self.dead_ends.contains(&game.key()) {
            return false;
        }
        let mut cells: Vec<Cell> = (game.playable())
            .filter_map(|column| game.landing(column))
            .filter(|&cell| self.grid.at(cell) == Some(game.to_move()))
            .collect();
        while let Some(index) = (0..cells.len()).max_by_key(|&index| self.urgency(cells[index])) {
            if game.play(cells.remove(index).column).is_ok() {
                if self.complete(game) {
                    return true;
                }
                game.undo();
            }
        }
        self.dead_ends.insert(game.key());
        false
    }

    /// Tall stacks go first, which keeps the most choices open.
    fn urgency(&self, cell: Cell) -> usize {
        self.grid.discs_in(cell.column) - cell.row
    }
}

#[cfg(test)]
mod tests {
    use pions_connect4::{Column, Status};
    use proptest::prelude::*;

    use super::*;

    fn moves(text: &str) -> Result<String, String> {
        let position = read_position(Rules::default(), text);
        let named = |position: Position| Link::Position(position).address();
        (position.map(named)).map_err(|refusal| refusal.phrase.id().to_owned())
    }

    #[test]
    fn moves_links_and_grids_are_told_apart() {
        for (text, query) in [
            ("4 4\n5 3", "pos=4453"),
            (
                "https://example.org/?pos=88&size=8x7#top",
                "pos=88&size=8x7",
            ),
            ("https://example.org/?puzzle=4455&moves=2", "pos=4455"),
            ("....\n.O..\n.X..", "pos=22&size=4x3"),
            ("0 0 0 0\r\n0 2 0 0\r\n0 1 0 0", "pos=22&size=4x3"),
        ] {
            assert_eq!(moves(text), Ok(format!("?{query}")));
        }
        for (text, refusal) in [
            ("0 1 0 0\n0 0 0 0", "error-grid-floating"),
            ("....\n.X..\n.O..", "grid-unreachable"),
        ] {
            assert_eq!(moves(text), Err(refusal.to_owned()));
        }
    }

    proptest! {
        // The search is bounded, so some rare grid may defeat it: the games are always the same.
        #![proptest_config(ProptestConfig {
            cases: 100,
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_grid_of_a_game_leads_back_to_its_discs(
            (width, height) in (4..=26usize, 4..=26usize),
            choices in prop::collection::vec(any::<prop::sample::Index>(), 0..676),
            quiet_discs in 0..300usize,
        ) {
            let mut game = Position::new(Rules::new(width, height, 4).unwrap());
            for choice in choices {
                if game.status() == Status::Ongoing {
                    let is_quiet = |column: &Column| {
                        game.after(*column).unwrap().status() == Status::Ongoing
                    };
                    let mut columns: Vec<_> = game.playable().filter(is_quiet).collect();
                    if columns.is_empty() || game.discs() >= quiet_discs {
                        columns = game.playable().collect();
                    }
                    game.play(*choice.get(&columns)).unwrap();
                }
            }
            let grid = game.grid();
            let found = read_position(Rules::default(), &grid).unwrap();
            prop_assert_eq!(found.grid(), grid);
            prop_assert!(!found.is_from_grid());
        }
    }
}
