//! The links of what is in sight, laid out to be copied.

use pions_session::{LinkView, Refusal, Wording};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, below};
use crate::tui::keys::{Action, Keys};
use crate::tui::screen::{Screen, Step};
use crate::tui::shell::Shell;
use crate::tui::widgets::Prose;

pub struct Links {
    links: Vec<LinkView>,
    /// The site's address, if it is known.
    site: String,
}

impl Links {
    pub fn new(links: Vec<LinkView>) -> Self {
        let site = std::env::var("PIONS_SITE").unwrap_or_default();
        let site = site.trim().split(['?', '#']).next().unwrap_or_default();
        let site = site.to_owned();
        Self { links, site }
    }

    fn address(&self, link: &LinkView) -> String {
        link.text(&self.site)
    }
}

impl Screen for Links {
    fn title(&self, wording: &Wording) -> Vec<String> {
        vec![wording.text("tui-links")]
    }

    fn keys(&self, _: &Wording) -> Keys {
        Keys::default()
    }

    fn is_text(&self) -> bool {
        true
    }

    /// A link has whole rows to itself, so that nothing else is selected with it.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let (theme, wording) = (canvas.theme, canvas.wording);
        let mut prose = Prose::new(canvas, area.width);
        prose.complaint(canvas);
        for link in &self.links {
            prose.paragraphs([&link.label], theme.accented());
            prose.unbroken(&self.address(link), Style::new());
        }
        let lacks_site = self.site.is_empty() && !self.links.iter().all(LinkView::is_whole);
        let no_site = lacks_site.then_some("tui-links-no-site");
        for id in ["tui-links-how"].into_iter().chain(no_site) {
            prose.paragraphs([&wording.text(id)], theme.quiet());
        }
        prose.draw(canvas, below(area, 1));
        canvas.drawn.selectable = true;
    }

    fn act(&mut self, action: Action, _: &mut Shell) -> Result<Step, Refusal> {
        Ok(match action {
            Action::Confirm => Step::Close,
            _ => Step::Stay,
        })
    }

    fn farewell(&self, _: &Wording) -> Vec<String> {
        let lines = |link: &LinkView| [link.label.clone(), self.address(link)];
        self.links.iter().flat_map(lines).collect()
    }
}
