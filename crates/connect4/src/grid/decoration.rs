//! Sets aside what is drawn around the cells: captions, labels and frames.

use std::collections::HashSet;

use super::discs::has_own_empty;
use super::row::{BARS, Row, part_dashes, symbol};
use super::{GridError, frame};
use crate::rules::MAX_SIDE;
use crate::text::Line;

/// What may stand before the number of a row.
const ROW_WORDS: [&str; 3] = ["row", "ligne", "rangée"];

/// The lines of a drawn board, by what they are.
#[derive(Default)]
pub(super) struct Drawing {
    pub rows: Vec<Row>,
    /// The lines of the frame that run across.
    pub rules: Vec<Line>,
    /// The number of each line of column labels, and how many it holds.
    pub labels: Vec<(usize, usize)>,
    pub captions: Vec<Line>,
}

impl Drawing {
    pub fn new(mut lines: Vec<Line>) -> Result<Self, GridError> {
        frame::mend_bars(&mut lines);
        let mut drawing = Self::default();
        let mut strokes = Vec::new();
        for line in lines {
            let row = Row::new(line.clone());
            match column_labels(&row) {
                Some(count) if count > 3 => drawing.labels.push((line.number, count)),
                _ if is_caption(&row) => drawing.captions.push(line),
                _ if is_stroke(&line.text) => strokes.push(row),
                _ => drawing.rows.push(row),
            }
        }
        drawing.take_short_labels(&strokes);
        drawing.take_row_labels();
        part_dashes(&mut drawing.rows);
        drawing.sort_strokes(strokes);
        frame::take_borders(&mut drawing.rows);

        let numbers = || drawing.rows.iter().map(|row| row.line.number);
        let inside = numbers().min().unwrap_or(0) + 1..numbers().max().unwrap_or(0);
        let captions = drawing.captions.iter().map(|line| line.number);
        let mut breaks = captions.chain(drawing.labels.iter().map(|&(line, _)| line));
        match breaks.find(|line| inside.contains(line)) {
            Some(line) => Err(GridError::SeveralGrids { line }),
            None => Ok(drawing),
        }
    }

    /// Who is to move, if a caption says it as an analysis does.
    pub fn to_move(&self) -> Option<String> {
        self.captions.iter().find_map(|line| {
            let sentence = line.text.trim().trim_end_matches('.').to_lowercase();
            match sentence.split_whitespace().collect::<Vec<_>>()[..] {
                [mover, "to", "move"] | ["à", mover, "de", "jouer"] => Some(symbol(mover)),
                _ => None,
            }
        })
    }

    /// On a narrow board, `1 2` and `0 1 2` are rows if they are written like the others and bring
    /// no fourth symbol.
    fn take_short_labels(&mut self, strokes: &[Row]) {
        for from_top in [true, false] {
            let (edge, next) = match self.rows.len() {
                0 => break,
                _ if from_top => (0, 1),
                count => (count - 1, count.saturating_sub(2)),
            };
            let row = &self.rows[edge];
            let Some(next) = self.rows.get(next).or(strokes.first()) else {
                break;
            };
            let cells = self.rows.iter().flat_map(Row::symbols);
            let is_row = cells.collect::<HashSet<_>>().len() <= 3
                && row.has_bars == next.has_bars
                && !row.symbols().any(|symbol| symbol == "3");
            let marks = row
                .line
                .text
                .matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
            let count = column_labels(row).filter(|&count| {
                marks.count() == count && row.symbols().count() == count && !row.has_blank_inside()
            });
            if let Some(count) = count.filter(|_| !is_row) {
                self.labels
                    .push((self.rows.remove(edge).line.number, count));
            }
        }
    }

    /// The first words of the rows, or the last, are labels if they count up or down. So few that
    /// they could be cells are labels only if the grid would otherwise have too many symbols.
    fn take_row_labels(&mut self) {
        for on_the_left in [true, false] {
            let split = |row: &Row| split_label(&row.line.text, on_the_left);
            let Some(parts) = self.rows.iter().map(split).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let steps = |step| parts.windows(2).all(|two| two[1].0 - two[0].0 == step);
            let symbols: HashSet<&str> = self.rows.iter().flat_map(Row::symbols).collect();
            if parts.len() > 1 && (steps(1) || steps(-1)) && symbols.len() > 3 {
                for (row, (_, text)) in self.rows.iter_mut().zip(parts) {
                    let number = row.line.number;
                    *row = Row::new(Line { number, text });
                }
            }
        }
    }

    /// `- - - -` is a row where it is written like the others and they use its symbol, or where
    /// it stands above rows that have no empty cell. Any other line of strokes is the frame.
    fn sort_strokes(&mut self, mut strokes: Vec<Row>) {
        let shape = |row: &Row| (row.cells.len(), row.has_bars, row.is_run);
        let is_plain = |row: &Row| row.symbols().all(|cell| cell.len() == 1 && cell != "=");
        let plain = strokes.iter().filter(|row| is_plain(row));
        let narrowest = plain.min_by_key(|row| row.symbols().count());
        let model = self.rows.first().or(narrowest).map(shape);
        // A row taken in may bring the symbol that makes rows of others.
        for _ in 0..2 {
            let used: HashSet<&str> = self.rows.iter().flat_map(Row::symbols).collect();
            let are_full =
                !has_own_empty(&self.rows) && !self.rows.iter().any(Row::has_blank_inside);
            let top = self.rows.first().map_or(usize::MAX, |row| row.line.number);
            let is_row = |row: &mut Row| {
                let is_above = are_full && row.line.number < top && is_plain(row);
                let is_disc = |cell: &str| !row.is_run && ["+", "*", "#"].contains(&cell);
                Some(shape(row)) == model
                    && (is_above
                        || row
                            .symbols()
                            .any(|cell| used.contains(cell) || is_disc(cell)))
            };
            let rows: Vec<Row> = strokes.extract_if(.., is_row).collect();
            self.rows.extend(rows);
            self.rows.sort_by_key(|row| row.line.number);
        }
        self.rules = strokes.into_iter().map(|row| row.line).collect();
    }
}

/// Whether a line holds words, and is not a row whose symbols are words, such as `None Red None`.
fn is_caption(row: &Row) -> bool {
    let letters = |text: &str| text.to_lowercase().chars().collect::<HashSet<_>>().len();
    let words = row.line.text.split(|c: char| !c.is_alphabetic());
    let long_words = String::from_iter(words.filter(|word| word.chars().count() > 1));
    // Three symbols and a label, and one of them comes again.
    let distinct = row.symbols().collect::<HashSet<_>>().len();
    let repeats = !row.is_run
        && distinct <= 4
        && (distinct < row.symbols().count() || row.cells.len() > distinct + 1);
    let has_colon = row.symbols().skip(1).any(|symbol| symbol.ends_with(':'));
    letters(&long_words) > 3 && (!repeats || has_colon) && !is_headed(row)
}

fn is_headed(row: &Row) -> bool {
    let first = row.symbols().next().unwrap_or_default();
    ROW_WORDS.contains(&first.to_lowercase().as_str()) && row.cells.len() > 5
}

fn is_stroke(text: &str) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c) && !BARS.contains(&c);
    let is_stroke = |c: char| "+-=_~*#‾¯–—/\\".contains(c) || is_drawn(c);
    let is_filler = |c: char| c.is_whitespace() || BARS.contains(&c) || c == ':';
    text.contains(is_stroke) && text.chars().all(|c| is_stroke(c) || is_filler(c))
}

/// How many columns a line labels, if it counts from 1, from 0 or from `a`.
fn column_labels(row: &Row) -> Option<usize> {
    let marks = row
        .line
        .text
        .chars()
        .filter(|&c| c.is_alphanumeric() || c == '.');
    let marks = marks.collect::<String>().to_lowercase();
    let schemes: [fn(usize) -> String; 6] = [
        |index| format!("{:02}", index + 1),
        |index| (index + 1).to_string(),
        |index| ((index + 1) % 10).to_string(),
        |index| index.to_string(),
        |index| (index % 10).to_string(),
        |index| char::from(b'a' + index as u8).to_string(),
    ];
    schemes.iter().find_map(|label| {
        let mut rest = marks.as_str();
        let mut take = |index| rest.strip_prefix(&label(index)).map(|after| rest = after);
        let count = (0..MAX_SIDE).map_while(&mut take).count();
        (count > 1 && rest.is_empty()).then_some(count)
    })
}

/// The value of the number or the letter at one end of a line, and the line without it.
fn split_label(text: &str, on_the_left: bool) -> Option<(i32, String)> {
    let (label, rest) = if on_the_left {
        let text = text.trim_start_matches(|c: char| {
            c.is_whitespace() || BARS.contains(&c) || "([".contains(c)
        });
        let heading = text
            .split_once(' ')
            .filter(|(word, _)| ROW_WORDS.contains(&word.to_lowercase().as_str()));
        let text = heading.map_or(text, |(_, rest)| rest);
        let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
        let closes = |c: char| ":)]".contains(c) || c == '.' && rest[1..].starts_with(' ');
        let rest = (rest.strip_prefix(",]").or(rest.strip_prefix(closes))).unwrap_or(rest);
        (
            label,
            rest.strip_prefix([' ', ',', ';', '\t']).unwrap_or(rest),
        )
    } else {
        let rest = text
            .trim_end()
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        let label = text[rest.len()..].trim_end();
        (
            label,
            rest.strip_suffix([' ', ',', ';', '\t']).unwrap_or(rest),
        )
    };
    let value = match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase().into(),
        _ => label.parse::<u8>().ok()?.into(),
    };
    Some((value, rest.to_owned()))
}
