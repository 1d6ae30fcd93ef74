//! Puts the session's questions to the Connect Four crate.

use pions_connect4::{self as game, Attempt, Book, Column, Control, Motif, Position, Solver};

use super::task::{Problem, Question};
use super::{
    ColumnValue, Plan, Remark, Reply, Task, coaching, correction, hint, reason, solution,
    value_words,
};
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
            motif,
            difficulty,
            moves,
            seed,
        } => {
            let difficulty = match difficulty {
                Difficulty::Easy => game::Difficulty::Easy,
                Difficulty::Medium => game::Difficulty::Medium,
                Difficulty::Hard => game::Difficulty::Hard,
            };
            if let Some(motif) = motif.filter(|motif| !motif.is_win()) {
                let position = game::find_study(solver, motif, difficulty, seed, control)?;
                return study(solver, position, motif, control);
            }
            let puzzle =
                game::Puzzle::generate_about(motif, rules, difficulty, moves, seed, control)?;
            Reply::Puzzle(problem(puzzle.position().clone(), puzzle.moves(), control)?)
        }
        Question::Solve { moves } => Reply::Puzzle(problem(position.clone(), moves, control)?),
        Question::Study { motif } => study(solver, position.clone(), motif, control)?,
        Question::Refute { column } => Reply::Wrong(refute(solver, position, column, control)?),
        Question::Try { moves, column } => judge(solver, position, moves, column, control)?,
        Question::Exercise { aim, column } => {
            let review = game::review_move(solver, position, column, control)?;
            correction::remark(position, &review, aim, control)
                .map_or(Reply::Move(column), Reply::Wrong)
        }
    })
}

fn problem(position: Position, moves: usize, control: &Control) -> Result<Box<Problem>, Refusal> {
    let line = game::winning_line(&position, moves, control)?
        .ok_or(phrase!("c4-puzzle-no-win", moves = moves))?;
    Ok(Box::new(solution::win(position, moves, &line)))
}

fn study(
    solver: &mut Solver,
    position: Position,
    motif: Motif,
    control: &Control,
) -> Result<Reply, Refusal> {
    let none = phrase!("c4-puzzle-no-study", theme = motif.name());
    if motif != Motif::Defence {
        let plan = game::winning_threat(solver, &position, control).ok_or(none)?;
        return Ok(Reply::Puzzle(Box::new(solution::threat(plan))));
    }
    let (key, moves) = game::only_defence(&position, control).ok_or(none)?;
    // The solution shows the wrong move that holds out longest.
    let mut wrong = Vec::new();
    for column in position.safe_moves().filter(|&column| column != key) {
        let line = game::winning_line(&position.after(column)?, moves, control)?;
        let line = [vec![column], line.unwrap_or_default()].concat();
        wrong = std::cmp::max_by_key(wrong, line, Vec::len);
    }
    Ok(Reply::Puzzle(Box::new(solution::defence(
        position, key, moves, &wrong,
    ))))
}

fn refute(
    solver: &mut Solver,
    position: &Position,
    column: Column,
    control: &Control,
) -> Result<Remark, Refusal> {
    let after = position.after(column)?;
    if let Some(line) = game::winning_line(&after, Remark::LONGEST_LINE.div_ceil(2), control)? {
        return Ok(solution::breakthrough(&after, &line));
    }
    let review = game::review_move(solver, position, column, control)?;
    let mut remark = reason::refutation(position, &review);
    let verdict = phrase!("c4-find-wrong", column = position.rules().label(column));
    (remark.sentences).insert(
        0,
        verdict.with("value", value_words(position, review.value)),
    );
    Ok(remark)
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
