//! The board: as a grid, as a grid with the coach's marks, and in words.

use pions_connect4::{Cell, Position};
use pions_session::connect4::{BoardView, CellView};
use pions_session::phrase;

use crate::line::Flow;
use crate::line::console::Console;

/// The grid that `analyze --file` reads back.
pub fn draw(console: &Console, position: &Position) -> Flow {
    console
        .draw_painted(&position.painted_grid(|cell, text| painted(console, position, cell, &text)))
}

/// Whether the coach points at anything.
pub fn has_marks(board: &BoardView) -> bool {
    !board.lit.is_empty() || board.suggestion.is_some()
}

/// The grid with the cells that the coach speaks of, and a key to them. A review also marks the
/// disc `played`.
pub fn draw_marked(
    console: &Console,
    position: &Position,
    board: &BoardView,
    played: Option<CellView>,
) -> Flow {
    let mut used = Vec::new();
    console.draw_painted(&position.painted_grid(|cell, text| {
        let at = CellView::from(cell);
        let mark = [
            (Mark::Played, played == Some(at)),
            (Mark::Suggested, board.suggestion == Some(at)),
            (Mark::Lit, board.lit.contains(&at)),
        ]
        .into_iter()
        .find_map(|(mark, applies)| applies.then_some(mark))
        .filter(|_| !board.winning.contains(&at));
        used.extend(mark);
        let disc = position.at(cell).map(|player| player.symbol());
        let text = mark.map_or(text.clone(), |mark| mark.draw(disc, text.len()));
        painted(console, position, cell, &text)
    }))?;
    used.sort();
    used.dedup();
    let key: Vec<String> = used
        .iter()
        .map(|mark| console.wording.text(mark.key()))
        .collect();
    match key.is_empty() {
        true => Ok(()),
        false => console.write(&key.join("   ")),
    }
}

/// A line for each column, from the bottom up: a screen reader makes nothing of a grid.
pub fn read_out(console: &Console, position: &Position) -> Flow {
    let rules = position.rules();
    for column in rules.columns() {
        let discs: Vec<String> = (0..rules.height())
            .map_while(|row| position.at(Cell { column, row }))
            .map(|player| player.symbol().to_string())
            .collect();
        let line = match discs.len() {
            0 => phrase!("line-column-empty"),
            count if count == rules.height() => phrase!("line-column-full"),
            _ => phrase!("line-column"),
        };
        console.say(
            &line
                .with("column", rules.label(column))
                .with("discs", discs.join(", ")),
        )?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Played,
    Suggested,
    Lit,
}

impl Mark {
    /// A cell of `width` characters: three, or two on the widest boards.
    fn draw(self, disc: Option<char>, width: usize) -> String {
        let (before, after) = match self {
            Self::Played => ('(', ')'),
            Self::Suggested => (' ', '+'),
            Self::Lit => (' ', '!'),
        };
        let cell = match disc {
            Some(disc) => format!("{before}{disc}{after}"),
            None => format!(" {after} "),
        };
        cell[cell.len() - width..].to_owned()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Played => "line-key-played",
            Self::Suggested => "line-key-suggested",
            Self::Lit => "line-key-lit",
        }
    }
}

fn painted(console: &Console, position: &Position, cell: Cell, text: &str) -> String {
    match position.at(cell) {
        Some(player) => console.paint.disc(text, player.number()),
        None => text.to_owned(),
    }
}
