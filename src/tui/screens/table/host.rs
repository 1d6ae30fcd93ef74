//! All that the table screen asks of a table, wherever that is.

use pions_session::{Action, Answer, Asker, Job, Refusal, Request, Table, View, Wording};

use crate::remote::Remote;

pub trait Host {
    fn view(&self, wording: &Wording) -> View;

    /// Gives the request of the table that the action leads to, if it leads to one.
    fn act(&mut self, action: Action) -> Result<Option<Request>, Refusal>;

    fn job(&self) -> Option<&Job>;

    fn accept(&mut self, answer: Answer);

    /// Its connection, if it stands on a server.
    fn remote(&self) -> Option<&Remote> {
        None
    }
}

/// A table on this device, which all the people at it share.
impl Host for Table {
    fn view(&self, wording: &Wording) -> View {
        self.view(Asker::Device, wording)
    }

    fn act(&mut self, action: Action) -> Result<Option<Request>, Refusal> {
        self.act(Asker::Device, action)
    }

    fn job(&self) -> Option<&Job> {
        self.job()
    }

    fn accept(&mut self, answer: Answer) {
        self.accept(answer);
    }
}
