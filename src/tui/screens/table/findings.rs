//! What is said beside the Mastermind board: a deduction, the codes left, and reminders.

use pions_session::mastermind::{PegsView, StepView};
use pions_session::{Entry, View, phrase};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::canvas::Canvas;
use crate::tui::keys::Action;
use crate::tui::widgets::Prose;

/// The step in `focus`, and as many of those around it as fit in so many `rows`.
pub fn add_steps(prose: &mut Prose, canvas: &Canvas, steps: &[StepView], focus: usize, rows: u16) {
    if steps.is_empty() {
        return;
    }
    let theme = canvas.theme;
    let list = |first: usize, last: usize| {
        let mut list = Prose::new(canvas, prose.width());
        list.add(&canvas.wording.text("mm-steps-heading"), theme.quiet());
        for (index, step) in steps.iter().enumerate().take(last + 1).skip(first) {
            let (sign, style) = match index == focus {
                true => ('▶', Style::new()),
                false => (' ', theme.quiet()),
            };
            let lead = Span::styled(format!("{sign}{} ", index + 1), theme.accented());
            list.clickable(Action::Focus(index), |list| {
                list.add_after(lead, &step.text, style);
            });
        }
        list
    };
    // Some rows are left to what follows.
    let fits = |first, last| list(first, last).height() + 4 <= rows;
    let first = (0..focus).rev().take_while(|&it| fits(it, focus)).last();
    let first = first.unwrap_or(focus);
    let last = (focus + 1..steps.len()).take_while(|&it| fits(first, it));
    let list = list(first, last.last().unwrap_or(focus));
    prose.append(list);
}

pub fn add_findings(prose: &mut Prose, canvas: &Canvas, pegs: &PegsView) {
    let theme = canvas.theme;
    if let Some(findings) = &pegs.findings {
        let colour = match findings.conflict.is_empty() {
            true => theme.accent,
            false => theme.bad,
        };
        prose.paragraphs([&findings.summary], theme.strong().fg(colour));
        for (digit, correction) in ('1'..='9').zip(&findings.corrections) {
            let lead = Span::styled(format!("{digit} "), theme.accented());
            prose.clickable(Action::Type(digit), |prose| {
                prose.add_after(lead, &correction.text, Style::new());
            });
        }
    }
    if let Some(suggestion) = &pegs.suggestion {
        prose.paragraphs([&suggestion.sentences.join(" ")], Style::new());
    }
    if let Some(findings) = &pegs.findings {
        let codes = Vec::from_iter(findings.codes.iter().map(|code| code.text.as_str()));
        prose.paragraphs(&[codes.join(" "), findings.notes.join(" ")], theme.quiet());
    }
}

/// Who plays, the rules, the colours' names and the feedback pegs, where nothing better needs
/// the `rows`.
pub fn add_reminders(prose: &mut Prose, canvas: &Canvas, view: &View, rows: u16) {
    let (theme, wording) = (canvas.theme, canvas.wording);
    let mut lists = [(); 3].map(|()| Prose::new(canvas, prose.width()));
    let [names, context, legend] = &mut lists;
    let colors = view.pegs().map_or(&[][..], |pegs| &pegs.colors);
    let named = colors.iter().filter(|it| it.name != it.symbol.to_string());
    let named = Vec::from_iter(named.map(|it| format!("{}\u{a0}{}", it.symbol, it.name)));
    names.paragraphs([&named.join(", ")], theme.quiet());
    for player in &view.players {
        let seat = phrase!("tui-seat", role = &player.role, name = &player.name);
        context.add(&wording.say(&seat), theme.quiet());
    }
    // The title has the subtitle in place of the rules.
    context.paragraphs(view.subtitle.as_ref().map(|_| &view.rules), theme.quiet());
    if view.entry != Some(Entry::Secret) {
        let exact = Span::styled("● ", theme.strong().fg(theme.good));
        for (sign, id) in [(exact, "exact"), (Span::raw("○ "), "misplaced")] {
            let text = wording.text(&format!("tui-legend-{id}"));
            legend.add_after(sign, &text, theme.quiet());
        }
    }
    for list in lists {
        if prose.height() + list.height() < rows {
            prose.append(list);
        }
    }
}
