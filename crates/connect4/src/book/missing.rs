//! The positions that a book still lacks.

use std::collections::HashSet;
use std::iter;

use super::Book;
use super::key::Key;
use crate::{Position, Status};

impl Book {
    /// The unfinished positions of exactly `discs` discs that the book does not hold, with one of
    /// each pair of reflections.
    ///
    /// The order is fixed, and keeps alike positions together: a solver that takes them in turn
    /// finds much of each in its table. The iterator remembers the positions that it has passed.
    pub fn missing(&self, discs: usize) -> impl Iterator<Item = Position> + Send + use<> {
        let book = self.clone();
        let mut seen = HashSet::new();
        let mut stack = vec![Position::new(self.rules)];
        if discs >= self.rules.cells() {
            stack.clear();
        }
        iter::from_fn(move || {
            while let Some(position) = stack.pop() {
                if position.discs() < discs {
                    let children = position
                        .playable()
                        .flat_map(|column| position.after(column));
                    stack.extend(children.filter(|child| {
                        child.status() == Status::Ongoing && seen.insert(Key::of(child))
                    }));
                } else if book.get(&position).is_none() {
                    return Some(position);
                }
            }
            None
        })
    }
}
