//! What a plan is made from: the lines that each side can still complete, and the marks that fit.

use crate::cell::DIRECTIONS;
use crate::{Cell, Player, Position};

/// One claim or one pair. No cell is part of two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Claim(Cell),
    Pair(Cell, Cell),
}

impl Mark {
    /// The two cells that it uses up.
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Claim(cell) => [cell.below(), cell],
            Self::Pair(first, second) => [first, second],
        }
    }
}

/// A position just after a move of the planner.
pub(super) struct Ground<'a> {
    pub position: &'a Position,
    /// The empty cells of each line that the planner could still complete, the fullest line first.
    pub mine: Vec<Vec<Cell>>,
    /// The same for the opponent.
    pub theirs: Vec<Vec<Cell>>,
}

impl<'a> Ground<'a> {
    pub fn new(position: &'a Position) -> Self {
        let gaps = |player| {
            let mut lines: Vec<Vec<Cell>> = open_lines(position, player).collect();
            for line in &mut lines {
                line.retain(|&cell| position.at(cell).is_none());
            }
            lines.sort_by_key(Vec::len);
            lines
        };
        Self {
            position,
            mine: gaps(position.to_move().other()),
            theirs: gaps(position.to_move()),
        }
    }

    pub fn planner(&self) -> Player {
        self.position.to_move().other()
    }

    /// The empty cells where the planner would win.
    pub fn threats(&self) -> impl Iterator<Item = Cell> {
        let lines = self.mine.iter().take_while(|line| line.len() == 1);
        lines.map(|line| line[0])
    }

    pub fn is_threat(&self, cell: Cell) -> bool {
        self.threats().any(|threat| threat == cell)
    }

    pub fn is_playable(&self, cell: Cell) -> bool {
        self.position.filled(cell.column) == cell.row
    }

    /// A claim on an empty cell, unless the opponent could take it now.
    pub fn claim(&self, cell: Cell) -> Option<Mark> {
        (!self.is_playable(cell)).then_some(Mark::Claim(cell))
    }

    /// A pair of two empty cells, if the planner can always answer one with the other.
    pub fn pair(&self, one: Cell, other: Cell) -> Option<Mark> {
        let (first, second) = (one.min(other), one.max(other));
        let are_playable = first != second && self.is_playable(first) && self.is_playable(second);
        (are_playable || first.above() == second).then_some(Mark::Pair(first, second))
    }

    /// Each way to stop a line of theirs, the plainest first. A way is a few marks, all needed.
    ///
    /// They cannot have a claim, nor both cells of a pair. Failing that, the planner may be sure to
    /// finish a line first. Its cells must all lie under theirs, so that they fill sooner, and each
    /// must be claimed, or be paired with a cell that they need. This takes in the rules that
    /// Victor Allis calls claimeven, baseinverse, vertical, aftereven, before and specialbefore.
    pub fn remedies(&self, line: &[Cell]) -> Vec<Vec<Mark>> {
        let pairs_with = |cell: Cell| line.iter().filter_map(move |&other| self.pair(cell, other));
        let claims = line.iter().filter_map(|&cell| self.claim(cell));
        let pairs = (line.iter())
            .flat_map(|&cell| pairs_with(cell).filter(move |pair| pair.cells()[0] == cell));
        let mut remedies: Vec<_> = claims.chain(pairs).map(|mark| vec![mark]).collect();

        let is_under = |cell: &Cell| line.iter().any(|&other| cell.is_under(other));
        let short = self.mine.iter().take_while(|own| own.len() <= MOST_GAPS);
        for own in short.filter(|own| own.iter().all(is_under)) {
            remedies.extend(own.iter().fold(vec![Vec::new()], |ways, &cell| {
                let marks = self.claim(cell).into_iter().chain(pairs_with(cell));
                let with = |mark| ways.iter().map(move |way| [way, &[mark][..]].concat());
                marks.flat_map(with).collect()
            }));
        }
        remedies
    }
}

/// The planner counts on no line of its own that has more empty cells than this.
pub(super) const MOST_GAPS: usize = 3;

/// The cells, in order, of each line that has no disc of the other player.
pub(super) fn open_lines(
    position: &Position,
    player: Player,
) -> impl Iterator<Item = Vec<Cell>> + Clone {
    let rules = position.rules();
    let length = rules.connect() as isize;
    let line = move |start, direction| {
        rules.step(start, direction, length - 1)?;
        let cells = (0..length).filter_map(|steps| rules.step(start, direction, steps));
        let is_open = (cells.clone()).all(|cell| position.at(cell) != Some(player.other()));
        is_open.then(|| cells.collect())
    };
    let lines_from = move |start| DIRECTIONS.into_iter().filter_map(move |it| line(start, it));
    rules.all_cells().flat_map(lines_from)
}
