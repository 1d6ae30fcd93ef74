//! The course of a game: a bar for each move, with a sign under it.

use pions_session::{Course, Sign, StepReport};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::grid::chip;
use super::scroll::Scroll;
use crate::chart::EIGHTHS;
use crate::tui::canvas::{Canvas, cells, row};
use crate::tui::keys::Action;
use crate::tui::theme::mix;

#[derive(Default)]
pub struct Graph {
    scroll: Scroll,
}

impl Graph {
    /// Draws at the top of `area`, and returns the rest.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, course: &Course) -> Rect {
        let theme = canvas.theme;
        let height = 2 * (area.height / 10).clamp(1, 4);
        let [_, plot, _, rest] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(height),
            Constraint::Length(1),
            Constraint::Fill(1),
        ])
        .areas(area);
        let plot = plot.inner(Margin::new(1, 0));
        canvas.fill(plot, Style::new().bg(theme.surface));
        let label = |id| Line::styled(format!(" {}", canvas.wording.text(id)), theme.quiet());
        let [top, bottom] = match course.signed {
            true => [1, 2].map(|player| chip(&theme, player).into()),
            false => ["tui-graph-all-codes", "tui-graph-one-code"].map(label),
        };
        let axis = cells(top.width().max(bottom.width())) + 2;
        canvas.line(row(plot, 0), top);
        canvas.line(row(plot, height - 1), bottom);
        let (room, count) = (plot.width - axis - 1, course.steps.len());
        let pitch = (room / cells(count).max(1)).clamp(1, 6);
        let shown = (self.scroll).window(count, (room / pitch).into(), course.selected);
        let left = plot.x + axis + (room - pitch * cells(shown.len())) / 2;
        for (index, x) in shown.zip((left..).step_by(pitch.into())) {
            let (bar, selected) = (
                course.steps[index].report.as_ref(),
                index == course.selected,
            );
            let width = pitch - u16::from(pitch > 2);
            let behind = if selected {
                theme.raised
            } else {
                theme.surface
            };
            let place = Rect { x, width, ..plot };
            canvas.fill(place, Style::new().bg(behind));
            if let Some(bar) = bar {
                draw_bar(canvas, bar, place, course.signed, behind);
            }
            let (sign, style) = match bar.map(|bar| bar.sign) {
                _ if selected => ("▲", theme.accented()),
                _ if course.key == Some(index) => ("◆", theme.strong().fg(theme.bad)),
                Some(Sign::Fault) => ("!", theme.strong().fg(theme.bad)),
                Some(Sign::Careless) => ("~", theme.strong().fg(theme.bad)),
                Some(Sign::Unproven) => ("?", theme.quiet()),
                Some(Sign::Plain) => ("·", theme.quiet()),
                None => (" ", theme.quiet()),
            };
            canvas.centred(Rect::new(x, plot.bottom(), width, 1), sign, style);
            canvas.on_click(Rect::new(x, plot.y, pitch, height + 1), Action::Open(index));
        }
        rest
    }
}

fn draw_bar(canvas: &mut Canvas, bar: &StepReport, area: Rect, signed: bool, behind: Color) {
    let theme = canvas.theme;
    let rows = if signed { area.height / 2 } else { area.height };
    let upwards = bar.height >= 0.0;
    let eighths = (bar.height.abs() * f64::from(8 * rows)).round() as u16;
    let colour = match signed {
        true => theme.players[usize::from(!upwards)].fill,
        false => theme.accent,
    };
    let colour = match colour {
        _ if eighths == 0 => theme.faint,
        colour if bar.estimated => mix(colour, behind, 50),
        colour => colour,
    };
    for level in 0..eighths.max(1).div_ceil(8) {
        let filled = usize::from((eighths.max(1) - 8 * level).min(8));
        let y = if upwards {
            rows - 1 - level
        } else {
            rows + level
        };
        for position in row(area, y).positions() {
            if !theme.solid() || colour == Color::Reset {
                let block = if eighths == 0 { "_" } else { "█" };
                let Position { x, y } = position;
                canvas.text(Rect::new(x, y, 1, 1), block, Style::new().fg(colour));
            } else if upwards {
                canvas.block(position, EIGHTHS[filled], colour, behind);
            } else {
                canvas.block(position, EIGHTHS[8 - filled], behind, colour);
            }
        }
    }
}
