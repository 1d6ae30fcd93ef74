//! Puzzles of one move: the only defence, and the threat that wins a long game.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::generate::play_game;
use super::{Difficulty, Motif, PuzzleError};
use crate::lookahead::{Board, Effort, moves_to_win, nodes_for};
use crate::{Column, Control, Outcome, Plan, Position, Solver, Status, Theme, find_plan};

/// The longest win that a defence has to stop.
const LONGEST_ATTACK: usize = 4;
/// The work for one position, and the games looked at for one puzzle on the usual board.
const WORK: u64 = 2_000_000;
const MOST_GAMES: usize = 400;
/// With at most so many empty cells, any position is quick to solve.
const SOLVABLE: usize = 30;
/// With more empty cells than this, nobody counts to the end of the game.
const COUNTABLE: usize = 24;

fn free_cells(position: &Position) -> usize {
    position.rules().cells() - position.discs()
}

/// Whether nothing can be won at once by either side, and there is a real choice of moves.
fn is_calm(position: &Position) -> bool {
    position.status() == Status::Ongoing
        && position.winning_moves().next().is_none()
        && position.safe_moves().count() >= 3
}

/// The one move that stops a short win of the opponent, who threatens nothing at once, and the most
/// discs that this win takes after any other move: from 2 to 4.
///
/// The work is bounded. `None` also if it runs out, or if `control` stops the search.
///
/// ```
/// # use pions_connect4::*;
/// let position = Position::parse(Rules::default(), "5344344334355")?;
/// let (column, moves) = only_defence(&position, &Control::new()).expect("O has one");
/// assert_eq!((column.number(), moves), (7, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn only_defence(position: &Position, control: &Control) -> Option<(Column, usize)> {
    if !is_calm(position) {
        return None;
    }
    let board = &mut Board::new(position);
    let effort = &mut Effort::new(nodes_for(WORK, position.rules()), control);
    let (mut defence, mut longest) = (None, 2);
    for column in board.safe_moves() {
        match board.after(column, |board| moves_to_win(board, LONGEST_ATTACK, effort))? {
            Some(moves) => longest = longest.max(moves),
            None if defence.replace(column).is_some() => return None,
            None => {}
        }
    }
    // A short win of one's own is no defence.
    let attack = moves_to_win(board, LONGEST_ATTACK, effort)?;
    Some((defence.filter(|_| attack.is_none())?, longest))
}

/// The plan of the one move that wins, if that move makes a new threat, under which the opponent
/// will have to play. There is none while more than 24 cells are empty.
///
/// ```
/// # use pions_connect4::*;
/// let mut solver = Solver::new(Rules::default(), SolverOptions::default())?;
/// let position = Position::parse(Rules::default(), "4334443343423777717711")?;
/// let plan = winning_threat(&mut solver, &position, &Control::new()).expect("X has one");
/// assert_eq!(plan.first.number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn winning_threat(solver: &mut Solver, position: &Position, control: &Control) -> Option<Plan> {
    if free_cells(position) > COUNTABLE || !is_calm(position) {
        return None;
    }
    let mut wins = Vec::new();
    for column in position.safe_moves() {
        let after = position.after(column).ok()?;
        if solver.solve_weak(&after, control).ok()? == Outcome::Loss {
            wins.push(after);
        }
    }
    let [after] = &wins[..] else {
        return None;
    };
    let me = position.to_move();
    let is_new = |cell| !position.threats(me).any(|old| old == cell);
    if !after.threats(me).any(is_new) {
        return None;
    }
    let plan = find_plan(solver, position, control).ok()??;
    let waits = matches!(plan.theme, Theme::WaitingThreat { cell } | Theme::Undercut { cell, .. } if is_new(cell));
    (waits && plan.after.is_empty()).then_some(plan)
}

/// The position of a seed that has an [`only_defence`] for [`Motif::Defence`], and otherwise a
/// [`winning_threat`], under the solver's rules.
///
/// A harder defence stops a longer win, and a harder threat waits longer. If the board offers
/// nothing of that difficulty, it gets the nearest. A defence is proven not to lose at all, except
/// on boards too large for that.
pub fn find_study(
    solver: &mut Solver,
    motif: Motif,
    difficulty: Difficulty,
    seed: u64,
    control: &Control,
) -> Result<Position, PuzzleError> {
    let rules = solver.rules();
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    dice.set_stream(difficulty as u64);
    let mut nearest: Option<(usize, Position)> = None;
    for _ in 0..(MOST_GAMES * 42 / rules.cells()).min(MOST_GAMES) {
        let mut position = play_game(rules, &mut dice, control);
        while position.undo().is_some() {
            let level = match motif {
                Motif::Defence => defence_level(solver, &position, control),
                _ => (winning_threat(solver, &position, control))
                    .map(|_| free_cells(&position).saturating_sub(13) / 4),
            };
            // A search that was cut short may have passed over the puzzle of this seed.
            if control.should_stop() {
                return Err(PuzzleError::Stopped);
            }
            match level.map(|level| level.abs_diff(difficulty as usize)) {
                Some(0) => return Ok(position),
                Some(gap) if nearest.as_ref().is_none_or(|(least, _)| gap < *least) => {
                    nearest = Some((gap, position.clone()));
                }
                _ => {}
            }
        }
    }
    let (_, position) = nearest.ok_or(PuzzleError::NotFound)?;
    Ok(position)
}

/// From 0 (easy) to 2, if `position` has an only defence that is worth finding.
fn defence_level(solver: &mut Solver, position: &Position, control: &Control) -> Option<usize> {
    let is_solvable = free_cells(position) <= SOLVABLE;
    if !is_solvable && position.rules().cells() < 2 * SOLVABLE {
        return None;
    }
    let (_, moves) = only_defence(position, control)?;
    let is_lost = is_solvable && solver.solve_weak(position, control).ok()? == Outcome::Loss;
    (!is_lost).then_some(moves - 2)
}
