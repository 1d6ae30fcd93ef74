//! The messages between a client and a server, each the JSON text of one WebSocket message.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Action, GameKind, Options, Record, Side, View};

/// The version of these messages, and of the actions and the views in them. It goes up with any
/// change that the other end could not read: a test holds a sample of each message.
pub const PROTOCOL: u32 = 1;

/// The largest message that a server takes. It has room for the starting grid of any board.
pub const MESSAGE_BYTES: usize = 64 * 1024;

/// How often a server shows that it is there.
pub const HEARTBEAT: Duration = Duration::from_secs(10);

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToServer {
    /// The first message of a connection. Saying it again on another changes nothing.
    Hello {
        /// Drawn by the client. A token that is new to the room takes the free seat, if any.
        token: String,
        /// What to call this player.
        name: Option<String>,
        /// From the host, until the room exists.
        open: Option<Opening>,
    },
    /// A move, or the press of a button. It is answered by [`ToClient::Done`].
    Act {
        /// That of the sight that the player had. It tells a repeated action from a new one.
        step: u64,
        /// What the player did.
        action: Action,
    },
}

/// The game that a room is opened for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Which of the two.
    pub game: GameKind,
    /// Its rules.
    pub options: Options,
}

/// What a server sends. A client that only passes the view on need not read it as a [`View`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToClient<V = View> {
    /// The room, on arrival and whenever it changes.
    Sight(Box<Sight<V>>),
    /// The last action is on disk, and its sight has been sent; or it changed nothing.
    Done {
        /// Why it was turned down, if it was.
        refusal: Option<String>,
    },
    /// The last message of a connection.
    Refused {
        /// Why, in the client's language.
        reason: String,
        /// Whether trying again is of no use.
        lasting: bool,
    },
    /// Nothing has happened.
    Alive,
}

/// A room as one person sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight<V = View> {
    /// How many times the game has changed since the room opened.
    pub step: u64,
    /// `None` for someone who watches.
    pub seat: Option<Side>,
    /// Whether the second seat is still free.
    pub waiting: bool,
    /// Whether the game is over, with no rematch on offer.
    pub settled: bool,
    /// "Connect Four with Ana".
    pub title: String,
    /// What to draw.
    pub view: V,
    /// The game, once it is over. Until then it could give a secret away.
    pub record: Option<Record>,
}
