//! The Mastermind board: rows of pegs, each with its answer.

use std::ops::Range;

use pions_mastermind::Mark;
use pions_session::mastermind::PegsView;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::peg::{Accent, Peg, draw_peg};
use super::row::{Row, SECRET};
use super::scroll::Scroll;
use super::stage::Stage;
use crate::tui::canvas::{Canvas, cells, row};
use crate::tui::keys::Action;

const EXACT: &str = "●";
const MISPLACED: &str = "○";
const ABSENT: &str = "·";

/// The width of a row's number, and of the sign before it.
const LABEL: u16 = 5;
const COUNT: u16 = 3;
/// Longer codes have their counts alone.
const MOST_FEEDBACK_PEGS: usize = 10;

/// What is on the board.
pub struct Rows<'a> {
    pub board: &'a PegsView,
    pub rows: Vec<Row>,
    /// The row that must stay in sight, and is picked out.
    pub focus: Option<usize>,
    /// Empty rows are drawn up to this many, where there is room.
    pub turns: usize,
    /// Whether there is so much text that the pegs should make room for it.
    pub wordy: bool,
}

/// What the board remembers from one frame to the next.
#[derive(Default)]
pub struct Pegboard {
    pub scroll: Scroll,
    sideways: Scroll,
}

/// How a row is shared out.
struct Columns {
    tile: Size,
    pegs: Range<usize>,
    /// The width of the feedback pegs.
    feedback: u16,
}

fn feedback_width(pegs: usize) -> u16 {
    if pegs <= MOST_FEEDBACK_PEGS {
        feedback_pitch(pegs) * cells(pegs) + 1
    } else {
        0
    }
}

fn feedback_pitch(pegs: usize) -> u16 {
    if pegs <= 4 { 2 } else { 1 }
}

/// The width of a row without its pegs, margins included.
fn trim_width(pegs: usize) -> u16 {
    LABEL + feedback_width(pegs) + 2 * COUNT + 3
}

impl Pegboard {
    /// Pegs are as large as they can be with every played row in sight. Returns the room for text.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, content: &Rows) -> Rect {
        let (pegs, played) = (content.board.pegs, cells(content.rows.len()).max(1));
        let secrets = content
            .rows
            .iter()
            .filter(|row| row.label == SECRET)
            .count();
        let guesses = (played - cells(secrets)).max(1);
        let all = played.max(cells(content.turns));
        // The heads of the counts, and the foot of the frame if there is one.
        let edges = 1 + u16::from(!canvas.theme.shaded());
        let stage = Stage::new(area, |tile| {
            // Pegs grow past three rows only if they never have to shrink again.
            let least = if tile.height > 3 { all.max(8) } else { guesses };
            let rows = ((area.height - edges) / tile.height).min(all).max(least);
            let width = trim_width(pegs) + cells(pegs) * tile.width;
            let crowded = content.wordy && Stage::crowds_text(area, tile, width);
            (tile.height <= 5 && !crowded).then_some(Size::new(width, rows * tile.height + edges))
        });
        canvas.card(stage.board);
        let inside = Rect {
            y: stage.board.y + 1,
            height: stage.board.height - edges,
            ..stage.board.inner(Margin::new(1, 0))
        };
        let focus = content.focus.unwrap_or(usize::from(played) - 1);
        let cursor = content.rows.get(focus).and_then(|row| row.cursor);
        let across = (stage.board.width - trim_width(pegs)) / stage.tile.width;
        let slot = cursor.map_or(0, |(slot, _)| slot.min(pegs - 1));
        let columns = Columns {
            tile: stage.tile,
            pegs: self.sideways.window(pegs, across.into(), slot),
            feedback: feedback_width(pegs),
        };
        let room = usize::from(inside.height / stage.tile.height);
        let shown = self
            .scroll
            .window(usize::from(played).max(room), room, focus);
        for (index, y) in shown
            .clone()
            .zip((inside.y..).step_by(stage.tile.height.into()))
        {
            let band = Rect {
                y,
                height: stage.tile.height,
                ..inside
            };
            let empty = Row {
                label: (index + 1 - secrets).to_string(),
                pegs: vec![Peg::Hole; pegs],
                ..Row::default()
            };
            if let Some(row) = content
                .rows
                .get(index)
                .or((index < content.turns).then_some(&empty))
            {
                columns.draw_row(
                    canvas,
                    band,
                    row,
                    content.board,
                    content.focus == Some(index),
                );
            }
        }
        columns.draw_edges(
            canvas,
            stage.board,
            [shown.start > 0, shown.end < played.into()],
            pegs,
        );
        stage.panel
    }
}

impl Columns {
    fn count_area(&self, band: Rect, which: usize) -> Rect {
        let x = band.right() - 1 - COUNT * (2 - cells(which));
        Rect {
            x,
            width: COUNT,
            ..row(band, (band.height - 1) / 2)
        }
    }

    /// Heads the counts, and points to what is out of sight.
    fn draw_edges(&self, canvas: &mut Canvas, board: Rect, [above, below]: [bool; 2], pegs: usize) {
        let top = row(board.inner(Margin::new(1, 0)), 0);
        for (which, sign) in [EXACT, MISPLACED].into_iter().enumerate() {
            canvas.text(
                self.count_area(top, which),
                &format!(" {sign} "),
                canvas.theme.quiet(),
            );
        }
        let at = |line: Rect, x| Rect {
            x: line.x + x,
            width: 1,
            ..line
        };
        let last_peg = LABEL + cells(self.pegs.len()) * self.tile.width - 1;
        for (hidden, arrow, place, action) in [
            (above, "▲", at(top, 1), Action::ScrollUp),
            (below, "▼", at(top, 3), Action::ScrollDown),
            (self.pegs.start > 0, "◀", at(top, LABEL), Action::First),
            (self.pegs.end < pegs, "▶", at(top, last_peg), Action::Last),
        ] {
            if hidden {
                canvas.text(place, arrow, canvas.theme.accented());
                canvas.on_click(place, action);
            }
        }
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        band: Rect,
        content: &Row,
        board: &PegsView,
        focused: bool,
    ) {
        let theme = canvas.theme;
        let behind = if focused { theme.raised } else { theme.surface };
        canvas.fill(band, Style::new().bg(behind).fg(theme.page.ink));
        let line = row(band, (band.height - 1) / 2);
        let (sign, style) = match (content.conflict, focused) {
            (true, _) => ('!', theme.strong().fg(theme.bad)),
            (_, true) => ('▶', theme.accented()),
            _ if !content.lit.is_empty() => ('•', theme.accented()),
            _ => (' ', theme.quiet()),
        };
        canvas.text(line, &format!("{sign}{:>3}", content.label), style);
        if let Some(action) = content.click {
            canvas.on_click(band, action);
        }
        let clickable = |canvas: &mut Canvas, area, slot: usize| {
            if let Some(index) = content
                .cursor
                .and_then(|(_, first)| slot.checked_sub(first))
            {
                canvas.on_click(area, Action::Pick(index));
            }
            content.cursor.is_some_and(|(cursor, _)| cursor == slot)
        };
        let mut x = band.x + LABEL;
        for (slot, &peg) in self.pegs.clone().zip(&content.pegs[self.pegs.clone()]) {
            let tile = Rect {
                x,
                width: self.tile.width,
                ..band
            };
            let accent = match clickable(canvas, tile, slot) {
                true => Accent::Cursor,
                false if content.lit.contains(&slot) => Accent::Lit,
                false => Accent::None,
            };
            draw_peg(canvas, tile, peg, board, accent, behind);
            x += self.tile.width;
        }
        let answer = Rect {
            x: x + 1,
            width: band.right() - x - 1,
            ..line
        };
        canvas.text(answer, &content.remark, theme.accented());
        let Some(counts) = content.counts else { return };
        if self.feedback > 0 {
            draw_feedback(
                canvas,
                answer,
                content,
                counts.map(Option::unwrap_or_default),
            );
        }
        for (which, count) in counts.into_iter().enumerate() {
            let area = self.count_area(band, which);
            if clickable(canvas, area, board.pegs + which) {
                canvas.fill(area, theme.selected());
            }
            let text = count.map_or("_".to_owned(), |count| count.to_string());
            // With no feedback pegs before them, two digits would touch the code.
            let least = if self.feedback == 0 { COUNT.into() } else { 0 };
            canvas.centred(area, &format!("{text:>least$}"), theme.strong());
        }
    }
}

fn draw_feedback(canvas: &mut Canvas, line: Rect, content: &Row, [exact, misplaced]: [usize; 2]) {
    let theme = canvas.theme;
    for (index, x) in
        (0..content.pegs.len()).zip((line.x..).step_by(feedback_pitch(content.pegs.len()).into()))
    {
        let (sign, style) = match content.marks.get(index) {
            Some(Mark::Exact) => (EXACT, theme.strong().fg(theme.good)),
            Some(Mark::Misplaced) => (MISPLACED, theme.strong()),
            None if index < exact => (EXACT, theme.strong().fg(theme.good)),
            None if index < exact + misplaced => (MISPLACED, theme.strong()),
            _ => (ABSENT, theme.quiet()),
        };
        canvas.text(
            Rect {
                x,
                width: 1,
                ..line
            },
            sign,
            style,
        );
    }
}
