//! Puts the session's questions to the Connect Four crate.

use pions_connect4::{self as game, Attempt, Book, Column, Control, Position, Solver};

use super::task::{Problem, Question};
use super::{ColumnValue, Plan, Reply, Task, coaching, hint};
use crate::{Difficulty, EngineOptions, Refusal, phrase};

pub(crate) struct Worker {
    options: EngineOptions,
    book: Option<Book>,
    /// The solver of the last job's rules.
    solver: Option<Solver>,
}

impl Worker {
    pub fn new(options: EngineOptions) -> Self {
        Self {
            options,
            book: None,
            solver: None,
        }
    }

    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    pub fn run(&mut self, task: &Task, should_stop: &(dyn Fn() -> bool + Sync)) -> Reply {
        let control = Control::new().stop_when(should_stop);
        let reply = self
            .solver(task.position.rules())
            .and_then(|solver| answer(solver, task, &control));
        reply.unwrap_or_else(|refusal| Reply::Failed(refusal.phrase))
    }

    fn solver(&mut self, rules: game::Rules) -> Result<&mut Solver, Refusal> {
        let mut solver = match self.solver.take().filter(|solver| solver.rules() == rules) {
            Some(solver) => solver,
            None => self.options.solver(rules)?,
        };
        if let Some(book) = self.book.as_ref().filter(|book| book.rules() == rules) {
            solver.set_book(book.clone())?;
        }
        Ok(self.solver.insert(solver))
    }
}

fn answer(
    solver: &mut Solver,
    Task { position, question }: &Task,
    control: &Control,
) -> Result<Reply, Refusal> {
    let rules = position.rules();
    Ok(match *question {
        Question::Move { level, seed } => {
            Reply::Move(game::choose_move(solver, position, level, seed, control)?)
        }
        Question::Hint { seed } => Reply::Hints(Box::new(hint::hints(
            position,
            &game::hint(solver, position, seed, control)?,
        ))),
        Question::Values { .. } => Reply::Values(ColumnValue::all(
            position,
            &game::analyze(solver, position, control)?,
        )),
        Question::Review { column } => {
            let review = game::review_move(solver, position, column, control)?;
            Reply::Review(Box::new(coaching::report(position, &review)))
        }
        Question::Plan => {
            let plan = game::find_plan(solver, position, control)?;
            Reply::Plan(plan.map(Plan).map(Box::new))
        }
        Question::Puzzle {
            difficulty,
            moves,
            seed,
        } => {
            let difficulty = match difficulty {
                Difficulty::Easy => game::Difficulty::Easy,
                Difficulty::Medium => game::Difficulty::Medium,
                Difficulty::Hard => game::Difficulty::Hard,
            };
            let puzzle = game::Puzzle::generate(rules, difficulty, moves, seed, control)?;
            Reply::Puzzle(problem(puzzle.position().clone(), puzzle.moves(), control)?)
        }
        Question::Solve { moves } => Reply::Puzzle(problem(position.clone(), moves, control)?),
        Question::Try { moves, column } => judge(solver, position, moves, column, control)?,
    })
}

fn problem(position: Position, moves: usize, control: &Control) -> Result<Box<Problem>, Refusal> {
    let line = game::winning_line(&position, moves, control)?
        .ok_or(phrase!("c4-puzzle-no-win", moves = moves))?;
    let (hints, solution) = coaching::solution(&position, &line);
    Ok(Box::new(Problem {
        position,
        moves,
        hints,
        solution,
    }))
}

fn judge(
    solver: &mut Solver,
    position: &Position,
    moves: usize,
    column: Column,
    control: &Control,
) -> Result<Reply, Refusal> {
    let after = position.after(column)?;
    Ok(
        match game::judge_attempt(solver, position, moves, column, control)? {
            Attempt::Right {
                defence,
                moves_left,
            } => Reply::Right(problem(after.after(defence)?, moves_left, control)?),
            Attempt::Slower { moves: needed } => {
                Reply::Wrong(phrase!("c4-puzzle-slower", needed = needed, moves = moves).into())
            }
            Attempt::Wrong {
                refutation,
                outcome,
            } => Reply::Wrong(coaching::refutation(&after, &refutation, outcome, moves)),
            // The puzzle sees a completed line for itself, and does not ask.
            _ => Reply::Failed(phrase!("puzzle-is-over")),
        },
    )
}
