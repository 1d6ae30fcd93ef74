//! A round disc, drawn with characters.
//!
//! A character cell holds two colours, but block elements can part them at any
//! eighth of its height or width. Each cell on the disc's edge takes the block
//! element that covers most nearly what the circle does.

use std::cell::RefCell;
use std::collections::HashMap;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::tui::canvas::{Canvas, width};
use crate::tui::theme::{Paint, mix};

/// The room that a disc may have, margin included, from the largest to the smallest.
pub const TILES: [Size; 10] = [
    Size::new(15, 7),
    Size::new(13, 6),
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(3, 2),
    Size::new(3, 1),
    Size::new(2, 1),
    Size::new(1, 1),
];

/// Whether a tile is too small for anything round, so that a disc is a square behind its label.
pub fn is_small(tile: Rect) -> bool {
    tile.height == 1 || tile.width < 5
}

/// How a disc shows where it cannot be a coloured shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Filled,
    Ring,
    /// Only its label.
    Absent,
}

/// A disc, a peg or a hole.
pub struct Disc<'a> {
    pub paint: Paint,
    pub outline: Outline,
    /// Written in the middle. Of three characters, a narrow disc keeps the second.
    pub label: &'a str,
}

impl Disc<'_> {
    /// Draws the disc in the middle of `tile`, on the colour `behind`.
    pub fn draw(&self, canvas: &mut Canvas, tile: Rect, behind: Color) {
        let Paint { fill, ink } = self.paint;
        let middle = Rect::new(tile.x, tile.y + (tile.height - 1) / 2, tile.width, 1);
        let bold = Style::new().add_modifier(Modifier::BOLD);
        if canvas.theme.solid() {
            canvas.fill(tile, Style::new().bg(behind));
        }
        let style = if !canvas.theme.solid() {
            self.draw_outline(canvas, tile)
        } else if is_small(tile) {
            if self.outline == Outline::Absent {
                bold.fg(ink)
            } else {
                if tile.width >= 3 {
                    let inside =
                        " ".repeat(usize::from(width(self.label).clamp(1, tile.width - 2)));
                    canvas.centred(middle, &format!("▐{inside}▌"), Style::new().fg(fill));
                }
                bold.fg(ink).bg(fill)
            }
        } else {
            paint_round(canvas, tile, fill, behind);
            if tile.height >= 5 && !self.label.trim().is_empty() && canvas.theme.shaded() {
                // The sunken face of a real disc.
                paint_round(
                    canvas,
                    tile.inner(Margin::new(2, 1)),
                    mix(fill, ink, 10),
                    fill,
                );
            }
            // A label that is wider than the top of a two-row disc widens it.
            if tile.height == 2 {
                bold.fg(ink).bg(fill).not_reversed()
            } else {
                bold.fg(ink)
            }
        };
        let label = match self.label.chars().collect::<Vec<_>>()[..] {
            [_, symbol, _] if tile.width < 3 => symbol.to_string(),
            [symbol] if tile.width > 3 && !canvas.theme.solid() => format!(" {symbol} "),
            _ => self.label.to_owned(),
        };
        canvas.centred(middle, &label, style);
    }

    /// Draws the disc in lines, and returns the style of its label.
    fn draw_outline(&self, canvas: &mut Canvas, tile: Rect) -> Style {
        let lines = Style::new().fg(self.paint.fill);
        let [top, middle, bottom] = match self.outline {
            Outline::Absent => return Style::new(),
            Outline::Filled if canvas.theme.abilities.blocks => ["▗▄▖", "▐█▌", "▝▀▘"],
            Outline::Filled => [".#.", "###", "'#'"],
            Outline::Ring => ["╭─╮", "│ │", "╰─╯"],
        };
        if tile.height >= 3 {
            for (index, row) in tile.rows().enumerate() {
                let pattern = match index {
                    0 => top,
                    _ if row.bottom() == tile.bottom() => bottom,
                    _ => middle,
                };
                let stretch = [1, usize::from(tile.width) - 4, 1];
                let parts = pattern.chars().zip(stretch);
                let text: String = parts.map(|(part, n)| part.to_string().repeat(n)).collect();
                canvas.centred(row, &text, lines);
            }
        }
        let label = self.paint.style().add_modifier(Modifier::BOLD);
        match self.outline {
            Outline::Filled if !canvas.theme.coloured() => label.add_modifier(Modifier::REVERSED),
            _ => label,
        }
    }
}

/// A block element, and whether the disc is what it leaves blank.
type Block = (char, bool);

thread_local! {
    static SHAPES: RefCell<HashMap<Size, Vec<Block>>> = RefCell::default();
}

fn paint_round(canvas: &mut Canvas, tile: Rect, disc: Color, behind: Color) {
    SHAPES.with_borrow_mut(|shapes| {
        let size = tile.as_size();
        let shape = shapes.entry(size).or_insert_with(|| shape(size));
        for (position, &(block, inverse)) in tile.positions().zip(shape.iter()) {
            let (ink, fill) = if inverse {
                (behind, disc)
            } else {
                (disc, behind)
            };
            if (block, inverse) != (' ', false) {
                canvas.block(position, block, ink, fill);
            }
        }
    });
}

/// The blocks that draw a disc in a tile of this size, row by row.
fn shape(tile: Size) -> Vec<Block> {
    let (width, height) = (f32::from(tile.width), f32::from(tile.height));
    // In rows; a cell is about half as wide as it is high.
    let radius = height / 2.0 - if tile.height <= 3 { 0.125 } else { 0.2 };
    let aspect = if tile.height == 2 { 0.44 } else { 0.47 };
    // With no middle row, the label is in the upper one: the disc rises towards it.
    let centre = if tile.height.is_multiple_of(2) {
        radius
    } else {
        height / 2.0
    };
    let cells = Rect::from(tile).positions().map(|cell| {
        nearest_block(coverage(|x, y| {
            let across = (f32::from(cell.x) + (f32::from(x) + 0.5) / 8.0 - width / 2.0) * aspect;
            let down = f32::from(cell.y) + (f32::from(y) + 0.5) / 8.0 - centre;
            across.hypot(down) <= radius
        }))
    });
    cells.collect()
}

/// One bit for each of a cell's 8×8 points, counted from the top left.
fn coverage(covers: impl Fn(u8, u8) -> bool) -> u64 {
    (0..64).fold(0, |bits, i| bits | u64::from(covers(i % 8, i / 8)) << i)
}

fn nearest_block(wanted: u64) -> Block {
    let lower = (0..).zip(" ▁▂▃▄▅▆▇".chars());
    let lower = lower.map(|(n, block)| (block, coverage(|_, y| y >= 8 - n)));
    let left = (1..).zip("▏▎▍▌▋▊▉".chars());
    let left = left.map(|(n, block)| (block, coverage(|x, _| x < n)));
    let corners = (0..).zip("▘▝▖▗".chars());
    let corners = corners.map(|(n, block)| (block, coverage(|x, y| x / 4 + y / 4 * 2 == n)));
    let blocks = lower.chain(left).chain(corners);
    blocks
        .flat_map(|(block, bits)| [((block, false), bits), ((block, true), !bits)])
        .min_by_key(|(_, bits)| (bits ^ wanted).count_ones())
        .map_or((' ', false), |(block, _)| block)
}
