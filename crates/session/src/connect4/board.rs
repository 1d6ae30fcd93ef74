//! A board as the front ends draw it. Columns and rows count from 0, from the bottom left.

use pions_connect4::{Cell, Column, Position, Rules, Status};
use serde::{Deserialize, Serialize};

use super::{MarksView, ValueView};
use crate::{Activity, Scene, View, Wording};

/// Everything that is drawn on the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GridView {
    /// The move list, as `--from` and `?pos=` take it.
    pub position: String,
    /// The number of rows.
    pub height: usize,
    /// How many discs in a line win.
    pub connect: usize,
    /// From left to right.
    pub columns: Vec<ColumnView>,
    /// 1 or 2, or `None` once the game is over.
    pub to_move: Option<usize>,
    /// The disc played last.
    pub last: Option<CellView>,
    /// The discs of the winning line.
    pub winning: Vec<CellView>,
    /// The cells that a hint or a reason speaks of.
    pub lit: Vec<CellView>,
    /// The landing cell of a suggested or better move.
    pub suggestion: Option<CellView>,
    /// A line of play that is shown but not played, in order.
    pub line: Vec<DiscView>,
    /// The marks of a plan.
    pub marks: MarksView,
    /// The value of each playable column, once asked for and found.
    pub values: Vec<ValueView>,
    /// Whether the last disc is a wrong try, which the next one replaces.
    pub wrong: bool,
}

/// One column of a [`GridView`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnView {
    /// Its digit or letter.
    pub label: char,
    /// The owner of each disc, 1 or 2, from the bottom up.
    pub discs: Vec<usize>,
    /// Whether a disc can be dropped in it.
    pub playable: bool,
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellView {
    /// 0 is the leftmost.
    pub column: usize,
    /// 0 is the lowest.
    pub row: usize,
}

/// A disc of a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiscView {
    /// Where it lands.
    pub cell: CellView,
    /// 1 or 2.
    pub player: usize,
}

impl From<Cell> for CellView {
    fn from(cell: Cell) -> Self {
        Self {
            column: cell.column.index(),
            row: cell.row,
        }
    }
}

impl GridView {
    /// `position`, with nothing pointed out but its last move and winning line.
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let ongoing = position.status() == Status::Ongoing;
        let column_view = |column| ColumnView {
            label: rules.label(column),
            discs: (0..rules.height())
                .map_while(|row| position.at(Cell { column, row }))
                .map(|player| player.number())
                .collect(),
            playable: ongoing && position.landing(column).is_some(),
        };
        Self {
            position: position.to_string(),
            height: rules.height(),
            connect: rules.connect(),
            columns: rules.columns().map(column_view).collect(),
            to_move: ongoing.then(|| position.to_move().number()),
            last: position.last_cell().map(Into::into),
            winning: position
                .winning_cells()
                .into_iter()
                .map(Into::into)
                .collect(),
            lit: Vec::new(),
            suggestion: None,
            line: Vec::new(),
            marks: MarksView::default(),
            values: Vec::new(),
            wrong: false,
        }
    }

    pub(crate) fn pointing_out(self, remark: &super::Remark) -> Self {
        Self {
            lit: remark.lit.clone(),
            suggestion: remark.suggestion,
            line: remark.line.clone(),
            marks: remark.marks.clone(),
            ..self
        }
    }

    /// The same discs, where the next one is played on `position` instead.
    pub(crate) fn playing_on(mut self, position: &Position) -> Self {
        let open = Self::new(position);
        for (shown, real) in self.columns.iter_mut().zip(open.columns) {
            shown.playable = real.playable;
        }
        let to_move = open.to_move;
        Self { to_move, ..self }
    }

    /// A view of `activity` that has only this board, its rules and how to play.
    pub(crate) fn into_view(self, activity: Activity, rules: Rules, wording: &Wording) -> View {
        let described = wording.say(&super::describe(rules));
        View {
            help: wording.say_all(&super::how_to_play(rules)),
            ..View::new(activity, described, Scene::Grid(Box::new(self)), wording)
        }
    }
}

/// Where the discs of `line` land when it is played from `position`.
pub(super) fn discs_of(position: &Position, line: &[Column]) -> Vec<DiscView> {
    let mut position = position.clone();
    let drop = |&column| {
        let disc = DiscView {
            cell: position.landing(column)?.into(),
            player: position.to_move().number(),
        };
        position.play(column).ok().map(|()| disc)
    };
    line.iter().map_while(drop).collect()
}
