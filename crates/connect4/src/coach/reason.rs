//! Why a move is a mistake, as facts that can be checked on the board.

use super::Theme;
use crate::Cell;

/// Why a move is a mistake. "The player" made the move.
///
/// A `line` holds the cells of a winning line, the empty `cell` included. A `play` holds the
/// cells filled in turn by both sides, the winner first and last. What was *missed* starts with
/// the better move, in place of the mistake. What was *allowed* starts with the reply to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The player could have won at once.
    MissedLine {
        /// Where.
        cell: Cell,
        /// The line it would have made.
        line: Vec<Cell>,
    },
    /// The opponent threatened to win at once, and still does.
    LeftLineOpen {
        /// The cell to block.
        cell: Cell,
        /// The opponent's line.
        line: Vec<Cell>,
    },
    /// The disc went just under a cell where the opponent wins.
    PlayedUnder {
        /// The opponent's winning cell.
        cell: Cell,
        /// The opponent's line.
        line: Vec<Cell>,
    },
    /// The disc went just under the player's own winning cell, which the opponent now takes.
    SpoiledThreat {
        /// The player's winning cell.
        cell: Cell,
        /// The line that will not be made.
        line: Vec<Cell>,
    },
    /// The player could have made two threats with one disc.
    MissedDoubleThreat {
        /// Where that disc goes.
        cell: Cell,
        /// The two winning cells. They are both playable, or the second is on top of the first.
        threats: [Cell; 2],
    },
    /// The opponent can now make two threats with one disc.
    AllowedDoubleThreat {
        /// Where that disc goes.
        cell: Cell,
        /// The two winning cells. They are both playable, or the second is on top of the first.
        threats: [Cell; 2],
    },
    /// The player could have won by making a threat with every disc.
    MissedForcingRun {
        /// The threats and their forced blocks.
        play: Vec<Cell>,
    },
    /// The opponent can now win by making a threat with every disc.
    AllowedForcingRun {
        /// The threats and their forced blocks.
        play: Vec<Cell>,
    },
    /// The player could have won within four moves, thanks to a quiet one that has no answer.
    MissedTrap {
        /// The first disc of the winner's that threatens nothing at once.
        cell: Cell,
        /// The win against the longest defence.
        play: Vec<Cell>,
    },
    /// The opponent now wins within four moves, thanks to a quiet one that has no answer.
    AllowedTrap {
        /// The first disc of the winner's that threatens nothing at once.
        cell: Cell,
        /// The win against the longest defence.
        play: Vec<Cell>,
    },
    /// The player has a threat waiting. After the better move, best play ends on it, because the
    /// opponent has to play under it.
    MissedWaitingThreat {
        /// The player's winning cell.
        cell: Cell,
        /// The player's line.
        line: Vec<Cell>,
    },
    /// The opponent has a threat waiting. Best play now ends on it, because the player has to play
    /// under it.
    LostWaitingThreat {
        /// The opponent's winning cell.
        cell: Cell,
        /// The opponent's line.
        line: Vec<Cell>,
    },
    /// The better move would have started the review's [`better_plan`](super::MoveReview::better_plan).
    MissedPlan {
        /// Its idea.
        theme: Theme,
    },
    /// The opponent now has the review's [`plan`](super::MoveReview::plan), to win or to draw.
    AllowedPlan {
        /// Its idea.
        theme: Theme,
    },
}

impl Reason {
    /// A stable name for programs, such as `left_line_open`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::MissedLine { .. } => "missed_line",
            Self::LeftLineOpen { .. } => "left_line_open",
            Self::PlayedUnder { .. } => "played_under",
            Self::SpoiledThreat { .. } => "spoiled_threat",
            Self::MissedDoubleThreat { .. } => "missed_double_threat",
            Self::AllowedDoubleThreat { .. } => "allowed_double_threat",
            Self::MissedForcingRun { .. } => "missed_forcing_run",
            Self::AllowedForcingRun { .. } => "allowed_forcing_run",
            Self::MissedTrap { .. } => "missed_trap",
            Self::AllowedTrap { .. } => "allowed_trap",
            Self::MissedWaitingThreat { .. } => "missed_waiting_threat",
            Self::LostWaitingThreat { .. } => "lost_waiting_threat",
            Self::MissedPlan { .. } => "missed_plan",
            Self::AllowedPlan { theme } => match theme {
                Theme::Line { .. } | Theme::DoubleThreat { .. } => "allowed_attack",
                Theme::StackedThreats { .. } => "allowed_stacked_threats",
                Theme::TwoLines { pair: [a, b] } if a.column.index() == b.column.index() => {
                    "allowed_stacked_threats"
                }
                Theme::WaitingThreat { .. } | Theme::TwoWaitingThreats { .. } => {
                    "allowed_waiting_threat"
                }
                Theme::Undercut { .. } => "allowed_undercut",
                Theme::WaitingLine { .. } | Theme::TwoLines { .. } => "allowed_waiting_line",
                Theme::HarmlessThreat { .. } | Theme::Blockade => "allowed_blockade",
            },
        }
    }

    /// Whether it shows a win to its last disc, which leaves nothing for a plan to explain.
    pub(super) fn is_tactic(&self) -> bool {
        !matches!(
            self,
            Self::SpoiledThreat { .. }
                | Self::MissedWaitingThreat { .. }
                | Self::LostWaitingThreat { .. }
                | Self::MissedPlan { .. }
                | Self::AllowedPlan { .. }
        )
    }

    /// The cells to point at on the board.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::MissedLine { line, .. }
            | Self::LeftLineOpen { line, .. }
            | Self::PlayedUnder { line, .. }
            | Self::SpoiledThreat { line, .. }
            | Self::MissedWaitingThreat { line, .. }
            | Self::LostWaitingThreat { line, .. } => line.clone(),
            Self::MissedDoubleThreat { cell, threats }
            | Self::AllowedDoubleThreat { cell, threats } => {
                vec![*cell, threats[0], threats[1]]
            }
            Self::MissedForcingRun { play }
            | Self::AllowedForcingRun { play }
            | Self::MissedTrap { play, .. }
            | Self::AllowedTrap { play, .. } => play.clone(),
            Self::MissedPlan { theme } | Self::AllowedPlan { theme } => theme.cells(),
        }
    }
}
