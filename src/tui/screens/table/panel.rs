//! The words that stand beside either board.

use pions_session::{Sign, View};
use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::widgets::Prose;

/// What is going on, and what has gone wrong. In a review, the status has its verdict's colour.
pub fn add_status(prose: &mut Prose, canvas: &Canvas, status: &str, view: &View) {
    let theme = canvas.theme;
    let course = view.course.as_ref().filter(|course| !course.exploring);
    let report = course.and_then(|course| course.steps.get(course.selected)?.report.as_ref());
    prose.gap();
    match report.map(|report| report.sign) {
        Some(Sign::Fault | Sign::Careless) => prose.add(status, theme.strong().fg(theme.bad)),
        _ if view.over => prose.add(status, theme.accented()),
        _ => prose.add(status, theme.strong()),
    }
    prose.complaint(canvas);
    prose.paragraphs(&view.failure, Style::new().fg(theme.bad));
}

/// Under a review's graph there is no room for a paragraph each.
pub fn add_notes(prose: &mut Prose, view: &View) {
    match view.course {
        Some(_) => prose.paragraphs([&view.notes.join(" ")], Style::new()),
        None => prose.paragraphs(&view.notes, Style::new()),
    }
}

/// How a reviewed game went, and whether one that has ended counts.
pub fn add_closing(prose: &mut Prose, canvas: &Canvas, view: &View) {
    let headline = view.course.as_ref().filter(|course| !course.exploring);
    let headline = headline.map(|course| match course.headline.is_empty() && view.thinking {
        true => canvas.wording.text("tui-reviewing"),
        false => course.headline.join(" "),
    });
    prose.paragraphs(&headline, canvas.theme.quiet());
    let practice = view.practice.as_ref().filter(|_| view.over);
    prose.paragraphs(practice, canvas.theme.quiet());
}
