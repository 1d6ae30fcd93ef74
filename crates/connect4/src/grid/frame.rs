//! Parts of a frame that look like cells, and cells that only a frame shows.

use std::collections::HashSet;

use super::Expected;
use super::discs::emptiness;
use super::row::{BARS, Row};
use crate::text::Line;

/// What people draw along a board and hardly ever in it.
const BORDERS: [&str; 6] = ["🟦", "V", "^", "↓", "⬇", "▼"];

/// `!` is a bar in a drawing that has no other, if it stands as often on every line that repeats it.
pub(super) fn mend_bars(lines: &mut [Line]) {
    let counts = lines.iter().map(|line| line.text.matches('!').count());
    let counts = Vec::from_iter(counts.filter(|&count| count > 1));
    let is_regular = counts.len() > 1 && counts.iter().all(|&count| count == counts[0]);
    if is_regular && !lines.iter().any(|line| line.text.contains(BARS)) {
        for line in lines {
            line.text = line.text.replace('!', "|");
        }
    }
}

/// The symbol of a row that repeats a single one from end to end.
fn repeated(row: &Row) -> Option<&str> {
    let first = row.symbols().next()?;
    let is_whole = row.symbols().count() > 3 && !row.has_blank_inside();
    (is_whole && row.symbols().all(|symbol| symbol == first)).then_some(first)
}

/// Takes off a first or last line that repeats a sign which no other row holds, and which the
/// board has no use for.
pub(super) fn take_borders(rows: &mut Vec<Row>) {
    for edge in [rows.len().saturating_sub(1), 0] {
        let Some(sign) = rows.get(edge).and_then(repeated) else {
            continue;
        };
        let others = || rows[..edge].iter().chain(&rows[edge + 1..]);
        let mut used: HashSet<&str> = others().flat_map(Row::symbols).collect();
        used.extend(others().any(Row::has_blank_inside).then_some("."));
        let is_spare = match BORDERS.contains(&sign) {
            true => used.len() > 2 || used.iter().any(|used| emptiness(used).is_some()),
            false => used.len() > 2 && emptiness(sign).is_none(),
        };
        if is_spare && !used.contains(sign) {
            rows.remove(edge);
        }
    }
}

/// Where strokes are the empty cells, a line of them is a floor right under discs, and a lid if it
/// is out of line with the rows or one more than were asked for. Returns whether one may be left.
pub(super) fn take_floor_and_lid(rows: &mut Vec<Row>, expected: Expected) -> bool {
    let is_stroke = |row: &Row| matches!(repeated(row), Some("-" | "_"));
    if matches!(&rows[..], [.., above, last] if is_stroke(last) && !is_stroke(above)) {
        rows.pop();
    }
    let [top, next, ..] = &rows[..] else {
        return false;
    };
    let indent = |row: &Row| row.line.text.len() - row.line.text.trim_start().len();
    let end = |row: &Row| row.line.text.trim_end().chars().count();
    let is_shifted = indent(top) > indent(next) && end(top) != end(next);
    let is_extra = rows.len() == expected.rules.height() + 1
        && top.symbols().count() == expected.rules.width();
    if !is_stroke(top) || top.has_bars {
        return false;
    }
    if is_shifted || is_extra && expected.is_required {
        rows.remove(0);
        return false;
    }
    is_extra
}

/// Inside a frame with no bars between the cells, as in `|  X O  |`, a disc's column is where it
/// stands. Writes the empty cells in, and returns whether the width is a guess.
pub(super) fn fill_blanks(rows: &mut [Row], told: Option<usize>, usual: usize) -> Option<bool> {
    let inside = |row: &Row| {
        let text = row.line.text.trim();
        let text = text.strip_prefix(BARS)?.strip_suffix(BARS)?;
        (!text.contains(BARS)).then(|| Vec::from_iter(text.chars()))
    };
    let insides: Vec<Vec<char>> = rows.iter().map(inside).collect::<Option<_>>()?;
    let length = insides.first()?.len();
    let marks = insides.iter().flat_map(|row| row.iter().enumerate());
    let (places, discs): (Vec<usize>, HashSet<String>) = marks
        .filter(|&(_, &mark)| mark != ' ')
        .map(|(place, mark)| (place, mark.to_uppercase().to_string()))
        .unzip();
    let count = |row: &Vec<char>| row.iter().filter(|&&mark| mark != ' ').count();
    let has_blanks =
        places.is_empty() || insides.iter().any(|row| count(row) != count(&insides[0]));
    let are_discs =
        discs.len() <= 2 && discs.is_disjoint(&[".", "_", "-"].map(String::from).into());
    if length < 4 || !has_blanks || !are_discs || insides.iter().any(|row| row.len() != length) {
        return None;
    }
    // The places of the cells, for each spacing that puts every disc in one.
    let layouts = [2, 3, 4, 1].into_iter().filter_map(|step| {
        let first = places.first().map_or(step / 2, |place| place % step);
        let fits = places.iter().all(|place| place % step == first);
        fits.then(|| Vec::from_iter((first..length).step_by(step)))
    });
    let layouts = Vec::from_iter(layouts);
    let wanted = (layouts.iter()).find(|layout| layout.len() == told.unwrap_or(usual));
    let layout = wanted.or(layouts.first())?;
    for (row, inside) in rows.iter_mut().zip(&insides) {
        let cells = layout.iter().map(|&place| format!("{}|", inside[place]));
        let text = format!("|{}", String::from_iter(cells)).replace(' ', ".");
        *row = Row::new(Line { text, ..row.line });
    }
    Some(told.is_none() && layouts.len() > 1)
}
