//! Plans: a few marks on the board, and a rule that anyone can follow to the end of the game.
//!
//! From the outside in: `lead_in` walks the lines of best defence until `finder` has a plan for one
//! of their positions. The finder picks a `goal`, and has `cover` stop every line of the opponent
//! with the marks that `ground` offers. `theme` names the idea, and `marks` plays it out.

mod cover;
mod finder;
mod goal;
mod ground;
mod lead_in;
mod marks;
mod theme;

pub(super) use lead_in::search;
pub use marks::{Marks, Step};
pub use theme::Theme;

use super::referee::{PATIENT, Referee};
use crate::appraiser::check_question;
use crate::{Cell, Column, Control, EngineError, Outcome, Player, Position, Solver};

/// A plan whose lead-in is no longer than this explains the move that starts it.
pub(super) const NEAR: usize = 4;

/// A way to win or to draw that needs no more thought: some moves, and then [`Marks`] to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Plan {
    /// Where it starts, with its player to move.
    pub start: Position,
    /// What it secures: a win, or at least a draw.
    pub outcome: Outcome,
    /// The lead-in: the moves of both sides until the plan holds. The player's moves keep the
    /// result and the opponent's are best, but it is one line among others.
    pub after: Vec<Column>,
    /// The player's move at the end of the lead-in. From then on the plan beats every defence.
    pub first: Column,
    /// What to follow after `first`.
    pub marks: Marks,
    /// Its idea.
    pub theme: Theme,
    /// The cells, filled or not, of the lines that the theme is about.
    pub cells: Vec<Cell>,
}

impl Plan {
    /// Whose plan it is.
    pub fn player(&self) -> Player {
        self.start.to_move()
    }

    /// The lead-in, and then the first move.
    pub fn line(&self) -> Vec<Column> {
        [&self.after[..], &[self.first]].concat()
    }

    /// The position after the [`line`](Self::line), where the marks take over.
    pub fn position(&self) -> Position {
        let play = |position: Position, column| position.after(column).unwrap_or(position);
        self.line().into_iter().fold(self.start.clone(), play)
    }

    /// The moves that keep to the plan in a later position of the same game: the next of its line,
    /// and after that any move of the opponent, or those that the marks allow. It is `None` if the
    /// game has left the plan.
    pub fn moves(&self, position: &Position) -> Option<Vec<Column>> {
        let line = self.line();
        let allowed = |now: &Position| match line.get(now.discs() - self.start.discs()) {
            Some(&column) => vec![column],
            None if now.to_move() == self.player() => self.marks.moves(now),
            None => now.playable().collect(),
        };
        let played = position.discs().checked_sub(self.start.discs())?;
        let mut now = self.start.clone();
        for &column in &position.moves()[position.moves().len().checked_sub(played)?..] {
            now.play(allowed(&now).into_iter().find(|&it| it == column)?)
                .ok()?;
        }
        (now.key() == position.key()).then(|| allowed(&now))
    }
}

/// The simplest plan that keeps the result for the player to move, by the shortest lead-in found.
///
/// There is none if the position is lost, or if no plan is near, as is usual in the opening. The
/// work is bounded by counts, so this ends even if `control` never stops it.
///
/// ```
/// use pions_connect4::{Control, Outcome, Position, Rules, Solver, SolverOptions, Theme, find_plan};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let position = Position::parse(rules, "3342444334334")?;
/// let plan = find_plan(&mut solver, &position, &Control::new())?.expect("O has a plan");
/// assert_eq!(plan.outcome, Outcome::Win);
/// assert!(matches!(plan.theme, Theme::WaitingThreat { .. }));
///
/// // Whatever X does, the plan has an answer.
/// let mut game = plan.position();
/// while let Some(&column) = plan.moves(&game).unwrap_or_default().first() {
///     game.play(column)?;
/// }
/// assert_eq!(game.status(), pions_connect4::Status::Won(plan.player()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_plan(
    solver: &mut Solver,
    position: &Position,
    control: &Control,
) -> Result<Option<Plan>, EngineError> {
    check_question(solver, position)?;
    let referee = &mut Referee::new(solver, control, PATIENT);
    Ok(match referee.outcome(position) {
        Some(Outcome::Loss) => None,
        Some(outcome) => search(
            referee,
            position,
            None,
            outcome,
            longest_lead_in(position, outcome),
        ),
        // A plan is its own proof, so it may be found where the solver finds nothing.
        None => [Outcome::Win, Outcome::Draw]
            .into_iter()
            .find_map(|outcome| search(referee, position, None, outcome, 0)),
    })
}

/// Nobody follows a longer lead-in, and one much longer than the game so far says nothing about it.
/// A draw has less to show at the end of it than a win.
pub(super) fn longest_lead_in(position: &Position, outcome: Outcome) -> usize {
    (position.discs() + 4).min(if outcome == Outcome::Win { 12 } else { 8 })
}
