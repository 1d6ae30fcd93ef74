//! What surrounds every screen: its title, its keys and its help.

use std::time::{Duration, SystemTime};

use pions_session::phrase;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, below, middle, width};
use super::keys::{Action, Keys};
use super::screen::Screen;
use super::widgets::{KeyBar, Prose};

const SMALLEST: Size = Size::new(60, 20);

pub fn draw(canvas: &mut Canvas, screen: &mut dyn Screen, keys: &Keys, helping: bool) {
    let window = canvas.buffer.area;
    canvas.fill(window, canvas.theme.page.style());
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        return draw_too_small(canvas, window);
    }
    let closing = Keys::default().with(Action::Back, "tui-key-close");
    let bar = KeyBar::new(canvas, if helping { &closing } else { keys });
    let rows = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(bar.height()),
    ];
    let [top, body, bottom] = Layout::vertical(rows).areas(window);
    draw_title(canvas, top, screen, helping);
    if helping {
        draw_help(canvas, body, screen, keys);
    } else {
        screen.draw(canvas, body);
    }
    bar.draw(canvas, bottom);
}

fn draw_too_small(canvas: &mut Canvas, window: Rect) {
    let mut prose = Prose::new(canvas, window.width.min(36));
    let message = phrase!(
        "tui-too-small",
        width = window.width,
        height = window.height,
        least_width = SMALLEST.width,
        least_height = SMALLEST.height
    );
    prose.add(&canvas.wording.say(&message), canvas.theme.strong());
    let area = middle(window, prose.width(), prose.height());
    prose.draw(canvas, area);
}

fn draw_title(canvas: &mut Canvas, bar: Rect, screen: &dyn Screen, helping: bool) {
    let theme = canvas.theme;
    canvas.fill(bar, Style::new().bg(theme.surface).fg(theme.page.ink));
    let mut parts = screen.title(canvas.wording);
    if helping {
        parts.splice(1.., [canvas.wording.text("tui-help")]);
    }
    let compose = |parts: &[String]| {
        let mut line = Line::from(Span::styled(" Pions ", theme.selected()));
        for (index, part) in parts.iter().enumerate() {
            line.push_span(match index {
                0 => Span::styled(format!(" {part}"), theme.strong()),
                _ => Span::styled(format!(" {} {part}", theme.separator()), theme.quiet()),
            });
        }
        line
    };
    let mut line = compose(&parts);
    // The board says which game this is, so its name gives way to its rules.
    if line.width() > bar.width.into() && parts.len() > 1 {
        line = compose(&parts[1..]);
    }
    let cut = line.width() > bar.width.into();
    canvas.line(bar, line);
    if cut {
        canvas.text(Rect::new(bar.right() - 1, bar.y, 1, 1), "…", theme.quiet());
    }
    if screen.is_thinking() {
        draw_spinner(canvas, Rect::new(bar.right() - 5, bar.y, 5, 1));
    }
}

/// Shows that the engine is at work.
fn draw_spinner(canvas: &mut Canvas, area: Rect) {
    const FRAMES: [&str; 4] = [" ●·· ", " ·●· ", " ··● ", " ·●· "];
    const PERIOD: Duration = Duration::from_millis(150);
    let mut frame = 0;
    if canvas.now.is_some() {
        let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        frame = (clock.as_millis() / PERIOD.as_millis()) as usize % FRAMES.len();
        canvas.redraw_in(PERIOD);
    }
    canvas.text(area, FRAMES[frame], canvas.theme.accented());
}

fn draw_help(canvas: &mut Canvas, body: Rect, screen: &dyn Screen, keys: &Keys) {
    let (theme, wording) = (canvas.theme, canvas.wording);
    let mut prose = Prose::new(canvas, body.width.min(84) - 4);
    let names = keys
        .list
        .iter()
        .map(|key| key.names(wording, theme.abilities.unicode).join(" "));
    let names: Vec<String> = names.collect();
    let indent = names.iter().map(|name| width(name)).max().unwrap_or(0) + 2;
    for (key, name) in keys.list.iter().zip(names) {
        let text = match wording.has(&key.help) {
            true => wording.text(&key.help),
            false => wording.say(&key.label),
        };
        let name = format!("{name:0$}", usize::from(indent));
        prose.add_after(Span::styled(name, theme.accented()), &text, Style::new());
    }
    for paragraph in screen.help(wording) {
        prose.gap();
        prose.add(&paragraph, Style::new());
    }
    let area = middle(below(body, 1), prose.width(), prose.height());
    canvas.on_click(body, Action::Back);
    prose.draw(canvas, area);
}
