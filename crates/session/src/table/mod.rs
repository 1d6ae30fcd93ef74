//! The one way in: open a request, take actions, hand out jobs, give views.

mod action;
mod machine;
mod open;
mod request;
mod view;

use std::collections::VecDeque;

pub use action::{Action, Button, Entry};
pub(crate) use machine::{Machine, Offer, Opened, Outcome, when};
pub use request::{Request, Source};
pub use view::{ButtonView, LinkView, PlayerView, Scene, View};

use crate::job::Pending;
use crate::{Answer, Asker, Device, Job, Lang, Record, Refusal, Wording, phrase};

/// A game, a review, a puzzle, the analysis board or the assistant. It saves itself.
pub struct Table {
    machine: Box<dyn Machine>,
    pending: Pending,
    /// The actions of a bookmark that have yet to be taken again.
    replay: VecDeque<Action>,
}

impl Table {
    /// Opens what `request` asks for.
    pub fn open(device: &Device, request: Request) -> Result<Self, Refusal> {
        let (machine, replay) = open::open(device, request)?;
        Ok(Self::of(machine, replay))
    }

    pub(crate) fn of(machine: Box<dyn Machine>, replay: Vec<Action>) -> Self {
        let mut table = Self {
            machine,
            pending: Pending::default(),
            replay: replay.into(),
        };
        table.settle();
        table
    }

    /// Does what `asker` asks, or changes nothing and says why. An action such as a rematch leads
    /// to another table, and gives the request that opens it.
    pub fn act(&mut self, asker: Asker, action: Action) -> Result<Option<Request>, Refusal> {
        self.check(asker, &action)?;
        let next = self.machine.act(asker, action)?;
        self.replay.clear();
        self.settle();
        Ok(next)
    }

    /// The search that the table is waiting for. When it is not the one under way, a front end
    /// cancels the old one and gives this one to an [`Engine`](crate::Engine), wherever it likes.
    pub fn job(&self) -> Option<&Job> {
        self.pending.job()
    }

    /// Takes the answer to the current job, and drops any other.
    pub fn accept(&mut self, answer: Answer) {
        let seconds = answer.seconds();
        if let Some(reply) = self.pending.take(answer) {
            self.machine.accept(reply, seconds);
            self.settle();
        }
    }

    /// Everything that `asker` may see and do.
    pub fn view(&self, asker: Asker, wording: &Wording) -> View {
        let offers = self.machine.offers(asker);
        View {
            entry: self.machine.entry(asker).ok(),
            buttons: offers.iter().map(|offer| offer.view(wording)).collect(),
            thinking: self.job().is_some_and(|job| !job.is_background()),
            ..self.machine.view(asker, wording)
        }
    }

    /// The request that opens this table again as it stands, after a reload.
    pub fn bookmark(&self) -> Request {
        let (request, mut actions) = self.machine.bookmark();
        actions.extend(self.replay.iter().cloned());
        request.then(actions)
    }

    /// Takes up what another tab has stored for this table, if it can follow that.
    pub fn refresh(&mut self) {
        self.machine.refresh();
        self.settle();
    }

    /// The record of a game.
    pub fn record(&self) -> Option<&Record> {
        self.machine.record()
    }

    /// What `--json` prints of a review or a puzzle, once no job is left. `english` is the
    /// wording of its sentences, which are the same whatever the user's language.
    pub fn report(&self, english: &Wording) -> Option<String> {
        debug_assert_eq!(english.lang(), Lang::En);
        self.machine.report(english)
    }

    /// The view's buttons and entry come from the same two calls, so what it does not offer is
    /// refused.
    fn check(&self, asker: Asker, action: &Action) -> Result<(), Refusal> {
        let offered = match action {
            Action::Press(button) => {
                let offers = self.machine.offers(asker);
                let offer = offers.into_iter().find(|offer| offer.button == *button);
                offer.map_or_else(|| Err(button.absence()), |offer| offer.possible)
            }
            Action::Select(_) => when(self.machine.has_course(), phrase!("not-offered")),
            _ => when(
                self.machine.entry(asker)?.takes(action),
                phrase!("not-offered"),
            ),
        };
        Ok(offered?)
    }

    /// Takes the next actions of a bookmark as they become possible, then asks for the next job.
    fn settle(&mut self) {
        while let Some(action) = self.replay.front().cloned() {
            let offered = self.check(Asker::Device, &action);
            if offered.is_err() && self.machine.task().is_some() {
                break;
            }
            self.replay.pop_front();
            let taken = offered.and_then(|()| self.machine.act(Asker::Device, action));
            if taken.is_err() {
                self.replay.clear();
            }
        }
        self.pending.ask(self.machine.task());
    }
}
