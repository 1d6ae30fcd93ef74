//! One frame being drawn: its cells, and what the drawing asks of the event loop.

use std::time::{Duration, Instant};

use pions_session::Wording;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::ascii;
use super::keys::Action;
use super::theme::Theme;

/// A part of the screen that answers the mouse.
pub struct Zone {
    pub area: Rect,
    pub hover: Option<Action>,
    pub click: Action,
}

/// What outlives the drawing of a frame.
#[derive(Default)]
pub struct Drawn {
    /// Later zones lie over earlier ones.
    pub zones: Vec<Zone>,
    /// When something moves, how soon to draw again.
    pub next_frame: Option<Duration>,
    /// How many lines of text did not fit, and can be scrolled to.
    pub overflow: usize,
    /// Whether the text is there to be copied, so that the mouse is left to the terminal.
    pub selectable: bool,
}

/// Everything a screen needs to draw itself. Drawing outside the window does nothing.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub wording: &'a Wording,
    /// The time of this frame, or `None` if the player wants nothing to move.
    pub now: Option<Instant>,
    /// Why the last action was refused, and what the device has to say.
    pub complaints: Vec<String>,
    /// How far the player has scrolled the text that does not fit.
    pub scrolled: usize,
    pub drawn: Drawn,
}

impl Canvas<'_> {
    pub fn fill(&mut self, area: Rect, style: Style) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    /// Writes one line at the top of `area`, over the background that is there.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let mut line = line.into();
        // A line's own style would spread over the whole area.
        let style = std::mem::take(&mut line.style);
        for span in &mut line.spans {
            span.content = self.theme.spell(&span.content).into();
            span.style = style.patch(span.style);
        }
        line.render(area, self.buffer);
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Line::styled(text, style));
    }

    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        let margin = area.width.saturating_sub(width(text)) / 2;
        let area = Rect {
            x: area.x + margin,
            width: area.width - margin,
            ..area
        };
        self.text(area, text, style);
    }

    /// Draws a block element. Either colour may be the terminal's own background.
    pub fn block(&mut self, position: Position, block: char, ink: Color, fill: Color) {
        let Some(cell) = self.buffer.cell_mut(position) else {
            return;
        };
        cell.reset();
        if ink == fill || block == ' ' {
            cell.set_bg(fill);
        } else if ink == Color::Reset {
            // No foreground colour stands for the default background.
            cell.set_char(block).set_fg(fill).modifier = Modifier::REVERSED;
        } else {
            cell.set_char(block).set_fg(ink).set_bg(fill);
        }
    }

    /// Draws a raised rectangle: a shade where there are shades, a frame elsewhere.
    pub fn card(&mut self, area: Rect) {
        self.fill(
            area,
            Style::new().bg(self.theme.surface).fg(self.theme.page.ink),
        );
        if !self.theme.shaded() {
            let frame = ratatui::widgets::Block::bordered();
            let frame = frame.border_type(ratatui::widgets::BorderType::Rounded);
            frame.render(area, self.buffer);
        }
    }

    pub fn on_click(&mut self, area: Rect, click: Action) {
        self.drawn.zones.push(Zone {
            area,
            hover: None,
            click,
        });
    }

    /// Makes `area` the item `index` of the screen: pointed at by the mouse, picked by a click.
    pub fn item(&mut self, area: Rect, index: usize) {
        let (hover, click) = (Some(Action::Point(index)), Action::Pick(index));
        self.drawn.zones.push(Zone { area, hover, click });
    }

    pub fn redraw_in(&mut self, delay: Duration) {
        let next = &mut self.drawn.next_frame;
        *next = Some(next.map_or(delay, |other| other.min(delay)));
    }

    /// Brings the frame down to the colours and characters that the terminal has.
    pub fn finish(self) -> Drawn {
        for cell in &mut self.buffer.content {
            [cell.fg, cell.bg] = [cell.fg, cell.bg].map(|it| self.theme.abilities.reduce(it));
            // Many terminals show bold black as grey.
            if cell.fg == Color::Black {
                cell.modifier.remove(Modifier::BOLD);
            }
            if !self.theme.abilities.unicode && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii::stand_in));
            }
        }
        self.drawn
    }
}

/// How many cells `text` takes.
pub fn width(text: &str) -> u16 {
    cells(Line::raw(text).width())
}

/// A count as a distance on the screen.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The row at `index` of `area`, which is empty beyond the last one.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index), area.width, 1).intersection(area)
}

/// The first `rows` of `area`.
pub fn above(area: Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    Rect { height, ..area }
}

/// What is left of `area` under its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect::new(area.x, area.y + rows, area.width, area.height - rows)
}

/// A rectangle of at most this size in the middle of `area`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (x, y) = ((area.width - width) / 2, (area.height - height) / 2);
    Rect::new(area.x + x, area.y + y, width, height)
}
