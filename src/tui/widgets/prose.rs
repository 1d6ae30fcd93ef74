//! Wrapped paragraphs, which scroll when they do not fit.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, cells, row};
use crate::tui::keys::Action;
use crate::tui::theme::Theme;

const NO_BREAK: char = '\u{a0}';

pub struct Prose {
    theme: Theme,
    width: u16,
    lines: Vec<Line<'static>>,
    clicks: Vec<(usize, Action)>,
    /// Whether a blank line is owed to whatever comes next.
    gap: bool,
}

impl Prose {
    pub fn new(canvas: &Canvas, width: u16) -> Self {
        Self {
            theme: canvas.theme,
            width,
            lines: Vec::new(),
            clicks: Vec::new(),
            gap: false,
        }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len())
    }

    /// Leaves a blank line, if there is text on both sides of it.
    pub fn gap(&mut self) {
        self.gap = !self.lines.is_empty();
    }

    pub fn add(&mut self, text: &str, style: Style) {
        self.add_after(Span::default(), text, style);
    }

    /// Adds each of `texts` that is not empty as a paragraph of its own.
    pub fn paragraphs<'t>(&mut self, texts: impl IntoIterator<Item = &'t String>, style: Style) {
        for text in texts.into_iter().filter(|text| !text.is_empty()) {
            self.gap();
            self.add(text, style);
        }
    }

    /// Adds `text` with every row filled to its end, as a terminal would wrap it.
    pub fn unbroken(&mut self, text: &str, style: Style) {
        let letters: Vec<char> = self.theme.spell(text).chars().collect();
        let rows = letters.chunks(self.width.into()).map(String::from_iter);
        self.lines.extend(rows.map(|row| Line::styled(row, style)));
    }

    /// Adds all of `other`, after a blank line.
    pub fn append(&mut self, other: Self) {
        if !self.lines.is_empty() && !other.lines.is_empty() {
            self.lines.push(Line::default());
        }
        let first = self.lines.len();
        let clicks = other.clicks.into_iter();
        (self.clicks).extend(clicks.map(|(line, action)| (first + line, action)));
        self.lines.extend(other.lines);
    }

    /// Adds why the last action was refused, if it was, and what the device has to say.
    pub fn complaint(&mut self, canvas: &Canvas) {
        for text in &canvas.complaints {
            let style = self.theme.strong().fg(self.theme.bad);
            self.gap();
            self.add_after(Span::styled("! ", style), text, style);
        }
    }

    /// Adds `text`, indented to hang after `lead`.
    pub fn add_after(&mut self, lead: impl Into<Line<'static>>, text: &str, style: Style) {
        if std::mem::take(&mut self.gap) {
            self.lines.push(Line::default());
        }
        let mut lead = lead.into();
        let indent = lead.width();
        let text = bind(&self.theme.spell(text));
        for part in textwrap::wrap(&text, usize::from(self.width).saturating_sub(indent)) {
            let mut line = std::mem::replace(&mut lead, Line::raw(" ".repeat(indent)));
            line.push_span(Span::styled(part.replace(NO_BREAK, " "), style));
            self.lines.push(line);
        }
    }

    /// Makes a click on what `add` adds do `action`.
    pub fn clickable(&mut self, action: Action, add: impl FnOnce(&mut Self)) {
        let first = self.lines.len() + usize::from(self.gap);
        add(self);
        self.clicks
            .extend((first..self.lines.len()).map(|line| (line, action)));
    }

    /// Draws what fits in `area`, with a last line that says when there is more.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let mut room = usize::from(area.height);
        let mut skipped = 0;
        if self.lines.len() > room && room > 1 {
            room -= 1;
            canvas.drawn.overflow = self.lines.len() - room;
            skipped = canvas.scrolled.min(canvas.drawn.overflow);
            let (label, action) = if skipped < canvas.drawn.overflow {
                ("tui-more-below", Action::ScrollDown)
            } else {
                ("tui-more-above", Action::ScrollUp)
            };
            let last = row(area, area.height - 1);
            canvas.text(last, &canvas.wording.text(label), self.theme.accented());
            canvas.on_click(last, action);
        }
        for (line, action) in self.clicks {
            if (skipped..skipped + room).contains(&line) {
                canvas.on_click(row(area, cells(line - skipped)), action);
            }
        }
        for (line, area) in self
            .lines
            .into_iter()
            .skip(skipped)
            .take(room)
            .zip(area.rows())
        {
            canvas.line(area, line);
        }
    }
}

/// Keeps a number on the line of the word before it, as in "column 4".
fn bind(text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for index in 2..characters.len() {
        let [before, between, after] = [2, 1, 0].map(|back| characters[index - back]);
        if before.is_alphabetic() && between == ' ' && after.is_ascii_digit() {
            characters[index - 1] = NO_BREAK;
        }
    }
    characters.into_iter().collect()
}
