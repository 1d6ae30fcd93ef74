//! One place of a code, and what is in it.

use pions_session::mastermind::PegsView;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::disc::{Disc, Outline, is_small};
use crate::tui::canvas::Canvas;
use crate::tui::theme::{Paint, mix};

#[derive(Clone, Copy)]
pub enum Peg {
    Hole,
    Color(u8),
    /// Suggested, and not placed yet.
    Ghost(u8),
    /// Placed, and not to be seen.
    Hidden,
}

/// Why a peg stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accent {
    None,
    Cursor,
    /// A step of a deduction speaks of it.
    Lit,
}

pub fn draw_peg(
    canvas: &mut Canvas,
    tile: Rect,
    peg: Peg,
    board: &PegsView,
    accent: Accent,
    behind: Color,
) {
    let (theme, cursor) = (canvas.theme, accent == Accent::Cursor);
    let hole = Paint {
        fill: theme.page.fill,
        ink: theme.faint,
    };
    let of = |color: u8| {
        let color = &board.colors[usize::from(color)];
        (theme.peg(color.paint), color.symbol)
    };
    let (paint, symbol) = match peg {
        Peg::Hole if cursor => (
            Paint {
                ink: theme.accent,
                ..hole
            },
            '_',
        ),
        Peg::Hole if theme.shaded() && !is_small(tile) && theme.solid() => (hole, ' '),
        Peg::Hole => (hole, '·'),
        Peg::Hidden => (theme.covered(), '?'),
        Peg::Color(color) => of(color),
        Peg::Ghost(color) => {
            let (paint, symbol) = of(color);
            let fill = if theme.shaded() {
                mix(hole.fill, paint.fill, 30)
            } else {
                hole.fill
            };
            (
                Paint {
                    fill,
                    ink: theme.page.ink,
                },
                symbol,
            )
        }
    };
    let flat = matches!(peg, Peg::Hole) && (is_small(tile) || !theme.solid());
    let outline = if flat { Outline::Absent } else { Outline::Ring };
    let (label, behind) = match accent {
        Accent::Cursor => (format!("[{symbol}]"), behind),
        Accent::Lit => (format!("!{symbol}!"), theme.glow),
        Accent::None => (symbol.to_string(), behind),
    };
    Disc {
        paint,
        outline,
        label: &label,
    }
    .draw(canvas, tile, behind);
    if accent != Accent::None && tile.width < 3 {
        canvas
            .buffer
            .set_style(Rect { width: 1, ..tile }, theme.selected());
    }
}
