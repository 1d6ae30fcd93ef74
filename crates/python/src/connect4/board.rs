//! Positions, to and from the grid layout: a byte a cell, top row first, in 0, 1 and 2.

use pions_connect4::{Cell, Column, GridError, Player, Position, Rules, Status};
use pyo3::prelude::*;

use super::{Place, Size, indices, place, places};
use crate::refusal;

#[pyclass(frozen, module = "pions._native")]
pub struct Board(pub Position);

/// The position in `cells`, or why there is none.
pub fn from_grid(rules: Rules, cells: &[u8]) -> Result<Position, String> {
    let at = |cell| {
        let (row, column) = place(rules, cell);
        match cells.get(row * rules.width() + column) {
            Some(1) => Some(Player::One),
            Some(2) => Some(Player::Two),
            _ => None,
        }
    };
    Position::from_cells(rules, at).map_err(|error| match error {
        GridError::Floating { cell, upside_down } => format!(
            "a disc in column {} has nothing under it{}",
            cell.column.index(),
            if upside_down {
                ": the rows are upside down for this layout"
            } else {
                ""
            }
        ),
        GridError::ImpossibleCounts { crosses, circles } => format!(
            "player 1 has {crosses} discs and player 2 has {circles}: player 1 starts, so it has \
             as many or one more"
        ),
        other => other.to_string(),
    })
}

/// The column of that index, if it can be played. The crate's own errors count from 1.
pub fn legal(position: &Position, index: i64) -> Result<Column, String> {
    let rules = position.rules();
    let column = usize::try_from(index).ok();
    match column.and_then(|index| rules.columns().nth(index)) {
        _ if position.status() != Status::Ongoing => Err("the game is over".into()),
        None => Err(format!(
            "there is no column {index}: they run from 0 to {}",
            rules.width() - 1
        )),
        Some(column) if position.landing(column).is_none() => {
            Err(format!("column {index} is full"))
        }
        Some(column) => Ok(column),
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(size: Size, cells: &[u8]) -> PyResult<Self> {
        from_grid(size.rules()?, cells).map(Self).map_err(refusal)
    }

    #[staticmethod]
    fn parse(size: Size, text: &str) -> PyResult<Self> {
        Position::parse(size.rules()?, text)
            .map(Self)
            .map_err(refusal)
    }

    #[staticmethod]
    fn parse_grid(text: &str, connect: usize) -> PyResult<Self> {
        Position::parse_grid(text, connect)
            .map(Self)
            .map_err(refusal)
    }

    fn after(&self, columns: Vec<i64>) -> PyResult<Self> {
        let mut position = self.0.clone();
        for (index, &column) in columns.iter().enumerate() {
            let column = legal(&position, column).map_err(|cause| match columns.len() {
                1 => refusal(cause),
                _ => refusal(format!("moves[{index}]: {cause}")),
            })?;
            position.play(column).map_err(refusal)?;
        }
        Ok(Self(position))
    }

    fn start(&self) -> Self {
        Self(self.0.start())
    }

    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    fn size(&self) -> (usize, usize, usize) {
        let rules = self.0.rules();
        (rules.width(), rules.height(), rules.connect())
    }

    fn cells(&self) -> Vec<u8> {
        let rules = self.0.rules();
        let row = |row| rules.columns().map(move |column| Cell { column, row });
        let owner = |cell| self.0.at(cell).map_or(0, |player| player.number() as u8);
        (0..rules.height()).rev().flat_map(row).map(owner).collect()
    }

    fn moves(&self) -> Vec<usize> {
        indices(self.0.moves())
    }

    fn playable(&self) -> Vec<usize> {
        self.0.playable().map(Column::index).collect()
    }

    fn discs(&self) -> usize {
        self.0.discs()
    }

    fn winner(&self) -> Option<usize> {
        match self.0.status() {
            Status::Won(winner) => Some(winner.number()),
            _ => None,
        }
    }

    fn winning_cells(&self) -> Vec<Place> {
        places(self.0.rules(), self.0.winning_cells())
    }

    fn notation(&self) -> Option<String> {
        (!self.0.is_from_grid()).then(|| self.0.to_string())
    }
}
