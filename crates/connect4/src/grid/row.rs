//! One line of a grid, cut into cells.

use crate::text::Line;

/// What stands between two cells, or around them all.
pub(super) const BARS: [char; 6] = ['|', '│', '┃', '║', '¦', '｜'];
/// The symbol of a cell that holds nothing at all.
pub(super) const BLANK: &str = "";

#[derive(Clone)]
pub(super) struct Row {
    pub line: Line,
    /// The symbol of each cell. A blank margin beyond the outer bar or comma is still among them.
    pub cells: Vec<String>,
    pub has_bars: bool,
    /// Whether nothing sets the cells apart, as in `..XO.`
    pub is_run: bool,
}

impl Row {
    pub fn new(mut line: Line) -> Self {
        line.text = boxes_as_bars(&line.text).unwrap_or(line.text);
        let text = decimal_points(unquoted(&line.text).replace(BARS, "|"));
        let delimiter = ['|', ',', ';', '\t']
            .into_iter()
            .find(|&c| text.contains(c))
            .or((text.matches(':').count() > 3).then_some(':'));
        let has_bars = delimiter == Some('|');
        let mut words = Vec::new();
        for piece in text.split(delimiter.as_slice()) {
            let is_gap = |c: char| c.is_whitespace() || ",;[](){}".contains(c);
            let before = words.len();
            words.extend(piece.split(is_gap).filter(|word| !word.is_empty()));
            if words.len() == before {
                words.push(BLANK);
            }
        }
        let is_few = words.len() <= 3;
        let is_run = is_few && words.iter().filter(|word| !word.is_empty()).count() == 1;
        let cut = |word: &str| match word {
            BLANK => vec![BLANK.to_owned()],
            _ if is_run || is_few && is_group(word) || is_packed(word) => characters(word),
            _ if has_bars => vec![symbol(unmarked(word))],
            _ => vec![symbol(word)],
        };
        let cells = words.into_iter().flat_map(cut).collect();
        Self {
            line,
            cells,
            has_bars,
            is_run,
        }
    }

    /// Whether a cell is blank, margins aside.
    pub fn has_blank_inside(&self) -> bool {
        matches!(&self.cells[..], [_, inside @ .., _] if inside.iter().any(String::is_empty))
    }

    /// The symbols that are not blank.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }
}

/// One spelling for each symbol: `x` is `X`, and `1.` and `+1.0` are `1`.
pub(super) fn symbol(word: &str) -> String {
    match word.parse::<f64>() {
        // Adding zero turns -0 into 0.
        Ok(number) if number.is_finite() => (number + 0.0).to_string(),
        _ => word.replace('·', ".").to_uppercase(),
    }
}

/// Each character is a cell, but for the `-1` of a word whose every dash is followed by a 1.
fn characters(word: &str) -> Vec<String> {
    let has_signs = word.matches('-').count() == word.matches("-1").count();
    let cells = word.split_inclusive(|c| !(has_signs && c == '-'));
    cells.map(symbol).collect()
}

/// Where dashes are cells, a `-1` that is run together with the others is two of them.
pub(super) fn part_dashes(rows: &mut [Row]) {
    if rows.iter().all(|row| row.is_run)
        && rows.iter().flat_map(Row::symbols).any(|cell| cell == "-")
    {
        for row in rows {
            let part = |cell: &String| match cell.as_str() {
                "-1" => vec!["-".into(), "1".into()],
                _ => vec![cell.clone()],
            };
            row.cells = row.cells.iter().flat_map(part).collect();
        }
    }
}

/// A few cells in the usual symbols, as in `..X O..`
fn is_group(word: &str) -> bool {
    let is_float = word.starts_with(char::is_numeric) && word.matches('.').count() == 1;
    !is_float && word.chars().all(|c| ".012xXoO".contains(c))
}

/// Cells that need no space between them: pictures, or the `1-1-1` of numbers printed two wide.
fn is_packed(word: &str) -> bool {
    let is_picture = |c: char| !c.is_ascii() && !c.is_alphanumeric();
    word.chars().all(is_picture)
        || word.contains("-1") && word.chars().all(|c| c.is_ascii_digit() || c == '-')
}

/// `X*` is a winning disc, and `_X_` a disc on an underlined row.
fn unmarked(word: &str) -> &str {
    match word.trim_matches('_') {
        "" => "_",
        word => word
            .strip_suffix('*')
            .filter(|disc| disc.len() == 1 && *disc != "*")
            .unwrap_or(word),
    }
}

/// Where semicolons or tabs set the cells apart, the comma of `1,0` is a decimal point.
fn decimal_points(text: String) -> String {
    let separators = [';', '\t'];
    let with_point = |field: &str| {
        let number = field.trim_end_matches(separators).trim();
        let is_decimal =
            number.trim_matches(',') == number && number.replace(',', ".").parse::<f64>().is_ok();
        field.replace(',', if is_decimal { "." } else { "," })
    };
    match text.matches(separators).count() {
        0 | 1 => text,
        _ => text.split_inclusive(separators).map(with_point).collect(),
    }
}

/// Quotes go, and a blank between two of them becomes a dot.
fn unquoted(text: &str) -> String {
    let pieces: Vec<&str> = text.split(['\'', '"']).collect();
    let piece = |(index, &piece): (usize, &&'_ str)| {
        let is_quoted = index % 2 == 1 && index + 1 < pieces.len();
        String::from(if is_quoted && piece.trim().is_empty() {
            "."
        } else {
            piece
        })
    };
    pieces.iter().enumerate().map(piece).collect()
}

/// `[ ][X][ ]` becomes `| |X| |`.
fn boxes_as_bars(text: &str) -> Option<String> {
    let (open, close) = [('[', ']'), ('(', ')')]
        .into_iter()
        .find(|&(open, _)| text.contains(open))?;
    let (label, boxes) = text.split_once(open)?;
    let boxes = boxes
        .split(open)
        .map(|one| one.trim_end().strip_suffix(close));
    let boxes: Vec<&str> = boxes.collect::<Option<_>>()?;
    let is_one_cell = |one: &&str| !one.trim().contains([' ', ',']);
    let label = label.trim();
    (boxes.len() > 1 && boxes.iter().all(is_one_cell) && !text.contains(BARS))
        .then(|| format!("{label}|{}|", boxes.join("|")))
}
