//! The Connect Four board: as a grid with the coach's marks, and in words.

use pions_session::connect4::{CellView, GridView, MarksView};
use pions_session::{Arg, Phrase, phrase};

use super::console::Console;
use super::flow::Flow;

/// Up to this many columns, a cell of three characters keeps the grid within 80.
const ROOMY_WIDTH: usize = 19;
/// The names of a plan's pairs. None looks like a disc or a digit.
const PAIR_NAMES: &[u8] = b"abcdefghijkmnpqrstuvwyz";

/// What the coach draws, in the order of the key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Played,
    Suggested,
    Lit,
    Line,
    Claim,
    Pair,
}

/// Whether the coach points at anything.
pub fn has_marks(grid: &GridView) -> bool {
    !grid.lit.is_empty() || grid.suggestion.is_some() || has_plan(grid)
}

fn has_plan(grid: &GridView) -> bool {
    grid.marks != MarksView::default()
}

/// Without marks, this is the grid that `analyze --file` reads back. A review also marks the disc
/// `played`.
pub fn draw(console: &Console, grid: &GridView, played: Option<CellView>) -> Flow {
    let roomy = grid.columns.len() <= ROOMY_WIDTH;
    let fit = |text: String| text[text.len() - 2 - usize::from(roomy)..].to_owned();
    let (mut lines, mut used) = (String::new(), Vec::new());
    for row in (0..grid.height).rev() {
        for column in 0..grid.columns.len() {
            let at = CellView { column, row };
            let owner = grid.columns[column].discs.get(row).copied();
            let text = match owner.map(symbol) {
                Some(disc) if grid.winning.contains(&at) && roomy => format!("[{disc}]"),
                Some(disc) if grid.winning.contains(&at) => format!("{disc}*"),
                Some(disc) if played == Some(at) => {
                    used.push(Mark::Played);
                    fit(format!("({disc})"))
                }
                disc => fit(cell(grid, at, disc, &mut used)),
            };
            lines.push('|');
            lines += &owner.map_or(text.clone(), |player| console.brush.disc(&text, player));
        }
        lines += "|\n";
    }
    let floor = if roomy { "+---" } else { "+--" }.repeat(grid.columns.len());
    let labels = grid.columns.iter().map(|it| fit(format!(" {} ", it.label)));
    let labels = Vec::from_iter(labels).join(" ");
    console.draw_painted(&format!("{lines}{floor}+\n {}", labels.trim_end()))?;
    key(console, used)
}

/// Three characters at least, of which the last are drawn.
fn cell(grid: &GridView, at: CellView, disc: Option<char>, used: &mut Vec<Mark>) -> String {
    // A plan's marks only make sense after the discs that lead to it.
    let mut line = grid.line.iter().zip(1..).filter(|_| has_plan(grid));
    let ahead = line.find(|(disc, _)| disc.cell == at);
    let pair = grid.marks.pairs.iter().position(|pair| pair.contains(&at));
    let (mut text, mark) = match (disc, ahead, pair) {
        (Some(disc), ..) => (disc.to_string(), None),
        (_, Some((disc, number)), _) => {
            let symbol = symbol(disc.player).to_ascii_lowercase();
            (format!("{symbol}{number}"), Some(Mark::Line))
        }
        _ if grid.marks.claims.contains(&at) => ("*".to_owned(), Some(Mark::Claim)),
        (.., Some(index)) => {
            let name = char::from(PAIR_NAMES[index % PAIR_NAMES.len()]);
            (name.to_string(), Some(Mark::Pair))
        }
        _ => (String::new(), None),
    };
    used.extend(mark);
    if grid.suggestion == Some(at) {
        text.push('+');
        used.push(Mark::Suggested);
    } else if grid.lit.contains(&at) {
        text.push('!');
        used.push(Mark::Lit);
    }
    format!(" {text:2}")
}

/// The signs of a plan need more words than the others, and get a line each.
fn key(console: &Console, mut used: Vec<Mark>) -> Flow {
    used.sort();
    used.dedup();
    let meaning = |mark: &Mark| {
        console.wording.text(match mark {
            Mark::Played => "line-key-played",
            Mark::Suggested => "line-key-suggested",
            Mark::Lit => "line-key-lit",
            Mark::Line => "line-key-line",
            Mark::Claim => "line-key-claim",
            Mark::Pair => "line-key-pair",
        })
    };
    let mut lines = used.chunk_by(|_, next| *next < Mark::Line);
    lines.try_for_each(|line| console.write(&Vec::from_iter(line.iter().map(meaning)).join("   ")))
}

/// A line for each column, from the bottom up: a screen reader makes nothing of a grid.
pub fn read_out(console: &Console, grid: &GridView) -> Flow {
    for column in &grid.columns {
        let discs = Vec::from_iter(column.discs.iter().map(|&it| symbol(it).to_string()));
        let line = match discs.len() {
            0 => phrase!("line-column-empty"),
            count if count == grid.height => phrase!("line-column-full"),
            _ => phrase!("line-column"),
        };
        let line = line.with("column", column.label);
        console.say(&line.with("discs", discs.join(", ")))?;
    }
    read_out_plan(console, grid)
}

/// The marks of a plan, if there is one.
pub fn read_out_plan(console: &Console, grid: &GridView) -> Flow {
    let rows = |cells: &[CellView]| {
        let (column, count) = (grid.columns[cells[0].column].label, cells.len());
        let rows = Arg::all(cells.iter().map(|cell| cell.row + 1));
        phrase!("c4-rule-cells", column = column, rows = rows, count = count)
    };
    let pair = |pair: &[CellView; 2]| match pair.map(|cell| rows(&[cell])) {
        _ if pair[0].column == pair[1].column => rows(pair),
        [first, second] => phrase!("c4-rule-apart", first = first, second = second),
    };
    let list = |rest: Phrase, last: Phrase| phrase!("c4-rule-list", rest = rest, last = last);
    let claims = grid.marks.claims.chunk_by(|a, b| a.column == b.column);
    let claims = claims.map(rows).reduce(list);
    let pairs = grid.marks.pairs.iter().map(pair).reduce(list);
    let claims = claims.map(|cells| phrase!("line-claims", cells = cells));
    let pairs = pairs.map(|cells| phrase!("line-pairs", cells = cells));
    claims
        .iter()
        .chain(&pairs)
        .try_for_each(|it| console.say(it))
}

/// What each column is worth, once that was asked for.
pub fn values(console: &Console, grid: &GridView) -> Flow {
    grid.values.iter().try_for_each(|value| {
        let line = phrase!("line-value", value = &value.text, best = value.best);
        console.say(&line.with("column", grid.columns[value.column].label))
    })
}

fn symbol(player: usize) -> char {
    ['X', 'O'][player - 1]
}
