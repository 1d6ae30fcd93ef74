//! What a player has learnt, and what to practise next. `docs/progress.md` gives the method and
//! the stored formats.

mod analysis;
mod attempt;
mod figures;
mod history;
mod journal;
mod mistakes;
mod study;
mod suggestion;
mod view;

pub(crate) use analysis::Analyses;
pub(crate) use attempt::Attempt;
pub(crate) use journal::Journal;
pub(crate) use mistakes::Mistakes;
pub use view::{Figure, Lead, ProgressSection, ProgressView, Trend, TrendPoint};

use self::figures::Figures;
use self::history::History;
use crate::job::Pending;
use crate::{Answer, Choice, Device, GameKind, Job, Phrase, Wording};

/// A player's progress in both games. Its view is there at once, and fills in as its jobs are
/// answered: they analyse the games that have not been yet, from the last one played.
pub struct Progress {
    device: Device,
    history: History,
    journal: Result<Journal, Phrase>,
    pending: Pending,
}

impl Progress {
    /// Reads what is stored now.
    pub fn open(device: &Device) -> Self {
        let history = History::read(device, |_| true);
        let mut pending = Pending::default();
        pending.ask(history.task());
        Self {
            device: device.clone(),
            journal: device.journal(),
            history,
            pending,
        }
    }

    /// The next search. Nothing has to wait for it, and it may be left undone.
    pub fn job(&self) -> Option<&Job> {
        self.pending.job()
    }

    /// Takes the answer to the current job, and drops any other. Tells whether that completed a
    /// game, which is when the view changes and when stopping wastes no work.
    pub fn accept(&mut self, answer: Answer) -> bool {
        let reply = self.pending.take(answer);
        let completed = reply.is_some_and(|reply| self.history.accept(reply));
        self.pending.ask(self.history.task());
        completed
    }

    /// Everything to draw.
    pub fn view(&self, wording: &Wording) -> ProgressView {
        let trouble = self.journal.as_ref().err().or(self.history.failure());
        ProgressView::new(&self.figures(), trouble, wording)
    }

    /// What `--json` prints: a line for each of the two games.
    pub fn report(&self, english: &Wording) -> Vec<String> {
        let figures = self.figures();
        figures.iter().map(|it| it.report(english)).collect()
    }

    fn figures(&self) -> Vec<Figures<'_>> {
        let (empty, today) = (Journal::default(), self.device.today());
        let journal = self.journal.as_ref().unwrap_or(&empty);
        let of = |&game| Figures::new(game, &self.history, journal, today);
        GameKind::ALL.iter().map(of).collect()
    }
}
