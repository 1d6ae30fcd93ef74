//! Line mode's only way to a table: its view, an action, and the jobs that it waits for.

use std::time::Instant;

use pions_session::{Action, Asker, Job, Lang, Phrase, Refusal, Request, Table, View, phrase};

use super::console::Console;
use crate::exit::Failure;

/// A view takes time in proportion to the game. Working this many times longer between two of
/// them keeps a long review linear.
const WORK_PER_VIEW: u32 = 4;

pub struct Seat {
    table: Table,
    /// Whether the table that led here has already begun something on this one.
    pub is_under_way: bool,
}

impl Seat {
    pub fn open(console: &Console, request: Request) -> Result<Self, Refusal> {
        let is_under_way = matches!(request, Request::Onward(_));
        let table = Table::open(&console.device, request);
        console.pass_on_notices();
        table.map(|table| Self {
            table,
            is_under_way,
        })
    }

    pub fn view(&self, console: &Console) -> View {
        self.table.view(Asker::Device, console.wording)
    }

    /// Gives the request of the table that `action` leads to, if it leads to one.
    pub fn act(&mut self, console: &Console, action: Action) -> Result<Option<Request>, Refusal> {
        let next = self.table.act(Asker::Device, action);
        console.pass_on_notices();
        next
    }

    /// What `--json` prints.
    pub fn report(&self) -> Option<String> {
        self.table.report(&crate::wording(Lang::En))
    }

    /// The job to wait for.
    pub fn job(&self) -> Option<&Job> {
        self.table.job().filter(|job| !job.is_background())
    }

    /// Runs one job. False if there is none.
    pub fn work(&mut self, console: &mut Console) -> bool {
        self.work_saying(console, &phrase!("line-still-searching"))
    }

    pub fn finish_work(&mut self, console: &mut Console) {
        while self.work(console) {}
    }

    /// Works until `view` is `ready`, and little longer, so that each part is shown when it can
    /// be. A terminal is told the `progress` when the wait is long.
    pub fn wait(
        &mut self,
        console: &mut Console,
        view: &mut View,
        ready: impl Fn(&View) -> bool,
        progress: impl Fn(&View) -> Phrase,
    ) -> Result<(), Failure> {
        while !ready(view) && self.job().is_some() {
            let progress = progress(view);
            while self.work_saying(console, &progress) && Instant::now() < console.view_due {}
            let start = Instant::now();
            *view = self.view(console);
            console.view_due = Instant::now() + start.elapsed() * WORK_PER_VIEW;
        }
        if ready(view) { Ok(()) } else { check(view) }
    }

    fn work_saying(&mut self, console: &mut Console, progress: &Phrase) -> bool {
        let Some(answer) = self.job().map(|job| console.run(job, progress)) else {
            return false;
        };
        self.table.accept(answer);
        console.pass_on_notices();
        true
    }
}

/// Fails if the engine could not do its job. The session has already put the cause into words.
pub fn check(view: &View) -> Result<(), Failure> {
    match &view.failure {
        Some(text) => Err(Failure::no(phrase!("line-verbatim", text = text))),
        None => Ok(()),
    }
}
