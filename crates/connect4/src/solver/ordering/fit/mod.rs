//! Rewrites `weights.rs` from made-up games, in about ten minutes:
//!
//! ```text
//! RUSTFLAGS=-Ctarget-cpu=native cargo test --release -p pions-connect4 fit_the_weights -- --ignored
//! ```
//!
//! `lessons` walks down the proofs that the present weights make, and notes at each choice what
//! every move would have cost. `descent` finds weights that choose the cheap moves.

mod descent;
mod lessons;

use std::fs;

use super::network::Units;
use crate::solver::tests::reference::rules;
use descent::Fitted;
use lessons::Lesson;

/// Width, height, the fewest discs of a game, and the millions of nodes to spend on that board.
const BOARDS: [(usize, usize, usize, u64); 8] = [
    (7, 6, 5, 400),
    (6, 7, 6, 100),
    (8, 5, 4, 120),
    (9, 4, 3, 80),
    (9, 5, 10, 80),
    (8, 8, 22, 90),
    (9, 7, 22, 90),
    (10, 6, 19, 90),
];

fn gather() -> Vec<Lesson> {
    let on_board = |(width, height, discs, millions)| {
        lessons::gather(
            rules(width, height, 4),
            discs..discs + 9,
            millions * 1_000_000,
        )
    };
    BOARDS.into_iter().flat_map(on_board).collect()
}

fn source(fitted: &Fitted) -> String {
    let table = |name: &str, len: &str, rows: &[Units]| {
        let rows: String = rows.iter().map(|row| format!("    {row:?},\n")).collect();
        format!("\npub(super) static {name}: [Units; {len}] = [\n{rows}];\n")
    };
    [
        "//! The weights of the network, as `fit` wrote them.\n\n",
        "use super::features::FEATURES;\n",
        "use super::network::{FACT_COUNT, ROLES, Units};\n",
        &table("CHANGES", "FEATURES", &fitted.changes),
        &table("FACTS", "FACT_COUNT", &fitted.facts),
        &table("BIASES", "ROLES", &fitted.biases),
        &table("OUTPUTS", "ROLES", &fitted.outputs),
    ]
    .concat()
}

#[test]
#[ignore = "a tool rather than a check: it takes minutes, and rewrites a source file"]
fn fit_the_weights() {
    let lessons = gather();
    assert!(lessons.len() > 100_000, "too few choices to fit");
    let source = source(&descent::fit(&lessons));
    fs::write("src/solver/ordering/weights.rs", source).unwrap();
}
