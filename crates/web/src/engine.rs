//! The engine, as the worker runs it.

use pions_connect4::{Book, Control, Position, Rules, Solver, SolverOptions};
use pions_session::{EngineOptions, Job};
use wasm_bindgen::prelude::*;

use crate::browser::milliseconds;
use crate::to_json;

/// With the book and the other searches, the worker then stays under 128 MB.
const TABLE_MIB: usize = 64;

/// Answers jobs, and keeps what it learns from one to the next.
#[wasm_bindgen]
pub struct Engine(pions_session::Engine);

#[wasm_bindgen]
impl Engine {
    /// An engine with no book.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls this")]
    pub fn new() -> Self {
        Self(pions_session::Engine::new(EngineOptions {
            threads: 1,
            memory_mib: Some(TABLE_MIB),
        }))
    }

    /// Uses an opening book from now on. False if `bytes` are not one.
    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> bool {
        Book::from_bytes(bytes)
            .map(|book| self.0.set_book(book))
            .is_ok()
    }

    /// The answer to `job`, within its time limit.
    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;
        let (start, limit) = (milliseconds(), job.time_limit(None));
        let seconds = || (milliseconds() - start) / 1000.0;
        let should_stop = || limit.is_some_and(|limit| seconds() >= limit);
        Ok(to_json(&self.0.run(&job, &should_stop).after(seconds())))
    }
}

/// The scores of 7×6 `positions`, from the worker's solver with no book. The page does not
/// call this: `npm run speed` times it beside the native program.
#[wasm_bindgen]
pub fn solve(positions: Vec<String>) -> Option<Vec<i32>> {
    let options = SolverOptions::default().with_memory_mib(TABLE_MIB);
    let mut solver = Solver::new(Rules::default(), options).ok()?;
    let score = |moves: &String| {
        let position = Position::parse(Rules::default(), moves).ok()?;
        Some(solver.solve(&position, &Control::new()).ok()?.value())
    };
    positions.iter().map(score).collect()
}
