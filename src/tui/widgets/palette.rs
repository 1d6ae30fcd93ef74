//! The pegs to choose from, or the counts, for the mouse and as a reminder of their keys.

use pions_session::mastermind::PegsView;
use ratatui::layout::{Rect, Size};

use super::draft::Draft;
use super::peg::{Accent, Peg, draw_peg};
use crate::tui::canvas::{Canvas, cells};
use crate::tui::keys::Action;

/// Draws what can go in the slot under the cursor at the foot of `panel`, and returns the rest.
pub fn draw_palette(canvas: &mut Canvas, panel: Rect, board: &PegsView, draft: &Draft) -> Rect {
    let keys: Vec<char> = match draft.slots() {
        0 => return panel,
        _ if draft.on_counts() => ('0'..='9').take(board.pegs + 1).collect(),
        _ => board.colors.iter().map(|color| color.symbol).collect(),
    };
    let round =
        !draft.on_counts() && keys.len() <= 12 && panel.height >= 14 && canvas.theme.solid();
    let tile = if round {
        Size::new(5, 2)
    } else {
        Size::new(3, 1)
    };
    let pitch = tile.width + u16::from(draft.on_counts());
    let rows = cells(keys.len()).div_ceil(panel.width / pitch);
    let across = cells(keys.len()).div_ceil(rows);
    let top = panel.bottom() - rows * tile.height - u16::from(panel.height >= 14);
    for (index, key) in (0..).zip(keys) {
        let (x, y) = (u16::from(index) % across, u16::from(index) / across);
        let place = Rect::new(
            panel.x + x * pitch,
            top + y * tile.height,
            tile.width,
            tile.height,
        );
        if draft.on_counts() {
            canvas.fill(
                place,
                canvas
                    .theme
                    .strong()
                    .bg(canvas.theme.raised)
                    .fg(canvas.theme.page.ink),
            );
            canvas.centred(place, &key.to_string(), canvas.theme.strong());
        } else {
            draw_peg(
                canvas,
                place,
                Peg::Color(index),
                board,
                Accent::None,
                canvas.theme.page.fill,
            );
        }
        canvas.on_click(place, Action::Type(key));
    }
    Rect {
        height: top - panel.y - u16::from(panel.height >= 14),
        ..panel
    }
}
