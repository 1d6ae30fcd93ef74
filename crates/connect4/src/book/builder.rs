//! Packing scores into a book.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Key, discs};
use super::{Book, BookError};
use crate::{Cell, Position, Rules, Score, Status};

/// Gathers scored positions into a [`Book`].
///
/// The same positions give the same bytes, whatever their order and however often they come.
#[derive(Clone, Debug)]
pub struct BookBuilder {
    base: Book,
    /// The scores that `base` lacks.
    added: BTreeMap<Key, Score>,
}

impl BookBuilder {
    /// A builder with no position yet.
    pub fn new(rules: Rules) -> Self {
        Self::from_book(&Book::empty(rules))
    }

    /// A builder that starts with all the positions of `book`.
    pub fn from_book(book: &Book) -> Self {
        Self {
            base: book.clone(),
            added: BTreeMap::new(),
        }
    }

    /// Adds the exact score of a position. It is refused if the position cannot have that score,
    /// or already has another.
    pub fn add(&mut self, position: &Position, score: Score) -> Result<(), BookError> {
        self.base.expect_rules(position.rules())?;
        let is_possible = score == Score::DRAW || score.moves_to_end(position).is_some();
        if position.status() != Status::Ongoing || !is_possible {
            return Err(BookError::ImpossibleScore {
                position: position.clone().into(),
                score,
            });
        }
        let key = Key::of(position);
        let first =
            (self.base.find(&key)).unwrap_or_else(|| *self.added.entry(key).or_insert(score));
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
    pub fn build(self) -> Result<Book, BookError> {
        self.build_where(|_, _| true)
    }

    /// Like [`build`](Self::build), but of the new positions it keeps only those that `keep`
    /// accepts. The others still serve to score earlier positions.
    pub fn build_where(
        mut self,
        keep: impl Fn(&Position, Score) -> bool,
    ) -> Result<Book, BookError> {
        self.back_up()?;
        let rules = self.base.rules;
        let is_kept = |(key, score): &(Key, Score)| {
            (key.position(rules)).is_some_and(|position| keep(&position, *score))
        };
        let added = self.added.into_iter().filter(is_kept);
        let mut entries: Vec<_> = self.base.entries().chain(added).collect();
        entries.sort();
        Ok(Book::from_sorted(rules, &entries))
    }

    /// Goes through the new positions and their parents, from the fullest boards to the emptiest,
    /// and scores each whose moves all have a score. One that had a score already must get the same.
    fn back_up(&mut self) -> Result<(), BookError> {
        let rules = self.base.rules;
        let mut levels = vec![BTreeSet::new(); rules.cells() + 1];
        for key in self.added.keys() {
            levels[discs(&key.stem[..rules.width()])].insert(key.clone());
        }
        while let Some(level) = levels.pop() {
            for key in level {
                let Some(position) = key.position(rules) else {
                    continue;
                };
                if let Some(score) = self.best_move_score(&position) {
                    self.add(&position, score)?;
                }
                if let Some(earlier) = levels.last_mut().filter(|_| self.added.contains_key(&key)) {
                    earlier.extend(parent_keys(position));
                }
            }
        }
        Ok(())
    }

    fn score(&self, key: &Key) -> Option<Score> {
        self.added.get(key).copied().or_else(|| self.base.find(key))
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
                Status::Ongoing => -self.score(&Key::of(&after))?,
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
