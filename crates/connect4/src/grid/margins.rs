//! Tells whether a blank at the edge of the rows is a margin or an empty column.
//!
//! ` | |X| | ` is three cells in a frame, or five with bars only between them.

use super::decoration::Drawing;
use super::discs::has_own_empty;
use super::row::{BARS, Row};
use super::{Expected, GridError, frame};
use crate::text::Line;

/// Takes the margins off the rows. Returns whether the width is a guess.
pub(super) fn trim(drawing: &mut Drawing, expected: Expected) -> Result<bool, GridError> {
    let told = told_width(drawing, expected);
    if let Some(is_guess) = frame::fill_blanks(&mut drawing.rows, told, expected.rules.width()) {
        trim_fields(&mut drawing.rows, true, expected);
        return Ok(is_guess);
    }
    let own_empty = has_own_empty(&drawing.rows);
    if !drawing.rows.iter().any(|row| row.has_bars) {
        return Ok(trim_fields(&mut drawing.rows, own_empty, expected));
    }
    drawing
        .rows
        .retain(|row| row.has_bars || row.symbols().next().is_some());
    take_spare_lines(drawing);
    let may_have_gaps = take_gaps(drawing, own_empty, expected);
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
    Ok(is_guess || may_have_gaps)
}

/// Between commas or tabs, blanks are the empty cells unless those have a symbol. Returns whether
/// the width is a guess, which it is where one comma too many would explain it.
fn trim_fields(rows: &mut Vec<Row>, own_empty: bool, expected: Expected) -> bool {
    if own_empty || rows.iter().any(|row| row.cells.len() == 1) {
        for row in rows.iter_mut() {
            row.cells.retain(|cell| !cell.is_empty());
        }
        rows.retain(|row| !row.cells.is_empty());
        return false;
    }
    let width = expected.rules.width();
    let is_spare = |edge: usize| {
        let is_blank = |row: &Row| row.cells.len() == width + 1 && row.cells[edge].is_empty();
        rows.len() == expected.rules.height() && rows.iter().all(is_blank)
    };
    match [width, 0].into_iter().find(|&edge| is_spare(edge)) {
        Some(edge) if expected.is_required => {
            rows.iter_mut().for_each(|row| drop(row.cells.remove(edge)));
            edge == width && rows.iter().all(|row| row.cells[0].is_empty())
        }
        spare => spare.is_some(),
    }
}

/// Blanks that are not cells: inside a double bar, or between cells that each have their own bars.
/// Returns whether some may be left.
fn take_gaps(drawing: &mut Drawing, own_empty: bool, expected: Expected) -> bool {
    let told = told_width(drawing, expected);
    let rows = &mut drawing.rows;
    let is_roomy = own_empty || rows.iter().any(|row| row.line.text.trim().contains(' '));
    let alternates = |width: usize| {
        let has_gaps = |row: &Row| row.cells.iter().step_by(2).all(String::is_empty);
        rows.iter()
            .all(|row| row.cells.len() == 2 * width + 1 && has_gaps(row))
    };
    let width = told.or(own_empty.then(|| rows[0].cells.len() / 2));
    let without_gaps: fn(&Row) -> String =
        if is_roomy && rows.iter().all(|row| row.line.text.contains("||")) {
            |row| row.line.text.replace("||", "|")
        } else if width.is_some_and(alternates) {
            |row| {
                row.cells
                    .iter()
                    .skip(1)
                    .step_by(2)
                    .fold("|".into(), |text, cell| text + cell + "|")
            }
        } else {
            return told.is_none() && alternates(expected.rules.width());
        };
    for row in rows {
        let text = without_gaps(row);
        *row = Row::new(Line { text, ..row.line });
    }
    false
}

/// Where cells are several lines high, keeps one line between each two rules.
fn take_spare_lines(drawing: &mut Drawing) {
    let band = |row: &Row| {
        drawing
            .rules
            .partition_point(|rule| rule.number < row.line.number)
    };
    let bands: Vec<&[Row]> = drawing.rows.chunk_by(|a, b| band(a) == band(b)).collect();
    let shows = |row: &&Row| row.symbols().next().is_some();
    let is_tall = |band: &&[Row]| band.len() > 1 && band.iter().filter(shows).count() <= 1;
    if bands.len() > 1 && bands.iter().all(is_tall) {
        let kept = bands
            .iter()
            .map(|band| band.iter().find(shows).unwrap_or(&band[0]));
        drawing.rows = kept.cloned().collect();
    }
}

/// The width, if the labels or the reader say it.
fn told_width(drawing: &Drawing, expected: Expected) -> Option<usize> {
    let labelled = drawing.labels.first().map(|&(_, count)| count);
    labelled.or(expected.is_required.then_some(expected.rules.width()))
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

    // 1. The frame stops at the bars, or the labels or the reader give the width.
    let is_boxed = left.overhang == Some(false) && right.overhang == Some(false);
    if certain == [true; 2] || is_boxed && drawing.labels.is_empty() {
        return Ok((certain, false));
    }
    if let Some(wanted) = told_width(drawing, expected) {
        return Ok((with_width(wanted).unwrap_or(certain), false));
    }
    // 2. Nothing looks like a cell out there.
    let is_open = [left, right]
        .iter()
        .any(|side| side.has_disc || side.is_padded);
    let usual = with_width(expected.rules.width())
        .filter(|_| drawing.rows.len() == expected.rules.height());
    if !is_open {
        // The usual board looks just the same once the spaces around its lines are lost.
        return Ok((certain, usual.is_some_and(|usual| usual != certain)));
    }
    // 3. One reading has the usual size, or else it is as it looks.
    let is_column = |side: Side, other: Side| {
        side.has_disc || side.overhang.unwrap_or(side.is_padded && other.has_disc)
    };
    let edges = [is_column(left, right), is_column(right, left)];
    if let Some(usual) = usual {
        return Ok((usual, usual != certain || edges[0] != usual[0]));
    }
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
