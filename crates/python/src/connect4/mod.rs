//! Connect Four.

mod board;
mod coach;
mod engine;
mod referee;

pub use board::Board;
pub use engine::Engine;
pub use referee::Referee;

use pions_connect4::{Cell, Column, Rules};
use pyo3::prelude::*;

use crate::refusal;

/// A `connect4.Rules`, not yet checked.
#[derive(Clone, Copy, FromPyObject)]
pub struct Size {
    width: usize,
    height: usize,
    connect: usize,
}

impl Size {
    fn rules(self) -> PyResult<Rules> {
        Rules::new(self.width, self.height, self.connect).map_err(refusal)
    }
}

/// A cell as an index into the grid layout: its row from the top, then its column.
type Place = (usize, usize);

fn place(rules: Rules, cell: Cell) -> Place {
    (rules.height() - 1 - cell.row, cell.column.index())
}

fn places(rules: Rules, cells: impl IntoIterator<Item = Cell>) -> Vec<Place> {
    cells.into_iter().map(|cell| place(rules, cell)).collect()
}

fn indices(columns: &[Column]) -> Vec<usize> {
    columns.iter().map(|column| column.index()).collect()
}
