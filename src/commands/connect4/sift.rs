//! `pions connect4 book sift`: the positions of a list that are worth an entry in a book.

use pions_connect4::{Control, Notation, Rules, Solver, SolverOptions};
use pions_session::phrase;

use super::book::Missing;
use super::{entry, unfinished};
use crate::commands::Reply;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::Input;

/// The size at which a table starts, and so what a player's first search has.
const TABLE_MIB: usize = 4;

/// Writes the positions that cost more than `nodes`. Each is searched on one thread, from an empty
/// table and with no book, so the answer depends neither on the machine nor on the other lines.
pub fn run(rules: Rules, input: Input, nodes: u64, context: &Context) -> Result<Exit, Failure> {
    let mut solver = Solver::new(rules, SolverOptions::default().with_memory_mib(TABLE_MIB))?;
    let notation = Notation::new(rules).of_fixed_size();
    for line in entry::below_header(notation.clone(), input) {
        let line = line?;
        let position = (line.text.map_err(Failure::from))
            .and_then(|text| unfinished(entry::unscored(&notation, &text)?))
            .map_err(|failure| failure.at(phrase!("cli-line", line = line.number.to_string())))?;
        solver.clear();
        if solver
            .solve(&position, &Control::new().max_nodes(nodes))
            .is_err()
        {
            let position = position.to_string();
            Missing { position }.print(context)?;
        }
    }
    Ok(Exit::Done)
}
