//! The keys that work now: the screen's own on the left, those of every screen on the right.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, cells};
use crate::tui::keys::{Action, Key, Keys, Rank};

const GAP: u16 = 2;
/// Below this width, the keys of a game take a third row.
const USUAL_WIDTH: u16 = 80;

/// A key's name and label, and what a click on them does.
type Button = (Line<'static>, Option<Action>);

pub struct KeyBar {
    /// Each button, after its column and row in the bar.
    buttons: Vec<(u16, u16, Button)>,
    rows: u16,
    width: u16,
}

impl KeyBar {
    /// Leaves out the keys that are least missed, from the last, until the rest fit.
    pub fn new(canvas: &Canvas, keys: &Keys) -> Self {
        let mut shown = Vec::from_iter(keys.list.iter().filter(|key| key.enabled));
        loop {
            let bar = Self::of(canvas, &shown);
            let least = (0..shown.len())
                .rev()
                .min_by_key(|&index| shown[index].rank);
            match least.filter(|&index| shown[index].rank < Rank::Needed) {
                Some(index) if bar.rows > bar.usual_rows() => shown.remove(index),
                _ => return bar,
            };
        }
    }

    /// Lays the keys out like words, on as many rows as they need.
    fn of(canvas: &Canvas, keys: &[&Key]) -> Self {
        let (theme, wording, width) = (canvas.theme, canvas.wording, canvas.buffer.area.width);
        let button = |key: &&Key| -> Button {
            let name = key
                .names(wording, theme.abilities.unicode)
                .into_iter()
                .next();
            let name = Span::styled(name.unwrap_or_default(), theme.accented());
            let label = Span::raw(format!(" {}", wording.say(&key.label)));
            (
                Line::from(vec![name, label]),
                key.group.is_none().then_some(key.action),
            )
        };
        let room = |(line, _): &Button| cells(line.width()) + GAP;
        let enabled = keys.iter().map(button);
        let (general, own): (Vec<_>, Vec<_>) = enabled.partition(|(_, click)| {
            matches!(click, Some(Action::Back | Action::Help | Action::Quit))
        });
        let corner = width + 1 - general.iter().map(room).sum::<u16>();

        let (mut buttons, mut x, mut y) = (Vec::new(), 1, 0);
        for button in own {
            let room = room(&button);
            if x + room > width + 1 {
                (x, y) = (1, y + 1);
            }
            buttons.push((x, y, button));
            x += room;
        }
        (x, y) = (corner, y + u16::from(x > corner));
        for button in general {
            let room = room(&button);
            buttons.push((x, y, button));
            x += room;
        }
        Self {
            buttons,
            rows: y + 1,
            width,
        }
    }

    /// The rows to keep for it. Spare ones hold the board still as keys come and go.
    pub fn height(&self) -> u16 {
        self.rows.max(self.usual_rows())
    }

    fn usual_rows(&self) -> u16 {
        if self.width < USUAL_WIDTH { 3 } else { 2 }
    }

    /// Draws it at the foot of `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let bar = Rect::new(area.x, area.bottom() - self.rows, area.width, self.rows);
        let theme = canvas.theme;
        canvas.fill(bar, Style::new().bg(theme.surface).fg(theme.page.ink));
        for (x, y, (line, click)) in self.buttons {
            let place = Rect::new(bar.x + x, bar.y + y, cells(line.width()), 1);
            canvas.line(place, line);
            if let Some(action) = click {
                canvas.on_click(place, action);
            }
        }
    }
}
