//! Packing scores into a book.

use std::collections::{BTreeMap, BTreeSet};

use super::key::Key;
use super::{Book, BookError};
use crate::{Cell, Position, Rules, Score, Status};

/// Gathers scored positions into a [`Book`].
///
/// The same positions give the same bytes, whatever their order and however often they come.
#[derive(Clone, Debug)]
pub struct BookBuilder {
    rules: Rules,
    scores: BTreeMap<Key, Score>,
}

impl BookBuilder {
    /// A builder with no position yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            scores: BTreeMap::new(),
        }
    }

    /// A builder that starts with all the positions of `book`.
    pub fn from_book(book: &Book) -> Self {
        Self {
            rules: book.rules,
            scores: book.entries().collect(),
        }
    }

    /// Adds the exact score of a position. It is refused if the position cannot have that score,
    /// or already has another.
    pub fn add(&mut self, position: &Position, score: Score) -> Result<(), BookError> {
        if position.rules() != self.rules {
            return Err(BookError::WrongRules {
                book: self.rules,
                wanted: position.rules(),
            });
        }
        let is_possible = score == Score::DRAW || score.moves_to_end(position).is_some();
        if position.status() != Status::Ongoing || !is_possible {
            return Err(BookError::ImpossibleScore {
                position: position.clone().into(),
                score,
            });
        }
        let first = *self.scores.entry(Key::of(position)).or_insert(score);
        if first != score {
            return Err(BookError::Conflict {
                position: position.clone().into(),
                first,
                second: score,
            });
        }
        Ok(())
    }

    /// Makes the book. It also holds the earlier positions whose scores follow from those given:
    /// with every position of eight discs, it has every position of up to eight.
    pub fn build(mut self) -> Result<Book, BookError> {
        self.back_up()?;
        let entries: Vec<_> = self.scores.into_iter().collect();
        Ok(Book::from_sorted(self.rules, &entries))
    }

    /// Scores each position all of whose moves have a score, from the fullest boards to the
    /// emptiest. A position that was given a score too must have the same.
    fn back_up(&mut self) -> Result<(), BookError> {
        let rules = self.rules;
        let mut levels = vec![BTreeSet::new(); rules.cells() + 1];
        for key in self.scores.keys() {
            let position = key.position(rules).ok_or(BookError::Damaged)?;
            levels[position.discs()].insert(key.clone());
        }
        while let (Some(level), Some(earlier)) = (levels.pop(), levels.last_mut()) {
            let positions = level.iter().flat_map(|key| key.position(rules));
            let parents: BTreeSet<_> = positions.flat_map(parent_keys).collect();
            for parent in parents.iter().flat_map(|key| key.position(rules)) {
                if let Some(score) = self.best_move_score(&parent) {
                    self.add(&parent, score)?;
                    earlier.insert(Key::of(&parent));
                }
            }
        }
        Ok(())
    }

    /// `None` unless every move has a score.
    fn best_move_score(&self, position: &Position) -> Option<Score> {
        let mut best = None;
        for after in position
            .playable()
            .flat_map(|column| position.after(column))
        {
            best = best.max(Some(match after.status() {
                Status::Won(_) => Score::win_in(1, position)?,
                Status::Draw => Score::DRAW,
                Status::Ongoing => -*self.scores.get(&Key::of(&after))?,
            }));
        }
        best
    }
}

/// The keys of the positions from which one move leads to `position`.
fn parent_keys(position: Position) -> impl Iterator<Item = Key> {
    let rules = position.rules();
    rules.columns().filter_map(move |column| {
        let row = position.filled(column).checked_sub(1)?;
        let top = Cell { column, row };
        // This fails, for its counts, unless the disc is one of the player who has just moved.
        let parent = Position::from_cells(rules, |cell| position.at(cell).filter(|_| cell != top));
        Some(Key::of(&parent.ok()?))
    })
}
