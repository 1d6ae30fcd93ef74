//! The idea of a plan, as a coach would name it.

use super::Marks;
use super::goal::Goal;
use super::ground::{Ground, Mark, open_lines};
use crate::Cell;

/// The idea of a [`Plan`](super::Plan), true of the board after its line. A *threat* is an empty
/// cell that would complete a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Theme {
    /// The first move wins.
    Line {
        /// Where it lands.
        cell: Cell,
    },
    /// The player has two threats that can both be played at once.
    DoubleThreat {
        /// The two cells.
        threats: [Cell; 2],
    },
    /// The player has one threat on top of another: whoever blocks the first plays under the second.
    StackedThreats {
        /// The lower cell, then the upper.
        threats: [Cell; 2],
    },
    /// The player has a threat on the right row: the opponent runs out of moves, and plays under it.
    WaitingThreat {
        /// The player's winning cell.
        cell: Cell,
    },
    /// The player has two threats on wrong rows, which together do the work of one on a right row.
    TwoWaitingThreats {
        /// The two cells.
        threats: [Cell; 2],
    },
    /// The player has a threat under one of the opponent, which comes too late.
    Undercut {
        /// The player's winning cell.
        cell: Cell,
        /// The opponent's.
        above: Cell,
    },
    /// The empty cells of a line are all on the right rows, and the player gets them by waiting.
    WaitingLine {
        /// The two ends of the line.
        ends: [Cell; 2],
        /// One of its empty cells. The others are on rows of the same parity.
        gap: Cell,
    },
    /// Either cell of a pair gives the player a line, whose other empty cells are claimed.
    TwoLines {
        /// The two cells.
        pair: [Cell; 2],
    },
    /// A draw: the opponent's threat is on the wrong row, and the player gets to block it.
    HarmlessThreat {
        /// The opponent's winning cell.
        cell: Cell,
    },
    /// A draw: every line of the opponent is stopped.
    Blockade,
}

impl Theme {
    /// The cells that it names.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Line { cell } | Self::WaitingThreat { cell } | Self::HarmlessThreat { cell } => {
                vec![cell]
            }
            Self::DoubleThreat { threats: two }
            | Self::StackedThreats { threats: two }
            | Self::TwoWaitingThreats { threats: two }
            | Self::WaitingLine { ends: two, .. }
            | Self::TwoLines { pair: two } => two.to_vec(),
            Self::Undercut { cell, above } => vec![cell, above],
            Self::Blockade => Vec::new(),
        }
    }

    /// What the idea adds to the number of marks, in the effort of learning a plan.
    pub(super) fn difficulty(self) -> usize {
        match self {
            Self::Line { .. } | Self::DoubleThreat { .. } | Self::StackedThreats { .. } => 0,
            Self::TwoWaitingThreats { .. } | Self::WaitingLine { .. } => 5,
            Self::TwoLines { .. } => 7,
            _ => 3,
        }
    }

    /// The theme of a plan, and the cells of the lines that it is about.
    pub(super) fn of(ground: &Ground, goal: &Goal, marks: &Marks) -> (Self, Vec<Cell>) {
        let (position, planner) = (ground.position, ground.planner());
        let their_threats = || position.threats(planner.other());
        let undercut = |cell: Cell| {
            let above = their_threats().find(|&above| cell.is_under(above))?;
            Some(Self::Undercut { cell, above })
        };

        let targets: Vec<Cell> = goal.cells().collect();
        let is_target = |cell: &Cell| position.at(*cell).is_some() || targets.contains(cell);
        let mut lines = open_lines(position, planner).filter(|line| line.iter().all(is_target));
        let mut cells: Vec<Cell> = lines.clone().flatten().collect();

        let theme = match goal.marks[..] {
            [] => {
                // A threat of the planner holds the draw if the plan counts on it.
                let is_used = |&cell: &Cell| {
                    marks.claims.contains(&cell)
                        || (marks.pairs.contains(&[cell, cell.above()])
                            && their_threats().any(|above| above == cell.above()))
                };
                let claimed = their_threats().find(|cell| marks.claims.contains(cell));
                (ground.threats().filter(is_used).find_map(undercut))
                    .or(claimed.map(|cell| Self::HarmlessThreat { cell }))
                    .unwrap_or(Self::Blockade)
            }
            [Mark::Claim(cell)] => undercut(cell).unwrap_or(Self::WaitingThreat { cell }),
            [Mark::Pair(a, b)] if a.is_under(b) => Self::StackedThreats { threats: [a, b] },
            [Mark::Pair(a, b)] => Self::DoubleThreat { threats: [a, b] },
            [Mark::Pair(a, b), ..] => Self::TwoLines { pair: [a, b] },
            [Mark::Claim(a), Mark::Claim(b)] if ground.is_threat(a) => {
                let threats = [a.min(b), a.max(b)];
                Self::TwoWaitingThreats { threats }
            }
            [Mark::Claim(gap), ..] => {
                let line = lines.find(|line| targets.iter().all(|cell| line.contains(cell)));
                let line = line.expect("the goal is the rest of a line");
                let ends = [line[0], line[line.len() - 1]];
                Self::WaitingLine { ends, gap }
            }
        };
        match theme {
            Self::Undercut { cell, above } => {
                cells = [position.line_through(planner, cell), vec![above]].concat();
            }
            Self::HarmlessThreat { cell } => cells = position.line_through(planner.other(), cell),
            _ => {}
        }
        cells.sort();
        cells.dedup();
        (theme, cells)
    }
}
