//! Reads a board: its rows are found, then cut into cells, then checked against the rules.

use super::decoration::Drawing;
use super::discs::{self, census, emptiness};
use super::row::{Row, symbol};
use super::sorted;
use super::{Expected, GridError, Table, frame, list, margins};
use crate::text::{self, Line, MAX_TEXT};
use crate::{Position, Reading, Rules};

impl Position {
    /// Reads a board drawn top row first. The grid sets the size, and has no history.
    ///
    /// Cells are in at most three symbols, such as `.XO`, `012`, `-1 1 2` or emoji, and gravity
    /// says which is the empty one. Spaces, commas, brackets, bars, a frame, labels, terminal
    /// colours and the sentences around the board do not matter.
    ///
    /// [`Player::One`](crate::Player::One) is the side that began, whatever its symbol. With equal
    /// counts that is taken to be `X`, `1` or red; a [`Notation`](crate::Notation) can be told
    /// otherwise, and says what it assumed.
    ///
    /// The counts of discs and the lines are checked, but not that some order of moves gives the
    /// grid, which would take a search. No answer of this crate depends on that, so a composed
    /// position is solved like any other.
    ///
    /// ```
    /// use pions_connect4::{Player, Position};
    ///
    /// let position = Position::parse_grid(". . . .\n. O . .\n. X X .", 4)?;
    /// assert_eq!((position.rules().height(), position.to_move()), (3, Player::Two));
    /// # Ok::<(), pions_connect4::GridError>(())
    /// ```
    pub fn parse_grid(text: &str, connect: usize) -> Result<Self, GridError> {
        let expected = Expected {
            rules: Rules::default(),
            is_required: false,
        };
        Ok(read(text, expected, connect, None)?.position)
    }
}

pub(crate) fn read(
    text: &str,
    expected: Expected,
    connect: usize,
    to_move: Option<&str>,
) -> Result<Reading, GridError> {
    if text.len() > MAX_TEXT {
        return Err(GridError::TooLong);
    }
    let lines = text::lines(text);
    let uncommented = text::without_comments(&lines);
    let expected = list::size(&uncommented, expected, connect)?;
    let read = |lines: Vec<Line>| {
        let mut table = table(lines.clone(), expected)?;
        let lacks_a_side = census(table.cells()).len() < 3;
        if lacks_a_side {
            restore_case(&mut table, &lines);
        }
        if let Some(name) = to_move.map(text::plain) {
            let as_typed = table.cells().find(|&cell| cell == name.trim());
            let name = as_typed.map_or_else(|| symbol(name.trim()), str::to_owned);
            table.to_move.push(name);
        }
        let reading = discs::read(&table, connect);
        let shows_discs = reading.as_ref().is_ok_and(|read| read.position.discs() > 0);
        if lacks_a_side && !shows_discs && text::differs_by_colour(text, table.lines()) {
            return Err(GridError::OnlyColours);
        }
        reading
    };
    // A `#` starts a comment, unless the board reads with it as a disc or as a frame.
    let reading = match text.contains('#').then(|| read(lines)) {
        Some(Ok(reading))
            if uncommented.is_empty() || reading.symbols.contains(&Some("#".into())) =>
        {
            reading
        }
        Some(Ok(reading)) => read(uncommented).unwrap_or(reading),
        _ => read(uncommented)?,
    };
    let rules = reading.position.rules();
    expected.check(rules.width(), rules.height())?;
    Ok(reading)
}

fn table(lines: Vec<Line>, expected: Expected) -> Result<Table, GridError> {
    let mark = list::mark(&lines);
    let lines = list::rows(&lines, expected.rules)?.unwrap_or(lines);
    let mut table = match &lines[..] {
        [line] => one_line(line, expected)?,
        _ => drawn(lines, expected)?,
    };
    table.to_move.extend(mark);
    Ok(table)
}

/// The rows of a line that has them between slashes, or in a list of strings.
fn rows_in(text: &str) -> Option<Vec<String>> {
    if text.contains('/') && !text.contains("://") && !text.contains("pos=") {
        return Some(text.split('/').map(str::to_owned).collect());
    }
    let strings = text.split(['"', '\'']).skip(1).step_by(2);
    let rows = Vec::from_iter(strings.map(|row| row.replace(' ', ".")));
    let width = rows.first()?.chars().count();
    let are_rows = width > 3 && rows.iter().all(|row| row.chars().count() == width);
    (are_rows && Rules::SIDES.contains(&rows.len())).then_some(rows)
}

fn one_line(line: &Line, expected: Expected) -> Result<Table, GridError> {
    if let Some(rows) = rows_in(&line.text) {
        let lines = rows.into_iter().map(|text| Line { text, ..*line });
        return drawn(lines.collect(), expected);
    }
    let row = Row::new(line.clone());
    let symbols = census(row.symbols());
    // Three columns hold no more moves than this.
    let is_long = row.cells.len() > 3 * expected.rules.height();
    let has_empty = row
        .cells
        .iter()
        .any(|cell| cell.is_empty() || emptiness(cell).is_some());
    let usual: usize = symbols.iter().take(3).map(|&(_, count)| count).sum();
    let strays = row.symbols().count() - usual;
    if strays <= row.cells.len() / 8 + 1
        && (row.cells.len() == expected.rules.cells() || is_long && has_empty)
    {
        return Ok(filled(list::unfold(&row, expected.rules)?));
    }
    match symbols
        .iter()
        .any(|&(symbol, _)| symbol.contains(char::is_alphanumeric))
        && !row.has_bars
    {
        true => Err(GridError::LooksLikeMoves),
        false => drawn(vec![line.clone()], expected),
    }
}

fn drawn(lines: Vec<Line>, expected: Expected) -> Result<Table, GridError> {
    let mut drawing = Drawing::new(lines)?;
    let may_have_lid = frame::take_floor_and_lid(&mut drawing.rows, expected);
    let width_is_assumed = margins::trim(&mut drawing, expected)? || may_have_lid;
    let mut table = filled(Table {
        to_move: drawing.to_move().into_iter().collect(),
        rows: Vec::from_iter(
            drawing
                .rows
                .into_iter()
                .map(|row| (row.line.number, row.cells)),
        ),
        width_is_assumed,
        ..Table::default()
    });
    take_walls(&mut table);
    check_width(&table)?;
    let width = table.rows[0].1.len();
    if let Some(&(line, labels)) = drawing.labels.iter().find(|&&(_, labels)| labels != width) {
        return Err(GridError::LabelCount {
            line,
            labels,
            width,
        });
    }
    // An empty board above another would pass for one twice as high.
    let (height, number) = (expected.rules.height(), |row: usize| table.rows[row].0);
    if table.rows.len() == 2 * height
        && number(height) - number(height - 1) > number(1) - number(0)
        && !expected.is_required
    {
        return Err(GridError::SeveralGrids {
            line: number(height),
        });
    }
    Ok(table)
}

/// Where all the discs are one letter, as in `. O o`, its case tells the sides apart.
fn restore_case(table: &mut Table, lines: &[Line]) {
    let is_disc = |cell: &&str| emptiness(cell).is_none();
    let Some(disc) = table.cells().find(is_disc).map(str::to_owned) else {
        return;
    };
    let is_letter = |c: char| c.to_uppercase().eq(disc.chars());
    let rows = (lines.iter()).filter(|line| table.lines().contains(&line.number));
    let words = rows.flat_map(|line| line.text.split(|c: char| !c.is_alphabetic()));
    let written = String::from_iter(words.filter(|word| word.chars().all(is_letter)));
    let cells = table.rows.iter_mut().flat_map(|(_, cells)| cells);
    let cells = Vec::from_iter(cells.filter(|cell| **cell == disc));
    if written.contains(&disc) && written.chars().count() == cells.len() {
        for (cell, letter) in cells.into_iter().zip(written.chars()) {
            *cell = letter.into();
        }
    }
}

/// A blank is an empty cell, as a dot is.
fn filled(mut table: Table) -> Table {
    let cells = table.rows.iter_mut().flat_map(|(_, cells)| cells);
    cells
        .filter(|cell| cell.is_empty())
        .for_each(|cell| cell.push('.'));
    table
}

/// Where the rows differ in length, the one that most rows disagree with is blamed.
fn check_width(table: &Table) -> Result<(), GridError> {
    let lengths = sorted(table.rows.iter().map(|(_, cells)| cells.len()));
    let commonest = lengths.chunk_by(usize::eq).max_by_key(|equal| equal.len());
    let expected = commonest.ok_or(GridError::Empty)?[0];
    match table.rows.iter().find(|(_, cells)| cells.len() != expected) {
        Some((line, cells)) => Err(GridError::Ragged {
            line: *line,
            found: cells.len(),
            expected,
        }),
        None => Ok(()),
    }
}

/// Where there are too many symbols, a sign that starts every row and stands only at its ends is
/// a wall or the mark of a quotation, such as `#`, `>` or `🟦`.
fn take_walls(table: &mut Table) {
    let Some(wall) = table.cells().next().map(str::to_owned) else {
        return;
    };
    let is_walled = |(_, cells): &(usize, Vec<String>)| {
        let inside = cells.iter().skip_while(|cell| **cell == wall);
        let mut beyond = inside.skip_while(|cell| **cell != wall);
        cells.first() == Some(&wall) && beyond.all(|cell| *cell == wall)
    };
    let is_sign = !wall.contains(char::is_alphanumeric) && emptiness(&wall).is_none();
    if is_sign && census(table.cells()).len() > 3 && table.rows.iter().all(is_walled) {
        for (_, cells) in &mut table.rows {
            cells.retain(|cell| *cell != wall);
        }
        table.rows.retain(|(_, cells)| !cells.is_empty());
    }
}
