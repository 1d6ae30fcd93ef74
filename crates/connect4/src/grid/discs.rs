//! From a table of symbols to a position: which symbol is the empty cell, and who began.

use super::row::{Row, symbol};
use super::sorted;
use super::{GridError, Table};
use crate::rules::excerpt;
use crate::{Cell, Player, Position, Reading, Rules, Status};

/// What people write for an empty cell and hardly ever for a disc, the likeliest first.
const EMPTY: [&str; 9] = [".", "_", "-", "0", "NONE", "NULL", "NAN", "EMPTY", "VIDE"];
/// What they write for either.
const MAYBE_EMPTY: [&str; 12] = [
    "-1", "⚪", "⚫", "⬜", "⬛", "○", "◯", "□", "*", "B", "E", "V",
];
/// What they write for the side that usually begins, and for the other.
const FIRST: [&str; 9] = ["X", "TRUE", "●", "R", "RED", "ROUGE", "🔴", "🟥", "❌"];
const SECOND: [&str; 9] = ["O", "2", "-1", "Y", "J", "YELLOW", "JAUNE", "🟡", "🟨"];

/// Whether some symbol of `rows` stands for the empty cell, so that blanks need not.
pub(super) fn has_own_empty(rows: &[Row]) -> bool {
    match census(rows.iter().flat_map(Row::symbols))[..] {
        [] => false,
        [(_, count)] => count > 1,
        [(first, many), (second, few)] => {
            many > few + 1 && (emptiness(first).is_some() || few == 1)
                || [first, second].contains(&".")
        }
        _ => true,
    }
}

/// Each symbol and how often it stands, the commonest first.
pub(super) fn census<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let cells = sorted(cells);
    let mut census = Vec::from_iter(
        cells
            .chunk_by(|a, b| a == b)
            .map(|same| (same[0], same.len())),
    );
    census.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    census
}

/// How early a symbol comes among those that may be the empty cell.
pub(super) fn emptiness(symbol: &str) -> Option<usize> {
    EMPTY
        .iter()
        .chain(&MAYBE_EMPTY)
        .position(|&empty| empty == symbol)
}

/// The position that a rectangular table shows.
pub(super) fn read(table: &Table, connect: usize) -> Result<Reading, GridError> {
    let rules = Rules::new(table.rows[0].1.len(), table.rows.len(), connect)?;
    let census = census(table.cells());
    if let [_, _, _, .., (rarest, _)] = census[..] {
        let row = table
            .rows
            .iter()
            .find(|(_, cells)| cells.iter().any(|cell| cell == rarest));
        let (line, symbol) = (row.map_or(0, |&(line, _)| line), excerpt(rarest));
        return Err(GridError::UnknownSymbol { line, symbol });
    }
    let board = Board { table, census };
    let empty = board.empty()?;
    let sides = board.sides(empty);
    let at = |cell: Cell, swapped: bool| {
        let symbol =
            Some(table.rows[rules.height() - 1 - cell.row].1[cell.column.index()].as_str());
        let side = sides.iter().position(|&side| side == symbol)?;
        Some([Player::One, Player::Two][side ^ usize::from(swapped)])
    };
    let began = |swapped| Position::from_cells(rules, |cell| at(cell, swapped));
    let (mut position, mut swapped) = match (began(false), began(true)) {
        (Ok(position), _) => (position, false),
        (_, Ok(position)) if !table.first_began => (position, true),
        (
            Err(GridError::Floating {
                upside_down: false, ..
            }),
            _,
        ) if board.lies_sideways(empty) => {
            return Err(GridError::Sideways);
        }
        (Err(GridError::ImpossibleCounts { .. }), Err(GridError::PlayedAfterWin { winner })) => {
            let winner = winner.other();
            return Err(GridError::PlayedAfterWin { winner });
        }
        (Err(GridError::ImpossibleCounts { .. }), Err(GridError::TwoWinners)) => {
            return Err(GridError::TwoWinners);
        }
        (Err(error), _) => return Err(error),
    };
    let is_won = matches!(position.status(), Status::Won(_));
    let mut is_settled = is_won || position.to_move() == Player::Two || table.first_began;
    for mover in table.to_move.iter().filter(|_| !is_won) {
        let symbol = || excerpt(mover);
        let side = side_named(mover, sides, empty)
            .ok_or_else(|| GridError::UnknownMover { symbol: symbol() })?;
        if side != position.to_move().index() ^ usize::from(swapped) {
            if is_settled {
                return Err(GridError::WrongMover { symbol: symbol() });
            }
            (position, swapped) = (began(true)?, true);
        }
        is_settled = true;
    }
    Ok(Reading {
        mover_is_assumed: !is_settled && (1..rules.cells()).contains(&position.discs()),
        width_is_assumed: table.width_is_assumed,
        symbols: sides.map(|side| side.map(excerpt)),
        swapped,
        position,
    })
}

/// Refuses a side to move that a list of moves contradicts. There, `X`, 1 or red began.
pub(crate) fn check_mover(position: &Position, name: &str) -> Result<(), GridError> {
    let name = symbol(crate::text::plain(name).trim());
    let symbol = excerpt(&name);
    let side = match name.as_str() {
        name if name == "1" || FIRST.contains(&name) => Player::One,
        name if SECOND.contains(&name) => Player::Two,
        _ => return Err(GridError::UnknownMover { symbol }),
    };
    match side == position.to_move() || matches!(position.status(), Status::Won(_)) {
        true => Ok(()),
        false => Err(GridError::WrongMover { symbol }),
    }
}

/// 0 or 1. A side is named by its symbol, or by the `X` or `O` that it is drawn with.
fn side_named(name: &str, sides: [Option<&str>; 2], empty: Option<&str>) -> Option<usize> {
    let shown = sides.iter().position(|&side| side == Some(name));
    let drawn = ["X", "O"].iter().position(|&drawn| drawn == name);
    let unseen = match sides {
        _ if empty == Some(name) => None,
        [None, None] => Some(usize::from(SECOND.contains(&name))),
        _ => sides.iter().position(Option::is_none),
    };
    shown.or(unseen).or(drawn)
}

struct Board<'a> {
    table: &'a Table,
    /// At most three symbols.
    census: Vec<(&'a str, usize)>,
}

impl<'a> Board<'a> {
    /// The symbol that no disc rests on, and that leaves two sides with as many discs to within
    /// one. `None` on a full board. If there is no such symbol, the likeliest, whose fault is then
    /// the one named.
    fn empty(&self) -> Result<Option<&'a str>, GridError> {
        let mut candidates = Vec::from_iter(self.census.iter().map(|&(symbol, _)| Some(symbol)));
        candidates.sort_by_key(|symbol| symbol.and_then(emptiness).unwrap_or(usize::MAX));
        let likeliest = candidates[0];
        let is_sure = likeliest.is_some_and(|symbol| EMPTY.contains(&symbol));
        let is_usual = |symbol: Option<&str>| symbol.and_then(emptiness).is_some();
        if likeliest == Some(".")
            || is_sure && self.rests(likeliest, true) && self.is_even(likeliest)
        {
            return Ok(likeliest);
        }
        // A board in one symbol is empty only if that symbol says so.
        candidates.retain(|&symbol| self.census.len() > 1 || is_usual(symbol));
        candidates.extend((self.census.len() < 3).then_some(None));
        candidates.retain(|&empty| self.rests(empty, false));
        let even = Vec::from_iter(
            candidates
                .iter()
                .copied()
                .filter(|&empty| self.is_even(empty)),
        );
        match even[..] {
            [] if is_sure || self.is_even(likeliest) && self.census.len() > 1 => Ok(likeliest),
            [] => Ok(candidates.first().copied().unwrap_or(likeliest)),
            [first, _, ..] if !is_usual(first) => Err(GridError::UnclearEmpty),
            [first, ..] => Ok(first),
        }
    }

    /// The symbols of the discs: first the one that usually begins.
    fn sides(&self, empty: Option<&str>) -> [Option<&'a str>; 2] {
        let mut discs = self
            .census
            .iter()
            .map(|&(symbol, _)| symbol)
            .filter(|&symbol| Some(symbol) != empty);
        let mut sides = [discs.next(), discs.next()];
        sides.sort_by_key(|side| match side {
            Some(symbol) if FIRST.contains(symbol) => (0, *side),
            Some(symbol) if SECOND.contains(symbol) => (3, *side),
            Some(_) => (1, *side),
            None => (2, None),
        });
        sides
    }

    fn is_even(&self, empty: Option<&str>) -> bool {
        let mut counts = self
            .census
            .iter()
            .filter(|&&(symbol, _)| Some(symbol) != empty)
            .map(|&(_, count)| count);
        counts.next().unwrap_or(0) <= counts.next().unwrap_or(0) + 1
    }

    /// Whether every disc rests on another or on the bottom, which is the first row if `flipped`.
    fn rests(&self, empty: Option<&str>, flipped: bool) -> bool {
        let rows = &self.table.rows;
        (0..rows[0].1.len()).all(|column| {
            rows.is_sorted_by_key(|(_, cells)| (Some(cells[column].as_str()) == empty) == flipped)
        })
    }

    /// Whether the discs all lean to the left or to the right, as in a list of columns.
    fn lies_sideways(&self, empty: Option<&str>) -> bool {
        [true, false].into_iter().any(|leftwards| {
            let key = |cell: &String| (Some(cell.as_str()) == empty) == leftwards;
            let rows = || self.table.rows.iter().map(|(_, cells)| cells);
            let is_tall = self.table.rows.len() > self.table.rows[0].1.len();
            is_tall && rows().all(|cells| cells.iter().is_sorted_by_key(key))
        })
    }
}
