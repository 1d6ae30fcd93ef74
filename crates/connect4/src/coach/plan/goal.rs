//! What a plan plays for, and the count that shows that it never runs out of moves.

use super::ground::{Ground, MOST_GAPS, Mark};
use crate::{Cell, Column};

/// Goals are made from the fullest lines only: a crowded wide board has too many to pair them all.
const MOST_LINES: usize = 40;

/// The marks that win the game once their cells are filled. A draw needs none.
#[derive(Clone, Debug, Default)]
pub(super) struct Goal {
    pub marks: Vec<Mark>,
}

impl Goal {
    /// The ways in which the planner might win, the plainest first.
    pub fn wins(ground: &Ground) -> Vec<Self> {
        let claims = |cells: &[Cell], except: Option<Cell>| -> Option<Vec<Mark>> {
            let cells = cells.iter().filter(|&&cell| Some(cell) != except);
            cells.map(|&cell| ground.claim(cell)).collect()
        };
        let fullest = ground.mine.iter().take(MOST_LINES);
        let lines = |gaps| fullest.clone().filter(move |line| line.len() <= gaps);
        let mut goals = Vec::new();
        // Claim a threat, or the rest of a line if that is all on odd rows or all on even ones.
        let is_level = |line: &&Vec<Cell>| {
            let is_gap = |&cell: &Cell| !ground.is_threat(cell) && cell.row % 2 == line[0].row % 2;
            line.len() == 1 || line.iter().all(is_gap)
        };
        let level_lines = lines(MOST_GAPS).filter(is_level);
        goals.extend(level_lines.filter_map(|line| claims(line, None)));
        for (index, one) in lines(2).enumerate() {
            for other in lines(2).take(index) {
                // Claim the rest of two lines, but for a pair that has one cell in each.
                for (&a, &b) in one.iter().flat_map(|a| other.iter().map(move |b| (a, b))) {
                    goals.extend(ground.pair(a, b).and_then(|pair| {
                        Some([vec![pair], claims(one, Some(a))?, claims(other, Some(b))?].concat())
                    }));
                }
            }
        }
        // Claim two threats: the count may suit both where it suits neither alone.
        let is_too_few = |&claim: &Mark| {
            let marks = vec![claim];
            Self { marks }.may_run_out(ground, &[claim])
        };
        let threats = lines(1).filter_map(|line| ground.claim(line[0]));
        let threats: Vec<Mark> = threats.filter(is_too_few).collect();
        for (index, &one) in threats.iter().enumerate() {
            goals.extend(threats[..index].iter().map(|&other| vec![other, one]));
        }
        goals.sort_by_key(Vec::len);
        goals.dedup();
        goals.into_iter().map(|marks| Self { marks }).collect()
    }

    /// The cells that it plays for.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.marks.iter().flat_map(|&mark| {
            let is_claim = matches!(mark, Mark::Claim(_));
            mark.cells().into_iter().skip(usize::from(is_claim))
        })
    }

    /// Whether it is two threats that one disc cannot stop, and the opponent has no win at once.
    pub fn wins_next_move(&self, ground: &Ground) -> bool {
        matches!(self.marks[..], [Mark::Pair(first, _)] if ground.is_playable(first))
            && ground.position.winning_moves().next().is_none()
    }

    /// Whether the planner has won before the opponent can fill all of `line`.
    pub fn comes_before(&self, line: &[Cell]) -> bool {
        let is_filled = |cell: Cell| line.iter().any(|&it| cell == it || cell.is_under(it));
        !self.marks.is_empty() && self.cells().all(is_filled)
    }

    /// Whether the planner, with these `marks`, could be left with no move but under a claim.
    ///
    /// Each column would then be full, or be empty from under one of its claims upwards. It cannot
    /// go past a claim that wins. The cells left must be odd or even in number as they are on every
    /// turn of the planner, and the goal must be among them, or the game would be over.
    pub fn may_run_out(&self, ground: &Ground, marks: &[Mark]) -> bool {
        let rules = ground.position.rules();
        let is_unmet = |column: Column, height: usize| {
            let is_empty = |cell: Cell| cell.column == column && cell.row >= height;
            self.marks.is_empty() || self.cells().any(is_empty)
        };
        // Bit 1 of a state: the goal is not met. Bit 0: an odd number of cells is left.
        let mut states = [true, false, false, false];
        for column in rules.columns() {
            let claims = marks.iter().filter_map(|&mark| match mark {
                Mark::Claim(cell) if cell.column == column => Some(cell),
                _ => None,
            });
            let last = claims.clone().filter(|&it| ground.is_threat(it)).min();
            let mut next = if last.is_some() { [false; 4] } else { states };
            for claim in claims.filter(|&claim| last.is_none_or(|last| claim <= last)) {
                let height = claim.row - 1;
                let unmet = 2 * usize::from(is_unmet(column, height));
                for state in (0..4).filter(|&state| states[state]) {
                    next[(state | unmet) ^ ((rules.height() - height) % 2)] = true;
                }
            }
            states = next;
        }
        states[2 + (rules.cells() - ground.position.discs() + 1) % 2]
    }
}
