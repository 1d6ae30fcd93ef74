//! The seats that this device holds in rooms, so that a game can go on days later.

use serde::Serialize;
use serde_json::Value;

use crate::json::Json;
use crate::{Action, Date, Device};

const KEY: &str = "rooms";
const VERSION: u64 = 1;
/// Past so many, the seats used longest ago are forgotten, those of finished games first.
const KEPT: usize = 200;
/// For how many seconds a room is listed: as long as a server usually keeps it, or once its game
/// is settled, long enough to come back from the review for a rematch.
const LISTED: u64 = 30 * 24 * 60 * 60;
const LISTED_ONCE_SETTLED: u64 = 60 * 60;

#[derive(Serialize)]
struct Document {
    version: u64,
    rooms: Vec<Ticket>,
}

/// The right to a seat, and what the room has yet to be told.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct Ticket {
    pub link: String,
    pub token: String,
    /// What the player is called in that room.
    pub name: Option<String>,
    /// What to call the game, once the room has been seen.
    pub title: Option<String>,
    /// Whether it was over then, with no rematch on offer.
    pub settled: bool,
    /// When the room was last seen, in seconds since 1970.
    pub seen_at: u64,
    /// The opening of a room that may not exist yet.
    pub open: Option<super::Opening>,
    /// The action that the server has not answered, and its step.
    pub pending: Option<(u64, Action)>,
}

/// A game at a distance that may go on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomSummary {
    /// What leads back to it.
    pub link: String,
    /// "Connect Four with Ana".
    pub title: String,
    /// The day it was last seen, in UTC.
    pub date: String,
}

impl Device {
    /// The games at a distance to go on with, the last one seen first.
    pub fn rooms(&self) -> Vec<RoomSummary> {
        let summary = |ticket: Ticket| {
            let life = if ticket.settled {
                LISTED_ONCE_SETTLED
            } else {
                LISTED
            };
            Some(RoomSummary {
                title: (ticket.title)
                    .filter(|_| self.now().saturating_sub(ticket.seen_at) < life)?,
                date: Date::from_unix(ticket.seen_at).to_string(),
                link: ticket.link,
            })
        };
        self.tickets().into_iter().filter_map(summary).collect()
    }

    pub(super) fn tickets(&self) -> Vec<Ticket> {
        read(self.document(KEY).as_deref()).unwrap_or_default()
    }

    /// Stores the ticket that has this `token`, or with `None` forgets it.
    pub(super) fn keep_ticket(&self, token: &str, ticket: Option<&Ticket>) {
        self.update(KEY, |text| {
            let mut tickets = read(text)?;
            tickets.retain(|other| other.token != token);
            if let Some(ticket) = ticket {
                tickets.insert(0, ticket.clone());
            }
            if tickets.len() > KEPT {
                let finished = tickets[1..]
                    .iter()
                    .rposition(|it| it.settled || it.title.is_none());
                tickets.remove(finished.map_or(KEPT, |index| index + 1));
            }
            let changed = crate::json::write(&Document {
                version: VERSION,
                rooms: tickets,
            });
            (text != Some(&changed)).then_some(changed)
        });
    }
}

/// `None` for a document from a newer Pions, which is left alone.
fn read(text: Option<&str>) -> Option<Vec<Ticket>> {
    let document = text.map_or(Ok(Value::Null), crate::json::parse);
    let document = document.unwrap_or_default();
    if document["version"].as_u64() > Some(VERSION) {
        return None;
    }
    let ticket = |json: &Json| {
        Some(Ticket {
            link: json.get("link").ok()?,
            token: json.get("token").ok()?,
            name: json.get("name").ok()?,
            title: json.get("title").ok()?,
            settled: json.get("settled").ok()?,
            seen_at: json.get("seen_at").ok()?,
            open: json.get("open").unwrap_or_default(),
            pending: json.get("pending").unwrap_or_default(),
        })
    };
    let items = Json::new(&document).items("rooms").unwrap_or_default();
    Some(items.iter().filter_map(ticket).collect())
}
