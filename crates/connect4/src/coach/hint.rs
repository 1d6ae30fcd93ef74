//! Hints: first the idea, then the move.

use super::explain::SHORT_WIN;
use super::referee::{BRIEF, Referee};
use super::{Theme, plan};
use crate::appraiser::check_question;
use crate::lookahead::{Board, forcing_run};
use crate::opponent::expert_move;
use crate::{Cell, Column, Control, EngineError, Outcome, Position, Score, Solver, Value};

/// What [`hint`] advises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to look for. It does not give the move away.
    pub idea: Idea,
    /// The expert's move.
    pub column: Column,
    /// What that move is worth.
    pub value: Value,
    /// How many moves keep the win or the draw, if there is one and they are all proven.
    pub keeping: Option<usize>,
}

/// The thought behind a hinted move. A count of `moves` is of the player's own discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// A line can be completed now.
    Win,
    /// The opponent threatens to complete a line.
    Block,
    /// One disc makes two threats.
    DoubleThreat,
    /// A threat with every disc wins.
    ForcingRun {
        /// How many discs it takes.
        moves: usize,
    },
    /// There is a short win, which needs a move that threatens nothing at once.
    Trap {
        /// How many discs it takes.
        moves: usize,
    },
    /// There is only one column left.
    OnlyMove,
    /// Most moves would let the opponent make two threats with one disc.
    StopDoubleThreat,
    /// Most moves would let the opponent win by a run of threats.
    StopForcingRun,
    /// The game is lost against best play, and the move holds out longest.
    Resist,
    /// The move makes a threat that cannot be blocked yet, because the cell under it is empty.
    BuildThreat,
    /// A threat is waiting: leave the cell under it to the opponent.
    KeepThreat {
        /// The player's winning cell.
        cell: Cell,
    },
    /// One column is poisoned: do not play under the opponent's winning cell.
    AvoidCell {
        /// The opponent's winning cell.
        cell: Cell,
    },
    /// The move is in the middle third of the board, where the most lines cross.
    Centre,
    /// Nothing is urgent: every move is proven to keep the result, unless it loses at once.
    Quiet,
    /// The move leads to a [`Plan`](super::Plan) within two more of the player's discs.
    Plan {
        /// Its idea.
        theme: Theme,
    },
    /// Some other move would give the opponent a winning [`Plan`](super::Plan), with no lead-in.
    StopPlan {
        /// Its idea.
        theme: Theme,
    },
    /// Some moves that look safe give up the result, and no short idea tells them from the others.
    Careful,
    /// No short idea explains the move, and it is not proven that nothing is urgent.
    Unclear,
}

/// The expert's move, with an idea that leads to it. `seed` and `control` work as in
/// [`choose_move`](crate::choose_move).
///
/// ```
/// use pions_connect4::{Control, Idea, Position, Rules, Solver, SolverOptions, hint};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let hint = hint(&mut solver, &Position::parse(rules, "4455")?, 0, &Control::new())?;
/// assert_eq!(hint.idea, Idea::DoubleThreat);
/// assert!([3, 6].contains(&hint.column.number()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    solver: &mut Solver,
    position: &Position,
    seed: u64,
    control: &Control,
) -> Result<Hint, EngineError> {
    check_question(solver, position)?;
    let (column, value) = expert_move(solver, position, seed, control);
    let board = &mut Board::new(position);
    let referee = &mut Referee::new(solver, control, BRIEF);
    let outcome = value.score().map(Score::outcome);
    let outcome = outcome.filter(|&outcome| outcome != Outcome::Loss);
    let keeping = outcome.and_then(|outcome| referee.keeping(position, outcome));
    let idea = attack(board, position, column, value)
        .or_else(|| defence(board, column, value))
        .or_else(|| own_plan(referee, position, column, outcome?))
        .or_else(|| their_plan(referee, position, keeping.as_ref()?))
        .or_else(|| habit(board, column))
        .unwrap_or_else(|| match &keeping {
            Some(keeping) if board.safe_moves().all(|it| keeping.contains(&it)) => Idea::Quiet,
            Some(_) => Idea::Careful,
            None => Idea::Unclear,
        });
    Ok(Hint {
        idea,
        column,
        value,
        keeping: keeping.map(|moves| moves.len()),
    })
}

fn attack(board: &mut Board, position: &Position, column: Column, value: Value) -> Option<Idea> {
    let run = forcing_run(board, Some(column)).map(|run| run.len().div_ceil(2));
    let proven = value.score().filter(|_| value.is(Outcome::Win));
    match (run, proven.and_then(|score| score.moves_to_end(position))) {
        (Some(1), _) => Some(Idea::Win),
        _ if !board.winning_moves(board.to_move().other()).is_empty() => None,
        (Some(2), _) => Some(Idea::DoubleThreat),
        (Some(moves), _) => Some(Idea::ForcingRun { moves }),
        (None, Some(moves @ ..=SHORT_WIN)) => Some(Idea::Trap { moves }),
        (None, _) => None,
    }
}

fn defence(board: &mut Board, column: Column, value: Value) -> Option<Idea> {
    if board
        .winning_moves(board.to_move().other())
        .contains(column)
    {
        return Some(Idea::Block);
    }
    let moves = board.playable().count();
    if moves == 1 {
        return Some(Idea::OnlyMove);
    }
    let mut run_after = |column| board.after(column, |board| forcing_run(board, None));
    if run_after(column).is_none() {
        let safe_looking = board.safe_moves();
        let runs =
            safe_looking.filter_map(|other| board.after(other, |board| forcing_run(board, None)));
        let lengths: Vec<usize> = runs.map(|run| run.len()).collect();
        if 2 * lengths.iter().filter(|&&length| length == 3).count() > moves {
            return Some(Idea::StopDoubleThreat);
        } else if 2 * lengths.len() > moves {
            return Some(Idea::StopForcingRun);
        }
    }
    value.is(Outcome::Loss).then_some(Idea::Resist)
}

fn own_plan(
    referee: &mut Referee,
    position: &Position,
    column: Column,
    outcome: Outcome,
) -> Option<Idea> {
    let theme = plan::search(referee, position, Some(column), outcome, plan::NEAR)?.theme;
    // That every line can be stopped is no help in finding the move.
    (theme != Theme::Blockade).then_some(Idea::Plan { theme })
}

fn their_plan(referee: &mut Referee, position: &Position, keeping: &[Column]) -> Option<Idea> {
    let mut mistakes = position.safe_moves().filter(|it| !keeping.contains(it));
    mistakes.find_map(|column| {
        let after = position.after(column).ok()?;
        let theme = plan::search(referee, &after, None, Outcome::Win, 0)?.theme;
        Some(Idea::StopPlan { theme })
    })
}

/// A rule of thumb that the move follows.
fn habit(board: &mut Board, column: Column) -> Option<Idea> {
    let (me, rules) = (board.to_move(), board.rules());
    let waiting = |board: &Board| {
        let waits =
            |cell: &Cell| cell.row > board.landing(cell.column).row && board.is_threat(me, *cell);
        rules.all_cells().filter(waits).collect::<Vec<_>>()
    };
    let before = waiting(board);
    if board
        .after(column, |board| waiting(board))
        .iter()
        .any(|cell| !before.contains(cell))
    {
        return Some(Idea::BuildThreat);
    }
    let just_above = |player| {
        let others = board
            .playable()
            .filter(|&other| other != column)
            .map(|other| board.landing(other));
        others
            .map(Cell::above)
            .find(|&cell| board.is_threat(player, cell))
    };
    if let Some(cell) = just_above(me.other()) {
        Some(Idea::AvoidCell { cell })
    } else if let Some(cell) = just_above(me) {
        Some(Idea::KeepThreat { cell })
    } else if column.min(rules.mirror(column)).index() >= rules.width() / 3 && rules.width() > 2 {
        Some(Idea::Centre)
    } else {
        None
    }
}
