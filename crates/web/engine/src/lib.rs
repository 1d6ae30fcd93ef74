//! The solvers and the coach, as WebAssembly for the page's worker.
//!
//! **This crate is internal.** It is a module apart from `pions-web`, so that the page can be
//! played before it has arrived. Jobs and answers cross the boundary as JSON.

use pions_connect4::{Book, Control, Position, Rules, Solver, SolverOptions};
use pions_session::{EngineOptions, Job};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A steady clock, in milliseconds.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// With the book and the other searches, the worker then stays under 128 MB.
const TABLE_MIB: usize = 64;

/// Proofs on the usual board have no time limit, which only the book makes bearable.
const SECONDS_WITHOUT_BOOK: f64 = 2.0;

/// Answers jobs, and keeps what it learns from one to the next.
#[wasm_bindgen]
pub struct Engine {
    engine: pions_session::Engine,
    has_book: bool,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no book.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript calls this")]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        let options = EngineOptions {
            threads: 1,
            memory_mib: Some(TABLE_MIB),
        };
        Self {
            engine: pions_session::Engine::new(options),
            has_book: false,
        }
    }

    /// Uses an opening book from now on. False if `bytes` are not one.
    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> bool {
        let book = Book::from_bytes(bytes);
        let is_taken = book.map(|book| self.engine.set_book(book)).is_ok();
        self.has_book |= is_taken;
        is_taken
    }

    /// The answer to `job`, within its time limit.
    pub fn run(&mut self, job: &str) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;
        let asked = (job.wants_book() && !self.has_book).then_some(SECONDS_WITHOUT_BOOK);
        let (start, limit) = (milliseconds(), job.time_limit(asked));
        let seconds = || (milliseconds() - start) / 1000.0;
        let should_stop = || limit.is_some_and(|limit| seconds() >= limit);
        let answer = self.engine.run(&job, &should_stop).after(seconds());
        Ok(serde_json::to_string(&answer)?)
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
