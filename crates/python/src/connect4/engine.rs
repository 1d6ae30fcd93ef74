//! A solver, and the questions that it answers.

use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex};

use pions_connect4::{Book, Control, Level, Position, Rules, SolveError, Solver, SolverOptions};
use pions_connect4::{EngineError, Score, Status};
use pions_connect4::{amateur_move, analyze, choose_move, find_plan, review_move};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use super::board::{Board, from_grid, legal};
use super::{Size, coach};
use crate::refusal;
use crate::waiting::{lock, wait_for};

/// Stands for a full column. It is below every score, so even an unmasked `argmax` is right.
const FULL: i32 = -1000;

/// A search of so few nodes needs no way to be interrupted.
const BRIEF_NODES: u64 = 1000;

/// Checked and indexed once, for every solver.
static BUILT_IN: LazyLock<Book> = LazyLock::new(Book::built_in);

#[pyclass(frozen, module = "pions._native")]
pub struct Engine {
    rules: Rules,
    solver: Mutex<Solver>,
}

impl Engine {
    /// Runs a search, after any that other Python threads have under way.
    pub fn search<R: Send>(
        &self,
        py: Python,
        seconds: Option<f64>,
        work: impl FnOnce(&mut Solver, &Control) -> PyResult<R> + Send,
    ) -> PyResult<R> {
        let solver = &mut *lock(py, &self.solver)?;
        wait_for(py, seconds, |stop| {
            work(solver, &Control::new().stop_when(stop))
        })
    }

    /// Most proofs take less time than a thread to wait on, so this starts without one. The table
    /// keeps what the first try found.
    fn prove<R: Send>(
        &self,
        py: Python,
        proof: impl Fn(&mut Solver, &Control) -> Result<R, SolveError> + Sync,
    ) -> PyResult<R> {
        let brief = {
            let solver = &mut *lock(py, &self.solver)?;
            py.detach(|| proof(solver, &Control::new().max_nodes(BRIEF_NODES)))
        };
        brief.or_else(|_| {
            self.search(py, None, |solver, control| {
                proof(solver, control).map_err(refusal)
            })
        })
    }

    /// Asks `question` of each grid in `cells`, and returns the answers as 32-bit numbers.
    fn each(
        &self,
        py: Python,
        cells: &[u8],
        is_batch: bool,
        question: impl Fn(&mut Solver, &Position, &Control) -> Result<Vec<i32>, SolveError> + Sync,
    ) -> PyResult<Vec<u8>> {
        let unfinished = |(row, cells)| {
            let position =
                from_grid(self.rules, cells).and_then(|position| match position.status() {
                    Status::Ongoing => Ok(position),
                    _ => Err("the game is over".into()),
                });
            position.map_err(|cause| match is_batch {
                true => refusal(format!("row {row}: {cause}")),
                false => refusal(cause),
            })
        };
        // A batch starts a thread for each core, where one search calls them in only if it lasts.
        if cells.len() == self.rules.cells() {
            let position = unfinished((0, cells))?;
            let numbers = self.prove(py, |solver, control| question(solver, &position, control))?;
            return Ok(bytes(numbers).collect());
        }
        let positions = || cells.chunks(self.rules.cells()).enumerate().map(unfinished);
        self.search(py, None, |solver, control| {
            // A bad row is refused before any search, rather than an hour into them.
            let mut rows = positions().take_while(|_| !control.should_stop());
            rows.try_for_each(|position| position.map(drop))?;
            let mut answers = Vec::new();
            solver.batch(
                positions().flatten(),
                |solver, position| question(solver, &position, control),
                // Only an interruption stops a search here, and then the answers are dropped.
                |answer| match answer {
                    Ok(numbers) if !control.should_stop() => {
                        answers.extend(bytes(numbers));
                        ControlFlow::Continue(())
                    }
                    _ => ControlFlow::Break(()),
                },
            );
            Ok(answers)
        })
    }
}

fn bytes(numbers: Vec<i32>) -> impl Iterator<Item = u8> {
    numbers.into_iter().flat_map(i32::to_ne_bytes)
}

#[pymethods]
impl Engine {
    /// `book` is the bytes of a book, or else `built_in` asks for that one if the rules are its own.
    #[new]
    fn new(
        size: Size,
        threads: usize,
        memory_mib: usize,
        book: Option<Vec<u8>>,
        built_in: bool,
    ) -> PyResult<Self> {
        let rules = size.rules()?;
        let options = SolverOptions::default()
            .with_threads(threads)
            .with_memory_mib(memory_mib);
        let mut solver = Solver::new(rules, options)
            .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
        let book = match book {
            Some(bytes) => Some(Book::from_bytes(bytes).map_err(refusal)?),
            None => (built_in && rules == Rules::default()).then(|| BUILT_IN.clone()),
        };
        if let Some(book) = book {
            solver.set_book(book).map_err(refusal)?;
        }
        let solver = Mutex::new(solver);
        Ok(Self { rules, solver })
    }

    fn nodes(&self, py: Python) -> PyResult<u64> {
        Ok(lock(py, &self.solver)?.nodes())
    }

    fn scores(&self, py: Python, cells: &[u8], is_batch: bool, weak: bool) -> PyResult<Vec<u8>> {
        self.each(py, cells, is_batch, |solver, position, control| {
            Ok(vec![match weak {
                true => solver.solve_weak(position, control)?.value(),
                false => solver.solve(position, control)?.value(),
            }])
        })
    }

    fn columns(&self, py: Python, cells: &[u8], is_batch: bool) -> PyResult<Vec<u8>> {
        self.each(py, cells, is_batch, |solver, position, control| {
            let scores = solver.solve_columns(position, control)?.into_iter();
            Ok(scores
                .map(|score| score.map_or(FULL, Score::value))
                .collect())
        })
    }

    #[classattr]
    const FULL: i32 = FULL;

    fn choose(
        &self,
        py: Python,
        board: &Board,
        level: &str,
        seed: u64,
        seconds: Option<f64>,
    ) -> PyResult<usize> {
        let known = Level::ALL.iter().find(|known| known.name() == level);
        let &level = known.ok_or_else(|| refusal(format!("{level} is not a level")))?;
        if let Some(column) = py.detach(|| amateur_move(&board.0, level, seed)) {
            return Ok(column.index());
        }
        self.search(py, seconds, |solver, control| {
            let column = choose_move(solver, &board.0, level, seed, control);
            Ok(column.map_err(refusal)?.index())
        })
    }

    fn analyze(
        &self,
        py: Python,
        board: &Board,
        seconds: Option<f64>,
    ) -> PyResult<coach::Analysis> {
        self.search(py, seconds, |solver, control| {
            let analysis = analyze(solver, &board.0, control).map_err(refusal)?;
            Ok(coach::Analysis::new(&board.0, &analysis))
        })
    }

    fn plan(
        &self,
        py: Python,
        board: &Board,
        seconds: Option<f64>,
    ) -> PyResult<Option<coach::Plan>> {
        self.search(py, seconds, |solver, control| {
            match find_plan(solver, &board.0, control) {
                Err(EngineError::Stopped) => Ok(None),
                found => Ok(found.map_err(refusal)?.as_ref().map(coach::Plan::new)),
            }
        })
    }

    fn review(
        &self,
        py: Python,
        board: &Board,
        column: i64,
        seconds: Option<f64>,
    ) -> PyResult<coach::Review> {
        let column = legal(&board.0, column).map_err(refusal)?;
        self.search(py, seconds, |solver, control| {
            let review = review_move(solver, &board.0, column, control).map_err(refusal)?;
            Ok(coach::Review::new(&board.0, &review))
        })
    }
}
