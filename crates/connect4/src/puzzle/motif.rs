//! What a puzzle is about.

use crate::{Cell, Column, Position};

/// The idea that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Motif {
    /// A win at once.
    Line,
    /// A win in 2, by threats at both ends of one row of discs.
    OpenThree,
    /// A win in 2, by two other threats that can both be played.
    DoubleThreat,
    /// A win in 2, by one threat on top of another.
    StackedThreats,
    /// A longer win, in which every move is a threat.
    ForcingRun,
    /// A win with a move that threatens nothing at once.
    QuietMove,
    /// The [only move](super::only_defence) that stops a short win.
    Defence,
    /// The [only move](super::winning_threat) that wins, by a threat that waits for the end.
    WaitingThreat,
}

impl Motif {
    /// Every motif, from the simplest.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::OpenThree,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::ForcingRun,
        Self::QuietMove,
        Self::Defence,
        Self::WaitingThreat,
    ];

    /// A stable name for programs, such as `open-three`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::OpenThree => "open-three",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingRun => "forcing-run",
            Self::QuietMove => "quiet-move",
            Self::Defence => "defence",
            Self::WaitingThreat => "waiting-threat",
        }
    }

    /// Whether its puzzles are wins to play out, rather than one move to find.
    pub const fn is_win(self) -> bool {
        !matches!(self, Self::Defence | Self::WaitingThreat)
    }

    /// The number of moves that its puzzles take, if they all take the same.
    pub const fn moves(self) -> Option<usize> {
        match self {
            Self::Line => Some(1),
            Self::OpenThree | Self::DoubleThreat | Self::StackedThreats => Some(2),
            _ => None,
        }
    }

    /// The motif of a [winning line](super::winning_line).
    ///
    /// ```
    /// # use pions_connect4::*;
    /// let position = Position::parse(Rules::default(), "4455")?;
    /// let line = winning_line(&position, 2, &Control::new())?.expect("X wins");
    /// assert_eq!(Motif::of_win(&position, &line), Motif::OpenThree);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_win(position: &Position, line: &[Column]) -> Self {
        let (winner, mut now) = (position.to_move(), position.clone());
        let mut threats = Vec::new();
        for &column in &line[..line.len().saturating_sub(1)] {
            if now.play(column).is_ok() && now.to_move() != winner {
                let is_open = |&cell: &Cell| now.landing(cell.column) == Some(cell);
                threats = now.threats(winner).filter(is_open).collect();
                if threats.is_empty() {
                    return Self::QuietMove;
                }
            }
        }
        let are_ends = |a: Cell, b: Cell| {
            a.row == b.row
                && b.column.index() - a.column.index() == position.rules().connect()
                && (position.rules().columns())
                    .filter(|&column| a.column < column && column < b.column)
                    .all(|column| now.at(Cell { column, ..a }) == Some(winner))
        };
        match threats[..] {
            [] => Self::Line,
            _ if line.len() > 3 => Self::ForcingRun,
            [_] => Self::StackedThreats,
            [a, b] if are_ends(a, b) => Self::OpenThree,
            _ => Self::DoubleThreat,
        }
    }
}
