//! Tells whether a blank at the edge of the rows is a margin or an empty column.
//!
//! ` | |X| | ` is three cells in a frame, or five with bars only between them.

use super::decoration::Drawing;
use super::discs::has_own_empty;
use super::row::{BARS, Row};
use super::{Expected, GridError};

/// Takes the margins off the rows. Returns whether the width is a guess.
pub(super) fn trim(drawing: &mut Drawing, expected: Expected) -> Result<bool, GridError> {
    let own_empty = has_own_empty(&drawing.rows);
    if !drawing.rows.iter().any(|row| row.has_bars) {
        // Between commas or tabs, blanks are the empty cells unless those have a symbol.
        let are_cells = !own_empty && drawing.rows.iter().all(|row| row.cells.len() > 1);
        if !are_cells {
            for row in &mut drawing.rows {
                row.cells.retain(|cell| !cell.is_empty());
            }
            drawing.rows.retain(|row| !row.cells.is_empty());
        }
        return Ok(false);
    }
    drawing
        .rows
        .retain(|row| row.has_bars || row.symbols().next().is_some());
    let ([left, right], is_guess) = match own_empty {
        true => ([false; 2], false),
        false => edge_columns(drawing, expected)?,
    };
    for row in &mut drawing.rows {
        row.cells.pop_if(|cell| !right && cell.is_empty());
        if !left && row.cells.first().is_some_and(String::is_empty) {
            row.cells.remove(0);
        }
    }
    Ok(is_guess)
}

/// What shows on one side, beyond the outer bar.
#[derive(Clone, Copy)]
struct Side {
    has_disc: bool,
    /// Every row has as many spaces there as a blank cell would leave.
    is_padded: bool,
    /// Whether the frame reaches beyond the bar, if there is a frame.
    overhang: Option<bool>,
}

/// Whether there is a column beyond the outer bar on each side, and whether that is a guess.
fn edge_columns(drawing: &Drawing, expected: Expected) -> Result<([bool; 2], bool), GridError> {
    let [left, right] = sides(drawing);
    let certain = [left.has_disc, right.has_disc];
    let inner = drawing.rows[0].cells.len().saturating_sub(2);
    let width = |[left, right]: [bool; 2]| inner + usize::from(left) + usize::from(right);
    // Spaces at the end of a line are often lost, but those at its start seldom are.
    let possible = [
        [false, false],
        [true, true],
        [left.is_padded, !left.is_padded],
        [true, false],
        [false, true],
    ];
    let with_width = |wanted: usize| {
        let allows = |&[l, r]: &[bool; 2]| (l || !left.has_disc) && (r || !right.has_disc);
        possible
            .into_iter()
            .filter(allows)
            .find(|&edges| width(edges) == wanted)
    };

    // 1. The discs, the labels or the reader say it.
    let labelled = drawing.labels.first().map(|&(_, count)| count);
    if let Some(wanted) = labelled.or(expected.is_required.then_some(expected.rules.width())) {
        return Ok((with_width(wanted).unwrap_or(certain), false));
    }
    // 2. Nothing looks like a cell out there, or the frame stops at the bars.
    let is_open = [left, right]
        .iter()
        .any(|side| side.has_disc || side.is_padded);
    let is_boxed = left.overhang == Some(false) && right.overhang == Some(false);
    if !is_open || is_boxed || certain == [true; 2] {
        return Ok((certain, false));
    }
    // 3. One reading has the usual size.
    if drawing.rows.len() == expected.rules.height()
        && let Some(edges) = with_width(expected.rules.width())
    {
        return Ok((edges, edges != certain));
    }
    // 4. It is as it looks.
    let is_column = |side: Side, other: Side| {
        side.has_disc || side.overhang.unwrap_or(side.is_padded && other.has_disc)
    };
    let edges = [is_column(left, right), is_column(right, left)];
    if edges == [false; 2] && left.is_padded && right.is_padded {
        let (narrow, wide, height) = (inner, inner + 2, drawing.rows.len());
        return Err(GridError::UnclearWidth {
            narrow,
            wide,
            height,
        });
    }
    Ok((edges, true))
}

fn sides(drawing: &Drawing) -> [Side; 2] {
    let length = |text: &str| text.chars().count();
    let pieces = |row: &Row| Vec::from_iter(row.line.text.split(BARS).map(length));
    let bottom = &drawing.rows[drawing.rows.len() - 1];
    let cell = pieces(bottom).get(1).copied().unwrap_or(1);
    // Cells joined by ` | ` lose a space at each end of the row.
    let is_cell = |spaces: usize| spaces > 0 && (spaces == cell || cell > 2 && spaces + 1 == cell);
    let first_bar = pieces(bottom)[0];
    let after_last_bar = length(&bottom.line.text) - pieces(bottom).last().unwrap_or(&0);
    let rule = drawing.rules.last().map(|line| line.text.as_str());
    // The first line of a paste often loses its indent.
    let below_top = || drawing.rows.iter().skip(1);
    let holds = |cell: Option<&String>| cell.is_some_and(|cell| !cell.is_empty());
    [
        Side {
            has_disc: drawing.rows.iter().any(|row| holds(row.cells.first())),
            is_padded: below_top().all(|row| is_cell(pieces(row)[0])),
            overhang: rule.map(|rule| length(rule) - length(rule.trim_start()) < first_bar),
        },
        Side {
            has_disc: drawing.rows.iter().any(|row| holds(row.cells.last())),
            is_padded: drawing
                .rows
                .iter()
                .rev()
                .skip(1)
                .all(|row| pieces(row).pop().is_some_and(is_cell)),
            overhang: rule.map(|rule| length(rule.trim_end()) > after_last_bar),
        },
    ]
}
