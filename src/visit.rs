//! Where an interactive command leads. Line mode and the full screen both serve it.

use pions_session::remote::RoomLink;
use pions_session::{Activity, Options, Request};

use crate::exit::Failure;
use crate::remote::Invitation;
use crate::store::read_text;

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
    /// A game with someone who is elsewhere.
    Room(Invitation),
}

impl Visit {
    /// Where a link, a file, moves or a board lead.
    pub fn open(text: &str) -> Result<Self, Failure> {
        if RoomLink::is_claimed_by(text) {
            return Ok(Self::Room(Invitation::Join(RoomLink::parse(text)?, None)));
        }
        let options = Options::default();
        let text = read_text(text, &options)?.unwrap_or_else(|| text.to_owned());
        Ok(match text.trim_end().rsplit_once('#') {
            Some((_, "games")) => Self::Games,
            Some((_, "progress")) => Self::Progress,
            _ => Self::Table(Request::Open(text, options)),
        })
    }
}
