//! Games that catch the usual bugs of a function that tells who has won.

mod sketch;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use crate::cell::DIRECTIONS;
use crate::{Cell, Column, Player, Position, Rules, Status};
use sketch::Sketch;

type Direction = (isize, isize);

/// A legal game, whose [status](Position::status) a program under test should find from its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestCase {
    /// Its kind, then the player and the cells that matter, as in `row-x-a1b1c1d1`. No other case
    /// has the same.
    pub name: String,
    /// What it is there to catch.
    pub kind: CaseKind,
    /// The game, with its moves.
    pub position: Position,
    /// The discs to look at.
    pub cells: Vec<Cell>,
}

/// What a [`TestCase`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CaseKind {
    /// No disc.
    Empty,
    /// A line in a row.
    Row,
    /// A line in a column.
    Column,
    /// A line that rises to the right.
    Rising,
    /// A line that falls to the right.
    Falling,
    /// A line with one disc more than it needs.
    LongLine,
    /// A line of which one cell is empty or the other player's.
    NearMiss,
    /// Enough discs for a line, with such a cell in the middle.
    Split,
    /// All the discs of a line but one, against an edge.
    Edge,
    /// Discs that make a line only by leaving at one edge and coming back at the other.
    Wrap,
    /// A full bottom row.
    FullRow,
    /// A column that reaches the top row.
    FullColumn,
    /// One free cell, and no line.
    NearlyFull,
    /// No free cell, and no line.
    Draw,
    /// A line made by the disc that fills the board.
    LastDisc,
}

impl CaseKind {
    /// A stable name for programs, such as `near-miss`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Row => "row",
            Self::Column => "column",
            Self::Rising => "rising",
            Self::Falling => "falling",
            Self::LongLine => "long-line",
            Self::NearMiss => "near-miss",
            Self::Split => "split",
            Self::Edge => "edge",
            Self::Wrap => "wrap",
            Self::FullRow => "full-row",
            Self::FullColumn => "full-column",
            Self::NearlyFull => "nearly-full",
            Self::Draw => "draw",
            Self::LastDisc => "last-disc",
        }
    }
}

/// The cases for a board, by kind and then from the fewest discs. They are the same at every call.
///
/// A case for which no legal game is found is left out: on 4x4, say, player 1 cannot win in the
/// top row.
///
/// ```
/// use pions_connect4::{CaseKind, Rules, test_cases};
///
/// let cases = test_cases(Rules::default());
/// let rows = cases.iter().filter(|case| case.kind == CaseKind::Row);
/// assert_eq!(rows.count(), 2 * 4 * 6);
/// ```
pub fn test_cases(rules: Rules) -> Vec<TestCase> {
    let mut cases = Cases {
        rules,
        tried: HashSet::new(),
        found: Vec::new(),
    };
    let kinds = [
        CaseKind::Row,
        CaseKind::Column,
        CaseKind::Rising,
        CaseKind::Falling,
    ];
    for (direction, kind) in DIRECTIONS.into_iter().zip(kinds) {
        for player in [Player::One, Player::Two] {
            cases.lines(kind, direction, player);
            cases.near_misses(direction, player);
            cases.edges(direction, player);
        }
        cases.last_disc(direction);
    }
    cases.fillings();
    let mut cases = cases.found;
    cases.sort_by_key(|case| (case.kind, case.position.discs()));
    cases
}

struct Cases {
    rules: Rules,
    tried: HashSet<String>,
    found: Vec<TestCase>,
}

impl Cases {
    fn lines(&mut self, kind: CaseKind, direction: Direction, player: Player) {
        let (rules, connect) = (self.rules, self.rules.connect());
        for line in runs(rules, direction, connect) {
            self.add(kind, Sketch::new(rules).with(player, &line).won());
        }
        for line in runs(rules, direction, connect + 1).filter(|run| is_sampled(rules, run)) {
            self.add(
                CaseKind::LongLine,
                Sketch::new(rules).with(player, &line).won(),
            );
        }
    }

    fn near_misses(&mut self, direction: Direction, player: Player) {
        let (rules, connect) = (self.rules, self.rules.connect());
        for (kind, length, holes) in [
            (CaseKind::NearMiss, connect, 0..connect),
            (CaseKind::Split, connect + 1, 1..connect),
        ] {
            for run in runs(rules, direction, length).filter(|run| is_sampled(rules, run)) {
                for hole in holes.clone() {
                    let mut discs = run.clone();
                    let hole = discs.remove(hole);
                    let sketch = Sketch::new(rules).with(player, &discs);
                    self.add(kind, sketch.clone().with(player.other(), &[hole]));
                    self.add(kind, sketch.with_hole(hole));
                }
            }
        }
    }

    fn edges(&mut self, direction: Direction, player: Player) {
        let (rules, connect) = (self.rules, self.rules.connect());
        for run in runs(rules, direction, connect - 1) {
            let beyond = [-1, run.len() as isize].map(|steps| rules.step(run[0], direction, steps));
            if beyond.contains(&None) {
                self.add(CaseKind::Edge, Sketch::new(rules).with(player, &run));
            }
        }
        for start in rules.all_cells() {
            if rules.step(start, direction, connect as isize - 1).is_none() {
                for carry in -1..=1 {
                    let next = |&cell: &Cell| wrapping_step(rules, cell, direction, carry);
                    let run: Vec<_> = std::iter::successors(Some(start), next)
                        .take(connect)
                        .collect();
                    let sketch = Sketch::new(rules).with(player, &run);
                    if sketch.discs.len() == connect {
                        self.add(CaseKind::Wrap, sketch);
                    }
                }
            }
        }
    }

    fn last_disc(&mut self, direction: Direction) {
        let rules = self.rules;
        let last = [Player::Two, Player::One][rules.cells() % 2];
        let full = Sketch::new(rules).filled(|_| rules.height());
        runs(rules, direction, rules.connect())
            .filter(|line| line.iter().any(|cell| cell.row + 1 == rules.height()))
            .any(|line| self.add(CaseKind::LastDisc, full.clone().with(last, &line).won()));
    }

    fn fillings(&mut self) {
        let (empty, height) = (Sketch::new(self.rules), self.rules.height());
        self.add(CaseKind::Empty, empty.clone());
        self.add(CaseKind::FullRow, empty.clone().filled(|_| 1));
        self.add(CaseKind::Draw, empty.clone().filled(|_| height));
        for column in self.rules.columns() {
            let top = Cell {
                column,
                row: height - 1,
            };
            for player in [Player::One, Player::Two] {
                self.add(CaseKind::FullColumn, empty.clone().with(player, &[top]));
            }
            let others = empty
                .clone()
                .filled(|other| height - usize::from(other == column));
            self.add(CaseKind::NearlyFull, others.with_hole(top));
        }
    }

    /// Returns whether the case is new and a game was found for it.
    fn add(&mut self, kind: CaseKind, sketch: Sketch) -> bool {
        let name = name(kind, &sketch);
        let is_new = self.tried.insert(name.clone());
        // A case that happens to be a draw would blame its own kind for a bug about draws.
        let is_fair = |game: &Position| game.status() != Status::Draw || kind == CaseKind::Draw;
        let Some(position) = is_new.then(|| sketch.play_out()).flatten().filter(is_fair) else {
            return false;
        };
        self.found.push(TestCase {
            name,
            kind,
            position,
            cells: sketch.discs.into_keys().collect(),
        });
        true
    }
}

fn name(kind: CaseKind, sketch: &Sketch) -> String {
    let mut groups = BTreeMap::<&str, String>::new();
    let owner = |(&cell, player): (&Cell, &Player)| (["x", "o"][player.index()], cell);
    let hole = sketch.hole.map(|cell| ("free", cell));
    for (group, cell) in sketch.discs.iter().map(owner).chain(hole) {
        let letter = char::from(b'a' + cell.column.index() as u8);
        let _ = write!(groups.entry(group).or_default(), "{letter}{}", cell.row + 1);
    }
    let groups = groups
        .iter()
        .rev()
        .map(|(group, cells)| format!("-{group}-{cells}"));
    kind.name().to_owned() + &groups.collect::<String>()
}

/// Every run of `length` cells in one direction.
fn runs(rules: Rules, direction: Direction, length: usize) -> impl Iterator<Item = Vec<Cell>> {
    rules.all_cells().filter_map(move |start| {
        let cells = (0..length as isize).map(|steps| rules.step(start, direction, steps));
        cells.collect()
    })
}

/// Some bugs do not depend on the place, so the runs from the bottom row or a corner are enough.
fn is_sampled(rules: Rules, run: &[Cell]) -> bool {
    let is_at_a_side = |cell: &Cell| [1, rules.width()].contains(&cell.column.number());
    let is_top_corner = |cell: &Cell| cell.row + 1 == rules.height() && is_at_a_side(cell);
    run.iter().any(|cell| cell.row == 0 || is_top_corner(cell))
}

/// A step that comes back at the opposite edge, `carry` lines further along it. A carry of 0 is a
/// negative index in Python. The others are one flat array, or a count kept from line to line.
fn wrapping_step(rules: Rules, cell: Cell, (right, up): Direction, carry: isize) -> Option<Cell> {
    let (width, height) = (rules.width() as isize, rules.height() as isize);
    let (column, row) = (cell.column.index() as isize + right, cell.row as isize + up);
    let (column, row) = match ((0..width).contains(&column), (0..height).contains(&row)) {
        (true, true) => (column, row),
        (false, _) => (column.rem_euclid(width), row + carry),
        (true, false) => (column + carry, row.rem_euclid(height)),
    };
    let corner = Cell {
        column: Column::from_index(0),
        row: 0,
    };
    rules.step(corner, (column, row), 1)
}
