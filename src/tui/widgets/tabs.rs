//! The names of a screen's pages, side by side.

use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, width};
use crate::tui::keys::Action;

/// A click on a name picks its page.
pub fn draw_tabs(canvas: &mut Canvas, row: Rect, names: impl Iterator<Item = String>, page: usize) {
    let mut x = row.x;
    for (index, name) in names.enumerate() {
        let name = format!(" {name} ");
        let width = width(&name);
        let tab = Rect { x, width, ..row };
        let style = match index == page {
            true => canvas.theme.selected(),
            false => canvas.theme.quiet(),
        };
        canvas.text(tab, &name, style);
        canvas.on_click(tab, Action::Pick(index));
        x = tab.right() + 2;
    }
}
