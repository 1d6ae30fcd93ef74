//! A table that stands on a server.

use pions_session::{Action, Answer, Job, Refusal, Request, View, Wording};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::host::Host;
use crate::remote::{Invitation, Remote};
use crate::tui::canvas::{Canvas, below};
use crate::tui::events::Event;
use crate::tui::shell::Shell;
use crate::tui::widgets::Prose;

pub fn connect(invitation: Invitation, shell: &Shell) -> Result<Remote, Refusal> {
    let events = shell.events.clone();
    let wake = move || drop(events.send(Event::News));
    Remote::connect(&shell.device, invitation, &shell.wording, wake)
}

impl Host for Remote {
    fn view(&self, wording: &Wording) -> View {
        let failure = self.client().refusal().map(|it| wording.say(it));
        View {
            failure,
            ..self.view(wording)
        }
    }

    fn act(&mut self, action: Action) -> Result<Option<Request>, Refusal> {
        Ok(self.client().act(action))
    }

    fn job(&self) -> Option<&Job> {
        None
    }

    fn accept(&mut self, _: Answer) {}

    fn remote(&self) -> Option<&Remote> {
        Some(self)
    }
}

/// Draws the link in place of the board, if the other seat is still free.
pub fn draw_invitation(remote: &Remote, canvas: &mut Canvas, area: Rect, view: &View) -> bool {
    let Some((link, advice)) = remote.invitation() else {
        return false;
    };
    let theme = canvas.theme;
    let mut prose = Prose::new(canvas, area.width);
    prose.paragraphs(view.links.first().map(|it| &it.label), theme.accented());
    prose.unbroken(&link, Style::new());
    prose.paragraphs(&canvas.wording.say_all(&advice), theme.quiet());
    prose.paragraphs([&view.status], theme.strong());
    prose.paragraphs(&view.notes, Style::new());
    prose.draw(canvas, below(area, 1));
    canvas.drawn.selectable = true;
    true
}
