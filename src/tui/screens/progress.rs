//! Progress: a page for each game, above what to do next.

use pions_session::{Answer, Job, Progress, ProgressSection, Refusal, Wording};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::chart;
use crate::tui::canvas::{Canvas, above, below, middle, row};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Place, Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::{Prose, draw_tabs, step};

#[derive(Default)]
pub struct ProgressScreen {
    /// Read again each time that the screen comes to the front.
    progress: Option<Progress>,
    page: usize,
    /// Among the suggestion and the leads of the page.
    focus: usize,
    /// What the leads on the screen open. The analysis may have changed them since.
    drawn: Vec<Place>,
}

impl Screen for ProgressScreen {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("progress")]
    }

    fn keys(&self, _: &Wording) -> Keys {
        Keys::default()
            .group(true, "←→", "tui-key-other-game")
            .group(true, "↑↓", "tui-key-choose")
            .with(Action::Confirm, "tui-key-open")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(view) = self.progress.as_ref().map(|it| it.view(canvas.wording)) else {
            return;
        };
        let (theme, section) = (canvas.theme, &view.sections[self.page]);
        let area = middle(area.inner(Margin::new(1, 0)), 78, 32);
        let titles = view.sections.iter().map(|it| it.title.clone());
        draw_tabs(canvas, row(area, 0), titles, self.page);

        let leads = Vec::from_iter(
            [&view.suggestion]
                .into_iter()
                .chain(view.other_leads(section)),
        );
        self.drawn = Vec::from_iter(leads.iter().map(|it| Place::Table(it.request.clone())));
        self.focus = self.focus.min(leads.len() - 1);
        let mut foot = Prose::new(canvas, area.width);
        foot.complaint(canvas);
        view.notes.iter().for_each(|it| foot.add(it, theme.quiet()));
        foot.add(&view.advice, theme.strong());
        for (index, lead) in leads.iter().enumerate() {
            let (mark, style) = match index == self.focus {
                true => ("› ", theme.selected()),
                false => ("  ", theme.accented()),
            };
            foot.clickable(Action::Open(index), |foot| {
                foot.add_after(Span::raw(theme.spell(mark)), &lead.label, style);
            });
        }
        let area = below(area, 2);
        let room = area.height.saturating_sub(foot.height());
        foot.draw(canvas, below(area, room));
        draw_section(canvas, above(area, room.saturating_sub(1)), section);
    }

    fn act(&mut self, action: Action, _: &mut Shell) -> Result<Step, Refusal> {
        match action {
            Action::Up | Action::Down => {
                self.focus = step(self.focus, self.drawn.len(), action).unwrap_or(self.focus);
            }
            Action::Open(index) => self.focus = index,
            _ => self.page = step(self.page, 2, action).unwrap_or(self.page),
        }
        Ok(match (action, self.drawn.get(self.focus)) {
            (Action::Confirm | Action::Open(_), Some(place)) => Step::Open(place.clone()),
            _ => Step::Stay,
        })
    }

    fn job(&self) -> Option<&Job> {
        self.progress.as_ref()?.job()
    }

    fn accept(&mut self, answer: Answer) {
        if let Some(progress) = &mut self.progress {
            progress.accept(answer);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.progress = Some(Progress::open(&shell.device));
    }
}

/// The chart takes the rows that the figures leave.
fn draw_section(canvas: &mut Canvas, area: Rect, section: &ProgressSection) {
    let theme = canvas.theme;
    let mut prose = Prose::new(canvas, area.width);
    prose.add(&section.basis, theme.quiet());
    let labels = Vec::from_iter(section.figures.iter().map(|it| theme.spell(&it.label)));
    let widest = labels.iter().map(|it| it.chars().count()).max();
    for (label, figure) in labels.iter().zip(&section.figures) {
        let label = format!("{label:0$}  ", widest.unwrap_or(0));
        prose.add_after(
            Span::styled(label, theme.strong()),
            &figure.value,
            Style::new(),
        );
    }
    if let Some(trend) = &section.trend {
        prose.add(&trend.title, theme.quiet());
        let height = area.height.saturating_sub(prose.height()).clamp(2, 6);
        for bars in chart::rows(trend, height.into(), theme.abilities.blocks) {
            prose.unbroken(&bars, theme.accented());
        }
    }
    prose.draw(canvas, area);
}
