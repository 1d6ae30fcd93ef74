//! Shares the window between a board, as large as can be, and the text beside it.

use ratatui::layout::{Rect, Size};

use super::disc::TILES;
use crate::tui::canvas::middle;

const NARROWEST_PANEL: u16 = 22;
const WORDY_PANEL: u16 = 38;
const WIDEST_PANEL: u16 = 44;
/// The rows of text under a board that leaves no room beside it, if that is at most half.
const LOW_PANEL: u16 = 10;
/// The text needs this many rows, even beside a low board.
const SHORTEST_PANEL: u16 = 21;
const GUTTER: u16 = 2;

pub struct Stage {
    /// The room of one disc or peg.
    pub tile: Size,
    pub board: Rect,
    pub panel: Rect,
}

impl Stage {
    /// Whether a board of this `width` should take smaller tiles, beside a long text.
    pub fn crowds_text(area: Rect, tile: Size, width: u16) -> bool {
        tile.height > 2 && width + WORDY_PANEL > area.width
    }

    /// `measure` gives the size of the board for a size of tile, if that size is allowed.
    /// Where even small tiles do not fit, the board gets what there is, and must scroll.
    pub fn new(area: Rect, measure: impl Fn(Size) -> Option<Size>) -> Self {
        let area = middle(area, area.width - 2, area.height);
        let beside = area.width - NARROWEST_PANEL - GUTTER;
        let sizes = TILES
            .into_iter()
            .filter_map(|tile| Some((tile, measure(tile)?)));
        let mut narrow = sizes.clone().filter(|(_, size)| size.width <= beside);
        let fitting = narrow.find(|(tile, size)| size.height <= area.height || tile.height == 1);
        if let Some((tile, size)) = fitting {
            let panel_width = (area.width - size.width - GUTTER).min(WIDEST_PANEL);
            let height = size.height.max(SHORTEST_PANEL);
            let both = middle(area, size.width + GUTTER + panel_width, height);
            let margin = u16::from(size.height < both.height);
            let board = Rect::new(
                both.x,
                both.y + margin,
                size.width,
                size.height.min(both.height),
            );
            let panel = Rect::new(
                board.right() + GUTTER,
                both.y + 1,
                panel_width,
                both.height - 1,
            );
            return Self { tile, board, panel };
        }
        let mut low = sizes.filter(|(tile, _)| tile.height == 1);
        let fitting = low.find(|(tile, size)| size.width <= area.width || tile.width == 1);
        let (tile, size) = fitting.unwrap_or((Size::new(1, 1), area.as_size()));
        let above = Rect {
            height: size
                .height
                .min(area.height - LOW_PANEL.min(area.height / 2)),
            ..area
        };
        let panel = Rect {
            y: above.bottom(),
            height: area.height - above.height,
            ..area
        };
        Self {
            tile,
            board: middle(above, size.width, above.height),
            panel,
        }
    }
}
