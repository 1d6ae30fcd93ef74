//! The Connect Four board.

use std::ops::Range;
use std::time::Duration;

use pions_connect4::Player;
use pions_session::connect4::{CellView, GridView};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::disc::{Disc, Outline, is_small};
use super::drops::Drops;
use super::scroll::Scroll;
use super::signs::signs;
use super::stage::Stage;
use super::value::draw_value;
use crate::tui::canvas::{Canvas, cells, row};
use crate::tui::keys::Action;
use crate::tui::theme::{Paint, Theme, mix};

const FRAME: Duration = Duration::from_millis(20);
/// The rows that are not discs: the cursor and the rim above, the labels below.
const TRIM: u16 = 3;

/// What the board remembers from one frame to the next.
#[derive(Default)]
pub struct Grid {
    pub drops: Drops,
    pub scroll: Scroll,
    /// Whether it stands beside a long text, which needs room and names cells by their rows.
    pub wordy: bool,
}

/// Where the rows in sight are drawn.
struct Holes {
    area: Rect,
    tile: Size,
    rows: Range<usize>,
}

impl Holes {
    fn tile(&self, cell: CellView) -> Option<Rect> {
        let Size { width, height } = self.tile;
        self.rows.contains(&cell.row).then(|| {
            let y = self.area.y + cells(self.rows.end - 1 - cell.row) * height;
            Rect::new(self.area.x + cells(cell.column) * width, y, width, height)
        })
    }

    fn column(&self, column: usize, whole: Rect) -> Rect {
        let x = self.area.x + cells(column) * self.tile.width;
        Rect {
            x,
            width: self.tile.width,
            ..whole
        }
    }
}

impl Grid {
    pub fn stage(&self, area: Rect, board: &GridView) -> Stage {
        Stage::new(area, |tile| {
            let (columns, rows) = (cells(board.columns.len()), cells(board.height));
            let size = Size::new(columns * tile.width + 2, rows * tile.height + TRIM);
            let crowded = self.wordy && Stage::crowds_text(area, tile, size.width);
            (!crowded).then_some(size)
        })
    }

    /// The columns of an `open` board answer the mouse. A value is written where its disc would land.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        stage: &Stage,
        board: &GridView,
        open: bool,
        cursor: Option<usize>,
    ) {
        self.drops.watch(board, canvas.now);
        if self.drops.moving() {
            canvas.redraw_in(FRAME);
        }
        // The next try replaces a wrong one, so a ghost on top of it would mislead.
        let ghost = cursor.filter(|_| !board.wrong && !self.drops.moving());
        let ghost = ghost.map(|column| landing(board, column));
        let holes = self.holes(stage, board, cursor);
        draw_frame(canvas, stage.board, &holes, board, cursor);
        // Hints and reasons name their cells by row.
        if self.wordy || !(board.lit.is_empty() && board.marks.claims.is_empty()) {
            draw_row_numbers(canvas, stage.board, &holes);
        }
        for column in 0..board.columns.len() {
            if open {
                canvas.item(holes.column(column, stage.board), column);
            }
            for cell in holes.rows.clone().map(|row| CellView { column, row }) {
                // A plan is of no use with a mark or a move missing, and the values are also listed.
                let line = board.line.iter().map(|disc| &disc.cell);
                let mut marks = board
                    .marks
                    .pairs
                    .iter()
                    .flatten()
                    .chain(&board.marks.claims)
                    .chain(line);
                let value = (board.values.iter()).find(|it| cell == landing(board, it.column));
                let value = value.filter(|_| !marks.any(|mark| *mark == cell));
                match (holes.tile(cell), value) {
                    (Some(tile), Some(value)) => draw_value(canvas, tile, value),
                    (Some(tile), None) => {
                        self.draw_hole(canvas, tile, board, cell, ghost == Some(cell))
                    }
                    (None, _) => {}
                }
            }
        }
        for (column, view) in board.columns.iter().enumerate() {
            for (row, &player) in view.discs.iter().enumerate() {
                let cell = CellView { column, row };
                let row = self.drops.row(cell, board.height, canvas.now);
                if let Some(tile) = holes.tile(CellView { column, row }) {
                    self.draw_disc(canvas, tile, board, cell, player);
                }
            }
        }
    }

    fn holes(&mut self, stage: &Stage, board: &GridView, cursor: Option<usize>) -> Holes {
        let Rect {
            x,
            y,
            width,
            height,
        } = stage.board;
        let area = Rect::new(x + 1, y + 2, width - 2, height - TRIM);
        let focus = cursor.map(|column| landing(board, column)).or(board.last);
        let from_top = board
            .height
            .saturating_sub(focus.map_or(0, |cell| cell.row) + 1);
        let room = usize::from(area.height / stage.tile.height);
        let shown = self.scroll.low_window(board.height, room, from_top);
        Holes {
            area,
            tile: stage.tile,
            rows: board.height - shown.end..board.height - shown.start,
        }
    }

    /// Draws a cell as it is without its disc: empty, or holding the ghost of one.
    fn draw_hole(
        &self,
        canvas: &mut Canvas,
        tile: Rect,
        board: &GridView,
        cell: CellView,
        ghost: bool,
    ) {
        let theme = canvas.theme;
        let colour = |player: usize| Some(theme.players[player - 1].fill);
        let (tint, label) = match (signs(&theme, board, cell, tile.width), board.to_move) {
            (Some(signs), _) => signs,
            (_, Some(player)) if ghost && tile.width < 3 => (colour(player), "+".to_owned()),
            (_, Some(player)) if ghost => (
                colour(player),
                format!("({})", symbol(player)).to_lowercase(),
            ),
            _ if is_small(tile) || !theme.solid() => (None, "·".to_owned()),
            _ => (None, String::new()),
        };
        let lit = self.is_lit(board, cell);
        let bare = !theme.solid() || is_small(tile) && tint.is_none() && !lit;
        let (fill, ink) = match tint {
            Some(tint) if theme.shaded() && !bare => (mix(theme.hole, tint, 38), theme.page.ink),
            None if bare => (theme.hole, theme.board.ink),
            // Only the terminal's own ink is sure to show on its background, dark or light.
            _ => (theme.hole, theme.page.ink),
        };
        let outline = if bare { Outline::Absent } else { Outline::Ring };
        Disc {
            paint: Paint { fill, ink },
            outline,
            label: &label,
        }
        .draw(canvas, tile, behind(&theme, lit));
    }

    fn draw_disc(
        &self,
        canvas: &mut Canvas,
        tile: Rect,
        board: &GridView,
        cell: CellView,
        player: usize,
    ) {
        let theme = canvas.theme;
        let (symbol, lit) = (symbol(player), self.is_lit(board, cell));
        let won = lit && board.winning.contains(&cell);
        let last = board.last == Some(cell);
        let label = match tile.width {
            ..3 if won => "★".to_owned(),
            ..3 if last || lit => symbol.to_lowercase().to_string(),
            _ if won => format!("★{symbol}★"),
            _ if lit => format!("!{symbol}!"),
            _ if last => format!("[{symbol}]"),
            _ => symbol.to_string(),
        };
        let outline = if player == 1 {
            Outline::Filled
        } else {
            Outline::Ring
        };
        let paint = theme.players[player - 1];
        Disc {
            paint,
            outline,
            label: &label,
        }
        .draw(canvas, tile, behind(&theme, lit));
    }

    fn is_lit(&self, board: &GridView, cell: CellView) -> bool {
        !self.drops.moving() && (board.winning.contains(&cell) || board.lit.contains(&cell))
    }
}

/// A small disc, to stand for player 1 or 2 in a line of text.
pub fn chip(theme: &Theme, player: usize) -> Span<'static> {
    let style = theme.strong().patch(theme.players[player - 1].style());
    Span::styled(format!(" {} ", symbol(player)), style)
}

fn symbol(player: usize) -> char {
    [Player::One, Player::Two][player - 1].symbol()
}

fn landing(board: &GridView, column: usize) -> CellView {
    CellView {
        column,
        row: board.columns[column].discs.len(),
    }
}

fn behind(theme: &Theme, lit: bool) -> Color {
    if lit { theme.glow } else { theme.board.fill }
}

fn draw_frame(
    canvas: &mut Canvas,
    area: Rect,
    holes: &Holes,
    board: &GridView,
    cursor: Option<usize>,
) {
    let theme = canvas.theme;
    let body = Rect {
        y: area.y + 2,
        height: area.height - 2,
        ..area
    };
    let (rim, base) = (row(area, 1), row(area, area.height - 1));
    let mut labels = theme.strong();
    if theme.solid() {
        labels = labels.fg(theme.board.ink);
        canvas.fill(body, theme.board.style());
        for position in rim.positions() {
            canvas.block(position, '▂', theme.board.fill, theme.page.fill);
        }
    } else {
        for line in body.rows() {
            let inside = " ".repeat(usize::from(area.width) - 2);
            canvas.text(line, &format!("│{inside}│"), Style::new());
        }
        let edge = "─".repeat(usize::from(area.width) - 2);
        canvas.text(rim, &format!("╭{edge}╮"), Style::new());
        canvas.text(base, &format!("╰{edge}╯"), Style::new());
    }
    for (hidden, arrow, line) in [
        (holes.rows.end < board.height, "▲", rim),
        (holes.rows.start > 0, "▼", base),
    ] {
        for x in [area.x, area.right() - 1].into_iter().filter(|_| hidden) {
            let corner = Rect::new(x, line.y, 1, 1);
            canvas.fill(corner, theme.selected());
            canvas.text(corner, arrow, Style::new());
            canvas.on_click(
                corner,
                if line == rim {
                    Action::ScrollUp
                } else {
                    Action::ScrollDown
                },
            );
        }
    }
    for (index, column) in board.columns.iter().enumerate() {
        canvas.centred(holes.column(index, base), &column.label.to_string(), labels);
    }
    if let Some((column, player)) = cursor.zip(board.to_move) {
        let paint = theme.players[player - 1];
        let tile = holes.column(column, row(area, 0));
        let label = format!("▼{}▼", board.columns[column].label);
        let label = if tile.width >= 5 { &label } else { "▼" };
        Disc {
            paint,
            outline: Outline::Filled,
            label,
        }
        .draw(canvas, tile, theme.page.fill);
    }
}

fn draw_row_numbers(canvas: &mut Canvas, area: Rect, holes: &Holes) {
    for number in holes.rows.clone() {
        if let Some(tile) = holes.tile(CellView {
            column: 0,
            row: number,
        }) {
            let edge = Rect {
                x: area.x,
                width: 1,
                ..row(tile, (tile.height - 1) / 2)
            };
            canvas.text(edge, &((number + 1) % 10).to_string(), Style::new());
        }
    }
}
