//! The book that comes with Pions.

use super::{Book, Check};
use crate::Rules;

impl Book {
    /// The opening book of the ordinary board: 7x6, connect 4. It needs the `book` feature.
    ///
    /// ```
    /// use pions_connect4::{Book, Control, Position, Rules, Solver, SolverOptions};
    ///
    /// let rules = Rules::default();
    /// let mut solver = Solver::new(rules, SolverOptions::default())?;
    /// solver.set_book(Book::built_in())?;
    /// assert_eq!(solver.solve(&Position::new(rules), &Control::new())?.value(), 1);
    /// assert_eq!(solver.nodes(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn built_in() -> Self {
        // Reading millions of entries would slow every start, so a test does it instead.
        let bytes = pions_connect4_book::BYTES.into();
        Self::indexed(Rules::default(), bytes, Check::Groups).expect("the built-in book is sound")
    }
}

#[test]
fn passes_the_checks_of_any_other_book() {
    let checked = Book::from_bytes(pions_connect4_book::BYTES);
    assert_eq!(checked, Ok(Book::built_in()));
}
