//! Where an interactive command leads. Line mode and the full screen both serve it.

use pions_session::{Activity, Options, Request};

/// The first screen of a run.
#[derive(Clone, Debug)]
pub enum Visit {
    /// `pions`
    Menu,
    /// `pions games`
    Games,
    /// `pions progress`
    Progress,
    /// An activity whose options are still to be asked for. These come on top of those used last.
    Form(Activity, Options),
    /// A game, a review, a puzzle or the assistant.
    Table(Request),
}
